"""A night is told by its effects, from the cards that the game embeds."""

from pathlib import Path

import pytest

from mafia.sheet import Sheet, read_sheet, read_sheet_file, summarize, tell

GAMES = Path(__file__).parents[1] / "games"


def night(cards, keys, more=""):
    """A full first night. The mafia is on seat 1, the maniac on 2, these cards follow, and then citizens."""
    roles = ["mafia", "maniac", *cards.split(), *["citizen"] * 8]
    text = f'roles = {roles}\nrules.first_night = "full"\n{more}\n[[round]]\nnight = {{ {keys} }}'
    return read_sheet(text.encode()).game


def told(game, language="en"):
    return [line.strip() for line in tell(Sheet("classic", None, game), language).splitlines()]


@pytest.mark.parametrize(
    ("sheet", "language", "line"),
    [
        ("don", "en", "The don checks #5: not the commissar."),
        ("don", "ru", "На проверке у дона — №3. Это комиссар."),
        ("don", "ru", "Мафия выходит на охоту. Её цель — №7."),
        ("armed_commissar", "en", "The don checks #4: the armed commissar."),
        ("armed_commissar", "en", "The armed commissar goes after #6."),
        ("armed_commissar", "ru", "На проверке у стреляющего комиссара — №6. Это мафия."),
        ("armed_commissar", "ru", "Цель стреляющего комиссара — №6."),
        ("alibi-and-bond", "ru", "№1 принимает в гостях любовницу и получает алиби."),
        ("alibi-and-bond", "ru", "Вместе с любовницей погибает №1 (гангстер)."),
    ],
)
def test_a_sheet_is_told(sheet, language, line):
    assert line in told(read_sheet_file(GAMES / f"{sheet}.toml").game, language)


@pytest.mark.parametrize(
    ("cards", "keys", "line"),
    [
        ("doctor bodyguard", "mafia = [[1, 7]], doctor = 7, bodyguard = 7", "#7 is saved by the doctor."),
        (
            "doctor bodyguard",
            "mafia = [[1, 7]], maniac = 7, doctor = 7, bodyguard = 7",
            "The bodyguard takes the attack meant for #7.",
        ),
        ("doctor immortal", "mafia = [[1, 4]], doctor = 4", "#4 (immortal) survives the attack."),
        ("doctor lucky", "mafia = [[1, 4]], doctor = 4", "#4 is saved by the doctor."),
        ("doctor", "mafia = [[1, 7]], doctor = 7, rulings = [{ save = 7 }]", "#7 is saved by the doctor."),
        ("doctor", "mafia = [[1, 7]], rulings = [{ save = 7 }]", "#7 is saved by the host’s ruling."),
        ("doctor doctor", "mafia = [[1, 7]], doctor = [[3, 8], [4, 7]]", "#7 is saved by the doctor (#4)."),
        ("turncoat", "mafia = [[1, 3]]", "#3 (turncoat) takes a new card: mafia."),
        ("commissar sergeant", "maniac = 3", "#4 (sergeant) takes a new card: commissar."),
        (
            "commissar lawyer",
            "lawyer = 1, commissar = 1",
            "The commissar checks #1, who is mafia but does not look it.",
        ),
        ("commissar miller", "commissar = 4", "The commissar checks #4, who only looks like mafia."),
        ("commissar yakuza", "commissar = 4", "The commissar checks #4: yakuza."),
        (
            "journalist jester",
            "journalist = [7, 4]",
            "The journalist compares #7 and #4, who only seem to be on one side.",
        ),
        ("tramp", "tramp = 7, mafia = [[1, 7]]", "The tramp watches who comes to #7, and sees #1."),
        ("spy doctor", "spy = 4", "The spy checks #4 and sees the card: doctor."),
        ("prosecutor", "prosecutor = 7", "#7 has no vote today."),
    ],
)
def test_a_night_is_told_by_what_came_of_it(cards, keys, line):
    assert told(night(cards, keys)).count(line) == 1


def test_a_block_is_laid_to_the_blocker_who_was_free_to_make_it():
    lines = told(night("thief thief thief", "thief = [[3, 4], [4, 2], [5, 2]], maniac = 7"))
    assert "The thief (#4) picks #2, but the thief prevents the visit." in lines
    assert "The thief (#5) visits #2, who can do nothing tonight." in lines


def test_a_block_that_came_too_late_stops_nothing():
    lines = told(night("thief thief", "thief = [[3, 2], [4, 3]], maniac = 7"))
    assert "The thief (#3) visits #2, who can do nothing tonight." in lines
    assert "The thief (#4) visits #3." in lines


SCOUT = """[[card]]
id = "own_scout"
team = "town"
face.name = "Следопыт"
abilities = [{ id = "look", effect = { type = "learn", what = "side" } }]"""


def test_only_the_detectives_answer_is_the_check():
    (played,) = summarize(night("own_scout", "own_scout = 1", SCOUT)).rounds
    assert (played.check, [finding.answer for finding in played.findings]) == (None, [True])


def test_a_card_that_gives_no_cases_is_still_told_in_good_russian():
    lines = told(night("own_scout", "own_scout = 1", SCOUT), "ru")
    assert "На проверке у игрока с картой «Следопыт» — №1. Это мафия." in lines
