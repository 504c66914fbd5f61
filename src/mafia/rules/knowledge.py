"""Who may know which cards."""

from mafia.rules.cards import Card
from mafia.rules.game import Game
from mafia.rules.roles import Role, Seat


def open_cards(game: Game) -> dict[Seat, Role]:
    """The cards that everyone has been shown."""
    if game.winner:
        return dict(enumerate(game.roles, 1))
    outs = game.outs if game.rules.reveal else ()
    return dict(game.shown) | {out.seat: game.role(out.seat) for out in outs}


def teammates(game: Game, seat: Seat) -> dict[Seat, Role]:
    """The rest of a player's gang."""
    card = game.card(seat)
    return {mate: game.role(mate) for mate in game.members(card.team) if mate != seat} if card.gang else {}


def known_cards(game: Game, seat: Seat) -> dict[Seat, Role]:
    """The other cards that a player knows from the first night on, or from a change of card."""
    known, tag = teammates(game, seat), game.card(seat).knows
    others = (other for other in game.seats if other != seat) if tag else ()
    return known | {other: game.role(other) for other in others if game.card(other).answers_to(tag)}


def listeners(game: Game, asker: Seat) -> set[Seat]:
    """Who else is told a player's answers, by the cards of that dusk."""
    card = game.card(asker)
    gang = game.members(card.team) if any(one.tells_gang for one in card.abilities) else ()
    return {*gang, *(seat for seat in game.alive if card.answers_to(game.card(seat).hears))} - {asker}


def unaccounted(game: Game) -> tuple[Seat, ...]:
    """The seats whose cards may still be in play, for all that the table has been shown.

    The card of a player who is out does not say whether it was dealt or come by in secret.
    """
    if not game.rules.reveal:
        return tuple(game.seats)
    if not any(card.leads_to for card in game.cards):
        return game.alive
    unsure: set[Role] = set()
    for seat in game.seats:
        first = game.first_card(seat)
        if seat in game.alive or game.role(seat) != first.id:
            unsure.update(card.id for card in game.after(first))
    first_cards = [game.first_card(seat) for seat in game.alive]
    unsure &= {role for card in first_cards for role in (card.id, *card.leads_to)}
    return tuple(seat for seat in game.seats if seat in game.alive or game.role(seat) in unsure)


def may_hold(game: Game, seat: Seat) -> list[Card]:
    """The cards that must be reckoned with for a seat, so that no night tells whether it has changed."""
    card = game.hands[seat - 1]
    if card.id != game.first_roles[seat - 1]:
        first = game.first_card(seat)
        # With open cards, all can tell that an heir has come into his card.
        card = first if card.id in first.leads_to or not game.rules.reveal else card
    return [card, *game.after(card)]


def cards_about(game: Game) -> list[Card]:
    """The cards that a living player may hold, for all that the table knows."""
    about = {card.id: card for seat in unaccounted(game) for card in may_hold(game, seat)}
    return list(about.values())


def departed(game: Game) -> tuple[Seat, ...]:
    """The dead who may talk among themselves: not the removed, and none with a choice that it could sway.

    Where nobody watches and cards are closed the arbiter stays among them: being let in later would
    tell him that the next player out was town.
    """
    apart = game.arbiter if game.rules.dead_watch or game.rules.reveal else None
    kept = (apart, *game.blasts)
    return tuple(out.seat for out in game.outs if out.fate != "removed" and out.seat not in kept)


def watchers(game: Game) -> tuple[Seat, ...]:
    """The dead who see every card and the night."""
    return departed(game) if game.rules.dead_watch else ()


def are_watchers_known(game: Game) -> bool:
    """With closed cards, that somebody is kept from watching as the arbiter tells that he was town."""
    return game.rules.reveal or game.rules.second_tie != "arbiter"
