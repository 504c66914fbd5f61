import pytest

from mafia.host import commands as cmd
from mafia.host.items import Check
from mafia.rules import Role
from tests.host.kit import Evening

NINE = "MKDcccccc"
CALLED = {"way": "table", "settings": {"night": "called"}}
STEPS = ["deal", "dusk", "call", "rest", "morning", "discussion", "poll", "vote", "last-word", "verdict"]


@pytest.mark.parametrize("step", STEPS)
def test_8_a_win_that_a_removal_causes_is_announced_once(step):
    evening = (
        Evening.dealt(NINE, first_night="full", timers={"last_word": 30}, **CALLED).until(step).remove(1)
    )
    assert evening.phase == "over"
    assert evening.wait(1000).heard().count(("winner-town",)) == 1


@pytest.mark.parametrize("step", STEPS)
def test_8_the_game_moves_on_after_a_removal(step):
    evening = (
        Evening.dealt(NINE, first_night="full", timers={"last_word": 30}, **CALLED).until(step).remove(2)
    )
    assert evening.table.players[1].card is Role.COMMISSAR
    assert evening.until("over").game.winner


def test_8_the_removed_never_watch_or_join_the_dead():
    me = Evening.by_day(NINE, second_tie="nobody").remove(4).me(4)
    assert (me.cards, me.watching, me.channel) == ({}, False, None)


def test_8_removing_the_awaited_player_lets_the_night_end():
    evening = Evening.at_night("MDcccc").pick({1: 3, 2: 3, 3: 1, 4: 1, 5: 1}).wait(20).remove(6)
    assert evening.wait(5).phase == "morning"


def test_8_night_choices_for_the_removed_are_void_and_may_be_made_again():
    evening = Evening.at_night(NINE).pick({1: 4, 3: 5}).remove(4)
    assert [evening.me(seat).questions[0].picked for seat in (1, 3)] == [None, (5,)]
    assert evening.pick({1: 6}).next().game.alive == (1, 2, 3, 5, 7, 8, 9)


def test_8_a_called_night_starts_again_for_every_role_but_an_answered_check_stands():
    evening = Evening.at_night(NINE, **CALLED).until("call", Role.COMMISSAR).pick({2: 4}).remove(4)
    assert (evening.phase, evening.heard()[-1]) == ("dusk", ("night-again",))
    assert evening.until("call", Role.COMMISSAR).answer(2, 1) == "no-question"
    assert evening.until("morning").me(2).checks == (Check(1, 2, 4, False),)
    assert evening.game.history[-1].check is False


def test_8_votes_by_and_for_the_removed_are_void():
    evening = Evening.by_day(NINE).pick({1: 4, 2: 5, 3: 6}).next().pick({1: 4, 4: 5, 2: 5}).remove(4)
    assert (evening.table.picks, evening.table.candidates) == (((2, 5),), (5, 6))


@pytest.mark.parametrize(("ballot", "phase"), [("nominated", "discussion"), ("open", "vote")])
def test_8_a_vote_left_with_one_candidate_restarts(ballot, phase):
    evening = Evening.by_day("MKDccccc", ballot=ballot).until("vote").tie(4, 5).remove(4)
    assert (evening.phase, evening.table.picks) == (phase, ())
    assert ("restarted",) in evening.heard()


def test_8_the_floor_passes_on_from_a_removed_speaker():
    evening = Evening.by_day(NINE).until("vote").pick({seat: 4 + seat % 3 for seat in range(1, 10)}).next()
    assert evening.remove(4).table.floor == 5


def test_a_player_idle_for_two_rounds_is_removed_in_telegram():
    evening = Evening.dealt(NINE, "telegram", preset="gangster").next()
    for _ in range(2):
        evening.pick(dict.fromkeys(range(1, 9))).until("verdict").next()
    assert evening.heard()[-4:-2] == [("idle", 9), ("removed", 9)]
    assert evening.game.alive == tuple(range(1, 9))


def test_a_wholly_idle_table_is_stopped_and_nobody_wins():
    evening = Evening.dealt(NINE, "telegram", preset="gangster").until("lobby")
    assert (evening.heard(), evening.room.records) == ([("abandoned",)], ())


def test_leaving_during_a_game_is_a_removal():
    assert Evening.by_day(NINE).do(4, cmd.Leave()).table.players[3].out.fate == "removed"


def test_every_announcement_names_the_same_winners():
    evening = Evening.by_day("ccMccc").remove(2).remove(3)
    table = evening.table
    assert (table.winner, table.winners) == ("town", (1, 4, 5, 6))
    scored = {score.member for score in table.scoreboard.players if score.wins}
    assert scored == {evening.member(seat) for seat in table.winners}
