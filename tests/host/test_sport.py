"""The sport game, clause by clause. Seats 1 to 3 are black, with the Don first, and 4 is the Sheriff."""

import pytest

from mafia.host import commands as cmd
from mafia.host.items import Ballot, Plan
from mafia.host.state import ev
from mafia.host.steps.clock import CALLING
from mafia.host.views.guide import guide_of
from mafia.rules import Role
from mafia.rules.events import Named
from mafia.rules.house import OF_A_FORMAT
from mafia.runtime.format1 import upcast
from tests.host.kit import Evening

TABLE = "NMMKcccccc"
JUDGE = "owner"


def sport(way="console", **rules):
    return Evening.dealt(TABLE, way, "sport", guests="all" if way in ("console", "device") else (), **rules)


def speeches(evening, nominations=None):
    """Play a day's speeches, and give their order."""
    order = []
    evening.until("speech")
    while evening.phase == "speech":
        order.append(seat := evening.table.floor)
        if seat in (nominations or {}):
            evening.pick({seat: nominations[seat]}, by=JUDGE)
        evening.next()
    return order


def hands(evening, *counts):
    candidates = evening.until("vote" if evening.phase == "vote" else "revote").table.candidates
    return evening.do(JUDGE, cmd.GiveTotals(evening.step, tuple(zip(candidates, counts, strict=False))))


def lift(evening, count):
    return evening.do(JUDGE, cmd.GiveTotals(evening.step, ((evening.table.candidates[0], count),)))


def shoot(evening, victim=0):
    return evening.until("call", Role.MAFIA).pick({0: victim}, by=JUDGE)


def second_day(victim=0, **rules):
    evening = sport(**rules)
    speeches(evening)
    return shoot(evening, victim).until("speech")


