"""The keys of the whole library, and of a table's own cards."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mafia.locales import LANGUAGES
from mafia.rules import Correction, Role, play
from mafia.sheet import Sheet, SheetError, read_sheet, write_sheet
from tests.rules.random_games import seeded
from tests.sheet.test_read import SCRAPS, game

OWN = (Path(__file__).parents[1] / "games" / "own-cards.toml").read_text(encoding="utf-8")
HEAD = """preset = "chat"
roles = ["mafia", "mayor", "kamikaze", "journalist", "doctor", "doctor", "citizen", "mafia", "citizen"]
"""
DAY = HEAD + "[[round]]\n"
JAILED = DAY + "day.votes = [[1, 3]]\nday.confirm.yes = [1]\n"
MAYORS = DAY.replace('"kamikaze"', '"mayor"')
CARD = 'roles = ["mafia", "citizen", "own_x"]\n[[card]]\nid = "own_x"\nteam = "town"\nface.name = "Икс"\n'


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (DAY + "night.journalist = [7, 1]", DAY + "night.journalist = [[4, 7], [4, 1]]"),
        (DAY + "day.mayor = true", DAY + "day.mayor = [2]"),
        (DAY + "day.mayor = true", DAY + "day.rulings = [{ show = 2 }]"),
        (DAY + "day = { mayor = false, kamikaze = [], confirm = {} }", DAY + "day = {}"),
        (JAILED + "day.kamikaze = 1", JAILED + "day.kamikaze = [[3, 1]]"),
        (JAILED + "day.kamikaze = 1", JAILED + 'day.rulings = [{ during = "blast", show = [3, 1] }]'),
    ],
    ids=range(6),
)
def test_a_move_may_be_written_in_either_form(one, other):
    assert game(one) == game(other)


@pytest.mark.parametrize(
    ("start", "lines"),
    [
        (DAY, "night.journalist = [7, 1]"),
        (DAY, "night.doctor = [[5, 1]]"),
        (DAY, "day.mayor = true"),
        (MAYORS, "day.mayor = [3, 2]"),
        (JAILED, "day.kamikaze = 1"),
        (JAILED, 'day.stopped = "blast"'),
        (DAY, "day.rulings = [{ show = 2 }, { no_vote = 2 }]"),
        (DAY, "day.mayor = true\nday.rulings = [{ no_vote = 2 }]"),
        (DAY + "day.votes = [[1, 3]]\n", "day.confirm_totals = [[3, 0]]"),
    ],
    ids=range(9),
)
def test_a_move_is_written_in_its_plainest_form(start, lines):
    assert f"\n{lines}\n" in write_sheet(game(start + lines))


def test_an_heir_is_written_as_the_only_holder():
    heir = DAY.replace('"mayor", "kamikaze"', '"commissar", "sergeant"') + "night.mafia = [[1, 2]]\n"
    assert "night.commissar = 8\n" in write_sheet(game(heir + "[[round]]\nnight.commissar = [[3, 8]]"))


def test_letter_case_matters_on_a_face_alone():
    shouted = game(CARD.upper() + 'looks = "Mafia"\n"Wins" = "Team"').card(3)
    assert (shouted.id, shouted.looks, shouted.face.name) == ("own_x", "mafia", "ИКС")


def test_a_tables_own_name_comes_before_the_librarys_but_not_before_an_id():
    assert game(CARD.replace("Икс", "Доктор").replace('"own_x"]', '"доктор"]')).role(3) == "own_x"
    assert game(CARD.replace("Икс", "Doctor").replace('"own_x"]', '"doctor"]')).role(3) == "doctor"


def test_a_card_may_speak_of_others_that_were_not_dealt():
    other = '[[card]]\nid = "own_y"\nteam = "yakuza"\nface.name = "Игрек"\n'
    dealt = game(CARD + 'knows = "own_y"\nturns = "own_y"\n' + other)
    text = write_sheet(dealt)
    assert 'absent = ["own_y"]' in text and "Игрек" not in text
    assert game(text) == dealt
    assert play(game(text), Correction(((2, Role.DOCTOR),))).role(2) == "doctor"


FAULTS = [
    (DAY + "night.doctor = 1", 1, "night.doctor", "several-holders"),
    (DAY + "night.journalist = 1", 1, "night.journalist", "two-targets"),
    (DAY + "night.journalist = [1, 1]", 1, "night.journalist", "named-twice"),
    (DAY + "night.journalist = [1, 2, 3]", 1, "night.journalist", "chose-twice"),
    (DAY + "night.yakuza = [[1, 2]]", 1, "night.yakuza", "no-such-role"),
    (DAY + "night.rulings = [{ show = 2 }]", 1, "night.rulings.show", "unknown-key"),
    (DAY + "night.rulings = [{ kill = 10 }]", 1, "night.rulings.kill", "not-a-seat"),
    (DAY + "day.mayor = 2", 1, "day.mayor", "not-a-flag"),
    (DAY + "day.mayor = [3]", 1, "day.mayor", "not-holder"),
    (DAY + "night.mafia = [[1, 2]]\nday.mayor = true", 1, "day.mayor", "actor-out"),
    (DAY + "day.mayor = true\n[[round]]\nday.mayor = true", 2, "day.mayor", "power-spent"),
    (DAY + "day = { mayor = true, rulings = [{ verdict = 7 }] }", 1, "day.mayor", "after-verdict"),
    (MAYORS + "day.mayor = true", 1, "day.mayor", "several-holders"),
    (DAY + "day.rulings = [{ show = 7 }]", 1, "day.rulings.show", "nothing-to-show"),
    (DAY + "day.kamikaze = 1", 1, "day.kamikaze", "no-blast"),
    (JAILED + "day.kamikaze = 3", 1, "day.kamikaze", "target-out"),
    (JAILED + "day.kamikaze = true", 1, "day.kamikaze", "not-a-seat"),
    (JAILED + "day.confirm.no = [3]", 1, "day.confirm", "no-vote"),
    (JAILED + "day.confirm_totals = [[3, 1]]", 1, "day.confirm_totals", "votes-and-totals"),
    (DAY + "day.confirm.yes = [1]", 1, "day.confirm", "no-confirm"),
    (
        HEAD + 'rules = { ballot = "nominated", few_nominees = "none" }\n[[round]]\nday.votes = [[1, 2]]',
        1,
        "day.votes",
        "no-vote",
    ),
    (HEAD + 'theme = "space"', None, "theme", "unknown-value"),
    (HEAD + "[card]", None, "card", "not-cards"),
    (HEAD + "[[card]]\n" * 13, None, "card", "cards-too-many"),
    (HEAD + "[[card]]", None, "card.1", "bad-card"),
    (CARD + "speed = 1", None, "card.1.speed", "unknown-key"),
    (CARD + "survives = 99", None, "card.1.survives", "bad-card"),
    (CARD + "tags = [[[[[[[1]]]]]]]", None, "card.1", "too-deep"),
    (CARD + 'knows = "detectve"', None, "card.1", "card-no-such-card"),
    (CARD + CARD.partition("\n")[2], None, "card.2", "card-id"),
    (CARD.replace("Икс", "\\u001b"), None, "card.1", "card-name"),
    (
        CARD + 'abilities = [{ id = "a", effect.type = "fly" }]',
        None,
        "card.1.abilities[0].effect.type",
        "bad-card",
    ),
    (
        CARD + 'abilities = [{ id = "a", effect = { type = "attack", gang = true } }]',
        None,
        "card.1.abilities",
        "own-shot",
    ),
    (CARD + "[[round]]\nnight.own_x = 1", 1, "night.own_x", "unknown-key"),
    (CARD.replace('"own_x"]', '"own_y"]'), None, "roles", "unknown-value"),
    (
        OWN.replace("cure = 6", "poison = 9").replace("kill = 9", "foul = 8"),
        2,
        "night.own_witch.poison",
        "power-spent",
    ),
]


@pytest.mark.parametrize(("text", "number", "key", "rule"), FAULTS, ids=[fault[3] for fault in FAULTS])
def test_a_fault_names_the_round_the_key_and_the_rule(text, number, key, rule):
    error = read_sheet(text.encode())
    assert isinstance(error, SheetError)
    assert (error.round, error.key, error.message.partition("-")[2]) == (number, key, rule)
    assert all(key in error.text(language) for language in LANGUAGES)


@seeded(300)
@given(st.integers(0, len(OWN)), st.integers(0, 12), st.sampled_from(SCRAPS))
def test_no_slip_of_the_hand_in_a_card_raises(at, length, scrap):
    result = read_sheet((OWN[:at] + scrap + OWN[at + length :]).encode())
    assert isinstance(result, Sheet) or result.text("ru").isprintable()
