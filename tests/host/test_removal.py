import pytest

from mafia.host import commands as cmd
from mafia.host.items import Chat, Check, Visits
from mafia.rules import Role
from tests.host.kit import Evening
from tests.rules.kit import found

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
    assert evening.until("morning").me(2).checks == (Check(1, 2, 4, False, role=Role.COMMISSAR),)
    assert found(evening.game.history[-1]) is False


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
        evening.until("discussion")
        for seat in range(1, 9):
            evening.do(seat, cmd.Ready(evening.step, seat))
        evening.until("verdict").next()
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


def second_tie(**options):
    """Seat 5 has been jailed, and the revote between 1 and 2 is open."""
    evening = Evening.by_day("Mcccc", timers={"arbiter": 0}, **options)
    evening.pick({1: 5, 5: 1}).next().pick({1: 5, 2: 5, 3: 5, 4: 5, 5: 1}).next().until("discussion")
    return evening.pick({1: 2, 2: 1}).next().tie(1, 2).until("revote")


@pytest.mark.parametrize("early", [True, False])
def test_8_nobody_waits_for_an_arbiter_who_has_gone(early):
    evening = second_tie().remove(5).tie(1, 2) if early else second_tie().tie(1, 2).remove(5)
    assert (evening.phase, evening.heard()[-2:]) == ("verdict", [("removed", 5), ("spared-tie",)])


def test_8_an_unnamed_arbiter_who_has_gone_decides_nothing_and_is_not_given_away():
    evening = second_tie(reveal=False).tie(1, 2).pick({5: 1})
    timer = evening.table.timer
    assert (evening.remove(5).phase, evening.table.timer) == ("arbiter", timer)
    assert evening.answer(5, 1) == "no-question"
    assert evening.next().game.alive == (1, 2, 3, 4)


def test_8_a_dead_player_who_is_removed_stops_watching_and_talking():
    evening = Evening.by_day("MMcccccc").pick({1: 2, 2: 3}).next()
    evening.pick(dict.fromkeys(range(1, 9), 2)).until("night")
    assert (evening.me(2).watching, evening.me(2).channel) == (True, "dead")
    evening.remove(2).do(1, cmd.Say("беру третьего", "mafia")).pick({1: 3})
    me = evening.me(2)
    assert (me.watching, me.cards, me.night, me.channel) == (False, {1: Role.MAFIA}, (), None)
    assert evening.next().items(2, (Chat, Visits)) == []


def test_8_the_device_is_not_passed_to_a_player_removed_during_the_deal():
    evening = Evening.dealt(NINE, "device", reveal=False).do("owner", cmd.Peek(2)).remove(2)
    assert (evening.me("owner").peek, evening.me("owner").may_ready) == (None, (1, *range(3, 10)))
    assert evening.do("owner", cmd.Peek(2)).heard()[-1] == ("peeked", 2)


def test_4_an_answered_check_stands_when_the_night_becomes_a_together_one():
    evening = Evening.at_night(NINE, **CALLED).until("call", Role.COMMISSAR).pick({2: 1})
    evening.do("owner", cmd.Configure(night="together"))
    [question] = evening.me(2).questions
    assert (evening.phase, sorted([*question.options, *question.barred])) == ("night", list(range(1, 10)))
    assert [evening.answer(2, *picks) for picks in ([4], [], [1])] == ["choice-final", "choice-final", None]
    assert evening.next().game.history[-1].choices == ((2, 1),)


def test_8_the_check_of_a_removed_commissar_falls_with_a_correction_of_his_card():
    evening = Evening.at_night(NINE, "console", guests="all").until("call", Role.COMMISSAR)
    evening.pick({0: 1}, by="owner").remove(2)
    evening.do("owner", cmd.Correct(evening.step, ((2, Role.CITIZEN), (4, Role.COMMISSAR))))
    assert evening.until("discussion").me("owner").checks == ()


def test_8_a_removal_leaves_a_human_host_the_mornings_news():
    evening = Evening.at_night(NINE, "console", guests="all").next().pick({0: 4}, by="owner").until("morning")
    before, news = evening.table, evening.remove(5).me("owner").script
    assert (evening.table, [line.code for line in news][1:]) == (
        before,
        ["killed", "card", "removed", "card"],
    )
    assert evening.next().table.lines == news
    assert evening.remove(6).table.lines[: len(news)] == news
    assert (evening.phase, evening.game.alive) == ("morning", (1, 2, 3, 7, 8, 9))


def test_guests_keep_their_game_when_the_owner_of_its_device_leaves():
    evening = Evening("table").do("owner", cmd.Join("Аня")).do("owner", cmd.AddGuests("а,б,в,г,д,е,ж,з"))
    evening.do("owner", cmd.Start(evening.step)).do("owner", cmd.Pause()).do("owner", cmd.Leave())
    assert evening.do("owner", cmd.TakeControls()).do("owner", cmd.Pause(False)).room.holds == ()
