"""Who opens their eyes for a call. Holders of one card do not know each other, so they wake by number."""

from mafia.host.state import Room
from mafia.rules import Game, Role, Seat
from mafia.rules.knowledge import unaccounted
from mafia.rules.roles import PLAIN


def rival_gangs(game: Game) -> int:
    """How many gangs the deck has beyond one."""
    return len({card.team for card in game.cards if card.gang}) - 1


def _places(room: Room, role: Role) -> list[Seat]:
    """Who was dealt this card, and then who may come by it."""
    game = room.game
    if role in PLAIN:
        return []
    order = room.play.order or game.seats
    sources = {card.id for card in game.cards if role in card.leads_to}
    dealt = [seat for seat in order if game.first_roles[seat - 1] == role]
    return dealt + [seat for seat in order if game.first_roles[seat - 1] in sources]


def copy_of(room: Room, seat: Seat, role: Role | None = None) -> int:
    """The number by which a player's card is called, or 0 if it needs none. An heir takes the first.

    `role`: the card that they are about to get.
    """
    places = _places(room, role or room.game.role(seat))
    return 0 if len(places) < 2 else places.index(seat) + 1 if seat in places else 1


def copies(room: Room, role: Role) -> list[int]:
    """The numbers to call, whether or not anyone answers to them."""
    places, about = _places(room, role), unaccounted(room.game)
    if len(places) < 2:
        return [0]
    held = {copy_of(room, seat) for seat in room.game.alive if room.game.role(seat) == role}
    return [copy for copy, seat in enumerate(places, 1) if seat in about or copy in held]


def awake(room: Room) -> tuple[Seat, ...]:
    """The living players whom the current step calls."""
    game, role, copy = room.game, room.step.role, room.step.copy
    held = ((seat, game.hands[seat - 1]) for seat in game.alive)
    called = (seat for seat, card in held if role in (card.id, *(one.call for one in card.abilities)))
    return tuple([seat for seat in called if not copy or copy_of(room, seat) == copy])


def is_known_awake(game: Game, role: Role | None) -> bool:
    """Whether the table can tell that somebody answers to this call, so that its length tells nothing."""
    changing = {one.id for card in game.cards for later in game.after(card) for one in (card, later)}
    return game.rules.reveal and role not in changing
