"""Standings, awards and the rating."""

from fractions import Fraction as F
from math import exp, log
from random import Random

from mafia.club import Scoring, all_points, awards, rate, standings
from mafia.rules import Role
from tests.club.kit import DECK, GAMES, NAMES, extras, killed, result


def order(games, *players, scoring=None, seed=0):
    return [one.player for one in standings(games, scoring or Scoring(), seed=seed) if one.player in players]


def test_each_tie_break_comes_before_the_next_whatever_the_lot():
    by_extras = [result("mafia", {1: {"extra": "1"}})]
    by_wins = [result("mafia", {1: {"extra": "0.5"}, 8: {"extra": "0.5", "penalty": "-1"}})]
    free_wins = Scoring(win=Scoring().loss)
    for seed in range(8):
        assert order(by_extras, "Аня", "Зоя", seed=seed) == ["Аня", "Зоя"]
        assert order(by_wins, "Аня", "Зоя", seed=seed) == ["Аня", "Зоя"]
        assert order([result("mafia", {1: killed()})], "Аня", "Кот", scoring=free_wins, seed=seed)[0] == "Кот"
        assert order([result("town", {1: killed()})], *NAMES, seed=seed)[:2] == ["Женя", "Аня"]
        assert order([result("mafia", {9: killed()})], *NAMES, seed=seed)[:2] == ["Зоя", "Илья"]


def test_the_lot_follows_the_seed_and_nothing_else():
    lots = {tuple(order([result("draw")], *NAMES, seed=seed)) for seed in range(5)}
    assert len(lots) == 5
    assert tuple(order([result("draw", names=NAMES[::-1])] * 2, *NAMES)) in lots


def test_penalties_may_stay_out_of_the_extras():
    games = [result("town", {1: {"extra": "0.3", "penalty": "-0.2"}})]
    firsts = (standings(games, Scoring(discipline_in_extras=inside))[0] for inside in (True, False))
    assert [(one.total, one.extras) for one in firsts] == [(F("1.1"), F("0.1")), (F("1.1"), F("0.3"))]


def test_a_players_cards_and_games_add_up_to_their_standing():
    points = all_points(GAMES)
    for one in standings(GAMES):
        seats = (
            pair
            for game, row in zip(GAMES, points, strict=True)
            for pair in zip(game.seats, row, strict=True)
        )
        assert one.total == sum(got.total for line, got in seats if line.player == one.player)
        assert one.total == sum(held.total for held in one.by_card.values())
    anya = next(one for one in standings(GAMES) if one.player == "Аня")
    assert {role: held.games for role, held in anya.by_card.items()} == {"citizen": 2, "mafia": 1}


def test_awards_go_by_extras_then_fewer_games_then_the_standings():
    other = ("Лев", *NAMES[1:])
    games = [
        result("town", extras("0.3", "0.3") | extras("0.4", "0.1", start=8)),
        result("town", names=other),
    ]
    won = {one.role: one.player for one in awards(standings(games))}
    assert won == {None: "Зоя", "citizen": "Аня", "commissar": "Женя", "mafia": "Илья", "don": "Зоя"}
    for least, best in (0, "Аня"), (2, "Борис"):
        scoring = Scoring(awards_by="average", awards_min_games=least)
        assert awards(standings(games, scoring), scoring)[0].player == best
    assert awards([]) == standings([]) == []


def test_a_city_game_counts_with_its_own_winners():
    deck = tuple(map(Role, ["citizen", "doctor", "jester", "maniac", "mafia"]))
    game = result("maniac", {3: {"won": True}}, deck=deck)
    assert {one.player for one in standings([game]) if one.total == 1} == {"Вера", "Гоша"}
    assert rate([game, result("draw"), game]).forecasts[2] < 0.5


def season(games):
    chance = Random(1)
    skill = {f"p{number}": number / 5 for number in range(20)}
    for _ in range(games):
        names = chance.sample(list(skill), len(DECK))
        lead = sum(map(skill.get, names[:7])) / 7 - sum(map(skill.get, names[7:])) / 3
        yield result("town" if chance.random() < 1 / (1 + exp(-lead)) else "mafia", names=names)


def test_the_rating_finds_the_strong_and_beats_a_coin():
    games = list(season(800))
    ratings = rate(games)
    places = [int(one.player[1:]) for one in ratings.players]
    assert min(places[:4]) >= 10 > max(places[-4:])
    chances = (
        p if game.winner == "town" else 1 - p for game, p in zip(games, ratings.forecasts, strict=True)
    )
    assert -sum(map(log, chances)) / len(games) < log(2) - 0.02
    assert rate([]).players == ()


def test_a_forecast_knows_nothing_of_its_own_game_or_later_ones():
    games = list(season(30))
    names = [line.player for line in games[20].seats]
    flipped = result("mafia" if games[20].winner == "town" else "town", {1: killed(3, extra="0.7")}, names)
    assert rate([*games[:20], flipped, *GAMES]).forecasts[:21] == rate(games).forecasts[:21]
