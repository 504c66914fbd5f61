"""Who shares a table: a tabu search for the least sum of squares of how often two players meet.

Each step makes the best swap of two players within a round, even a harmful one, and bars those two from
moving in that round for a few steps. The numbers are whole, or sixty-fourths, so no rounding alters the path.
"""

from collections.abc import Generator
from random import Random

import numpy as np
from numpy.typing import NDArray

from mafia.club.seating.demands import SEATS, Demands

STEPS = 12_000
WEIGHED = 16_000
"""About how many swaps a step looks at. A large field gets fewer rounds a step, and then fewer steps."""
APART = 200
"""The cost of seating a separated pair together."""
BARRED = 1 << 22


def _drawn(demands: Demands, games: list[int], chance: Random) -> NDArray[np.intp]:
    """Each player's table in each round to come. Those with the most games rest, at one table more."""
    tables, games = demands.table_count, games.copy()
    at = np.full((demands.rounds - len(demands.played), demands.players), tables)
    for round in at:
        playing = sorted(range(demands.players), key=lambda one: (games[one], chance.random()))
        for place, player in enumerate(sorted(playing[: tables * SEATS], key=lambda _: chance.random())):
            round[player] = place // SEATS
            games[player] += 1
    return at


def even_meetings(demands: Demands, chance: Random) -> Generator[float, None, list[list[list[int]]]]:
    """The players at each table of each round to come."""
    size, tables = demands.players, demands.table_count
    met, apart = np.zeros((2, size, size), np.float32)
    for round in demands.played:
        for table in round:
            sat = [player - 1 for player in table if player]
            met[np.ix_(sat, sat)] += 1
    for one, other in demands.apart:
        apart[one - 1, other - 1] = apart[other - 1, one - 1] = APART
    at = _drawn(demands, [int(games) for games in met.diagonal()], chance)
    if len(at) and size > SEATS:
        at = yield from _search(at, tables, met, apart, chance)
    return [[(np.flatnonzero(round == table) + 1).tolist() for table in range(tables)] for round in at]


def _search(
    at: NDArray[np.intp], tables: int, met: NDArray[np.float32], apart: NDArray[np.float32], chance: Random
) -> Generator[float, None, NDArray[np.intp]]:
    rounds, size = at.shape
    resting = size > tables * SEATS
    sits = np.eye(tables + 1, dtype=np.float32)[at].transpose(0, 2, 1).copy()  # By round, table and player.
    together = sits[:, :tables].reshape(-1, size)
    price = met + together.T @ together
    games = price.diagonal().copy()
    price += apart
    np.fill_diagonal(price, 0)
    span = min(rounds, max(1, WEIGHED // size**2))
    steps = min(STEPS, 4 * STEPS * WEIGHED // size**2, 40 * rounds * size)
    noise = (np.frombuffer(chance.randbytes(2 * span * size**2), np.uint8) % 64 / 64).astype(np.float32)
    free_from = np.zeros((rounds, size), np.float32)
    even = float(games @ games)
    best, cost, least, pressure = at.copy(), 0.0, 0.0, 0
    for step in range(steps):
        if step % (steps // 100) == 0:
            yield step / steps
        start = min(max(int(chance.random() * (rounds + span - 1)) - span + 1, 0), rounds - span)
        here = sits[start : start + span]
        # What each player would pay at each table, and then how much more than at their own.
        pays = here @ price
        pays[:, tables] = -pressure * games
        pays -= (pays * here).sum(1, keepdims=True)
        pays += BARRED * (here + (free_from[start : start + span] > step)[:, None])
        change = here.transpose(0, 2, 1) @ pays
        change = change + change.transpose(0, 2, 1)
        if resting:
            plays = 1 - here[:, tables]
            change += (plays[:, :, None] + plays[:, None]) * (SEATS - 1 - price)
        else:
            change -= 2 * price
        offset = int(chance.random() * change.size)
        change += noise[offset : offset + change.size].reshape(change.shape)
        pick = int(change.argmin())
        if change.flat[pick] > BARRED / 2:
            continue
        round, one, other = start + pick // size**2, pick // size % size, pick % size
        for leaves, comes in (one, other), (other, one):
            table = at[round, leaves]
            sits[round, table, leaves] = 0
            if table < tables:
                stay = sits[round, table]
                cost += float((price[comes] - price[leaves]) @ stay) + SEATS - 1
                for player, sign in (leaves, -1), (comes, 1):
                    price[player] += sign * stay
                    price[:, player] = price[player]
                    games[player] += sign
            sits[round, table, comes] = 1
            free_from[round, leaves] = step + 3 + int(chance.random() * 8)
        at[round, one], at[round, other] = at[round, other], at[round, one]
        # A swap with a resting player makes games unequal, which costs more with each step until mended.
        fair = not resting or float(games @ games) == even
        pressure = max(0, pressure - 1) if fair else min(pressure + 1, 4 * APART)
        if fair and cost < least:
            best, least = at.copy(), cost
    return best
