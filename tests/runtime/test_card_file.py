"""A file of cards is given back in one form, or its flaw is placed."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from msgspec import to_builtins

from mafia.rules import CLASSIC, own_cards
from mafia.runtime.answers.card_file import check_file
from tests.rules.own import random_own

WITCH = {"id": "own_witch", "team": "town", "face": {"name": "Ведьма"}}
DECK = {"name": "Дача", "preset": "classic", "rules": to_builtins(CLASSIC.rules)}


def check(**fields):
    return check_file(json.dumps({"format": "mafia-cards", "version": 1, **fields}).encode())


def second(**fields):
    return {"cards": [WITCH, {**WITCH, "id": "own_other", **fields}]}


def test_any_cards_come_back_playing_as_they_did_and_are_then_left_alone():
    for seed in range(10):
        own = random_own(Random(seed))
        cards = check(cards=to_builtins(own)).file.cards
        assert own_cards(cards) == own
        assert check(cards=to_builtins(cards)).file.cards == cards


def test_a_decks_amendments_are_counted():
    assert check(deck={**DECK, "rules": {**DECK["rules"], "confirm": True, "fouls": True}}).amended == 2


@pytest.mark.parametrize(
    ("file", "flaw"),
    [
        (second(wings=2), ("unknown-key", "wings", 2)),
        (second(**{"a` - at `$.cards[7]": 2}), ("unknown-key", "a` - at `$.cards[7]", 2)),
        (second(abilities=[{"id": "a"}]), ("missing-key", "abilities[0].effect", 2)),
        (second(wins="always"), ("bad-value", "wins = 'always'", 2)),
        (second(face={"name": "я" * 25}), ("bad-value", "face.name", 2)),
        (second(face={"name": "Я", "picture": "http://x"}), ("bad-value", "face.picture", 2)),
        ({"cards": [None]}, ("bad-value", "cards", 1)),
        ({"script": ""}, ("unknown-key", "script", 0)),
        ({"deck": {**DECK, "cards": {"own_gone": 1}}}, ("missing-card", "own_gone", 0)),
        ({"deck": {**DECK, "theme": "space"}}, ("bad-value", "deck.theme", 0)),
        ({"deck": {**DECK, "preset": "x"}}, ("bad-value", "deck.preset = 'x'", 0)),
    ],
)
def test_a_flaw_names_its_field_and_its_card(file, flaw):
    verdict = check(**file)
    assert verdict.file is None
    assert (verdict.flaw.cause, verdict.flaw.key, verdict.flaw.card) == flaw


def test_what_the_rules_refuse_keeps_its_refusal():
    missing = check(**second(knows="own_gone")).flaw
    assert (missing.refusal.code, missing.card) == ("card-no-such-card", 2)
    crowd = check(cards=[{**WITCH, "id": f"own_{n}"} for n in range(13)]).flaw
    assert (crowd.refusal.code, crowd.card) == ("cards-too-many", 0)


@pytest.mark.parametrize("body", [b"", b"\xff", b"[" * 9000, b'{"format": "\\ud800"}'])
def test_what_is_not_a_file_is_a_flaw_and_no_fault(body):
    assert check_file(body).flaw.cause == "bad-value"


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_guides_example_is_a_sound_file(language):
    guide = (Path(__file__).parents[2] / "docs" / language / "own-cards.md").read_text(encoding="utf-8")
    example = re.search(r"```json(.*?)```", guide, re.DOTALL)[1]
    assert check_file(example.encode()).file.cards[0].abilities[0].uses == 2
