"""What a seating is asked for, and what plainly cannot be had."""

from collections import Counter

from msgspec import Struct

from mafia.rules import Refusal

SEATS = 10
MOST_PLAYERS, MOST_ROUNDS = 300, 60
Round = tuple[tuple[int, ...], ...]
"""By table and seat. Players are numbered from 1."""


class Demands(Struct, frozen=True):
    players: int
    rounds: int
    """In all, with those played."""
    seed: int = 0
    tables: int | None = None
    """None: as many as the players fill."""
    apart: tuple[tuple[int, int], ...] = ()
    """Pairs that never share a table."""
    played: tuple[Round, ...] = ()
    """The first rounds, which stay as they are. 0 stands for somebody who has since left."""

    @property
    def table_count(self) -> int:
        return self.players // SEATS if self.tables is None else self.tables


def refuse_demands(demands: Demands) -> Refusal | None:
    """A refusal's `seat` is a player."""
    if demands.players < SEATS:
        return Refusal("seating-few-players", n=SEATS)
    if demands.players > MOST_PLAYERS:
        return Refusal("seating-many-players", n=MOST_PLAYERS)
    if not 1 <= demands.rounds <= MOST_ROUNDS:
        return Refusal("seating-rounds", n=MOST_ROUNDS)
    if not 1 <= demands.table_count <= demands.players // SEATS:
        return Refusal("seating-tables", n=demands.players // SEATS)
    for number, round in enumerate(demands.played, 1):
        sat = [player for table in round for player in table if player]
        whole = all(len(table) == SEATS for table in round) and len(set(sat)) == len(sat)
        if number > demands.rounds or not whole or not all(0 < player <= demands.players for player in sat):
            return Refusal("seating-played", n=number)
    for one, other in demands.apart:
        if one == other or not (0 < one <= demands.players and 0 < other <= demands.players):
            return Refusal("seating-pair", one, other)
    return _refuse_apart(demands) if len(demands.played) < demands.rounds else None


def _refuse_apart(demands: Demands) -> Refusal | None:
    avoids: dict[int, set[int]] = {}
    for one, other in demands.apart:
        avoids.setdefault(one, set()).add(other)
        avoids.setdefault(other, set()).add(one)
    tables, left = demands.table_count, demands.rounds - len(demands.played)
    played = Counter(player for round in demands.played for table in round for player in table if player)

    def owed(level: int, player: int) -> int:
        return min(left, max(0, level - played[player]))

    # The number of games that everyone can be brought up to.
    level = max(
        level
        for level in range(demands.rounds + 1)
        if sum(owed(level, player + 1) for player in range(demands.players)) <= tables * SEATS * left
    )
    for player in sorted(avoids):
        group = [player]
        for other in sorted(avoids[player], key=lambda other: (-len(avoids[other]), other)):
            if avoids[other].issuperset(group):
                group.append(other)
        if sum(owed(level, one) for one in group) > tables * left:
            return Refusal("seating-group", player, len(group))
        if owed(level, player) and demands.players - len(avoids[player]) < SEATS:
            return Refusal("seating-lonely", player, len(avoids[player]))
    return None
