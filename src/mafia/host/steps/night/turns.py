"""Who opens their eyes for a call. Holders of one card do not know each other, so they wake by number."""

from mafia.host.state import Room
from mafia.rules import FILLER, TEAMS, Card, Game, Role, Seat
from mafia.rules.knowledge import unaccounted
from mafia.rules.roles import PLAIN


def rival_gangs(game: Game) -> int:
    """How many gangs the deck has beyond one."""
    return len({card.team for card in game.cards if card.gang}) - 1


def _answers_to(card: Card, role: Role | None) -> bool:
    return role == card.id or any(ability.call == role for ability in card.abilities)


def _shoots_apart(room: Room) -> bool:
    """Before a human host a blind gang keeps its eyes shut. Anywhere else it has to look at a screen."""
    return room.game.rules.shooting == "blind" and room.night_form != "console"


def _places(room: Room, role: Role) -> list[Seat]:
    """Who was dealt a card that wakes to this call, and then who may come by one."""
    game = room.game
    if role == FILLER or (role in PLAIN and not _shoots_apart(room)):
        return []
    first = {seat: game.first_card(seat) for seat in room.play.order or game.seats}
    dealt = [seat for seat, card in first.items() if _answers_to(card, role)]
    later = (seat for seat, card in first.items() if any(_answers_to(one, role) for one in game.after(card)))
    return list(dict.fromkeys([*dealt, *later]))


def _numbered(room: Room, role: Role) -> list[Seat]:
    """Those who share a numbering. A player has one number, for their gang's call and for their own."""
    card = next(card for card in room.game.cards if _answers_to(card, role))
    return _places(room, TEAMS[card.team].card if card.gang and _shoots_apart(room) else role)


def copy_of(room: Room, seat: Seat, role: Role | None = None) -> int:
    """The number by which a player's card is called, or 0 if it needs none. An heir takes the first.

    `role`: the card that they are about to get.
    """
    places = _numbered(room, role or room.game.role(seat))
    return 0 if len(places) < 2 else places.index(seat) + 1 if seat in places else 1


def copies(room: Room, role: Role) -> list[int]:
    """The numbers to call, whether or not anyone answers to them."""
    game, places = room.game, _places(room, role)
    if len(places) < 2:
        return [0]
    numbered, about = _numbered(room, role), unaccounted(game)
    held = (copy_of(room, seat) for seat in game.alive if _answers_to(game.card(seat), role))
    return sorted({*held, *(numbered.index(seat) + 1 for seat in places if seat in about)})


def awake(room: Room) -> tuple[Seat, ...]:
    """The living players whom the current step calls."""
    game, copy, expelled = room.game, room.step.copy, room.play.expelled
    called = (seat for seat in game.alive if _answers_to(game.hands[seat - 1], room.step.role))
    return tuple(
        [seat for seat in called if seat not in expelled and (not copy or copy_of(room, seat) == copy)]
    )


def is_known_awake(game: Game, role: Role | None) -> bool:
    """Whether the table can tell that somebody answers to this call, so that its length tells nothing."""
    changing = {one.id for card in game.cards for later in game.after(card) for one in (card, later)}
    return game.rules.reveal and role not in changing
