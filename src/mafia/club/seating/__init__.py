"""Who sits where in each round of a tournament. The same demands and seed give the same seating."""

from collections import Counter
from collections.abc import Callable, Generator
from itertools import combinations
from math import gcd, sqrt
from random import Random

from msgspec import Struct

from mafia.club.seating.chairs import even_seats, even_tables, spread_rests
from mafia.club.seating.demands import SEATS as SEATS
from mafia.club.seating.demands import Demands as Demands
from mafia.club.seating.demands import Round as Round
from mafia.club.seating.demands import refuse_demands as refuse_demands
from mafia.rules import Refusal


class Seating(Struct, frozen=True):
    rounds: tuple[Round, ...]
    """By round, table and seat, with the played rounds first."""
    rests: tuple[tuple[int, ...], ...]
    """By round."""
    games: tuple[int, int]
    """The fewest and the most that anyone plays."""
    equal_every: int
    """Games are equal when the number of rounds is a multiple of this."""
    deviation: float
    """The standard deviation of how often two players meet."""


def seating_steps(demands: Demands) -> Generator[float, None, Seating | Refusal]:
    """Yields the share of the work that is done, about a hundred times, and returns the seating."""
    if refusal := refuse_demands(demands):
        return refusal
    # Imported here: it brings NumPy.
    from mafia.club.seating.meetings import even_meetings

    chance = Random(str(demands.seed))
    rounds = yield from even_meetings(demands, chance)
    for one, other in demands.apart:
        if any(one in table and other in table for round in rounds for table in round):
            return Refusal("seating-not-found", one, other)
    spread_rests(rounds, demands)
    even_tables(rounds, demands.played)
    even_seats(rounds, demands.played, chance)
    yield 1.0
    return _measured(demands, (*demands.played, *(tuple(map(tuple, round)) for round in rounds)))


def seat_players(demands: Demands, progress: Callable[[float], object] = bool) -> Seating | Refusal:
    steps = seating_steps(demands)
    while True:
        try:
            progress(next(steps))
        except StopIteration as end:
            seating: Seating | Refusal = end.value
            return seating


def _measured(demands: Demands, rounds: tuple[Round, ...]) -> Seating:
    field = range(1, demands.players + 1)
    tables = [sorted(filter(None, table)) for round in rounds for table in round]
    games = Counter(player for table in tables for player in table)
    met = Counter(pair for table in tables for pair in combinations(table, 2))
    pairs = len(field) * (len(field) - 1) // 2
    return Seating(
        rounds,
        tuple(tuple(sorted(set(field).difference(*round))) for round in rounds),
        (min(games[player] for player in field), max(games.values())),
        len(field) // gcd(len(field), demands.table_count * SEATS),
        sqrt(pairs * sum(times**2 for times in met.values()) - met.total() ** 2) / pairs,
    )
