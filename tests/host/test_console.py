from random import Random

import pytest

from mafia.host import commands as cmd
from mafia.host.views.undo_points import POINTS
from mafia.rules import Role
from mafia.sheet import write_sheet
from tests.host.kit import Evening

TABLE = "MMKDLXcccccc"
HOST = "owner"


def console(cards=TABLE, **options):
    return Evening.dealt(cards, "console", guests="all", **options)


def test_7_a_human_host_knows_everything_and_the_screen_beside_knows_nothing():
    evening = console().next()
    assert list(evening.me(HOST).cards.values()) == list(evening.game.roles)
    assert evening.me("tv").cards == {}


def test_7_a_console_is_never_passed_round_for_the_deal():
    assert console().heard()[-1] == ("deal",)


def test_7_an_owner_who_plays_knows_no_more_than_any_player():
    evening = Evening("table").do(HOST, cmd.Join("Аня")).do(HOST, cmd.AddBots(5)).do(HOST, cmd.Start(0))
    assert evening.me(HOST).cards == {}
    assert evening.send(HOST, cmd.Peek(2)) == evening.send(HOST, cmd.Undo(evening.step)) == "not-allowed"


def test_7_taking_the_controls_from_a_human_host_shows_no_card():
    evening = Evening.by_day(TABLE, "console")
    evening.owner_away = True
    assert evening.do(7, cmd.TakeControls()).me(7).cards == {}


@pytest.mark.parametrize(("first_night", "then"), [("quiet", "rest"), ("full", "call")])
def test_7_real_cards_open_with_a_roll_call_of_every_role(first_night, then):
    evening = console("MGKDcccc", first_night=first_night, settings={"real_cards": True}).next()
    assert evening.answer(0, 8, by=HOST) is None
    assert evening.send(HOST, cmd.Next(evening.step)) == "identify-all"
    for role, seats in [("mafia", (8, 2)), ("gangster", (8,)), ("commissar", (1,)), ("doctor", (5,))]:
        assert (evening.table.awake, evening.answer(0, *seats, by=HOST)) == (role, None)
        evening.next()
    assert " ".join(evening.game.roles) == "commissar mafia citizen citizen doctor citizen citizen gangster"
    assert evening.phase == then


def test_8_a_human_hosts_timers_only_advise():
    evening = console().until("discussion")
    assert evening.table.timer.ends_at == evening.now + 240_000
    assert evening.wait(10_000).phase == "discussion"


def test_8_one_pick_for_the_whole_mafia_and_two_commands_a_role():
    evening = console(first_night="full").until("call")
    for target in (7, 8, 1, 8, 9):
        evening.pick({0: target}, by=HOST).next()
    evening.next().next()
    assert (evening.phase, evening.game.outs[0].seat, evening.me(HOST).marks.silenced) == ("morning", 7, 9)


def test_8_totals_in_place_of_voters():
    evening = console().until("discussion").pick({1: 7, 2: 8}, by=HOST).next()
    assert evening.send(HOST, cmd.GiveTotals(evening.step, ((7, 13),))) == "bad-totals"
    assert evening.do(HOST, cmd.GiveTotals(evening.step, ((7, 7), (8, 5)))).next().game.outs[0].seat == 7


def test_8_naming_the_verdict():
    evening = console().until("discussion")
    assert evening.do(HOST, cmd.NameVerdict(evening.step, 6)).next().game.outs[0].seat == 6
    assert [evening.phase, evening.next().phase, evening.next().phase] == ["verdict", "dusk", "call"]


def test_8_correcting_a_card_voids_its_night_choice():
    evening = console(first_night="full").until("call", Role.DOCTOR).pick({0: 7}, by=HOST)
    assert evening.send(HOST, cmd.Correct(evening.step, ((7, Role.COMMISSAR),))) == "deck-second-copy"
    evening.do(HOST, cmd.Correct(evening.step, ((7, Role.DOCTOR), (4, Role.CITIZEN))))
    assert (evening.me(HOST).cards[7], evening.me(HOST).night) == (Role.DOCTOR, ())


