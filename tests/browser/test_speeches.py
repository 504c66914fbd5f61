"""Speeches in turn: who has the floor, and for how long, shows on every screen of every way to play."""

import pytest
from playwright.sync_api import expect

from mafia.locales import words
from tests.browser.aloud import Aloud
from tests.browser.flaws import flaws
from tests.browser.kit import await_phase, make_room
from tests.browser.party import LONG_NAMES, NAMES
from tests.browser.pictures import photograph
from tests.browser.sitting import NO_TIMERS, Sitting
from tests.browser.test_taps import tap_twice

SPEECHES = {"rules": {"speeches": True}}
UNHURRIED = {**SPEECHES, "timers": {**NO_TIMERS, "speech": 900}}


@pytest.fixture
def server(lasting_server):
    return lasting_server


def inspect(page, name):
    photograph(page, f"speech-{name}")
    assert flaws(page) == []


def expect_floor(page, selector, name, following):
    expect(page.locator(selector)).to_contain_text(name)
    expect(page.locator(".countdown:visible").first).to_contain_text("1")
    expect(page.locator(f'[data-next-floor="{following}"]')).to_be_visible()


def test_the_owner_turns_them_on_and_the_rules_in_force_follow(devices):
    page = devices.phone()
    make_room(page, "online")
    page.locator("[data-do=settings]").click()
    page.locator("[data-tab=timers]").click()
    expect(page.locator("[data-timer=vote]")).to_be_visible()
    expect(page.locator("[data-timer=speech]")).to_have_count(0)
    page.locator("[data-tab=rules]").click()
    page.get_by_label(words("ru", "rule-speeches.true")).click()
    expect(page.locator(".amended[data-rule=speeches]")).to_be_visible()
    inspect(page, "setting")
    page.locator("[data-tab=timers]").click()
    expect(page.locator("[data-timer=speech]")).to_contain_text("1 мин")
    page.keyboard.press("Escape")
    page.locator("[data-do=menu]").click()
    page.locator("dialog [data-do=rules]").click()
    expect(page.locator("[data-rules=day]")).to_contain_text("даёт слово каждому по кругу")
    expect(page.locator("[data-rules=timers]")).to_contain_text(words("ru", "setting-timer-speech"))


def test_at_a_table_the_speaker_or_the_owner_ends_a_speech_in_one_tap(devices, gather):
    names = LONG_NAMES[:9]
    party = gather(names, **SPEECHES, timers={"speech": 900})
    party.start()
    party.go_to("speech")
    devices.real_time = True
    owner = party.phone(devices, 1)
    second, screen = party.phone(devices, 2), party.show(devices.laptop(f"/{party.code}/screen"))
    expect_floor(screen, ".table-floor", names[0], 2)
    expect_floor(second, "[data-advice]", names[0], 2)
    expect(second.locator("[data-next-floor]")).to_have_text(words("ru", "next-floor.you"))
    expect(second.locator(".stage-dock [data-do=ready], [data-do=end-speech]")).to_have_count(0)
    for page, name in (owner, "speaker"), (second, "listener"), (screen, "projector"):
        inspect(page, name)

    # The second tap lands on the button that would end the next speech.
    tap_twice(owner, "[data-do=ready]", "[data-do=end-speech]")
    second.reload()
    expect(second.locator("[data-question=nominate] h2")).to_have_text(words("ru", "ask-speech"))
    assert party.table["floor"] == 2
    inspect(owner, "owner")
    second.locator('[data-seat="5"]').click()
    second.locator("[data-do=confirm]").click()
    expect(second.locator("[data-advice] h2")).to_have_text(words("ru", "advice-speak"))
    assert party.table["picks"] == [[2, 5]]
    second.reload()
    second.locator("[data-do=ready]").click()
    expect_floor(owner, "[data-advice]", names[2], 4)
    tap_twice(owner, "[data-do=end-speech]", '[data-next-floor="5"]')
    expect_floor(screen, ".table-floor", names[3], 5)

    # With two of the mafia, no one removal ends the game.
    party.remove(4)
    expect_floor(screen, ".table-floor", names[4], 6)
    inspect(screen, "projector-removal")
    inspect(second, "listener-removal")


