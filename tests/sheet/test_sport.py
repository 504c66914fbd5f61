"""Sport sheets: their keys, their faults, and their way back from a game."""

import datetime
from pathlib import Path

import pytest

from mafia.locales import LANGUAGES
from mafia.rules import PRESETS, deal
from mafia.sheet import Protocol, SheetError, read_sheet, read_sheet_file, summarize, tell, write_sheet
from mafia.story import write_story
from tests.referee import sport
from tests.referee.writing import to_toml
from tests.rules.kit import cards
from tests.sheet.test_read import game

GAMES = Path(__file__).parents[1] / "games"
HEAD = """preset = "sport"
roles = ["citizen", "don", "citizen", "sheriff", "citizen", "mafia", "citizen", "citizen", "mafia", "citizen"]
"""
DAY_1 = HEAD + "[[round]]\n"
TWO = DAY_1 + "day.nominations = [[3, 1], [5, 7]]\n"
TIE = "{ totals = [[1, 5]] }"
TIED = TWO + f"day.ballots = [{TIE}, {TIE}]\n"
NIGHT_1 = DAY_1 + "[[round]]\n"
KILL = "night.mafia = [[2, 1], [6, 1], [9, 1]]\n"
NOTES = HEAD + "[protocol]\n"


def under(rule, text):
    return text.replace("[[round]]", f"[rules]\n{rule}\n[[round]]", 1)


def last_round(text):
    return summarize(game(text)).rounds[-1]


@pytest.mark.parametrize("key", ["sheriff", "Sheriff", "шериф", '"Шериф"', "комиссар"])
def test_the_sheriff_is_the_commissar(key):
    typed = (NIGHT_1 + f"night.{key} = 2\nnight.дон = 4").replace('"sheriff"', '"Шериф"')
    assert game(typed) == game(NIGHT_1 + "night.commissar = 2\nnight.don = 4")


@pytest.mark.parametrize(
    ("before", "keys", "candidates"),
    [
        (NIGHT_1, "", (5, 6, 4)),
        (NIGHT_1, "day.out_of_turn = true", (4, 5, 6)),
        (NIGHT_1, "night.mafia = [[2, 2], [6, 2], [9, 2]]", (5, 6, 4)),
        (DAY_1 + "day.rulings = [{ remove = 8 }]\n[[round]]\n", "", (5, 6, 4)),
        (DAY_1 + 'day.rulings = [{ verdict = "nobody" }]\n[[round]]\n', "", (4, 5, 6)),
        (NIGHT_1 + "day.rulings = [{ remove = 2 }]\n[[round]]\n", "", (4, 5, 6)),
    ],
)
def test_nominations_go_in_speaking_order_where_that_is_known(before, keys, candidates):
    assert last_round(f"{before}day.nominations = [[1, 4], [3, 5], [10, 6]]\n{keys}").candidates == candidates


@pytest.mark.parametrize(
    ("text", "voted_out"),
    [
        (TWO, (7,)),
        (TWO + f"day.ballots = [{TIE}]", (7,)),
        (TIED, ()),
        (TIED + "day.lift = [1, 2, 3, 4, 5]", ()),
        (TIED + "day.lift = [1, 2, 3, 4, 5, 6]", (1, 7)),
        (TIED + "day.lift = { totals = 6 }", (1, 7)),
        (NIGHT_1 + "day.nominations = [[3, 1]]\nday.ballots = [[[2, 1], [1, 1]]]", (1,)),
        (NIGHT_1 + "day.nominations = [[3, 1]]\nday.ballots = [{ totals = [[1, 10]] }]", (1,)),
    ],
)
def test_who_is_voted_out(text, voted_out):
    assert last_round(text).voted_out == voted_out


@pytest.mark.parametrize(
    ("ruling", "nights"), [("", 4), (', during = "evening"', 3), (", late = true", 3)], ids=str
)
def test_a_night_counts_towards_a_draw_unless_the_removal_fell_in_it(ruling, nights):
    text = NIGHT_1 + f"night.rulings = [{{ remove = 1{ruling} }}]\n" + "[[round]]\n" * 5
    assert (game(text).winner, game(text).round - 1) == ("draw", nights)


