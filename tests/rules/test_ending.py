"""The end of a game."""

import pytest
from msgspec.structs import replace

from mafia.rules import CLASSIC, Arbitration, Removal, Verdict
from mafia.rules import events as ev
from mafia.rules.ending import winner_among
from tests.rules.kit import (
    MAFIA,
    NOBODY_JAILED,
    A,
    after,
    next_night,
    night,
    nominate,
    refused,
    start,
    votes,
)


def winner(town=0, mafia=0, maniac=0, yakuza=0, **house):
    return winner_among(replace(CLASSIC.rules, **house), town, mafia, maniac, yakuza)


def test_6_checked_at_dawn():
    assert after(start("mafia citizen*3"), night({1: 1})).winner == "town"


def test_6_checked_after_the_verdict():
    assert after(start("mafia citizen*3"), night(), nominate({1: 2, 2: 1}), votes()).winner == "town"


def test_6_checked_after_a_removal():
    assert after(start("mafia citizen*3"), Removal(1)).winner == "town"


def test_6_nothing_is_played_after_the_end():
    over = after(start("mafia citizen*3"), Removal(1))
    assert {refused(over, move) for move in (night(), Removal(2), NOBODY_JAILED)} == {"game-over"}


def test_6_1_nobody_alive_is_a_draw():
    game = after(start("mafia maniac mistress citizen", mistress="alibi"), night(), Verdict(4))
    game = after(game, night({1: 3, 2: 1, 3: 2}))
    assert (game.alive, game.winner) == ((), "draw")


def test_6_2_the_town_needs_both_the_mafia_and_the_maniac_out():
    assert winner(town=1) == "town"
    assert winner(town=5, maniac=1) is None
    assert winner(town=5, mafia=1) is None


def test_6_2_the_gangster_alone_keeps_the_mafia_in_the_game():
    assert after(start("mafia gangster citizen*4"), night(), Verdict(1)).winner is None


def test_6_3_the_maniac_wins_alone():
    assert winner(maniac=1, maniac_wins="alone") == winner(maniac=1) == "maniac"
    assert winner(town=1, maniac=1, maniac_wins="alone") is None


def test_6_3_the_maniac_wins_a_duel():
    assert winner(town=1, maniac=1) == winner(mafia=1, maniac=1, mafia_wins="parity") == "maniac"
    assert winner(town=2, maniac=1) is None


@pytest.mark.parametrize("mafia_wins", ["wipeout", "parity", "parity_no_maniac"])
def test_6_4_the_maniac_and_one_mafioso_draw(mafia_wins):
    assert winner(mafia=1, maniac=1, maniac_wins="alone", mafia_wins=mafia_wins) == "draw"


def test_6_5_wipeout():
    assert winner(mafia=1) == "mafia"
    assert winner(mafia=3, town=1) is None
    assert winner(mafia=3, maniac=1) is None


def test_6_5_parity_does_not_count_the_maniac():
    assert winner(mafia=2, town=3, mafia_wins="parity") is None
    for town, maniac in [(2, 0), (1, 0), (2, 1), (0, 1)]:
        assert winner(town, 2, maniac, mafia_wins="parity") == "mafia"


def test_6_5_parity_no_maniac():
    assert winner(mafia=2, town=2, mafia_wins="parity_no_maniac") == "mafia"
    assert winner(mafia=2, town=3, mafia_wins="parity_no_maniac") is None
    assert winner(mafia=2, town=2, maniac=1, mafia_wins="parity_no_maniac") is None


def test_6_5_under_wipeout_the_arbiter_decides_one_against_one():
    tie = votes({1: 2, 2: 1})
    game = after(start("mafia citizen*2"), night({1: 3}), nominate({1: 2, 2: 1}), tie, tie)
    assert after(game, Arbitration(1)).winner == "town"
    assert after(game, Arbitration(2)).winner == "mafia"


def test_6_6_three_idle_rounds_draw_at_the_end_of_the_third_day_a_quiet_one_included():
    third_day = after(next_night(next_night(start(first_night="quiet"))), night())
    assert third_day.winner is None
    assert after(third_day, NOBODY_JAILED).history[-1] == ev.Ended("draw")


@pytest.mark.parametrize(
    "third",
    [(night({MAFIA: A}), NOBODY_JAILED), (night(), Verdict(A)), (Removal(A), night(), NOBODY_JAILED)],
    ids=["killed", "jailed", "removed"],
)
def test_6_6_anyone_out_starts_the_count_again(third):
    game = next_night(next_night(after(next_night(next_night(start())), *third)))
    assert game.winner is None
    assert next_night(game).winner == "draw"
