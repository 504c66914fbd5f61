"""The cards and the teams that they play for."""

from enum import StrEnum
from typing import Literal

Seat = int
"""A player's place at the table, counted from 1."""

Pair = tuple[Seat, Seat]
"""Who chose whom."""

Team = Literal["town", "mafia", "maniac"]
Winner = Literal["town", "mafia", "maniac", "draw"]


class Role(StrEnum):
    CITIZEN = "citizen"
    COMMISSAR = "commissar"
    DOCTOR = "doctor"
    MISTRESS = "mistress"
    MAFIA = "mafia"
    GANGSTER = "gangster"
    MANIAC = "maniac"


TEAM: dict[Role, Team] = {
    Role.CITIZEN: "town",
    Role.COMMISSAR: "town",
    Role.DOCTOR: "town",
    Role.MISTRESS: "town",
    Role.MAFIA: "mafia",
    Role.GANGSTER: "mafia",
    Role.MANIAC: "maniac",
}
