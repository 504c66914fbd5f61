"""The examples in the docs run, and the players' rules name every house rule."""

import doctest
import json
import re
from pathlib import Path

import msgspec
import pytest

from mafia.locales import LANGUAGES
from mafia.rules import HOUSE_RULE_VALUES, Role
from mafia.sheet import read_sheet, summarize
from mafia.sheet.record import DAY_KEYS, NIGHT_KEYS

DOCS = Path(__file__).parents[2] / "docs"
SHEET = (DOCS / "sheet.md").read_text(encoding="utf-8")


def blocks(kind):
    return re.findall(rf"```{kind}\n(.*?)```", SHEET, re.DOTALL)


def test_each_sheet_replays_to_the_json_below_it():
    replayed = [msgspec.json.encode(summarize(read_sheet(text.encode()).game)) for text in blocks("toml")]
    assert replayed
    assert [*map(json.loads, replayed)] == [*map(json.loads, blocks("json"))]


def test_every_key_of_a_round_is_documented():
    keys = [f"night.{key}" for key in NIGHT_KEYS if key not in set(Role)] + [f"day.{key}" for key in DAY_KEYS]
    assert [key for key in keys if f"`{key}" not in SHEET] == []


def test_the_library_examples_run():
    result = doctest.testfile(str(DOCS / "library.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_name_every_house_rule_and_value(language):
    text = "".join((DOCS / language / page).read_text(encoding="utf-8") for page in ("rules.md", "sport.md"))
    names = [name for key, values in HOUSE_RULE_VALUES.items() for name in (key, *values)]
    assert [name for name in names if isinstance(name, str) and f"`{name}`" not in text] == []
