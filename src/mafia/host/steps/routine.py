"""All that a kind of step knows about itself. The rest of the host only asks the current step's routine."""

from collections.abc import Collection
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from mafia.host.state import Clock, Draft, Grant, Room, Step, StepKind, ev
from mafia.host.steps.question import Question
from mafia.rules import Pair, Refusal, Seat

Time = Literal["break", "deal", "night", "day"]


class Traits(Struct, frozen=True):
    time: Time
    talk: Literal["all", "floor", "gang", "none"] = "all"
    """Which of the living may chat and, by day, make statements."""
    eyes_closed: bool = False
    awake: bool = False
    """The step's role has its eyes open."""
    picks: Literal["secret", "nominations", "votes", "ballots"] = "secret"
    """What everyone sees of the answers as they come. Of `ballots`, only who has cast one."""
    interlude: bool = False
    """It only gives the host time to speak: nobody has anything to hurry with."""

    @property
    def debate(self) -> bool:
        return self.time == "day" and self.talk != "none"


ROUTINES: dict[StepKind, "Routine"] = {}


class Routine:
    kind: ClassVar[StepKind]
    traits: ClassVar[Traits]
    timer: ClassVar[str] = ""
    """Its field of `Timers`."""
    settles: ClassVar[bool] = False
    """Answers can be changed, so the step closes a moment after the last of them."""
    keeps_lines: ClassVar[bool] = False
    """What the host has said stays on show through a removal or a correction."""
    rulings: ClassVar[tuple[str, ...]] = ()
    """Commands that a human host has in this step alone."""
    showing: ClassVar[bool] = False
    """A card may be turned face up for its power."""

    def __init_subclass__(cls, kind: StepKind | None = None) -> None:
        if kind:
            cls.kind = kind
            ROUTINES[kind] = cls()

    def traits_in(self, room: Room) -> Traits:
        """Its `traits` under this room's house rules."""
        usual, rules = self.traits, room.settings.rules
        if rules.ballot == "in_turn" and usual.talk == "all" and usual.time == "day":
            return replace(usual, talk="floor")
        if (
            rules.shooting == "blind"
            and usual.talk == "gang"
            and room.play.game
            and not room.game.quiet_night
        ):
            return replace(usual, talk="none")
        return usual

    def open(self, draft: Draft) -> bool:
        """Begin, when the agenda comes to this step. False: it has nothing to do."""
        return False

    def delays(self, room: Room) -> bool:
        """Whether it comes between the pending outcome and its effect."""
        return False

    def length(self, room: Room, step: Step | None) -> int:
        """Its time in milliseconds, or 0 for none. `step` is about to begin."""
        return 1000 * int(getattr(room.settings.timers, self.timer)) if self.timer else 0

    def shortest(self, room: Room) -> int:
        """The least time that a step which `settles` takes."""
        return 0

    def questions(self, room: Room, grant: Grant) -> tuple[Question, ...]:
        return ()

    def take(self, draft: Draft, grant: Grant, question: Question, picks: tuple[Seat, ...]) -> Refusal | None:
        """Note an answer that is among the question's options."""
        draft.emit(ev.Answered(question.seat, picks, question.ability))
        return None

    def may_ready(self, room: Room, grant: Grant) -> tuple[Seat, ...]:
        return ()

    def awaited(self, room: Room) -> Collection[Seat]:
        """Whom it waits for, where everyone may know."""
        return ()

    def open_picks(self, room: Room) -> tuple[Pair, ...]:
        """The answers so far, where everyone sees them."""
        return room.play.picks

    def next_floor(self, room: Room) -> Seat | None:
        """Who speaks next, where the floor goes round."""
        return None

    def complete(self, room: Room) -> bool:
        """Whether it has all that it waits for."""
        return False

    def is_decided(self, room: Room) -> bool:
        """Whether nothing still to come could change its outcome, so that a removal comes after it."""
        return False

    def clock(self, draft: Draft) -> Clock:
        """The clock, given the answers so far."""
        return draft.room.clock

    def extend(self, draft: Draft) -> bool:
        """When time is up: whether it goes on all the same."""
        return False

    def refuse_close(self, room: Room) -> Refusal | None:
        return None

    def close(self, draft: Draft) -> None:
        """Make its move, if it has one, and begin the next step."""

    def mend(self, draft: Draft, seat: Seat, before: Room) -> None:
        """After a removal that has left the game in its phase, or that waits behind a held outcome."""

    def restrict(self, draft: Draft) -> None:
        """After a player has lost their voice or their vote in the middle of it."""

    def miss(self, draft: Draft, seat: Seat) -> None:
        """After a player who was already out has left the room."""

    def recast(self, draft: Draft, seats: frozenset[Seat]) -> None:
        """After these players' cards were corrected."""


def routine(room: Room) -> Routine:
    return ROUTINES[room.play.step.kind]


def traits(room: Room) -> Traits:
    return ROUTINES[room.play.step.kind].traits_in(room)


def in_the_dark(room: Room) -> bool:
    """Only the woken role is looking, so that a phone which wakes now gives its owner away."""
    return traits(room).eyes_closed and not room.holds
