"""Which step comes next. A game's place in the agenda is its current step, so no removal can outdate it."""

from mafia.host.state import Draft, Step, StepKind, ev
from mafia.host.state.room import Penalty
from mafia.host.steps.clock import wound
from mafia.host.steps.routine import ROUTINES
from mafia.rules import Role, Seat
from mafia.rules.events import Dawned, NightFell, Phase

AGENDA: dict[Phase | None, tuple[StepKind, ...]] = {
    None: ("roll-call",),
    "night": ("night", "dusk", "meet", "call", "sitting"),
    "discussion": ("speech", "discussion"),
    "poll": ("poll",),
    "vote": ("vote",),
    "revote": ("defence", "revote"),
    "confirm": ("confirm",),
    "lift": ("lift",),
    "arbiter": ("arbiter",),
    "blast": ("blast",),
    "over": ("over",),
}
"""The steps of each phase of the rules, in order. None: the cards are not known yet."""

ANNOUNCEMENTS: dict[type, StepKind] = {Dawned: "morning", NightFell: "verdict"}


def begin(
    draft: Draft,
    kind: StepKind,
    role: Role | None = None,
    floor: Seat | None = None,
    round: int | None = None,
    copy: int = 0,
    penalty: Penalty | None = None,
    decoys: bool = True,
) -> bool:
    """Always True, for `Routine.open` to return."""
    last = draft.room.step
    round = last.round if round is None else round
    step = Step(last.id + 1, kind, round, role, floor, draft.context.now, copy, penalty, decoys)
    draft.emit(ev.Began(step, wound(draft, ROUTINES[kind].length(draft.room, step))))
    return True


def go_on(draft: Draft, after: StepKind | None = None) -> bool:
    """Begin the phase's first step that has something to do. False: none has."""
    game = draft.room.play.game
    kinds = AGENDA[game.phase if game else None]
    return any(ROUTINES[kind].open(draft) for kind in kinds[kinds.index(after) + 1 if after else 0 :])


def follow_game(draft: Draft) -> None:
    """Begin the step that a move has led to, unless its outcome is held back."""
    if not draft.room.play.pending:
        announcement = ANNOUNCEMENTS.get(type(draft.room.game.history[-1]))
        begin(draft, announcement) if announcement else go_on(draft)