def test_online_only_the_speaker_writes(devices, gather):
    party = gather(6, "online", **SPEECHES, timers={"speech": 900})
    party.start()
    party.go_to("speech")
    page = party.phone(devices, 2)
    expect_floor(page, "[data-advice]", NAMES[0], 2)
    inspect(page, "online")
    page.locator("[data-do=chat]").click()
    label = page.locator(".chat-form label")
    expect(label).to_have_text(words("ru", "chat-closed.floor", player=f"№1 {NAMES[0]}"))
    page.locator("#chat-text").fill("Я за город")
    expect(page.locator("[data-do=send]")).to_have_attribute("aria-disabled", "true")
    inspect(page, "online-closed")

    party.owner.do("ready", step=party.table["step"], seat=1)
    expect(label).to_have_text(words("ru", "chat-write-all.floor"))
    page.locator("[data-do=send]").click()
    expect(page.locator(".chat-log [data-said]")).to_have_text("Я за город")
    inspect(page, "online-open")
    page.locator("[data-do=to-game]").click()
    page.locator("[data-do=ready]").click()
    expect_floor(page, "[data-advice]", NAMES[2], 4)


def test_among_bots_a_speaker_has_the_statements_and_the_bots_speak_in_their_turn(devices, gather):
    party = gather(1, "online", **SPEECHES, timers={"speech": 900})
    party.owner.do("add-bots", count=3)
    party.start()
    party.go_to("speech")
    page = party.phone(devices, 1)
    expect(page.locator("[data-remark=suspect]")).to_be_visible()
    inspect(page, "bots")
    page.locator("[data-remark=suspect]").click()
    page.locator('dialog [data-seat="3"]').click()
    expect(page.locator(".latest-talk [data-statement=suspect]")).to_be_visible()
    page.locator("[data-do=ready]").click()
    await_phase(page, "discussion")


def test_the_shared_device_ends_a_guests_speech_and_tells_it_to_the_bots(devices):
    with Sitting(devices, "table", NAMES[:2], **UNHURRIED) as game:
        page = game.page
        game.seat_phones(*NAMES[2:4])
        game.owner.do("add-bots")
        game.command("start")
        game.skip_to("speech")
        expect_floor(page, ".entry-ask h2", NAMES[0], 2)
        inspect(page, "shared")
        game.press("relay")
        page.locator("[data-remark=trust]").click()
        page.locator('dialog [data-seat="2"]').click()
        expect(page.locator("[data-statement=trust]")).to_have_count(1)
        game.close_step()
        game.close_step()
        expect_floor(page, ".table-floor", NAMES[2], 4)
        expect(game.button("relay")).to_have_count(0)
        inspect(page, "shared-phone")
        game.close_step("end-speech")


def test_one_device_passes_the_floor_round_and_then_opens_the_discussion(devices):
    with Sitting(devices, "device", NAMES[:4], **UNHURRIED) as game:
        page = game.page
        game.command("start")
        game.skip_to("speech")
        expect_floor(page, ".entry-ask h2", NAMES[0], 2)
        inspect(page, "device")
        page.locator('[data-seat="3"]').click()
        expect(page.locator('[data-seat="3"]')).to_have_attribute("aria-pressed", "true")
        game.close_step()
        page.reload()
        expect_floor(page, ".entry-ask h2", NAMES[1], 3)
        game.close_step()
        game.close_step()
        expect(page.locator(".entry-ask h2")).to_contain_text(NAMES[3])
        expect(page.locator("[data-next-floor]")).to_have_count(0)
        game.close_step()
        await_phase(page, "discussion")
        expect(page.locator('[data-seat="1"] .tile-names')).to_contain_text("3")


def test_a_consoles_speaker_reaches_the_projector_and_an_undo_gives_the_floor_back(devices):
    with Sitting(devices, "console", NAMES[:9], real_cards=False, **UNHURRIED) as game:
        page, screen = game.page, devices.laptop(f"/{game.code}/screen")
        game.command("start")
        game.skip_to("speech")
        for seat in 1, 2:
            expect_floor(page, ".entry-ask h2", NAMES[seat - 1], seat + 1)
            expect_floor(screen, ".table-floor", NAMES[seat - 1], seat + 1)
            game.close_step()
        inspect(page, "console")
        inspect(screen, "console-projector")
        game.close_step("undo")
        expect_floor(screen, ".table-floor", NAMES[1], 3)
        game.owner.do("remove", member=game.table["players"][1]["member"])
        expect_floor(page, ".entry-ask h2", NAMES[2], 4)


def test_the_voice_gives_each_player_the_floor(devices):
    with Aloud(devices, **{**UNHURRIED, "night": "together"}) as party:
        party.deal()
        assert party.go("speech")[-2:] == ["speeches", "speech 1"]
        assert party.go("discussion") == ["speech 2", "speech 3", "speech 4", "discussion-nominate"]
