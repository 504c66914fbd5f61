"""Points, the judge's extras, and a finished game as a result."""

from decimal import Decimal as D
from fractions import Fraction as F

import msgspec
import pytest

from mafia.club import (
    EDITIONS,
    Line,
    Result,
    Scoring,
    all_points,
    game_points,
    refuse_extras,
    refuse_result,
    result_of,
    rounded,
    standings,
)
from mafia.club.options import OPTIONS, spelled, with_option
from mafia.rules import PRESETS, Action, BestMove, Forfeit, Night, Nominations, Refusal, Removal, deal, play
from tests.club.kit import DECK, GAMES, NAMES, extras, killed, result
from tests.rules.kit import after, start


def paid(results, scoring=EDITIONS["fsm2024"], seat=1, teams=()):
    return [game[seat - 1].ci for game in all_points(results, scoring, teams)]


def test_twelve_games_with_three_deaths_pay_036_and_a_best_move():
    deaths = [
        result("mafia", {1: killed(2)}),
        result("town", {1: killed(1)}),
        result("mafia", {1: killed(0)}),
    ]
    games = deaths + [result("mafia")] * 9
    assert paid(games)[:4] == [F("0.24"), F("0.12"), 0, 0]
    anya = next(one for one in standings(games) if one.player == "Аня")
    assert (anya.ci, anya.best_move, anya.extras, anya.total) == (F("0.36"), F("0.25"), F("0.25"), F("1.61"))


@pytest.mark.parametrize(
    ("deaths", "games", "rules", "ci"),
    [
        (1, 1, {}, "1/10"),
        (1, 11, {}, "1/10"),
        (1, 14, {}, "1/15"),
        (6, 10, {}, "0.4"),
        (1, 1, {"ci_min_b": None}, "0.4"),
        (1, 5, {"ci_min_b": None, "ci_cap": D("0.5")}, "0.25"),
        (1, 9, {"ci_share": D("0.5")}, "0.08"),
    ],
)
def test_compensation_follows_b(deaths, games, rules, ci):
    played = [result("mafia", {1: killed(1)})] * deaths + [result()] * (games - deaths)
    assert paid(played, Scoring(**rules))[0] == F(ci)


def test_unpaid_deaths_count_but_a_black_one_does_not():
    black = result("town", {10: killed(2)}, NAMES[::-1])
    games = [
        result("mafia", {1: killed(1)}),
        result("draw", {1: killed(3)}),
        result("mafia", {1: killed()}),
        black,
    ]
    assert paid(games) == [F("0.3"), 0, 0, 0]
    assert paid(games, Scoring(ci_needs_black=False)) == [F("0.3"), 0, F("0.3"), 0]
    assert all_points(games)[3][9].total == 0


def test_a_team_pools_deaths_and_a_stage_or_a_final_stands_apart():
    games = [result("mafia", {1: killed(1)}), result("mafia", {2: killed(1)})]
    assert paid(games, teams=[NAMES[:2]])[0] == F("0.1")
    assert paid(games, Scoring(ci_unit="team"), teams=[NAMES[:2]])[0] == F("0.2")
    death = {1: killed(2)}
    games = [result("mafia", death), result("mafia", death, stage="b"), result("mafia", death, final=True)]
    scoring = Scoring(final_factor=D("1.3"))
    assert [game[0].total for game in all_points(games, scoring)] == [F("0.35"), F("0.35"), F("0.455")]


@pytest.mark.parametrize(
    ("edition", "seat", "marks", "total"),
    [
        ("fsm2024", 1, killed(1), "0"),
        ("fsm2024", 1, killed(3, extra="0.3"), "0.5"),
        ("fsm2024", 1, killed(2, extra="0.3"), "0.3"),
        ("fsm2024", 1, killed(2, extra="-0.1"), "0.15"),
        ("fsm2024", 9, killed(2), "1"),
        ("fsm2024", 1, {"removed": True, "decisive": True, "blunders": 2}, "-1.3"),
        ("fsm2024", 1, {"removed": True, "forfeited": True}, "-1"),
        ("fsm2024", 1, {"technical": ("major",), "failed_lift": True, "penalty": "-0.1"}, "-0.1"),
        ("fsm2026", 1, killed(1, extra="0.3"), "0.4"),
        ("fsm2026", 1, {"removed": True, "technical": ("minor", "major")}, "-1.5"),
        ("fsm2026", 1, {"removed": True, "decisive": True, "failed_lift": True}, "-1.3"),
        ("fsm2026", 9, {"failed_lift": True}, "1"),
        ("fiim2026", 1, killed(3), "0.7"),
        ("rfm2026", 7, killed(2), "0.45"),
        ("rfm2026", 7, killed(1), "0"),
        ("rfm2026", 1, killed(3, extra="0.8"), "1.2"),
        ("rfm2026", 1, killed(3, extra="1.5"), "1.5"),
    ],
)
def test_a_seats_points_when_black_wins(edition, seat, marks, total):
    assert game_points(result("mafia", {seat: marks}), EDITIONS[edition])[seat - 1].total == F(total)


def test_a_win_a_loss_and_a_draw_have_their_own_prices():
    scoring = Scoring(win=D(3), loss=D(-1), draw=D(1))
    assert [game_points(result(who), scoring)[0].total for who in ("town", "mafia", "draw")] == [3, -1, 1]


