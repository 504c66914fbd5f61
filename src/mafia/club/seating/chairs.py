"""Evens out seats, tables and rests. None of it changes who meets whom."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, pairwise, permutations
from random import Random

from mafia.club.seating.demands import SEATS, Demands, Round

Rounds = list[list[list[int]]]
SHAKES = 200


def spread_rests(rounds: Rounds, demands: Demands) -> None:
    """Orders the rounds so that few rest twice running."""
    field = set(range(1, demands.players + 1))
    rests = [field.difference(*round) for round in rounds]
    before = field.difference(*demands.played[-1]) if demands.played else set()

    def repeats(order: list[set[int]]) -> int:
        return sum(len(one & other) for one, other in pairwise([before, *order]))

    least, improved = repeats(rests), True
    while least and improved:
        improved = False
        for start, end in combinations(range(len(rounds) + 1), 2):
            turned = rests[:start] + rests[start:end][::-1] + rests[end:]
            if (count := repeats(turned)) < least:
                rounds[start:end] = rounds[start:end][::-1]
                rests, least, improved = turned, count, True


def even_tables(rounds: Rounds, played: Sequence[Round]) -> None:
    """Swaps whole tables within a round while that helps."""
    every: list[Sequence[Sequence[int]]] = [*played, *rounds]
    sat = Counter((player, at) for round in every for at, table in enumerate(round) for player in table)
    improved = True
    while improved:
        improved = False
        for round in rounds:
            for a, b in combinations(range(len(round)), 2):
                moves = [(player, a, b) for player in round[a]] + [(player, b, a) for player in round[b]]
                if sum(sat[player, new] - sat[player, old] + 1 for player, old, new in moves) < 0:
                    for player, old, new in moves:
                        sat[player, old] -= 1
                        sat[player, new] += 1
                    round[a], round[b], improved = round[b], round[a], True


def even_seats(rounds: Rounds, played: Sequence[Round], chance: Random) -> None:
    """Until each player's counts of the seats differ by one at most.

    Take two seats, and see each game as an arrow from its player in the first to its player in the second.
    From one who has the first too often, arrows always lead to one who has the second more (de Werra's
    theorem), and swapping the two seats along the way changes nobody else's counts. Played rounds can block
    the way: then chains that do no harm shake the rest, a limited number of times.
    """
    tables = [table for round in rounds for table in round]
    for table in tables:
        table.sort(key=lambda _: chance.random())
    counts: dict[int, list[int]] = defaultdict(lambda: [0] * SEATS)
    for sat in (*tables, *(table for round in played for table in round)):
        for seat, player in enumerate(sat):
            counts[player][seat] += 1
    players = sorted({player for table in tables for player in table})

    def pass_on(start: int, a: int, b: int, gain: int) -> bool:
        arrows = defaultdict(list)
        for table in tables:
            arrows[table[a]].append(table)
        chains: dict[int, list[list[int]]] = {start: []}
        reached = [start]
        for player in reached:
            if player != start and counts[start][a] - counts[start][b] - 2 - gain >= (
                counts[player][a] - counts[player][b]
            ):
                for table in chains[player]:
                    table[a], table[b] = table[b], table[a]
                for one, old, new in (start, a, b), (player, b, a):
                    counts[one][old] -= 1
                    counts[one][new] += 1
                return True
            for table in arrows[player]:
                if table[b] not in chains:
                    chains[table[b]] = [*chains[player], table]
                    reached.append(table[b])
        return False

    shakes = 0
    while shakes < SHAKES:
        uneven = [
            (player, a, b)
            for player in players
            if max(counts[player]) - min(counts[player]) > 1
            for a, b in permutations(range(SEATS), 2)
            if counts[player][a] - counts[player][b] > 1
        ]
        if not uneven:
            return
        if not sum(pass_on(one, a, b, 1) for one, a, b in uneven if counts[one][a] - counts[one][b] > 1):
            shakes += 1
            for _ in range(SEATS):
                a, b = sorted(range(SEATS), key=lambda _: chance.random())[:2]
                pass_on(players[int(chance.random() * len(players))], a, b, 0)
            pass_on(*uneven[int(chance.random() * len(uneven))], 0)
