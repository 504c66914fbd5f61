from collections import Counter
from itertools import combinations, pairwise
from statistics import pstdev

import pytest

from mafia.club.seating import Demands, seat_players
from mafia.rules import Refusal


def checked(demands):
    """The seating, once its tables, games, seats and pairs have been counted afresh."""
    seating = seat_players(demands)
    field = range(1, demands.players + 1)
    assert len(seating.rounds) == demands.rounds
    for round, rest in zip(seating.rounds, seating.rests, strict=True):
        assert [len(table) for table in round] == [10] * demands.table_count
        assert sorted(filter(None, sum(round, rest))) == list(field)
    tables = [table for round in seating.rounds for table in round]
    seats = Counter(place for table in tables for place in enumerate(table))
    counts = [[seats[seat, player] for seat in range(10)] for player in field]
    assert max(max(row) - min(row) for row in counts) <= 1
    assert seating.games == (min(map(sum, counts)), max(map(sum, counts)))
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    assert seating.deviation == pytest.approx(pstdev(met[pair] for pair in combinations(field, 2)))
    assert not any(met[pair] for pair in demands.apart)
    return seating


@pytest.mark.parametrize(("players", "rounds", "most"), [(20, 10, 1.13), (30, 12, 0.92), (40, 10, 0.85)])
def test_pairs_meet_evenly(players, rounds, most):
    assert checked(Demands(players, rounds, seed=7)).deviation <= most


@pytest.mark.parametrize(
    ("demands", "games", "every"),
    [
        (Demands(10, 23), (23, 23), 1),
        (Demands(12, 6), (5, 5), 6),
        (Demands(25, 3), (2, 3), 5),
        (Demands(30, 3, tables=2), (2, 2), 3),
        (Demands(11, 1), (0, 1), 11),
    ],
)
def test_games_are_as_equal_as_arithmetic_allows(demands, games, every):
    seating = checked(demands)
    assert (seating.games, seating.equal_every) == (games, every)
    assert not any(set(one) & set(other) for one, other in pairwise(seating.rests))


def test_separated_players_never_meet():
    teams = [pair for first in range(1, 31, 3) for pair in combinations(range(first, first + 3), 2)]
    checked(Demands(30, 4, apart=tuple(teams)))
    assert checked(Demands(20, 4, tables=1, apart=((1, 2), (3, 4)))).games == (2, 2)


def test_a_seed_gives_one_seating_and_the_progress_rises_to_the_end():
    shares = []
    first = seat_players(Demands(20, 3, 1), shares.append)
    assert first == seat_players(Demands(20, 3, 1)) != seat_players(Demands(20, 3, -1))
    assert shares == sorted(shares) and len(shares) > 50 and shares[-1] == 1


def test_played_rounds_stay_and_the_rest_make_up_for_them():
    played = seat_players(Demands(25, 2)).rounds
    seating = checked(Demands(25, 5, seed=1, played=played))
    assert (seating.rounds[:2], seating.games) == (played, (4, 4))
    without_25 = tuple(tuple(tuple(one % 25 for one in table) for table in round) for round in played)
    checked(Demands(24, 4, played=without_25))
    assert seat_players(Demands(25, 2, played=played)).rounds == played


def test_a_pair_that_has_already_met_can_be_separated_from_now_on():
    played = seat_players(Demands(20, 1)).rounds
    pair = played[0][0][:2]
    later = seat_players(Demands(20, 3, apart=(pair,), played=played)).rounds[1:]
    assert not any(set(pair) <= set(table) for round in later for table in round)


@pytest.mark.parametrize(
    ("demands", "refusal"),
    [
        (Demands(9, 1), Refusal("seating-few-players", n=10)),
        (Demands(10**9, 1), Refusal("seating-many-players", n=300)),
        (Demands(20, 0), Refusal("seating-rounds", n=60)),
        (Demands(29, 1, tables=3), Refusal("seating-tables", n=2)),
        (Demands(20, 2, played=(((1,) * 10,),)), Refusal("seating-played", n=1)),
        (Demands(20, 2, apart=((1, 21),)), Refusal("seating-pair", 1, 21)),
        (Demands(12, 6, apart=((1, 2),)), Refusal("seating-group", 1, 2)),
        (Demands(20, 2, apart=((4, 2), (2, 3), (3, 4))), Refusal("seating-group", 2, 3)),
        (Demands(20, 2, apart=tuple((1, n) for n in range(2, 13))), Refusal("seating-lonely", 1, 11)),
    ],
)
def test_an_impossible_demand_is_explained(demands, refusal):
    assert seat_players(demands) == refusal


def test_a_ring_of_five_cannot_be_split_between_two_tables():
    ring = tuple(pairwise((1, 2, 3, 4, 5, 1)))
    refusal = seat_players(Demands(20, 1, apart=ring))
    assert refusal.code == "seating-not-found" and (refusal.seat, refusal.n) in ring
