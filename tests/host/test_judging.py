"""What a judge does beyond the game's steps: grades, the protocol, and the link that shows the cards."""

from decimal import Decimal

import msgspec
import pytest

from mafia import host
from mafia.club import EDITIONS
from mafia.host import commands as cmd
from mafia.host.grades import Grade
from mafia.host.settings import Heading
from mafia.host.state.grant import web_key
from mafia.host.views.protocol import ProtocolDay, ProtocolNight, protocol_of
from mafia.rules import Role
from tests.host.kit import Evening
from tests.host.test_sport import JUDGE, fouls, hands, lift, shoot, speeches, sport

TOKEN = "t" * 32
STREAM = web_key("123456", TOKEN)


def red_win():
    """Seat 9 dies first and names two blacks. One black is voted out, and two are lifted."""
    evening = sport()
    speeches(evening, {1: 5})
    shoot(evening, 9).until("call", Role.DON).pick({0: 4}, by=JUDGE)
    evening.until("best-move").answer(9, 1, 2, 5, by=JUDGE)
    speeches(evening, {4: 2, 5: 1, 6: 7})
    hands(evening, 5)
    speeches(shoot(evening), {4: 3, 5: 1})
    lift(hands(hands(evening, 4), 4), 5)
    return evening.until("over")


def grade(evening, extras, chief=False, game=1, by=JUDGE):
    grades = {seat: Grade(Decimal(extra)) for seat, extra in extras.items()}
    return evening.send(by, cmd.GiveGrades(game, grades, chief))


def totals(evening):
    return [str(points.total) for points in evening.table.points]


def test_the_end_shows_each_seats_points_and_the_judge_adds_to_them():
    evening = red_win()
    assert totals(evening) == ["0", "0", "0", "1", "1", "1", "1", "1", "1.25", "1"]
    assert grade(evening, {4: "0.5", 1: "0.2", 9: "0.3"}) is None
    evening.do(JUDGE, cmd.GiveGrades(1, {7: Grade(blunders=2), 1: Grade()}))
    assert totals(evening) == ["0", "0", "0", "1.5", "1", "1", "0.2", "1", "1.3", "1"]
    stored = msgspec.json.decode(msgspec.json.encode(evening.log), type=list[host.Event])
    assert host.fold(stored).records == evening.room.records


@pytest.mark.parametrize(
    ("extras", "refusal"),
    [
        ({1: "0.5"}, "extras-loser"),
        ({4: "0.8"}, "extras-winner"),
        ({4: "0.15"}, "extras-step"),
        ({4: "0.5", 5: "0.5", 6: "0.3"}, "extras-game"),
        ({4: "0.6"}, "extras-chief"),
        ({11: "0.1"}, "no-such-seat"),
    ],
)
def test_extras_past_the_limits_are_refused_with_the_cause(extras, refusal):
    evening = red_win()
    assert (grade(evening, extras), evening.room.records[0].grades) == (refusal, {})


def test_the_chief_judge_is_asked_again_only_when_an_extra_goes_up():
    evening = red_win()
    assert grade(evening, {4: "0.7"}, chief=True) is None
    assert [grade(evening, {4: "0.6"}), grade(evening, {5: "0.1"})] == [None, "extras-chief"]


def forfeit(evening, seat):
    return evening.do(JUDGE, cmd.Forfeit(evening.step, seat)).until("over")


def undo_the_ending(evening):
    while evening.room.game.winner or evening.room.play.pending:
        evening.do(JUDGE, cmd.Undo(evening.step))
    return evening


def test_an_ending_that_is_played_again_keeps_the_grades_that_it_allows():
    evening = forfeit(sport(), 1)
    given = {4: Grade(Decimal("0.7"), blunders=1), 5: Grade(Decimal("0.5")), 7: Grade(penalty=Decimal(-1))}
    evening.do(JUDGE, cmd.GiveGrades(1, given, chief=True))
    assert forfeit(undo_the_ending(evening), 2).room.records[0].grades == given
    # The reds have now lost, and a loser gets at most 0.4.
    assert forfeit(undo_the_ending(evening), 6).room.records[0].grades == {4: Grade(blunders=1), 7: given[7]}
    evening.do(JUDGE, cmd.Reopen(evening.step)).do(JUDGE, cmd.Start(evening.step)).until("speech")
    assert forfeit(evening, 1).room.records[1].grades == {}


def test_only_the_judge_grades_and_only_a_game_that_there_was():
    evening = red_win()
    refusals = [grade(evening, {4: "0.1"}, by="stranger"), *(grade(evening, {}, game=n) for n in (0, 2))]
    assert refusals == ["not-allowed"] * 3
    assert evening.send(JUDGE, cmd.GiveGrades(1, {4: Grade(penalty=Decimal(1))})) == "result-penalty"


def test_an_earlier_game_keeps_its_heading_and_can_still_be_graded():
    evening = red_win().do(JUDGE, cmd.Configure(heading=Heading("2", "7", " Анна\n<b> ")))
    evening.do(JUDGE, cmd.Reopen(evening.step)).do(JUDGE, cmd.Configure(scoring=EDITIONS["fsm2026"]))
    assert grade(evening, {9: "0.1"}) is None
    protocol = protocol_of(evening.room.records[0])
    assert (protocol.heading, evening.table.settings.heading.game) == (Heading("2", "7", "Анна <b>"), "8")
    assert (protocol.points[8].total, protocol.points[8].grade.extra) == (Decimal("1.25"), Decimal("0.1"))
    assert evening.send(JUDGE, cmd.Configure(heading=Heading(judge="я" * 61))) == "title-long"


