"""The voice of a deck: copies, a table's own cards, a theme, and which clips are fetched for them."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.render_voice import STRESS, phrases
from tests.browser.aloud import Aloud
from tests.browser.test_voice import FULL_NIGHT, SPEECH_ENGINE, tap


@pytest.fixture
def server(lasting_server):
    return lasting_server


def own(n, name, **face):
    ability = {"id": "block", "effect": {"type": "block"}, "wakes": n}
    return {"id": f"own_{n}", "team": "town", "face": {"name": name, **face}, "abilities": [ability]}


def test_a_themed_table_hears_its_copies_apart_and_fetches_only_what_it_hears(devices):
    cards = {"mafia": 1, "yakuza": 1, "bodyguard": 2}
    with Aloud(devices, 8, cards=cards, theme="kids", **FULL_NIGHT) as party:
        asked = []
        party.screen.on("request", lambda request: asked.append(urlsplit(request.url).path))
        party.deal()
        assert party.go("call", "yakuza")[-2:] == ["sleep-mafia", "wake-yakuza"]
        called = ["name-bodyguard", "list-item {}", "wake", "cue-bodyguard"]
        assert party.go("call", "bodyguard")[1:] == [one.format(1) for one in called]
        party.skip_to("rest")
        assert party.go("call", "bodyguard")[1:] == [one.format(2) for one in called]
        party.go("discussion")
        heard = party.voice.files()

    assert {path.removeprefix("/voice/") for path in asked if path.endswith(".mp3")} - set(heard) <= {
        f"effects/{name}.mp3" for name in ("dusk", "dawn", "night", "alarm")
    }
    spoken = phrases("ru")
    texts = {
        f"ru/{clip.file}": clip.text.replace(STRESS, "")
        for phrase in spoken
        for wording in spoken.get(f"kids/{phrase}", spoken[phrase])
        for sentence in wording
        for clip in sentence.clips
    }
    script = " ".join(texts[file] for file in heard)
    assert "Рыси засыпают. Внимание, медведь, Номер один, Откройте глаза." in script
    assert "Город" not in script


def test_two_cards_of_a_tables_own_are_told_apart_by_clips_and_said_by_the_devices_voice(devices):
    cards = [own(1, "Ведьма"), own(2, "Леший"), own(3, "Кикимора", wake="Из болота встаёт <кикимора>🐸")]
    deck = {"mafia": 1, "own_1": 1, "own_2": 2, "own_3": 1}
    with Aloud(devices, 7, own=cards, cards=deck, **FULL_NIGHT) as party:
        seats = party.deal()
        phone = party.phone(seats["own_1"])
        expect(phone.locator("body")).not_to_contain_text("особая роль")
        phone.locator(".hold-card button").hover()
        phone.mouse.down()
        expect(phone.locator("body")).to_contain_text("«1-я особая роль»")
        phone.mouse.up()
        tap(phone, "menu", "rules")
        expect(phone.locator("[data-role=own_2]")).to_contain_text("«2-я особая роль»")

        assert party.go("call", "own_1")[-2:] == ["special-1", "wake"]
        assert party.go("call", "own_2") == ["sleep", "special-2", "list-item 1", "wake"]
        party.screen.evaluate(f"() => {{ {SPEECH_ENGINE} }}")
        assert party.go("call", "own_3") == []
        _, second, _, third = party.screen.evaluate("spoken")
        assert second.startswith("local: Леший номер 2, откройте глаза.")
        assert third.split() == ["local:", "Из", "болота", "встаёт", "кикимора"]


def test_a_line_that_borrows_its_number_and_one_that_counts(devices):
    with Aloud(devices, 5, rules={"fouls": True}) as party:
        party.deal()
        party.go("discussion")
        for count, phrase in enumerate(("foul", "foul-2"), 1):
            party.owner.do("foul", seat=4, count=count)
            party.voice.await_said(phrase)
        assert party.news() == ["foul 4", "foul-2 4"]
