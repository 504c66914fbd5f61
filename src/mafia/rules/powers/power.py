"""What all night powers have in common."""

from typing import ClassVar

from msgspec import Struct

from mafia.rules.events import Marks
from mafia.rules.game import Game
from mafia.rules.refusal import Refusal
from mafia.rules.roles import Pair, Role, Seat, Team


class Outcome(Struct):
    """A night's result while the powers work it out."""

    marks: Marks
    attacks: dict[Seat, list[Team]] = {}
    killed: set[Seat] = set()
    blocked: Seat | None = None
    check: bool | None = None

    def attack(self, seat: Seat, by: Team) -> None:
        self.attacks.setdefault(seat, []).append(by)
        self.killed.add(seat)


class Power:
    roles: ClassVar[tuple[Role, ...]]
    """The cards that wake for it. The first names the call."""

    def has_turn(self, game: Game) -> bool:
        """Whether it is used on this night, given that the night is not quiet."""
        return True

    def refuse(self, game: Game, actor: Seat, target: Seat) -> Refusal | None:
        return Refusal("not-yourself", actor) if actor == target else None

    def prepare(self, game: Game, picks: list[Pair], night: Outcome) -> None:
        """Effects that nothing can stop. Runs before any `act`, on every turn, passed or not."""

    def act(self, game: Game, picks: list[Pair], night: Outcome) -> None:
        """The effect of the picks that were not blocked. Runs on every night that is not quiet."""
