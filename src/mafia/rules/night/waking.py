"""Who wakes tonight, and in what order."""

from collections.abc import Iterable

from mafia.rules.cards import Ability, Card
from mafia.rules.game import Game
from mafia.rules.knowledge import cards_about
from mafia.rules.roles import Role, Seat


def _in_order(abilities: Iterable[Ability]) -> tuple[Role, ...]:
    return tuple(dict.fromkeys(one.call for one in sorted(abilities, key=lambda one: (one.wakes, one.call))))


def call_order(cards: Iterable[Card]) -> tuple[Role, ...]:
    """The order in which a host wakes these cards, on a night when all have a turn."""
    return _in_order(ability for card in cards for ability in card.abilities)


def abilities_of(game: Game, seat: Seat) -> list[Ability]:
    """What the card on this seat has a turn for tonight, whether or not its holder lives."""
    if game.quiet_night:
        return []
    return [ability for ability in game.hands[seat - 1].abilities if ability.has_turn(game.round)]


def calls(game: Game) -> tuple[Role, ...]:
    """Tonight's calls. With closed cards a role that is out is called too, or the silence would tell."""
    cards = () if game.quiet_night else cards_about(game)
    tonight = {one.call for card in cards for one in card.abilities if one.has_turn(game.round)}
    return tuple(call for call in call_order(game.cards) if call in tonight)


def call_of(game: Game, seat: Seat) -> Role | None:
    """The first call on which a player acts tonight, or None for one who sleeps."""
    abilities = abilities_of(game, seat) if seat in game.alive else []
    return abilities[0].call if abilities else None


def woken_by(game: Game, call: Role) -> tuple[Seat, ...]:
    """The living players who open their eyes for a call."""
    return tuple(seat for seat in game.alive if any(one.call == call for one in game.card(seat).abilities))


def answered_at_once(game: Game, ability: Ability) -> bool:
    """Whether its call gets the answer on the spot: nothing that could change it is still to be called."""
    if not ability.learns:
        return False
    order = call_order(game.cards)
    later = order[order.index(ability.call) :]
    dealt = [game.first_card(seat) for seat in game.seats]
    cards = [card for first in dealt for card in (first, *game.after(first))]
    rivals = [one for card in cards for one in card.abilities if one.call in later and ability.swayed_by(one)]
    # Another copy of the card is a rival, but the asker is not.
    if ability in rivals:
        rivals.remove(ability)
    return not any(rival.has_turn(game.round) for rival in rivals)
