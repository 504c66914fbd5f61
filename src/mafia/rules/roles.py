"""The ids of the cards and the teams, which are the names in `content`."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from msgspec import Struct, convert

from mafia import content

Seat = int
"""A player's place at the table, counted from 1."""

Pair = tuple[Seat, Seat]
"""Who chose whom."""

Team = str
Winner = str
"""A team, or `DRAW`."""

TOWN = "town"
DRAW = "draw"
OWN_ID = re.compile(r"own_[a-z0-9_]{1,20}")
"""The id of a card of one's own, which no card of the library can ever take."""


class Role(StrEnum):
    """A member for each card file, under its name in capitals. `Role("own_x")` is a table's own card."""

    _ignore_ = "id"
    for id in content.read_all("cards"):
        vars()[id.upper()] = id

    @classmethod
    def _missing_(cls, value: object) -> "Role | None":
        if not (isinstance(value, str) and OWN_ID.fullmatch(value)):
            return None
        # Not kept, since anyone can make up ids: compare roles with ==.
        role = str.__new__(cls, value)
        role._name_, role._value_ = value.upper(), value
        return role

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        return Role, (self.value,)


_PLACES = {role: place for place, role in enumerate(Role)}


def in_order(roles: Iterable[Role]) -> list[Role]:
    """In the library's order, and then the table's own."""
    return sorted(roles, key=lambda role: (_PLACES.get(role, len(_PLACES)), role))


class Side(Struct, frozen=True, forbid_unknown_fields=True):
    card: Role
    """The team's plain card."""
    gang: bool = False


TEAMS = convert(content.read("teams"), dict[Team, Side])
FILLER = TEAMS[TOWN].card
"""The card of the seats that a deck leaves."""
PLAIN = frozenset(side.card for side in TEAMS.values())
