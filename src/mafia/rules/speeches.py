"""The order of speeches in turn."""

from collections.abc import Sequence

from mafia.rules.house import HouseRules
from mafia.rules.roles import Seat


def speaking_order(rules: HouseRules, present: Sequence[Seat], last: Sequence[Seat]) -> list[Seat]:
    """Today's order. `last`: who had the floor on the last day with speeches, in their order."""
    if not last:
        return list(present)
    by_closer = rules.rotation == "closer"
    order = round_from(present, last[-by_closer] + 1)
    return order[1:] + order[:1] if by_closer else order


def round_from(present: Sequence[Seat], first: Seat) -> list[Seat]:
    return sorted(present, key=lambda seat: (seat < first, seat))
