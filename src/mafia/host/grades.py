"""What a judge writes against a seat."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta, Struct

from mafia.club.amounts import ZERO, check_amounts

TechFoul = Literal["minor", "major"]


class Grade(Struct, frozen=True, forbid_unknown_fields=True):
    """What a judge gives one seat after the game."""

    extra: Decimal = ZERO
    blunders: Annotated[int, Meta(ge=0, le=20)] = 0
    penalty: Decimal = ZERO
    """Zero or negative, on top of what the scoring takes."""
    failed_lift: bool = False

    def __post_init__(self) -> None:
        check_amounts(self.extra, self.penalty)
