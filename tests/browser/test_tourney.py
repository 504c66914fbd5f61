"""A tournament's pages on a phone. tests/tournament plays a whole one."""

import itertools
import re

from playwright.sync_api import expect

from mafia.locales import words
from tests.browser.flaws import flaws
from tests.browser.organising import FIELD, Organiser, do, view

NAMES = [*FIELD[:11], "<b>Александра Константинопольская"]


def test_an_organiser_a_judge_and_a_player_each_have_their_page(devices):
    organiser = Organiser(page := devices.phone("/clubs"))
    organiser.fill(NAMES, 6)
    for pair in itertools.combinations(NAMES[:3], 2):
        organiser.keep_apart(*pair)
    page.reload()
    do(page, "save-plan")
    expect(page.locator("[data-complaint]")).to_have_text(
        words("ru", "refusal-seating-group", seat=NAMES[0], n=3)
    )
    assert flaws(page) == []
    page.locator("[data-part=apart] summary").click()
    for _ in range(3):
        page.locator("[data-part=apart] button").first.click()
    organiser.seat()
    assert flaws(page) == []

    (first,), (second,) = organiser.seating(1), organiser.seating(2)
    resting = next(name for name in second if name not in first)
    player = devices.phone(organiser.link("players-link"), locale="en-GB")
    player.get_by_role("button", name=resting).click()
    player.reload()
    expect(player.locator("[data-next]")).to_have_attribute("data-next", f"2-1-{second.index(resting) + 1}")
    expect(player.locator("[data-next]")).to_contain_text("You rest in round 1")
    assert flaws(player) == []

    judge = devices.phone(organiser.link("judge-1"))
    expect(judge.locator("[data-round='1'] bdi")).to_have_text(first)
    assert ("judge=" in judge.url, flaws(judge)) == (False, [])
    do(judge, "console", "broadcast", "share-cards")
    overlay = devices.phone(judge.locator("[data-overlay=secret] [data-link]").text_content())
    expect(overlay.locator(".overlay-name")).to_have_count(10)
    judge.keyboard.press("Escape")
    do(judge, "my-table", "console-2", "yes")
    expect(overlay.locator(".overlay-now")).to_contain_text("Игра 2")
    overlay.close()
    do(judge, "my-table")
    do(page, "judge-1", "revoke", "yes")
    expect(page.locator(".toast").last).to_have_text(words("ru", "tourney-revoke.done"))
    page.keyboard.press("Escape")
    judge.reload()
    expect(judge.locator(".error")).to_have_text(words("ru", "refusal-tourney-judge"))
    judge.close()

    organiser.type_in(1, 1, don=2, blacks=(3, 4), sheriff=5, winner=1)
    view(player, "standings")
    expect(player.locator("[data-places] [data-figure=total]")).to_have_text(["1"] * 3 + ["0"] * 7)
    do(player, "projector")
    expect(player.locator(".tourney-slide [data-player]")).to_have_count(10)
    view(page, "seating")
    page.evaluate("() => { window.print = () => {} }")
    do(page, "print")
    expect(page.locator(".paper li")).to_have_count(72)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1
    # Chromium itself reports each refusal of the revoked link.
    devices.faults[:] = [fault for fault in devices.faults if "status of 403" not in fault]