def steps(evening, last):
    seen = []
    while evening.next().phase != last:
        table = evening.table
        seen.append((table.phase, table.floor or table.awake, table.timer.total // 1000))
    return [step for step in seen if step[2]]


def fouls(evening, seat, count):
    for number in range(1, count + 1):
        evening.do(JUDGE, cmd.Foul(seat, number))
    return evening


def test_1_it_takes_ten_players():
    evening = Evening("device").do(JUDGE, cmd.AddGuests("а, б, в, г")).do(JUDGE, cmd.Configure("sport"))
    assert (evening.table.cannot_start.code, evening.table.cannot_start.n) == ("table-size", 10)


def test_1_2_the_zero_night():
    assert steps(sport(), "speech") == [
        ("meet", "mafia", 60), ("meet", "don", 5), ("meet", "commissar", 5), ("sitting", None, 40),
    ]  # fmt: skip


def test_2_3_three_nights_with_nobody_out_are_a_draw():
    evening = second_day(9)
    for _ in range(3):
        assert evening.game.winner is None
        shoot(evening).until("morning").next()
    assert (evening.game.winner, evening.game.round) == ("draw", 5)


def test_2_4_a_team_defeat_is_possible_until_the_winner_is_decided():
    evening = second_day()
    speeches(evening, {2: 1})
    assert evening.phase == "last-word"
    evening.do(JUDGE, cmd.Forfeit(evening.step, 1))
    assert (evening.game.winner, evening.heard()[-2:]) == ("town", [("forfeit", 1), ("winner-town",)])


def test_2_2_after_the_deciding_vote_a_removal_is_penalised_and_changes_nothing():
    evening = second_day(10)
    speeches(evening, {2: 9})
    shoot(evening, 8)
    speeches(evening, {2: 7})
    assert evening.send(JUDGE, cmd.Forfeit(evening.step, 1)) == "game-over"
    assert fouls(evening, 1, 4).phase == "last-word"
    record = evening.until("over").room.records[0]
    assert (record.game.winner, record.removed, record.fouls) == ("mafia", {1}, {1: 4})


def test_3_2_the_opener_moves_on():
    evening = second_day(2)
    assert [speeches(evening)[0], speeches(shoot(evening))[0]] == [3, 4]


def test_3_2_by_the_closer_a_dead_first_seat_moves_it_further():
    assert [speeches(second_day(1, rotation=rule))[0] for rule in ("opener", "closer")] == [2, 3]


def test_3_3_nominations_are_made_in_ones_own_speech():
    evening = sport("online").until("speech")
    assert (evening.answer(2, 5), evening.answer(1, 1), evening.answer(1, 5)) == (
        "no-question",
        None,
        "no-question",
    )
    assert (evening.next().answer(2, 1), evening.answer(2, 7)) == ("is-a-candidate", None)
    assert evening.until("vote").table.candidates == (1, 7)
    assert (evening.answer(3, 1), evening.answer(3, 7), evening.me(3).channel) == (None, "no-question", None)


@pytest.mark.parametrize(
    ("rule", "refusals"), [("explicitly", ["withdraw-first", None]), ("by_nominating", [None, "must-choose"])]
)
def test_10_withdrawing(rule, refusals):
    evening = sport("online", withdraw=rule).until("speech").pick({1: 5})
    assert [evening.answer(1, 6), evening.answer(1)] == refusals


def test_4_1_a_lone_candidate_leaves_but_not_on_the_first_day():
    evening = sport()
    speeches(evening, {2: 5})
    speeches(shoot(evening), {2: 5})
    assert [(out.seat, out.round) for out in evening.until("dusk").game.outs] == [(5, 2)]


def test_4_5_ties_narrow_and_then_the_table_may_lift_them_all():
    evening = sport(revote_order="reversed")
    speeches(evening, {1: 7, 2: 6, 3: 5, 4: 8})
    assert steps(hands(evening, 3, 3, 3), "revote") == [("defence", 6, 30), ("defence", 5, 30)]
    assert evening.table.candidates == (5, 6, 7)
    hands(hands(evening, 5, 0), 5)
    assert (evening.phase, evening.table.candidates) == ("lift", (7, 5))
    assert lift(evening, 5).next().heard()[-1] == ("spared-not-lifted",)
    lift(evening.do(JUDGE, cmd.Undo(evening.step, 2)), 6)
    assert [evening.table.floor, evening.next().table.floor] == [7, 5]
    assert evening.until("call").game.alive == (1, 2, 3, 4, 6, 8, 9, 10)
    assert "best-move" not in [step[0] for step in steps(shoot(evening, 9), "speech")]


@pytest.mark.parametrize(
    ("rule", "victim", "phase"),
    [
        ("none", 9, "lift"),
        ("three_of_nine", 4, "verdict"),
        ("five_of_ten", 9, "verdict"),
        ("five_of_ten", 4, "lift"),
    ],
)
def test_4_7_lift_bans(rule, victim, phase):
    evening = second_day(victim, lift_ban=rule)
    speeches(evening, {2: 5, 3: 6, 5: 7})
    assert hands(hands(evening, 3, 3), 3, 3).phase == phase


@pytest.mark.parametrize(
    ("rule", "phase"), [("standard", "last-word"), ("lift_only", "verdict"), ("respeech", "respeech")]
)
def test_10_the_first_days_leader(rule, phase):
    evening = sport(first_day_vote=rule)
    speeches(evening, {1: 5, 2: 6})
    assert hands(evening, 7).phase == phase


@pytest.mark.parametrize(("voters", "phase"), [(range(1, 8), "last-word"), ((1, 2, 3, 4, 6, 7), "verdict")])
def test_10_a_judge_enters_the_voters_where_a_leader_leaves_only_by_their_own_vote(voters, phase):
    evening = sport(first_day_vote="self_only")
    speeches(evening, {1: 5, 2: 6})
    assert evening.send(JUDGE, cmd.GiveTotals(evening.step, ((5, 7),))) == "not-allowed"
    assert evening.pick(dict.fromkeys(voters, 5), by=JUDGE).next().phase == phase
    speeches(shoot(evening), {7: 8, 8: 9})
    assert hands(evening, 7).phase == "last-word"


def test_5_the_night_is_shooting_don_sheriff_best_move_and_an_absent_role_is_called():
    evening = sport()
    speeches(evening, {1: 4, 2: 6})
    assert steps(shoot(hands(evening, 7), 9), "speech") == [
        ("call", "don", 10), ("call", "commissar", 10), ("best-move", 9, 20), ("dying-word", 9, 60),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("shots", "killed"), [({1: 9, 2: 9, 3: 9}, True), ({1: 9, 2: 9}, False), ({1: 9, 2: 9, 3: 8}, False)]
)
def test_5_2_the_blacks_shoot_blind(shots, killed):
    evening = sport("online").until("night").pick({2: 5, 1: 7})
    assert (evening.me(3).channel, evening.me(3).night) == ("mafia", ((1, 7), (2, 5)))
    assert [evening.next().items(seat, Plan) for seat in (3, 4)] == [[Plan(1, 7)], []]
    evening.until("night").pick(shots)
    assert (evening.me(3).channel, evening.me(3).night) == (None, ())
    assert (9 not in evening.until("speech").game.alive) == killed


def test_5_2_with_no_judge_the_blacks_wake_one_at_a_time():
    evening = sport("table", settings={"night": "called"}).until("call")
    asked = []
    while evening.table.awake == "mafia":
        asked += [(seat, evening.me(seat).copy) for seat in range(1, 11) if evening.me(seat).questions]
        evening.next()
    assert asked == [(1, 1), (2, 2), (3, 3)]


def test_5_3_any_seat_may_be_checked_but_by_an_option_not_the_dons_first_target():
    evening = sport(don_checks_first_target=False)
    speeches(evening, {1: 4, 2: 6})
    shoot(hands(evening, 7), 9).until("call", Role.DON)
    assert (evening.answer(0, 9, by=JUDGE), evening.answer(0, 4, by=JUDGE)) == ("first-victim", None)
    assert evening.me(JUDGE).checks[-1].answer is True


def test_5_4_a_removal_ends_the_best_move_and_the_seats_named_stand():
    evening = sport()
    speeches(evening)
    shoot(evening, 9).until("best-move").answer(9, 1, 5, by=JUDGE)
    assert "dying-word" not in [step[0] for step in steps(fouls(evening, 9, 4), "speech")]
    assert Named(9, (1, 5)) in evening.game.history
    assert (evening.items(kind=Ballot)[-1].pairs, evening.table.vote_cancelled) == (((9, 1), (9, 5)), False)


def test_10_a_lone_first_exile_has_a_best_move_by_an_option():
    evening = sport(day1_exile_best_move=True)
    speeches(evening, {1: 4, 2: 6})
    assert (hands(evening, 7).phase, evening.next().phase) == ("best-move", "last-word")


def test_6_2_the_third_foul_costs_the_next_speech_once_but_not_the_nomination():
    evening = fouls(fouls(sport().until("speech"), 1, 3), 2, 3)
    assert (evening.table.penalty, evening.next().table.penalty) == (None, "silence")
    assert evening.pick({2: 5}, by=JUDGE).table.candidates == (5,)
    shoot(evening).until("speech")
    assert (evening.table.floor, evening.table.penalty) == (2, None)
    assert steps(evening, "verdict")[-1] == ("speech", 1, 10)


def test_a_third_foul_that_is_taken_back_gives_back_the_speech_that_it_is_costing():
    evening = fouls(sport().until("speech"), 2, 3).next().pick({2: 5}, by=JUDGE)
    assert (evening.table.floor, evening.table.penalty) == (2, "silence")
    table = evening.do(JUDGE, cmd.Foul(2, 2)).table
    assert (table.floor, table.penalty, table.timer.total, table.candidates) == (2, None, 60_000, (5,))
    assert [line.code for line in table.lines] == ["speech"]
    assert evening.do(JUDGE, cmd.Foul(2, 3)).next().table.floor == 3
    shoot(evening).until("speech")
    assert (evening.table.floor, evening.table.penalty) == (2, "silence")


def test_6_4_the_second_technical_foul_removes_and_one_undo_takes_it_back():
    evening = sport(tech_fouls=True).until("speech")
    evening.do(JUDGE, cmd.TechFouls(5, ("minor",))).do(JUDGE, cmd.TechFouls(5, ("minor", "major")))
    assert 5 not in evening.game.alive
    player = evening.do(JUDGE, cmd.Undo(evening.step)).table.players[4]
    assert (player.out, player.technical) == (None, ("minor",))


def voted(evening):
    """Whether the coming day holds its vote."""
    seats = evening.until("speech").game.alive
    speeches(evening, {evening.table.floor: seats[-1], seats[0]: seats[-2]})
    return evening.phase in ("vote", "last-word")


def test_6_5_removals_in_the_speeches_cancel_todays_vote_only():
    evening = fouls(fouls(second_day(), 7, 4), 8, 4)
    assert (voted(evening), voted(shoot(evening))) == (False, True)


def test_6_5_a_removal_in_the_ballot_stops_it_and_the_next_cancels_tomorrows():
    evening = second_day()
    speeches(evening, {2: 5, 3: 6})
    assert ("removed", 7) not in fouls(evening, 7, 4).heard()
    assert evening.next().heard()[-2:] == [("removed", 7), ("spared-cancelled",)]
    assert not voted(shoot(fouls(evening, 8, 4)))


@pytest.mark.parametrize(("removed", "votes"), [(5, True), (7, False)])
def test_6_6_a_removal_in_a_last_word_cancels_tomorrows_vote_unless_it_is_the_speakers(removed, votes):
    evening = second_day()
    speeches(evening, {2: 5})
    assert voted(shoot(fouls(evening, removed, 4))) == votes


def test_6_7_on_a_day_with_no_vote_a_removal_before_nightfall_cancels_nothing():
    evening = second_day()
    speeches(evening)
    assert voted(shoot(fouls(evening, 7, 4)))


def test_6_7_a_candidate_who_cannot_be_caught_leaves_all_the_same():
    evening = sport("online").until("speech").pick({1: 5}).next().pick({2: 6}).until("vote")
    fouls(evening.pick(dict.fromkeys(range(1, 7), 5)), 9, 4).until("night")
    assert ([out.fate for out in evening.game.outs], evening.table.vote_cancelled) == (
        ["jailed", "removed"],
        True,
    )


@pytest.mark.parametrize(
    ("removed", "fates", "votes"), [(9, ["killed"], True), (8, ["killed", "removed"], False)]
)
def test_6_8_a_removal_during_the_shooting_waits_for_dawn(removed, fates, votes):
    evening = sport()
    speeches(evening)
    shoot(fouls(evening.until("call"), removed, 4), 9)
    assert evening.game.outs == ()
    assert ([out.fate for out in evening.until("speech").game.outs], voted(evening)) == (fates, votes)


def test_6_8_the_shot_of_a_black_who_is_removed_first_is_disregarded():
    evening = fouls(sport("online").until("speech").until("night"), 3, 4).pick({1: 9, 2: 9})
    assert [out.seat for out in evening.until("speech").game.outs] == [9, 3]


def test_a_spoken_turn_has_its_whole_time_after_the_call():
    evening = sport("device").until("speech").until("call")
    assert evening.table.timer.total == 10_000 + CALLING
    assert sport().until("speech").until("call").table.timer.total == 10_000


def test_every_question_of_a_together_night_lists_the_empty_seats():
    evening = sport("online").until("speech").remove(10).until("night")
    listed = {
        frozenset((*one.options, *one.barred)) for seat in range(1, 10) for one in evening.me(seat).questions
    }
    assert listed == {frozenset(range(1, 11))}


def test_a_party_is_offered_none_of_it():
    party, club = Evening.dealt("MKccc").table, sport().table
    offered = {(key, value) for key, values in guide_of(party).choices.items() for value in values}
    assert offered.isdisjoint(OF_A_FORMAT.items()) and dict(offered).keys().isdisjoint(guide_of(club).choices)
    assert (party.formal, club.formal, Evening.dealt("MKccc", best_move=True).table.formal) == (
        False,
        True,
        True,
    )


def test_the_one_device_does_not_show_a_shooter_the_shot_before_his():
    evening = sport("device").until("speech").until("call").pick({0: 5}, by=JUDGE).next().until("call")
    assert (evening.table.copy, [one.picked for one in evening.me(JUDGE).questions]) == (2, [None])


def test_a_best_move_is_read_back_from_the_log_as_it_was_written():
    evening = shoot(sport().until("speech"), 5).until("best-move")
    named = ev.Answered(5, (1, 2, 3))
    assert upcast(evening.room, named) == named


def test_the_table_sees_every_yes_to_a_lift_in_one_count():
    evening = sport()
    speeches(evening, {1: 5, 2: 6})
    hands(hands(evening, 5, 5).until("revote"), 5, 5).pick({1: 5, 2: 6, 3: 0}, by=JUDGE)
    assert (evening.phase, evening.table.picks) == ("lift", ((1, 5), (2, 5)))
