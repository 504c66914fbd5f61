"""The night is settled, and those with no phone are woken once more for what it has brought them."""

from msgspec import Struct
from msgspec.structs import replace

from mafia.host.items import Check, Turned
from mafia.host.state import Draft, Room, Step
from mafia.host.steps.moves import outcome
from mafia.host.steps.night.called import Awake
from mafia.host.steps.night.turns import awake, copy_of
from mafia.host.steps.tidings import answers, changes
from mafia.rules import TEAMS, Card, Game, Role, Seat, apply, in_order
from mafia.rules.events import Dawned
from mafia.rules.knowledge import cards_about, known_cards
from mafia.rules.night import answered_at_once
from mafia.rules.roles import PLAIN

TELLING = 12_000


class Tidings(Struct, frozen=True):
    checks: tuple[Check, ...] = ()
    turned: tuple[Turned, ...] = ()
    cards: dict[Seat, Role] = {}
    """The other cards that the woken player knows."""
    copy: int = 0
    """The number of their new card."""


def _may_have_tidings(game: Game, card: Card) -> bool:
    if game.quiet_night:
        return bool(card.knows)
    asks = (one for one in card.abilities if one.learns and one.has_turn(game.round))
    late = any(not answered_at_once(game, one) for one in asks)
    return late or bool(card.knows or card.hears or card.succeeds or game.after(card))


def _due(room: Room) -> set[Role]:
    """It follows from what the whole table knows, or a waking would tell that there is news."""
    game = room.game
    if not isinstance(outcome(room), Dawned) or all(member.kind != "guest" for member in room.seated):
        return set()
    cards = cards_about(game) if room.night_form != "together" else ()
    told = [card for card in cards if any(one.tells_gang for one in card.abilities)]
    joined = [later for card in cards for later in game.after(card) if later.gang]
    gangs = () if game.quiet_night else (TEAMS[card.team].card for card in told + joined)
    return {*(card.id for card in cards if _may_have_tidings(game, card)), *gangs}


def tidings(room: Room) -> Tidings:
    """What the woken role is shown."""
    dusk, dawn, role = room.game, outcome(room), room.step.role
    if not isinstance(dawn, Dawned):
        return Tidings()
    after = apply(dusk, dawn)
    heirs = (
        seat for seat in dusk.alive if dusk.first_roles[seat - 1] == role and dusk.first_card(seat).succeeds
    )
    woken = {*awake(room), *(heirs if not room.step.copy else ())}
    seats = [seat for seat in after.alive if seat in woken]
    checks = [check for check in answers(room.play, dusk, dawn, after) if check.reader in seats]
    if gang := next((team for team, side in TEAMS.items() if side.card == role), None):
        # What only one of them has learned is not for the others.
        spies = (c for c in checks if c.to and any(one.tells_gang for one in dusk.card(c.asker).abilities))
        shared = dict.fromkeys(replace(check, to=0) for check in spies if dusk.team(check.asker) == gang)
        joined = (turned for turned, _ in changes(dusk, after) if seats and after.team(turned.seat) == gang)
        return Tidings(tuple(shared), tuple(joined))
    turned = tuple(Turned(dusk.round, seat, after.role(seat)) for seat in seats if after.role(seat) != role)
    cards = {other: card for seat in seats for other, card in known_cards(after, seat).items()}
    copy = copy_of(room, turned[0].seat, turned[0].role) if turned else 0
    return Tidings(tuple(checks), turned, cards, copy)


def belies(before: Room, after: Room) -> bool:
    """Whether a night that is settled anew differs from what a woken role was shown of it."""
    for step in before.play.this_round("tell"):
        shown, true = (tidings(replace(room, play=replace(room.play, step=step))) for room in (before, after))
        # One who is to die after all has only learned more than they need.
        if true != shown and (true != Tidings() or shown.turned):
            return True
    return False


class Tell(Awake, kind="tell"):
    def delays(self, room: Room) -> bool:
        return bool(_due(room))

    def open(self, draft: Draft) -> bool:
        order = in_order({*(card.id for card in draft.room.game.cards), *PLAIN})
        return self.wake_next(draft, "tell", order, _due(draft.room))

    def length(self, room: Room, step: Step | None) -> int:
        return TELLING
