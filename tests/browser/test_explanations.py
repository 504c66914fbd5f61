"""A wrong number, a wrong address and a vote that nobody cast are each explained."""

import pytest
from playwright.sync_api import expect

from mafia.locales import words
from tests.browser.flaws import flaws
from tests.browser.kit import Puppet, await_phase
from tests.browser.party import NAMES
from tests.browser.pictures import photograph


@pytest.fixture
def server(lasting_server):
    return lasting_server


def enter(page, typed):
    page.locator("input[name=code]").fill(typed)
    page.locator("[data-do=enter]").click()


def test_a_mistyped_number_is_never_taken_for_another_rooms(devices, gather):
    code, page = gather(1).code, devices.phone()
    for typed, said in (
        (code + "0", words("ru", "home-code-length", n=7)),
        (code[:5], words("ru", "home-code-length", n=5)),
        ("http://10.0.0.123/", words("ru", "home-code-link")),
    ):
        enter(page, typed)
        expect(page.locator(".toast")).to_have_text(said)
        expect(page.locator("input[name=code]")).to_have_value(typed)
    photograph(page, "explained-number")
    enter(page, code + "0" * 12)
    expect(page.locator("h1")).to_have_text(words("ru", "trouble-no-link"))
    page.locator("[data-do=home]").click()
    enter(page, f"Заходи: http://192.168.1.5:8000/{code}?from=chat2.")
    await_phase(page, "lobby")


@pytest.mark.parametrize(("language", "path"), [("ru", "/8367100"), ("en", "/rooms/123456/x")])
def test_a_wrong_address_gets_a_page_in_the_readers_language(devices, language, path):
    page = devices.phone(locale=language)
    assert page.goto(path).status == 404
    expect(page.locator("h1")).to_have_text(words(language, "trouble-lost"))
    photograph(page, f"explained-lost-{language}")
    assert flaws(page) == []
    page.locator("[data-do=home]").click()
    expect(page.locator("[data-way=table]")).to_be_visible()
    # Chromium reports the status itself.
    assert ["404" in fault for fault in devices.faults] == [True]
    devices.faults.clear()


def test_votes_by_default_are_explained_in_the_history_and_the_story(devices, gather):
    party = gather(6, "online", rules={"ballot": "open"}, timers={"last_word": 30})
    party.start()
    party.go_to("vote")
    for seat, target in {1: 6, 2: 6, 3: 1, 6: 1}.items():
        party.answer(seat, target)
    party.next()
    party.seats[6].do("state", kind="check", target=1, mafia=True)
    page = party.phone(devices, 1)
    party.next()
    party.show(page)
    photograph(page, "explained-verdict")
    page.locator("[data-do=menu]").click()
    page.locator("[data-do=history]").click()
    note = page.locator("dialog [data-ballot=vote] [data-default-votes]")
    expect(note).to_have_text("2 голоса не поданы: по правилам их получает последний кандидат.")
    note.scroll_into_view_if_needed()
    photograph(page, "explained-history")
    assert flaws(page) == []
    page.keyboard.press("Escape")

    party.remove(*party.holders("mafia"))
    page.locator("[data-do=story]").click()
    page.locator("[data-do=story-on]").click()
    told = page.locator(".story-panel > p:not(.story-note)")
    expect(told).to_contain_text(["по умолчанию — 2", "получает последний кандидат", "блеф", "В тюрьму"])
    photograph(page, "explained-story")


def test_a_hosts_totals_say_who_gets_the_hands_that_stayed_down(devices, server):
    token = "the-hosts-own-long-token"
    code = server.http("/api/rooms", {"way": "console", "token": token})["code"]
    host = Puppet(server, code, token=token)
    host.do("add-guests", names=", ".join(NAMES[:9]))
    host.do("configure", rules={"ballot": "open"}, real_cards=False)
    host.do("start", step=host.table["step"])
    while host.table["phase"] != "vote":
        host.do("next", step=host.table["step"])
    host.do("give-totals", step=host.table["step"], counts=[[1, 2]])
    page = devices.phone(f"/{code}", token=token)
    page.locator("[data-do=menu]").click()
    page.locator("[data-do=history]").click()
    expect(page.locator("dialog [data-default-votes]")).to_have_text(words("ru", "ballot-default-hands"))
    host.close()