def test_8_undo_takes_back_the_lines_and_never_reuses_a_step():
    evening = console().until("vote")
    heard, step = evening.heard(), evening.step
    evening.next().next().do(HOST, cmd.Undo(evening.step, 2))
    assert (evening.phase, evening.heard()) == ("vote", [*heard, ("undone",)])
    assert evening.step > step + 2


@pytest.mark.parametrize("step", ["morning", "discussion"])
def test_8_undoing_a_removal_keeps_the_player_for_the_next_game(step):
    evening = console().until(step).remove(7)
    assert len(evening.do(HOST, cmd.Undo(evening.step)).room.next_players) == 12


def test_8_a_player_who_left_after_a_verdict_is_back_when_it_is_undone():
    evening = Evening.by_day(TABLE, "console")
    evening.do(HOST, cmd.NameVerdict(evening.step, 7)).next().do(7, cmd.Leave()).do(
        HOST, cmd.Undo(evening.step)
    )
    assert len(evening.room.next_players) == 12


def test_8_undo_points_within_one_step_say_which_ruling_came_next():
    evening = Evening.by_day(TABLE, "console")
    for seat in (11, 12):
        evening.do(HOST, cmd.Remove(evening.room.player(seat).id))
    evening.do(HOST, cmd.Correct(evening.step, ((3, Role.CITIZEN), (10, Role.COMMISSAR))))
    points = [(point.removed, point.corrected) for point in evening.me(HOST).undo]
    assert points[:4] == [(None, True), (12, False), (11, False), (None, False)]


def test_8_undo_warns_of_a_player_who_has_seen_the_cards():
    evening = Evening.by_day(TABLE, "console")
    evening.do(HOST, cmd.NameVerdict(evening.step, 1)).next()
    assert evening.me(1).watching
    assert [point.seen for point in evening.me(HOST).undo][:1] == [(1,)]


def test_7_whoever_has_watched_never_arbitrates():
    evening = Evening.at_night("MDccccc", "console").next().pick({0: 7}, by=HOST).until("discussion")
    evening.do(HOST, cmd.NameVerdict(evening.step, 6)).next().do(HOST, cmd.Undo(evening.step, 2))
    evening.until("vote").tie(3, 4).until("revote").tie(3, 4)
    assert (evening.heard()[-1], evening.me(7).questions) == (("arbiter-watched",), ())


@pytest.mark.parametrize("seed", range(8))
def test_8_undo_from_any_point_then_the_same_moves_give_the_same_game(seed):
    def play_on(evening):
        while evening.phase != "over":
            for question in evening.me(HOST).questions:
                chance = Random(f"{seed} {len(evening.room.trail)} {question.seat}")
                picks = chance.sample(question.options, min(question.most, len(question.options)))
                assert evening.answer(question.seat, *picks, by=HOST) is None
            evening.next()
        return evening

    options = {"preset": ["classic", "gangster"][seed % 2], "settings": {"real_cards": seed % 4 < 2}}
    evening = play_on(console("MGKDLXcccc", dead_watch=False, timers={"last_word": 30}, **options))
    ended, sheet = evening.room, write_sheet(evening.game)
    for count in range(1, len(ended.trail) + 1):
        evening.room, evening.feed.add = ended, lambda events: None
        assert write_sheet(play_on(evening.do(HOST, cmd.Undo(evening.step, count))).game) == sheet


def test_a_night_on_which_nobody_wakes_still_passes():
    evening = console("MXcccccc", preset="gangster").until("discussion")
    assert evening.do(HOST, cmd.NameVerdict(evening.step, 1)).next().next().phase == "dusk"
    assert (evening.next().phase, evening.table.round) == ("morning", 2)