FAULTS = [
    (HEAD.replace('"don"', '"mafia"'), None, "roles", "other-deck"),
    (HEAD.replace('"citizen", "don"', '"don"'), None, "roles", "other-deck"),
    (DAY_1 + KILL, 1, "night.mafia", "quiet-night"),
    (TWO + "day.ballots = [[1, 7], [2, 7]]", 1, "day.ballots", "not-ballots"),
    (TWO + "day.ballots = [[[1, 7]], [[1, 7]]]", 1, "day.ballots.2", "no-revote"),
    (TWO + f"day.ballots = [{TIE}, {TIE}, {TIE}]", 1, "day.ballots.3", "no-more-revotes"),
    (TWO + f"day.ballots = [{TIE}, [[1, 2]]]", 1, "day.ballots.2", "not-a-candidate"),
    (TIED + "day.votes = [[1, 7]]", 1, "day.votes", "votes-and-ballots"),
    (TIED + "day.lift = [1, 1]", 1, "day.lift", "chose-twice"),
    (TIED + "day.lift = { totals = 11 }", 1, "day.lift", "bad-totals"),
    (TWO + "day.lift = [1]", 1, "day.lift", "no-lift"),
    (TIED + 'day.rulings = [{ during = "revote", remove = 8 }]', 1, "day.ballots.2", "vote-cancelled"),
    (
        TIED + 'day.rulings = [{ during = "revote_2", remove = 8 }]',
        1,
        "day.rulings.remove",
        "no-more-revotes",
    ),
    (under('first_day_vote = "none"', TIED), 1, "day.ballots.1", "no-first-vote"),
    (DAY_1 + "day.nominations = [[3, 1]]\nday.ballots = [[[2, 1]]]", 1, "day.ballots.1", "no-candidates"),
    (NIGHT_1 + "day.nominations = [[3, 1]]\nday.ballots = [[[2, 3]]]", 2, "day.ballots.1", "not-a-candidate"),
    (NIGHT_1 + "day.nominations = [[3, 1]]\nday.ballots = [[], [[2, 1]]]", 2, "day.ballots.2", "no-revote"),
    (NIGHT_1 + "night.best_move = [2]", 2, "night.best_move", "no-best-move"),
    (NIGHT_1 + KILL + "night.best_move = [2, 3, 4, 5]", 2, "night.best_move", "too-many-names"),
    (NIGHT_1 + "[[round]]\n" + KILL + "night.best_move = [2]", 3, "night.best_move", "no-best-move"),
    (TWO + "day.best_move = [2]", 1, "day.best_move", "no-best-move"),
    (NIGHT_1 + "night.sheriff = 2\nnight.commissar = 2", 2, "night.commissar", "doubled-key"),
    (
        under("don_checks_first_target = false", NIGHT_1) + KILL + "night.don = 1",
        2,
        "night.don",
        "first-victim",
    ),
    (DAY_1 + "day.rulings = [{ forfeit = 2, late = true }]", 1, "day.rulings.late", "late-removal"),
    (NOTES + 'date = "14.03.2025"', None, "protocol.date", "not-a-date"),
    (NOTES + "fouls = [[1, 5]]", None, "protocol.fouls", "not-a-number"),
    (NOTES + "fouls = [[1, 1], [1, 2]]", None, "protocol.fouls", "named-twice"),
    (NOTES + "extras = [[1, 0,3]]", None, "protocol.extras", "not-pairs"),
    (NOTES + "extras = [[1, nan]]", None, "protocol.extras", "not-points"),
    (NOTES + "penalties = [[1, 0.3]]", None, "protocol.penalties", "not-points"),
]


@pytest.mark.parametrize(("text", "number", "key", "rule"), FAULTS, ids=[fault[3] for fault in FAULTS])
def test_a_fault_names_the_round_the_key_and_the_rule(text, number, key, rule):
    error = read_sheet(text.encode())
    assert isinstance(error, SheetError)
    assert (error.round, error.key, error.message.partition("-")[2]) == (number, key, rule)
    assert all(key in error.text(language) for language in LANGUAGES)


def test_a_sport_game_is_written_and_read_back():
    for seed in range(150):
        played = game(to_toml(sport.play(seed)[0]))
        text = write_sheet(played)
        assert text.startswith('preset = "sport"') and "out_of_turn" not in text
        assert game(text) == played, text


def test_another_deck_is_not_written_as_a_sport_game():
    dealt = deal(PRESETS["sport"].rules, cards("mafia citizen*4"))
    assert game(write_sheet(dealt, preset="sport")) == dealt


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_judges_notes_are_kept_and_told(language):
    notes = Protocol(
        datetime.date(2025, 3, 14), "2", "Финал", 'Маяк "\x1b', ((2, 3),), ((5, "minor"), (5, "major")), (6,),
        ((4, 0.4),), ((3, -0.25),), ((7, 2),), (8,),
    )  # fmt: skip
    sheet = read_sheet(write_sheet(game(TWO), protocol=notes).encode())
    assert sheet.protocol == notes
    told = tell(sheet, language)
    assert all(part in told for part in ("2025-03-14", "Финал", "Маяк", "4 — 0.4", "3 — -0.25", "7 — 2"))
    assert "\x1b" not in told


def test_each_ballot_is_a_scene_and_a_best_move_stays_with_its_night():
    lift, draw = (write_story(read_sheet_file(GAMES / f"sport-{one}.toml"), "en") for one in ("lift", "draw"))
    assert [(scene.counts, scene.lit) for scene in lift.scenes if scene.kind == "revote"] == [
        (((6, 5), (5, 5)), (6, 5)),
        (((6, 5), (5, 5)), (6, 5)),
    ]
    assert "third" in lift.scenes[4].title
    assert all(stroke.whom for scene in lift.scenes for stroke in scene.strokes)
    assert draw.scenes[2].kind == "night" and "best move" in draw.scenes[2].lines[-1]
    assert ("best-move", (3,)) in [(award.code, award.seats) for award in draw.awards]
    assert "shadow" not in [award.code for award in draw.awards]


def test_a_team_defeat_is_the_turning_point_and_no_stalemate():
    story = write_story(read_sheet((TWO + "[[round]]\nday.rulings = [{ forfeit = 4 }]").encode()), "en")
    assert story.winner == "mafia"
    assert story.turning_point.text.startswith("An offence by {4}")
    assert len(story.scenes[-1].lines) == 1


def test_a_sport_sheet_is_told_in_a_clubs_words():
    sheet = read_sheet_file(GAMES / "sport-lift.toml")
    told = tell(sheet, "ru")
    assert all(part in told for part in ("Нулевая ночь", "(шериф)", "Судья: Маяк", "Победа красных"))
    assert "тюрьм" not in told and "Ночь 3" not in told
    assert write_story(sheet, "ru").turning_point.odds.startswith("Шансы красных")
