"""Every number that turns results into points. It is stored; docs/club-tables.md has the formulas."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import astuple

from mafia.club.amounts import ZERO, check_amounts

Count = Annotated[int, Meta(ge=0, le=1000)]


class Scoring(Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults follow the ФСМ rulebook of 30 March 2024."""

    win: Decimal = Decimal(1)
    loss: Decimal = ZERO
    draw: Decimal = ZERO

    best_move: tuple[Decimal, Decimal, Decimal] = (ZERO, Decimal("0.25"), Decimal("0.5"))
    """For one, two and three blacks."""
    sheriff_discount: Decimal = ZERO
    """How much less a detective's best move is worth."""
    best_move_stacks: bool = False
    best_move_cap: Decimal | None = None
    """What a best move and an extra may stack to."""

    extras_max: tuple[Decimal, Decimal, Decimal] = (Decimal("0.7"), Decimal("0.4"), Decimal("1.2"))
    """For a winner, a loser and a game."""
    extras_step: Decimal = Decimal("0.1")
    """0: any amount."""
    extras_recipients: Count = 5
    chief_extra: Decimal | None = Decimal("0.6")
    """An extra from this size on needs the chief judge."""
    chief_recipients: Count | None = 5
    """So do this many recipients."""

    removal: Decimal = Decimal("-0.5")
    decisive_removal: Decimal | None = None
    """None: as any other."""
    team_defeat: Decimal = Decimal(-1)
    blunder: Decimal = Decimal("-0.4")
    tech_fouls: tuple[Decimal, Decimal] = (ZERO, ZERO)
    """A minor and a major one."""
    failed_lift_penalty: Decimal = ZERO
    discipline_in_extras: bool = True
    """Whether penalties count in the extras that break ties and give awards."""

    ci_cap: Decimal = Decimal("0.4")
    ci_share: Decimal = Decimal("0.4")
    """B, as a share of the games."""
    ci_min_b: Count | None = 4
    ci_win_share: Decimal = Decimal("0.5")
    """The part that is paid when red has won."""
    ci_needs_black: bool = True
    ci_unit: Literal["player", "team"] = "player"

    final_factor: Decimal = Decimal(1)
    awards_by: Literal["extras", "average"] = "extras"
    awards_min_games: Count = 0
    """For an award by average."""

    def __post_init__(self) -> None:
        for name, value in zip(self.__struct_fields__, astuple(self), strict=True):
            amounts = [one for one in (value if type(value) is tuple else [value]) if type(one) is Decimal]
            check_amounts(*amounts)
            if name in PENALTIES and any(one > 0 for one in amounts):
                raise ValueError(f"{name} is zero or negative")
            if name not in (*PENALTIES, "loss", "draw") and any(one < 0 for one in amounts):
                raise ValueError(f"{name} is zero or positive")


PENALTIES = ("removal", "decisive_removal", "team_defeat", "blunder", "tech_fouls", "failed_lift_penalty")
STANDARD = Scoring()

EDITIONS = {
    "fsm2024": STANDARD,
    "fsm2026": Scoring(
        best_move=(Decimal("0.1"), Decimal("0.3"), Decimal("0.6")),
        best_move_stacks=True,
        tech_fouls=(Decimal("-0.3"), Decimal("-0.6")),
        removal=Decimal("-0.6"),
        decisive_removal=Decimal(-1),
        team_defeat=Decimal("-1.5"),
        discipline_in_extras=False,
        failed_lift_penalty=Decimal("-0.3"),
        ci_cap=Decimal("0.5"),
    ),
    "fiim2026": Scoring(best_move=(ZERO, Decimal("0.5"), Decimal("0.7"))),
    "rfm2026": Scoring(
        best_move=(ZERO, Decimal("0.55"), Decimal("0.8")),
        sheriff_discount=Decimal("0.1"),
        best_move_stacks=True,
        best_move_cap=Decimal("1.2"),
        extras_max=(Decimal("1.6"), Decimal("0.8"), Decimal("3.5")),
        team_defeat=Decimal("-1.6"),
        ci_cap=Decimal("0.5"),
        ci_min_b=None,
        ci_needs_black=False,
    ),
}
"""The later ones are known at second hand. A number that is not known stays as in the first."""
