"""The sport game with no judge: from the lobby to the ending, online with nine bots."""

import secrets

import pytest
from playwright.sync_api import TimeoutError as Late
from playwright.sync_api import expect

from tests.browser.kit import Puppet, Server, await_phase, axe_violations, make_room, phase_of, sit
from tests.browser.party import holding
from tests.browser.pictures import photograph

# What a player taps, the first that is on show.
TAPS = [
    "[data-do=hurry]",
    "[data-do=yes]",
    "[data-question=lift] [data-do=aye]",
    "[data-do=confirm]",
    "[data-answer=waiting] [data-seat]:not([aria-disabled=true])",
    "[data-do=ready]",
    "[data-do=onward]",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAFIA_BOT_PACE", "0.01")
        server.start()
    yield server
    server.kill()


def skip_the_wait(owner):
    """A night or a vote in which everyone has chosen would stay open for some seconds more."""
    table, answered = owner.table, all(asked["picked"] is not None for asked in owner.me["questions"])
    if answered and (table["phase"] == "night" or table["timer"]["closes_at"]):
        owner.send("next", step=table["step"])


def play_until(page, owner, goal):
    while not page.locator(goal).count():
        page.wait_for_selector(", ".join([*TAPS, goal]))
        control = next((found for tap in TAPS if (found := page.locator(tap)).count()), None)
        try:
            if control and not page.locator(goal).count():
                photograph(page, "sport-{1:03}-{0}".format(*phase_of(page)))
                control.last.click(timeout=2000)
                skip_the_wait(owner.look())
        except Late:
            continue  # The game moved on under the finger.


def test_a_newcomer_practises_with_nine_bots(devices, server):
    token = secrets.token_hex(16)
    page = devices.phone(token=token)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    owner = Puppet(server, make_room(page, "online"), token=token)
    sit(page, "Аня")
    page.locator("[data-do=settings]").click()
    page.locator("[data-tab=rules]").click()
    expect(page.locator("[data-rule=ballot] input")).to_have_count(2)
    expect(page.locator("[data-rule=shooting], [data-rule=withdraw]")).to_have_count(0)
    assert [url for url in asked if "sport" in url] == []

    page.locator("[data-setting=preset] label").last.click()
    expect(page.locator("[data-rule]")).to_have_count(10)
    photograph(page, "sport-options")
    page.locator("[data-tab=deck]").click()
    expect(page.locator("dialog [data-card=commissar]")).to_contain_text("шериф", ignore_case=True)
    expect(page.locator("[data-do=library], [data-setting=theme]")).to_have_count(0)
    photograph(page, "sport-deck")
    page.keyboard.press("Escape")
    expect(page.locator("#start-note")).to_contain_text("Не хватает: 9")
    photograph(page, "sport-lobby")
    page.locator("[data-do=fill]").click()
    expect(page.locator("[data-do=fill]")).to_have_count(0)
    page.locator("[data-do=start]").click()
    await_phase(page, "deal")
    with holding(page):
        expect(page.locator("[data-card]")).to_be_visible()

    play_until(page, owner, "[data-phase=speech] [data-question=nominate]")
    expect(page.locator("[data-do=ready]")).to_have_text("У меня всё")
    assert axe_violations(page) == []
    play_until(page, owner, "[data-phase=over]")
    expect(
        page.get_by_text("Победа красных")
        .or_(page.get_by_text("Победа чёрных"))
        .or_(page.get_by_text("Ничья"))
        .first
    ).to_be_visible()
    photograph(page, "sport-over")
    owner.close()
