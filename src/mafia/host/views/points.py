"""Each seat's points for a finished game."""

from decimal import Decimal

from msgspec import Struct

from mafia.club import game_points, rounded
from mafia.club.amounts import ZERO
from mafia.host.grades import Grade
from mafia.host.state import Record
from mafia.rules import DRAW


class SeatPoints(Struct, frozen=True):
    """Rounded for display. Compensation is not among them: only a stage can give it."""

    base: Decimal
    extra: Decimal
    """Of the judge's extra and the best move, each as far as it is paid."""
    best_move: Decimal
    penalty: Decimal
    total: Decimal
    grade: Grade
    """What the judge gave."""
    most_extra: Decimal


def points_of(record: Record | None) -> tuple[SeatPoints, ...]:
    if record is None or (scoring := record.settings.scoring) is None:
        return ()
    result = record.result()
    return tuple(
        SeatPoints(
            rounded(one.base),
            rounded(one.extra),
            rounded(one.best_move),
            rounded(one.penalty),
            rounded(one.total),
            record.grade(seat),
            ZERO if result.winner == DRAW else scoring.extras_max[not result.seats[seat - 1].won],
        )
        for seat, one in enumerate(game_points(result, scoring), 1)
    )
