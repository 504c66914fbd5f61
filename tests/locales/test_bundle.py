"""Messages are parsed one at a time, and come out as they would from a whole catalogue."""

import re
from random import Random

import pytest
from fluent.runtime import FluentBundle, FluentResource

from mafia.locales import FOLDER, Tongue, words
from mafia.locales.bundle import Bundle
from mafia.locales.cards import card_messages, own_messages
from mafia.locales.sources import entries
from tests.rules.own import random_own


@pytest.mark.parametrize("language", ["ru", "en"])
def test_each_message_reads_as_fluent_has_it(language):
    tongue = Tongue(language, random_own(Random(1)))
    files = (path.read_text("utf-8") for path in (FOLDER / language).glob("*.ftl"))
    whole, names, arguments = FluentBundle([language], use_isolating=False), set(), {}
    for source in (*files, card_messages(language), own_messages(tongue)):
        whole.add_resource(FluentResource(source), allow_overrides=True)
        names |= {name for name in entries(source) if not name.startswith("-")}
        arguments |= dict.fromkeys(re.findall(r"\$([\w-]+)", source), "own_1")
    assert len(names) > 2000
    for name in names:
        entry = whole.get_message(name)
        for suffix, pattern in {"": entry.value, **entry.attributes}.items():
            if pattern:
                said = words(tongue, f"{name}.{suffix}", **arguments)
                assert (said, []) == whole.format_pattern(pattern, arguments), name


def test_a_message_brings_all_that_it_refers_to_and_no_more():
    source = """
-boss = { $case ->
   *[plain] дон
    [to] дону
  }
  .gender = masculine
gift = { -boss.gender ->
   *[masculine] {
        note.short } { -boss(case: "to") }
  }
note = { gift }
  .short = Привет
other = { gift }
"""
    read = []

    class Watched(dict):
        def __getitem__(self, name):
            read.append(name)
            return super().__getitem__(name)

    bundle = Bundle("ru", Watched(entries(source)))
    assert bundle.render("gift", {}) == "Привет дону"
    assert {*read} == {"gift", "note", "-boss"}
    with pytest.raises(LookupError):
        bundle.render("missing", {})
