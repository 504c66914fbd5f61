import json
from random import Random

import pytest

from benchmarks.chat.sets import label, lines
from mafia import content
from mafia.bots import understand
from mafia.bots.reading import read
from mafia.host.commands import State
from mafia.rules import Card, Face, Role, library

NAMES = ["Тоня", "Миша К.", "Миша Л.", "Dmitry", "🌸Роза🌸", "Док", "7", "Will", "Ульяна"]


def meaning(text, claimed=None):
    return " ".join(map(label, understand(text, NAMES, 1, claimed)))


@pytest.mark.parametrize(
    ("name", "missed", "invented"), [("first", 1, 0), ("second", 0, 0), ("third", 12, 2), ("fourth", 0, 0)]
)
def test_the_labelled_lines_are_read_no_worse_than_before(name, missed, invented):
    results = [(line.understood(), line.labels) for line in lines(name)]
    assert sum(got != wanted for got, wanted in results) <= missed
    assert sum(bool(got - wanted) for got, wanted in results) <= invented


def test_statements_come_in_the_order_of_the_line():
    assert understand("Ульяна, кто ты? Я шериф, Роза чёрная", NAMES, 1) == [
        State("ask", 9),
        State("claim", role=Role.COMMISSAR),
        State("check", 5, mafia=True),
    ]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Миша маф", ""),
        ("не верю Мише", ""),
        ("Миша Л. маф", "s3"),
        ("голосую за Диму", "s4"),
        ("roza is sus", "s5"),
        ("я док", "=doctor"),
        ("@Док маф", "s6"),
        ("will is scum", "s8"),
        ("i will vote 9", "s9"),
        ("Таня маф", ""),
        ("Тоня маф", ""),
        ("12 маф", ""),
        ("Роза маф, Роза мирная", ""),
        ("тут кто-то писал «Роза маф»", ""),
    ],
)
def test_a_name_is_found_only_where_there_is_no_doubt(text, wanted):
    assert meaning(text) == wanted


def test_a_verdict_is_a_check_only_from_a_card_that_checks_and_with_no_hedge():
    assert [meaning("9 чёрная", card) for card in (None, "doctor", "commissar", "nonsense")] == [
        "s9",
        "s9",
        "-9",
        "s9",
    ]
    assert meaning("кажется 9 чёрная", "commissar") == "s9"


@pytest.mark.parametrize("theme", ["", *content.read_all("themes")])
@pytest.mark.parametrize(("language", "opening"), [("ru", "я"), ("en", "I am the")])
def test_every_card_is_claimed_by_its_name(theme, language, opening):
    cards = tuple(library().values())
    themed = content.read_all("themes")[theme][language]["cards"] if theme else {}
    for card in cards:
        name = (themed.get(card.id) or content.read_all("cards")[card.id]["words"][language])["name"]
        said = read(f"{opening} {name}", NAMES, 1, None, cards, theme).statements
        assert said == [State("claim", role=card.id)], name


def test_a_table_has_its_own_words():
    own = Card(Role("own_x"), "mafia", face=Face("Серый кардинал"))
    cards = (*(library()[role] for role in (Role.CITIZEN, Role.ARMED_COMMISSAR, Role.MAFIA)), own)

    def at_table(text, theme=""):
        return " ".join(map(label, read(text, NAMES, 1, None, cards, theme).statements))

    assert at_table("я шериф, думаю Роза серый кардинал") == "=armed_commissar s5"
    assert at_table("я любовница") == at_table("Роза волк") == ""
    assert at_table("я зайчик, а Роза волк", "kids") == "=citizen s5"


def test_any_line_gives_statements_that_fit_the_table():
    chance = Random(1)
    known = json.dumps(content.read("chat/words"), ensure_ascii=False).replace("|", " ").split()
    pieces = [
        *NAMES * 40,
        *"?,.!:-@№#«»'\n\0²٣ß" * 30,
        *map(str, range(12)),
        "9" * 400,
        *chance.sample(known, 900),
    ]
    for _ in range(3000):
        text = " ".join(chance.choices(pieces, k=chance.choice((1, 3, 6, 150))))
        for said in understand(text, chance.choice((NAMES, ["", "🙂", "ъ", "@", "x", *NAMES[:4]])), 1):
            assert said.role if said.kind == "claim" else 1 <= said.target <= len(NAMES), text