@pytest.mark.parametrize(
    ("winner", "marks", "refusal"),
    [
        ("town", extras("0.5", "0.3", "0.2", "0.2"), None),
        ("town", extras("0.5", "0.5") | {3: killed(2, extra="0.5")}, None),
        ("town", extras("0.5", "0.5") | {3: killed(1, extra="0.5")}, Refusal("extras-game")),
        ("town", extras("0.6"), Refusal("extras-chief")),
        ("town", extras(*["0.1"] * 5), Refusal("extras-chief")),
        ("town", extras(*["0.1"] * 6), Refusal("extras-recipients", n=5)),
        ("town", extras("0.8"), Refusal("extras-winner", 1)),
        ("town", extras("0.4", "0.5", start=8), Refusal("extras-loser", 9)),
        ("town", extras("0.25"), Refusal("extras-step", 1)),
        ("town", extras("-0.1"), Refusal("extras-step", 1)),
        ("draw", extras("0.1"), Refusal("extras-in-draw", 1)),
    ],
)
def test_the_limits_on_extras(winner, marks, refusal):
    assert refuse_extras(result(winner, marks)) == refusal
    agreed = refuse_extras(result(winner, marks), chief=True)
    assert agreed == (None if refusal == Refusal("extras-chief") else refusal)


@pytest.mark.parametrize(
    ("game", "code"),
    [
        (result(names=NAMES[:2]), "size"),
        (result(names=("", *NAMES[1:])), "no-player"),
        (result(names=("Кот", *NAMES[1:])), "player-twice"),
        (result("town", {1: killed(), 2: killed()}), "first-killed-twice"),
        (result("town", {1: {"penalty": "0.5"}}), "penalty"),
        (result("maniac"), "winner"),
        (Result("", "town", (*result().seats[1:], Line("Я", DECK[0], "mafia", False))), "team"),
    ],
)
def test_an_impossible_result_is_refused(game, code):
    assert refuse_result(game).code == f"result-{code}"


def played(*moves):
    game = deal(PRESETS["sport"].rules, DECK)
    for move in moves:
        game = play(game, move)
        assert not isinstance(game, Refusal), (move, game)
    return game


def test_a_finished_game_gives_its_result():
    shots = Night(tuple(Action(seat, 1, "shot") for seat in (8, 9, 10)))
    opening = Night(()), Nominations(()), shots, BestMove(1, (2, 8, 9))
    game = played(*opening, Removal(8), Removal(2), Removal(3), Removal(4), Removal(5))
    marks = {seat: {"removed": True} for seat in (2, 3, 4, 8)} | {
        1: killed(2),
        5: {"removed": True, "decisive": True},
        9: {"removed": True, "extra": "0.3", "blunders": 1, "technical": ("minor",)},
    }
    judged = {"extras": {9: D("0.3")}, "blunders": {9: 1}, "technical": {9: ["minor"]}, "removed": {9}}
    assert result_of(game, NAMES, label="1", **judged) == result("mafia", marks)
    forfeit = result_of(played(Night(()), Forfeit(9)), NAMES, label="1")
    assert forfeit == result("town", {9: {"forfeited": True}})


def test_in_a_city_game_a_removed_player_wins_nothing():
    game = after(start("mafia citizen*4"), Removal(2), Removal(1))
    assert [line.won for line in result_of(game, NAMES[:5]).seats] == [False, False, True, True, True]


def test_json_keeps_every_digit_and_refuses_what_is_no_amount():
    for value in (*EDITIONS.values(), *GAMES):
        assert msgspec.json.decode(msgspec.json.encode(value), type=type(value)) == value
    assert msgspec.convert({"ci_cap": 0.1}, Scoring).ci_cap == D("0.1")
    for bad in ("NaN", "sNaN", "Infinity", "1e999999999", "1e-999999999", "-1"):
        with pytest.raises(msgspec.ValidationError):
            msgspec.convert({"win": bad}, Scoring)


def test_a_half_is_rounded_away_from_zero():
    assert [str(rounded(F(text))) for text in ("1/16", "-1/16", "100", "-1/9999")] == [
        "0.063",
        "-0.063",
        "100",
        "0",
    ]


@pytest.mark.parametrize(
    "text", ["0.1/0.3/0.6", "0,1/0,3/0,6", "0.1,0.3,0.6", "[0.1, 0.3, 0.6]", "0,1; 0,3; 0,6"]
)
def test_an_option_is_read_as_people_type_it(text):
    assert with_option(Scoring(), "best_move", text).best_move == (D("0.1"), D("0.3"), D("0.6"))


def test_every_option_can_be_typed():
    for edition in EDITIONS.values():
        scoring = Scoring()
        for key in OPTIONS:
            scoring = with_option(scoring, key, spelled(getattr(edition, key)))
        assert scoring == edition
    assert with_option(Scoring(), "ci_share", "30%").ci_share == D("0.3")
    assert with_option(EDITIONS["fsm2026"], "tech_fouls", "off").tech_fouls == (0, 0)
    assert with_option(Scoring(), "tech_fouls", "−0.3, −0.6").tech_fouls == (D("-0.3"), D("-0.6"))
    for key, text in (
        ("removal", "0.5"),
        ("best_move", "1/2"),
        ("ci_unit", "x"),
        ("win", ""),
        ("ci_min_b", "-1"),
    ):
        assert with_option(Scoring(), key, text) is None
