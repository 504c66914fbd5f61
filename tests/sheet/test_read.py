"""Sheets as people type them, rightly and wrongly."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mafia.locales import LANGUAGES
from mafia.sheet import Sheet, SheetError, read_sheet, summarize, write_sheet
from mafia.sheet.document import LARGEST
from tests.rules.random_games import seeded

CLEAN = """preset = "gangster"
roles = ["citizen", "mafia", "commissar", "doctor", "gangster", "mistress", "citizen", "citizen"]

[rules]
doctor_self = "never"
reveal = false

[[round]]
night.mafia = [[2, 1]]
night.doctor = 1
day.votes = [[1, 2], [3, 2]]

[[round]]
night.commissar = 5
"""
HEAD = 'roles = ["mafia", "commissar", "doctor", "citizen", "citizen", "citizen"]\n'
DAY_1 = HEAD + "[[round]]\n"
VOTE_1 = DAY_1 + "day.nominations = [[1, 5], [2, 6]]\n"
NIGHT_2 = VOTE_1 + "[[round]]\n"
TIES = "[[1, 5], [2, 5], [3, 5]]"
WON = DAY_1 + "day.nominations = [[1, 2], [2, 1]]\n"
PAIR = """roles = ["mafia", "don", "armed_commissar", "doctor", "citizen", "citizen", "citizen", "citizen"]
rules = { ballot = "open", abstain = true }
[[round]]
[[round]]
"""


def game(text):
    sheet = read_sheet(text.encode())
    assert isinstance(sheet, Sheet), sheet
    return sheet.game


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.title(),
        CLEAN.replace("[[round]]", "[[Round]]", 1).replace("night.doctor", "Night.Doctor"),
        CLEAN.replace("preset", '"Preset"'),
        CLEAN.replace(" = ", "\xa0=\xa0"),
        CLEAN.replace('"never"', "' Never '"),
        CLEAN.replace('preset = "gangster"', 'preset = " С  Гангстером"'),
        CLEAN.replace('"mafia"', '"Мафия"').replace('"doctor"', '"врач"').replace('"citizen"', '"мирный"'),
        CLEAN.replace('"doctor"', '"Доктор "').replace('"gangster",', '"ДОН",'),
        CLEAN.replace('"citizen"', '"Мирныи\u0306\xa0житёль"').replace('"mistress"', '"любовница"'),
        CLEAN.replace("[rules]", "# it's \"ours\n[rules]").upper(),
    ],
    ids=range(14),
)
def test_9_typing_habits_change_nothing(text):
    assert read_sheet(text.encode()) == read_sheet(CLEAN.encode())
    assert game(text).round == 2


def test_9_names_keep_their_case():
    names = 'names = ["True # A", \'B "\', """C "c" C""", \'\'\'D\'D\'\'\', "E\\\\", "F"]\n'
    assert read_sheet((HEAD + names).encode()).names == ("True # A", 'B "', 'C "c" C', "D'D", "E\\", "F")


def test_9_a_missing_preset_is_classic():
    assert read_sheet(HEAD.encode()) == read_sheet(f'preset = "Городская"\n{HEAD}'.encode())
    assert read_sheet(HEAD.encode()).preset == "classic"


def test_9_a_sheet_without_rounds_is_a_game_just_dealt():
    assert summarize(game(HEAD)).rounds == ()


def test_9_a_last_round_without_a_day_stops_at_dawn():
    assert game(DAY_1).phase == "discussion"
    assert summarize(game(DAY_1)).rounds[0].candidates == ()


def test_9_a_missing_key_an_empty_list_and_a_missing_day_are_passes():
    passed = game(DAY_1 + "day = {}")
    assert summarize(passed).rounds[0].jailed == 6
    empty = "night.mafia = []\nday = { nominations = [], poll = [], votes = [], revote = [] }"
    assert game(DAY_1 + empty) == passed
    assert game(DAY_1 + "[[round]]").history[:-1] == passed.history


def test_9_a_pass_after_the_end_is_no_move():
    assert game(WON + "[[round]]\nnight.mafia = []\nday = {}") == game(WON)


def test_9_the_check_is_recorded_though_the_commissar_died():
    second = summarize(game(NIGHT_2 + "night.mafia = [[1, 2]]\nnight.commissar = 1")).rounds[1]
    assert (second.killed, second.check) == ((2,), True)


def test_9_pairs_may_stand_for_any_cards_choice():
    seats = "night = { don = 3, doctor = 5, armed_commissar = { attack = 1 } }"
    pairs = "night = { don = [[2, 3]], doctor = [[4, 5]], armed_commissar = { attack = [[3, 1]] } }"
    assert game(PAIR + pairs) == game(PAIR + seats)
    assert game(PAIR + seats).history[-1].actions == ((2, 3, "seek"), (3, 1, "attack"), (4, 5, "heal"))


@pytest.mark.parametrize("key", ["don = []", "armed_commissar = []", "armed_commissar = {}", "answered = []"])
def test_9_an_empty_night_key_is_a_pass(key):
    assert game(f"{PAIR}night.{key}") == game(PAIR)


@pytest.mark.parametrize(
    ("word", "night", "card"),
    [
        ("дон", "", "gangster"),
        ("Дон", "night.doctor = 3", "gangster"),
        ("Дон", "night.don = 3", "don"),
        ("дон", 'Night."Don" = []', "don"),
        ("Don", "", "don"),
    ],
)
def test_9_a_word_of_two_cards_means_the_one_that_acts_or_else_the_alias(word, night, card):
    assert game(PAIR.replace('"don"', f'"{word}"') + night).role(2) == card
    corrected = f'night.rulings = [{{ cards = [[1, "{word}"], [2, "мафия"]] }}]\n'
    assert game(PAIR + corrected + night).role(1) == card


@pytest.mark.parametrize(("written", "seats"), [("true", (2, 3)), ("[2]", (2,)), ("[3]", (3,))])
def test_9_an_early_answer_is_everyones_or_the_listed_seats(written, seats):
    night = "night = { don = 5, armed_commissar.check = 6, rulings = [{ remove = 7 }], answered = %s }"
    played = game(PAIR + night % written)
    assert played.history[-1].answered == seats
    assert f"night.answered = {written}\n" in write_sheet(played)


def test_9_speeches_in_turn_pass_through():
    played = game(HEAD + "rules.speeches = true")
    assert played.rules.speeches and game(write_sheet(played)) == played


FAULTS = [
    ("", None, "roles", "no-roles"),
    ('roles = "mafia"', None, "roles", "not-a-list"),
    ('roles = ["mafia", "citizen", "космонавт"]', None, "roles", "unknown-value"),
    ('roles = ["mafia", "citizen", 3]', None, "roles", "unknown-value"),
    ('roles = ["mafia", "mafia", "citizen", "citizen"]', None, "roles", "deck-town-outnumbered"),
    (HEAD + 'preset = "chess"', None, "preset", "unknown-value"),
    (HEAD + 'names = ["Зоя"]', None, "names", "names-count"),
    (HEAD + "names = []", None, "names", "names-count"),
    (HEAD + "names = [1, 2, 3, 4, 5, 6]", None, "names", "not-text"),
    (HEAD + "winner = 1", None, "winner", "unknown-key"),
    (HEAD + "rules = 1", None, "rules", "not-a-table"),
    (HEAD + "rules.speed = 1", None, "rules.speed", "unknown-key"),
    (HEAD + "rules.reveal = 1", None, "rules.reveal", "not-a-flag"),
    (HEAD + "rules.mistress = true", None, "rules.mistress", "unknown-value"),
    (HEAD + "[round]", None, "round", "not-rounds"),
    (HEAD + "round = [1]", 1, "", "not-a-table"),
    (HEAD + "Roles = []", None, "roles", "doubled-line"),
    (HEAD + '"Roles" = []', None, "roles", "doubled-key"),
    (HEAD + "names = " + "[" * 5000 + "]" * 5000, None, "", "too-deep"),
    (HEAD + "a" + '."b"' * 100_000 + " = 1", None, "", "too-deep"),
    (DAY_1 + "day" + ".again" * 20 + " = {}", 1, "day.again", "too-deep"),
    (HEAD + "names = " + "9" * 5000, None, "", "long-number"),
    (HEAD + "#" * LARGEST, None, "", "too-large"),
    (NIGHT_2 + "night.doctor = «2»", 2, "night.doctor", "syntax"),
    (NIGHT_2 + "night.mafia = [[1, 2]\n", 2, "night.mafia", "syntax"),
    (NIGHT_2 + "night.doctor = 1\nNight.Doctor = 2", 2, "night.doctor", "doubled-line"),
    (NIGHT_2 + "evening = 1", 2, "evening", "unknown-key"),
    (NIGHT_2 + "night.gangster = 1", 2, "night.gangster", "unknown-key"),
    (NIGHT_2 + "night = []", 2, "night", "not-a-table"),
    *[
        (NIGHT_2 + f"night.doctor = {seat}", 2, "night.doctor", "not-a-seat")
        for seat in ("true", "0", "-1", "7", "1.0", '"1"', "[1]", "2027-01-01", "0x" + "f" * 9000)
    ],
    (NIGHT_2 + "night.mafia = [[true, 2]]", 2, "night.mafia", "not-a-seat"),
    (NIGHT_2 + "night.mafia = 2", 2, "night.mafia", "not-pairs"),
    (NIGHT_2 + "night.mafia = [1, 2]", 2, "night.mafia", "not-pairs"),
    (NIGHT_2 + "night.mafia = [[1, 2, 3]]", 2, "night.mafia", "not-pairs"),
    (NIGHT_2 + "night.mafia = [[3, 2]]", 2, "night.mafia", "not-mafia"),
    (NIGHT_2 + "night.mafia = [[1, 2], [1, 2]]", 2, "night.mafia", "chose-twice"),
    (NIGHT_2 + "night.mafia = [[1, 2]]\nnight.doctor = 6", 2, "night.doctor", "target-out"),
    (NIGHT_2 + "night.commissar = 2", 2, "night.commissar", "not-yourself"),
    (NIGHT_2 + "night.maniac = 2", 2, "night.maniac", "no-such-role"),
    (NIGHT_2 + "night.commissar = 1\nnight.answered = true", 2, "night.answered", "not-answered"),
    (NIGHT_2 + "night.doctor = 1\nnight.stopped = true", 2, "night.doctor", "after-stop"),
    (NIGHT_2 + "night.stopped = true\nday = {}", 2, "night.stopped", "goes-on"),
    (NIGHT_2 + "night.rulings = [{ remove = 6 }]", 2, "night.rulings.remove", "target-out"),
    (NIGHT_2 + "night.rulings = [{ verdict = 2 }]", 2, "night.rulings.verdict", "unknown-key"),
    (NIGHT_2 + "night.mafia = [[1, 1]]\nday.votes = [[2, 3]]", 2, "day.votes", "game-over"),
    (NIGHT_2 + "night.doctor = [[4, 2]]", 2, "night.doctor", "not-holder"),
    (NIGHT_2 + "night.doctor = [[3, 1], [3, 2]]", 2, "night.doctor", "chose-twice"),
    (NIGHT_2 + "night.don = [[1, 2]]", 2, "night.don", "no-such-role"),
    (PAIR + "night = { mafia = [[2, 2]], don = 2 }", 2, "night.don", "not-yourself"),
    (PAIR + "night = { mafia = [[2, 5], [2, 6]], don = 3 }", 2, "night.mafia", "chose-twice"),
    (PAIR + "night.don = [[1, 3]]", 2, "night.don", "not-holder"),
    (PAIR + "night.armed_commissar = 1", 2, "night.armed_commissar", "not-a-table"),
    (PAIR + "night.armed_commissar.shot = 1", 2, "night.armed_commissar.shot", "unknown-key"),
    (PAIR + "night.armed_commissar.check = 9", 2, "night.armed_commissar.check", "not-a-seat"),
    (
        PAIR + "night.armed_commissar = { check = 1, attack = 2 }",
        2,
        "night.armed_commissar.attack",
        "chose-twice",
    ),
    (
        PAIR + "night = { don = 3, rulings = [{ remove = 7 }], answered = [2, 3] }",
        2,
        "night.answered",
        "seat-not-answered",
    ),
    (PAIR + "night.answered = 2", 2, "night.answered", "not-a-flag"),
    (PAIR + "night.answered = [0]", 2, "night.answered", "not-a-seat"),
    (DAY_1 + "night.doctor = 1", 1, "night.doctor", "quiet-night"),
    ('rules.ballot = "open"\n' + VOTE_1, 1, "day.nominations", "open-ballot"),
    (VOTE_1 + "day.poll = [[1, 2]]", 1, "day.poll", "no-poll"),
    (VOTE_1 + "day.votes = [[1, 2]]", 1, "day.votes", "not-a-candidate"),
    (VOTE_1 + "day.votes = [[1, 5], [1, 6]]", 1, "day.votes", "chose-twice"),
    (VOTE_1 + "day.revote = [[1, 5]]", 1, "day.revote", "no-revote"),
    (VOTE_1 + "day.arbiter = 5", 1, "day.arbiter", "no-arbiter"),
    (VOTE_1 + f"day.votes = {TIES}\nday.revote = {TIES}\nday.arbiter = 5", 1, "day.arbiter", "no-arbiter"),
    (VOTE_1 + "day.votes = [[1, 5]]\nday.totals = [[5, 1]]", 1, "day.totals", "votes-and-totals"),
    (VOTE_1 + "day.totals = [[5, 7]]", 1, "day.totals", "bad-totals"),
    (VOTE_1 + "day.totals = [[5, true]]", 1, "day.totals", "not-a-count"),
    (VOTE_1 + "day.rulings = [{ remove = 4, verdict = 5 }]", 1, "day.rulings", "one-ruling"),
    (VOTE_1 + "day.rulings = [{ verdict = 5 }]", 1, "day.nominations", "after-verdict"),
    (VOTE_1 + 'day.rulings = [{ during = "revote", remove = 4 }]', 1, "day.rulings.remove", "no-revote"),
    (
        VOTE_1 + 'day.rulings = [{ during = "vote", remove = 5 }]\nday.votes = [[1, 6]]',
        1,
        "day.votes",
        "after-restart",
    ),
    (VOTE_1 + "day.again.votes = [[1, 5]]", 1, "day.again", "no-restart"),
    (VOTE_1 + 'day.stopped = "revote"', 1, "day.stopped", "never-there"),
    (VOTE_1 + 'day.stopped = "discussion"', 1, "day.nominations", "after-stop"),
    (VOTE_1 + 'day.stopped = "vote"\n[[round]]', 1, "day.stopped", "goes-on"),
    (WON + "day.revote = [[1, 2]]", 1, "day.revote", "no-revote"),
    (WON + "[[round]]\nnight.doctor = 3", 2, "night.doctor", "game-over"),
    (WON + "[[round]]\nday.votes = [[2, 3]]", 2, "day.votes", "game-over"),
]


@pytest.mark.parametrize(("text", "number", "key", "rule"), FAULTS, ids=[fault[3] for fault in FAULTS])
def test_9_a_fault_names_the_round_the_key_and_the_rule(text, number, key, rule):
    error = read_sheet(text.encode())
    assert isinstance(error, SheetError)
    assert (error.round or None, error.key, error.message.partition("-")[2]) == (number, key, rule)
    for language in LANGUAGES:
        assert error.text(language, "game.toml").startswith("game.toml")


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16"])
def test_9_another_encoding_is_named_as_the_cause(encoding):
    assert "UTF-8" in read_sheet(f"# Пятница\n{HEAD}".encode(encoding)).text()


SCRAPS = ["true", "0", "9", '"x"', "[]", "{}", "[[1, 1]]", "[", "]", '"', "'''", ".", "\n", "[[round]]", ""]


@seeded(300)
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.sampled_from(SCRAPS))
def test_9_no_slip_of_the_hand_raises(at, length, scrap):
    result = read_sheet((CLEAN[:at] + scrap + CLEAN[at + length :]).encode())
    assert isinstance(result, Sheet) or result.text("ru").isprintable()