def test_only_a_format_with_points_has_a_scoring():
    evening = Evening("console").do(JUDGE, cmd.Configure("sport"))
    assert evening.table.settings.scoring == EDITIONS["fsm2024"]
    assert evening.do(JUDGE, cmd.Configure("classic")).table.settings.scoring is None


def test_the_protocol_has_every_night_and_ballot():
    protocol = protocol_of(red_win().room.records[0])
    assert protocol.nights == (ProtocolNight((9,), {"don": 4}), ProtocolNight((), {}))
    assert protocol.days == (
        ProtocolDay(((1, 5),), (5,), (), None, (), False),
        ProtocolDay(((4, 2), (5, 1), (6, 7)), (2, 1, 7), ({2: 5, 1: 0, 7: 4},), None, (2,), False),
        ProtocolDay(((4, 3), (5, 1)), (3, 1), ({3: 4, 1: 4}, {3: 4, 1: 4}), (5, 3), (3, 1), False),
    )
    assert (protocol.winner, protocol.first_killed, protocol.best_moves) == ("town", 9, {9: (1, 2, 5)})


def test_a_disqualified_player_is_penalised_and_keeps_the_chair_through_an_undo_and_a_redo():
    evening = sport().until("speech").do(JUDGE, cmd.Disqualify(5))
    assert evening.send(JUDGE, cmd.Disqualify(5)) == "target-out"
    evening.do(JUDGE, cmd.Undo(evening.step)).do(JUDGE, cmd.Redo(evening.step))
    evening.do(JUDGE, cmd.Forfeit(evening.step, 1))
    assert totals(evening)[:5] == ["-1", "0", "0", "1", "0.5"]
    assert len(evening.do(JUDGE, cmd.Reopen(evening.step)).table.players) == 10


@pytest.mark.parametrize("phase", ["last-word", "best-move", "dying-word"])
def test_a_leaving_speaker_who_is_removed_is_told_so_and_no_longer_asked_to_speak(phase):
    speeches(evening := sport(), {1: 5, 2: 6})
    if hands(evening, 6).phase != phase:
        shoot(evening, 9).until(phase)
    asked, seat = evening.table.lines, evening.table.floor
    evening.do(JUDGE, cmd.Disqualify(seat))
    assert [(line.code, *line.seats) for line in evening.table.lines] == [("removed", seat)]
    assert not evening.table.vote_cancelled
    assert evening.do(JUDGE, cmd.Undo(evening.step)).table.lines[:-1] == asked


def test_a_foul_that_is_undone_leaves_the_clock_running():
    evening = sport().until("speech")
    ends_at = evening.table.timer.ends_at
    fouls(evening.wait(20), 5, 1).do(JUDGE, cmd.Undo(evening.step))
    assert (evening.table.players[4].fouls, evening.table.timer.ends_at) == (0, ends_at)


def test_fouls_are_given_before_real_cards_are_known_but_not_the_last():
    evening = fouls(sport_with_real_cards().until("roll-call"), 5, 3)
    assert (evening.table.players[4].fouls, evening.send(JUDGE, cmd.Foul(5, 4))) == (3, "cards-unknown")


def sport_with_real_cards():
    return Evening.dealt("NMMKcccccc", "console", "sport", guests="all", settings={"real_cards": True})


def test_the_secret_link_sees_the_cards_and_the_night_until_it_is_revoked():
    evening = sport().do(JUDGE, cmd.Lock()).do(JUDGE, cmd.ShareCards(TOKEN))
    speeches(evening)
    me = shoot(evening, 9).until("call", Role.DON).pick({0: 4}, by=JUDGE).me(STREAM)
    assert (me.cards[1], me.checks[0].seat, (2, 9) in me.night) == ("don", 4, True)
    assert (evening.room.admits(STREAM), TOKEN in repr(evening.log)) == (True, False)
    evening.online.add(STREAM)
    me = evening.do(JUDGE, cmd.Lock(False)).do(JUDGE, cmd.Lock()).do(JUDGE, cmd.RevokeCards()).me(STREAM)
    assert (me.cards, me.checks, me.night, evening.room.admits(STREAM)) == ({}, (), (), False)


def test_a_new_secret_link_revokes_the_old():
    evening = sport().do(JUDGE, cmd.ShareCards(TOKEN)).do(JUDGE, cmd.ShareCards("u" * 32))
    assert (evening.me(STREAM).cards, len(evening.me(web_key("123456", "u" * 32)).cards)) == ({}, 10)


def test_the_secret_link_commands_nothing():
    evening = sport().do(JUDGE, cmd.ShareCards(TOKEN)).until("speech")
    commands = [cmd.Join("Эфир"), cmd.Claim(2), cmd.RevokeCards(), cmd.Foul(1, 1), cmd.Next(evening.step)]
    assert {evening.send(STREAM, command) for command in commands} == {"not-allowed"}
    assert (evening.answer(1, 5, by=STREAM), evening.me(STREAM).controls) == ("no-question", ())


def test_only_a_console_makes_the_secret_link_and_never_for_a_player():
    assert sport("online").send(JUDGE, cmd.ShareCards(TOKEN)) == "not-allowed"
    evening = Evening("console").do(JUDGE, cmd.Configure("sport")).do(STREAM, cmd.Join("Игрок"))
    assert [evening.send(key, cmd.ShareCards(TOKEN)) for key in (STREAM, JUDGE)] == ["not-allowed"] * 2
