"""What a step asks of a viewer, with the answers that the rules allow."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from mafia.rules import Game, Refusal, Role, Seat

QuestionKind = Literal[
    "suspect", "power", "identify", "nominate", "poll", "vote", "confirm", "arbiter", "blast", "show"
]


class Question(Struct, frozen=True):
    """Answered by `Answer(table.step, seat, picks, ability)`."""

    seat: Seat
    """Who answers. 0: the woken role as a whole, on the shared device or the console."""
    kind: QuestionKind
    options: tuple[Seat, ...]
    picked: tuple[Seat, ...] | None
    """None until answered; empty after a pass."""
    role: Role | None = None
    """The call that the ability belongs to, or which cards to identify."""
    barred: dict[Seat, Refusal] = {}
    """Living players who may not be picked, and why."""
    confirm: tuple[Seat, ...] = ()
    """Options to ask twice about: teammates."""
    most: int = 1
    may_pass: bool = True
    final: bool = False
    """A pick cannot be changed, so ask twice. The question goes away once it is made."""
    fixed: bool = False
    """The choice was made before the night started again, and is only shown."""
    lost: bool = False
    """An earlier pick fell with a removed player."""
    ability: str = ""
    """At night: the ability's id, with `-2` for its second target; or `guess-1` and on for a `suspect`."""


def split(
    game: Game, refuse: Callable[[Seat], Refusal | None]
) -> tuple[tuple[Seat, ...], dict[Seat, Refusal]]:
    """The living, as a question's `options` and `barred`."""
    barred = {seat: refusal for seat in game.alive if (refusal := refuse(seat))}
    return tuple([seat for seat in game.alive if seat not in barred]), barred
