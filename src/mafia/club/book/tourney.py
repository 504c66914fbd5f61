"""A tournament: its field, its seating and its rules. Its results are the club's games. It is stored."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from mafia.club.scoring import Scoring
from mafia.club.seating import Round
from mafia.rules import HouseRules


class Fixture(NamedTuple):
    """One table in one round, both counted from 1."""

    tourney: str
    round: int
    table: int
    players: tuple[int, ...]
    final: bool

    @property
    def id(self) -> str:
        """Of its game and of its room's link too, so it can never have two results."""
        return f"{self.tourney}-{self.round}-{self.table}"


class Tourney(Struct, frozen=True):
    id: str
    """It has no dash."""
    name: str
    stage: str
    """Its results', which is no other tournament's and outlives a new name."""
    players: tuple[int, ...]
    """Those who are still in it. Whoever has left is only in the rounds."""
    tables: int
    apart: tuple[tuple[int, int], ...]
    rounds: tuple[Round, ...]
    """People by round, table and seat, before the final."""
    rules: HouseRules
    scoring: Scoring
    hidden: bool
    """Only the organiser sees its results."""
    judges: tuple[str, ...] = ()
    """Names by table, for the protocols."""
    final: tuple[Round, ...] = ()
    finalists: tuple[int, ...] = ()
    revoked: dict[int, int] = {}
    """How many of each table's links have been."""
    keys: dict[int, str] = {}
    """By table, the hash of the judge's secret."""

    @property
    def seating(self) -> tuple[Round, ...]:
        return self.rounds + self.final

    def fixtures(self) -> Iterator[Fixture]:
        for number, round in enumerate(self.seating, 1):
            for table, players in enumerate(round, 1):
                yield Fixture(self.id, number, table, players, number > len(self.rounds))

    @property
    def people(self) -> set[int]:
        return {*self.players, *self.finalists, *(id for one in self.fixtures() for id in one.players)}
