"""Opened once, and then whole games with no network at all."""

import pytest
from playwright.sync_api import expect

from mafia.sheet import read_sheet
from scripts.render_voice import PACKS
from tests.browser.clips import Recorder
from tests.browser.judging import Judge
from tests.browser.kit import await_phase
from tests.browser.party import holding
from tests.browser.sitting import NAMES
from tests.browser.test_bots import play_until
from tests.browser.test_console import night, roll_call
from tests.browser.test_device import pass_round
from tests.browser.test_story import step_through
from tests.pocket.browser.kit import Owner, Phones, PocketGame, StaticHost, await_offline, code_of

DECK = {"mafia": 1, "commissar": 1, "doctor": 1}


@pytest.fixture(scope="module")
def in_flight(browser):
    host = StaticHost()
    phones = Phones(browser, host)
    page = phones.tab(phone := phones.phone())
    await_offline(page)
    page.close()
    assert not [path for path in host.served if path.startswith("/voice/en/") and path.endswith(".mp3")]
    # Any deck may be dealt in flight, in any theme.
    assert {f"/voice/ru/{path.name}" for path in (PACKS / "ru").iterdir()} <= set(host.served)
    packs = [path for path in host.served if path.endswith(".pack")]
    assert len(packs) == len(set(packs))
    phones.fly(phone)
    yield phones, phone
    phones.close()
    host.close()


@pytest.fixture
def page(in_flight):
    phones, phone = in_flight
    page = phones.tab(phone)
    await_offline(page)
    yield page
    page.close()
    assert phones.faults == []


def saved(page, button):
    with page.expect_download() as download:
        page.locator(f"[data-do={button}]").click()
    return download.value.path().read_bytes()


def test_a_judged_game_with_its_extras_and_protocol(page):
    PocketGame(page, "console", NAMES[:10], preset="sport", timers={}).press("start")
    await_phase(page, "deal")
    judge = Judge(page)
    judge.zero_night()
    judge.foul(6)
    judge.speeches({1: 5, 2: 6})
    judge.hands(7)
    assert judge.night(9, 5, 6) == ["untagged", "clean"]
    judge.keys(1, 2)
    judge.last_key(3)
    judge.until("speech")
    page.reload()
    judge.speeches({2: 7})
    judge.night(10, 0, 0)
    judge.until("over")
    judge.tap("[data-points='1']")
    judge.tap("[data-extra='0.3']")
    judge.press("protocol")
    totals = ["1,3", "1", "1", *["0"] * 5, "0,5", "0"]
    expect(page.locator(".paper [data-part=total]")).to_have_text(totals)


def test_a_game_on_one_device_with_its_voice_score_sheet_and_story(page):
    voice = Recorder(page)
    game = PocketGame(page, "device", cards=DECK, rules={"first_night": "full"})
    game.press("start")
    cards = pass_round(game, game.alive)
    [killer], (victim, accuser, *_) = cards["mafia"], cards["citizen"]
    game.skip_to("call", "mafia", each=voice.hear_out)
    game.tap(victim)
    page.wait_for_selector(f'.board [data-seat="{victim}"][aria-pressed=true]')
    game.skip_to("discussion", each=voice.hear_out)
    game.nominate((accuser, killer), (killer, accuser))
    game.skip_to("vote", each=voice.hear_out)
    game.jail(killer)
    game.skip_to("over", each=voice.hear_out)
    assert {"wake-mafia", f"killed {victim}", f"jailed {killer}", "winner-town"} <= set(voice.said())
    expect(page.locator(".scoreboard tbody tr")).to_have_count(7)

    assert read_sheet(saved(page, "sheet")).game.winner == "town"
    game.press("story")
    page.wait_for_selector(".story")
    assert step_through(page)[-1][0] == "Победа города"
    assert "Победа города" in saved(page, "save-story").decode()


def test_a_game_at_the_console_with_a_shared_screen_in_another_tab(page):
    game = PocketGame(page, "console", cards=DECK, rules={"first_night": "full"})
    screen = page.context.new_page()
    screen.goto(f"{page.url}/screen")
    await_phase(screen, "lobby")
    game.press("start")
    await_phase(page, "deal")
    roll_call(game, ["mafia", "commissar", "doctor", *["citizen"] * 4])
    night(game, mafia=7, commissar=1, doctor=2)
    game.announce()
    assert game.alive == [1, 2, 3, 4, 5, 6]
    game.nominate((2, 1), (1, 2))
    game.jail(1)
    game.announce()
    for shown in page, screen:
        expect(shown.locator("[data-winner=town]")).to_be_visible()
    screen.close()


def test_a_game_with_bots(page):
    page.locator("[data-do=solo]").click()
    await_phase(page, "deal")
    with holding(page):
        expect(page.locator("[data-card]")).to_be_visible()
    play_until(page, "discussion")
    expect(page.locator("[data-statement]").first).to_be_attached()
    # At people's pace a game takes minutes, so the bots finish it alone.
    owner = Owner(page, code_of(page)).look()
    if not owner.table["players"][0]["out"]:
        owner.do("remove", member=owner.me["member"])
    play_until(page, "over")
    expect(page.locator("[data-winner]")).to_be_visible()


def test_the_lobby_advises_on_a_deck(page):
    PocketGame(page, "device")
    page.wait_for_selector("[data-balance=known]")
