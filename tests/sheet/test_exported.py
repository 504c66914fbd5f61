"""A room's sheet of a sport game."""

from decimal import Decimal

from msgspec.structs import replace

from mafia.host import commands as cmd
from mafia.host.grades import Grade
from mafia.host.settings import Heading
from mafia.runtime.answers.finished import sheet_of
from mafia.sheet import Protocol, read_sheet
from tests.host.kit import Evening
from tests.host.test_sport import JUDGE, fouls, second_day, shoot, speeches


def drawn():
    """Seat 10 is voted out, and seats 9 and 10 are removed in the last word. Then three nights miss."""
    evening = fouls(second_day(tech_fouls=True), 5, 2).do(JUDGE, cmd.TechFouls(6, ("major",)))
    speeches(evening, {4: 10})
    evening.until("last-word").do(JUDGE, cmd.Disqualify(9)).do(JUDGE, cmd.Disqualify(10))
    for _ in range(2):
        speeches(shoot(evening))
    return shoot(evening).until("over")


def test_the_night_after_a_removal_in_a_last_word_counts_towards_a_draw():
    game = drawn().room.records[0].game
    assert (game.winner, game.round) == ("draw", 5)


def test_it_carries_the_judges_notes():
    evening = drawn().do(JUDGE, cmd.Configure(heading=Heading("2", "7", "Маяк")))
    evening.do(JUDGE, cmd.GiveGrades(1, {7: Grade(blunders=2, penalty=Decimal("-0.3"), failed_lift=True)}))
    record = evening.room.records[0]
    record = replace(record, ended=86_400_000, grades=record.grades | {4: Grade(Decimal("0.4"))})
    sheet = read_sheet(sheet_of(record).encode())
    assert (sheet.preset, sheet.game, str(sheet.protocol.date)) == ("sport", record.game, "1970-01-02")
    assert replace(sheet.protocol, date=None) == Protocol(
        None, "2", "7", "Маяк", ((5, 2),), ((6, "major"),), (10,), ((4, 0.4),), ((7, -0.3),), ((7, 2),), (7,)
    )


def test_a_city_game_has_no_notes():
    evening = Evening.by_day("Mcc")
    evening.do("owner", cmd.Remove(evening.room.play.players[0]))
    assert "[protocol]" not in sheet_of(evening.until("over").room.records[0])