@pytest.mark.parametrize("real", [True, False])
def test_7_whether_the_cards_are_real_is_fixed_at_the_deal(real):
    evening = Evening.dealt(
        "Mccc", "console", guests="all" if real else (2, 3, 4), settings={"real_cards": None}
    )
    if real:
        evening.do("phone", cmd.Claim(evening.member(1))).do(HOST, cmd.Approve(evening.room.claims[0].id))
    else:
        evening.online.remove("1")
        evening.do(HOST, cmd.Reseat(evening.member(1), "guest"))
    assert evening.table.real_cards is real
    if real:
        assert evening.next().pick({0: 1}, by=HOST).next().table.real_cards


def codes(lines):
    return [line.code for line in lines]


def public(evening):
    return evening.table.players, evening.table.winner, evening.heard(), evening.me(2).cards


def test_the_morning_reaches_no_screen_before_the_host_has_announced_it():
    evening = Evening.at_night("cMccccc", "console").until("call").pick({0: 1}, by=HOST).next()
    before = public(evening)
    assert (evening.next().phase, evening.table.untold, public(evening)) == ("morning", True, before)
    assert (codes(evening.me(HOST).script), evening.me(3).script) == (["morning", "killed", "card"], ())
    script = evening.me(HOST).script
    assert (evening.next().phase, evening.table.untold, evening.table.lines) == ("morning", False, script)
    assert evening.next().phase == "discussion"


@pytest.mark.parametrize("last_word", [0, 30])
def test_neither_a_card_nor_the_ending_is_shown_before_the_host_has_announced_the_verdict(last_word):
    evening = Evening.by_day("cMccc", "console", timers={"last_word": last_word}).until("vote")
    evening.do(HOST, cmd.GiveTotals(evening.step, ((2, 5),))).until("verdict")
    assert (evening.table.players[1].card, evening.table.winner) == (None, None)
    assert codes(evening.me(HOST).script) == ["jailed", "card", "winner-town"]
    assert (evening.next().phase, evening.heard().count(("jailed", 2))) == ("over", 1)


def test_no_phone_wakes_until_the_host_has_closed_the_eyes_that_were_open():
    evening = Evening.at_night("MKccccc", "console")
    steps = []
    while evening.phase != "morning":
        steps.append((evening.phase, [seat for seat in range(1, 8) if evening.me(seat).questions]))
        evening.next()
    assert steps == [("dusk", []), ("call", [1]), ("rest", []), ("call", [2]), ("rest", [])]


def test_8_an_undo_into_the_night_waits_for_the_eyes_to_close():
    evening = console()
    evening.until("morning").do(HOST, cmd.Undo(evening.step))
    assert (evening.phase, evening.wait(600).table.holds) == ("rest", ("eyes",))
    assert evening.do(HOST, cmd.Pause(False)).table.holds == ()


def test_8_redo_brings_back_all_that_an_undo_took():
    evening = console().until("vote").pick({1: 7, 2: 8}, by=HOST).remove(12)
    table, heard, me = evening.table, evening.heard(), evening.me(HOST)
    evening.do(HOST, cmd.Undo(evening.step)).do(HOST, cmd.Undo(evening.step, 2))
    evening.do(HOST, cmd.Redo(evening.step)).do(HOST, cmd.Redo(evening.step))
    assert (evening.table.picks, evening.table.players) == (((1, 7), (2, 8)), table.players)
    assert (evening.heard(), evening.me(HOST), len(evening.room.next_players)) == (heard, me, 11)


def test_8_there_is_no_redo_once_the_game_has_gone_another_way():
    evening = console().until("vote")
    assert evening.do(HOST, cmd.Undo(evening.step)).next().send(HOST, cmd.Redo(evening.step)) == "not-allowed"


def test_8_the_console_is_told_of_the_latest_points_and_can_still_go_back_to_the_deal():
    evening = console().until("over")
    assert len(evening.room.trail) > 2 * POINTS == 2 * len(evening.me(HOST).undo)
    while points := evening.me(HOST).undo:
        evening.do(HOST, cmd.Undo(evening.step, points[-1].count))
    assert evening.phase == "deal"
