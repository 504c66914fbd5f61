"""A table's own cards get every word from their data, and what people wrote on them stays text."""

import re
from itertools import product
from random import Random

import pytest

from mafia.host.settings import Settings
from mafia.host.staging import STAGINGS
from mafia.host.views.guide import guide_for
from mafia.locales import LANGUAGES, Tongue, words
from mafia.locales.usual_words import ABILITY_KEYS, CARD_KEYS
from mafia.rules import Ability, Card, Face, Role, own_cards
from mafia.rules.effects import Block
from tests.rules.own import random_own


@pytest.mark.parametrize(("seed", "language", "theme"), [(1, "ru", ""), (2, "en", ""), (3, "ru", "kids")])
def test_no_word_of_any_card_is_missing(seed, language, theme):
    own = random_own(Random(seed))
    tongue = Tongue(language, own, theme)
    settings = Settings(own=own, night="called", cards={card.id: 1 for card in own})
    facts = guide_for(settings, STAGINGS["table"]).facts
    for card in own:
        asked = [one.id + second for one in card.abilities for second in ("", "-2")[: one.targets]]
        for key, ability in (*product(CARD_KEYS, [""]), *product(ABILITY_KEYS, asked)):
            text = words(tongue, f"card-{key}", role=card.id, ability=ability, **facts)
            assert text.strip() and not re.search(r"own_|usual|  | [,.:]", text), (card, key, text)
        if any(not one.of_gang for one in card.abilities):
            assert card.face.name.lower() in words(tongue, "rules-night", **facts).lower()


@pytest.mark.parametrize(("name", "noun"), [("The Witch", "witch"), ("the CIA", "CIA"), ("Thief", "thief")])
def test_a_name_with_an_article_gets_no_second_one(name, noun):
    tongue = Tongue("en", own_cards([Card(Role("own_a"), "town", face=Face(name))]))
    assert words(tongue, "card-name", role="own_a") == name
    assert words(tongue, "line-sleep", role="own_a", n=0) == f"The {noun} goes to sleep."


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "text", ["{ $role }", "*[x] } {", '"a" \\u0041 \\', "<b>&amp;", ".x = y", "Мафия Mafia"]
)
def test_a_name_and_a_wake_line_stay_as_they_were_typed(language, text):
    first, second = Role("own_a"), Role("own_b")
    written = Card(first, "town", (Ability("a", Block()),), face=Face(text, text * 2))
    tongue = Tongue(language, own_cards([written, Card(second, "town", knows=first, face=Face("B"))]), "kids")
    assert words(tongue, "card-name", role=first) == text
    assert words(tongue, "line-wake", role=first, n=0) == text * 2
    assert words(tongue, "line-wake", role=first, n=2).endswith(text * 2)
    assert text in words(tongue, "card-rules", role=second)


def test_a_copy_is_called_by_its_number_and_each_gang_by_its_name():
    assert [words("ru", f"line-{code}", role="doctor", n=2) for code in ("wake", "sleep")] == [
        "Просыпается доктор №2. Кого лечим?",
        "Доктор №2 засыпает.",
    ]
    met = [words("ru", "line-meet", role=role).split(".")[0] for role in ("mafia", "yakuza", "")]
    assert met == ["Просыпается мафия", "Просыпается якудза", "Просыпается мафия"]


def test_a_second_target_has_its_own_question():
    asked = [words("ru", "card-ask", role="journalist", ability=id) for id in ("compare", "compare-2")]
    assert asked == ["Кого сравниваем?", "С кем сравниваем?"]
