"""What holds on every screen of a game: accessibility, fit, and the weight of the first visit."""

import pytest
from playwright.sync_api import expect

from tests.browser.flaws import SMALL_TARGETS, SPILLS, flaws
from tests.browser.kit import PHONE, await_phase, sit
from tests.browser.party import LONG_NAMES, holding
from tests.browser.tour import RULES, tour

LAPTOP = {"width": 1440, "height": 800}


@pytest.fixture
def server(lasting_server):
    return lasting_server


def test_every_screen_of_a_game_is_accessible_in_both_themes_and_fits(devices, gather):
    party = gather(LONG_NAMES[:5], **RULES)
    stops = tour(party, devices.phone(), devices.laptop(f"/{party.code}/screen"))
    found = {name: flaws(page) for name, page in stops}
    assert {"deal", "night", "vote", "check", "screen-vote", "ending"} <= set(found)
    assert {name: each for name, each in found.items() if each} == {}


def test_so_are_the_screens_round_the_game(devices, gather):
    party = gather(LONG_NAMES[:5], "online")
    page = party.phone(devices, 1, locale="en-US")
    page.wait_for_selector(".qr path")
    found = {"lobby": flaws(page)}
    page.set_viewport_size(LAPTOP)
    page.wait_for_selector(".chat")
    found["wide-lobby"] = flaws(page)
    page.set_viewport_size(PHONE)
    party.start()
    party.go_to("discussion")
    party.seats[4].do("say", channel="all", text="Ж" * 500)
    found["online"] = flaws(party.show(page))
    page.locator("[data-do=chat]").click()
    expect(page.locator(".chat [data-said]")).to_be_visible()
    found["chat"] = flaws(page)
    page.set_viewport_size(LAPTOP)
    expect(page.locator(".round-table")).to_be_visible()
    found["laptop"] = flaws(page)
    page.locator("[data-do=menu]").click()
    page.locator("[data-do=players]").click()
    page.locator("dialog [data-seat='4']").click()
    page.locator("[data-do=remove]").click()
    found["removal"] = flaws(page)

    latecomer = devices.phone(f"/{party.code}")
    latecomer.wait_for_selector(".screen [data-do=join]")
    found["latecomer"] = flaws(latecomer)
    devices.server.kill()
    latecomer.wait_for_selector("[data-notice=offline]")
    found["offline"] = flaws(latecomer)
    devices.server.start()
    latecomer.goto("/100000" if party.code != "100000" else "/100001")
    latecomer.wait_for_selector("[data-trouble=no-room]")
    found["no-room"] = flaws(latecomer)
    assert {name: each for name, each in found.items() if each} == {}


def test_thirty_seats_fit_a_phone_and_do_not_overlap_on_the_shared_screen(devices, gather):
    party = gather(LONG_NAMES)
    party.start()
    party.go_to("night")
    phone = party.phone(devices, 1)
    expect(phone.locator("[data-seat='30']")).to_be_in_viewport(ratio=1)
    assert phone.evaluate(SPILLS) + phone.evaluate(SMALL_TARGETS) == []

    party.go_to("vote")
    for seat in party.alive[1:]:
        party.answer(seat, party.alive[seat % 30])
    screen = devices.laptop(f"/{party.code}/screen")
    expect(screen.locator(".chair-label")).to_have_count(30)
    expect(screen.locator(".chair .seat-count")).to_have_count(29)
    boxes = screen.locator(".chair-token, .chair-label > *").evaluate_all(
        "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
    )
    for index, one in enumerate(boxes):
        for other in boxes[:index]:
            across = min(one["right"], other["right"]) - max(one["left"], other["left"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            assert min(across, down) < 1, (one, other)

    party.remove(*party.holders("maniac"), *party.holders("mafia"))
    expect(screen.locator(".scoreboard tbody tr")).to_have_count(30)
    for column in screen.locator(".scoreboard tbody").all():
        expect(column).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("way", ["table", "online"])
def test_a_first_visit_is_at_most_150_kb(devices, gather, way):
    """From the link to the first night, in Russian, whose words and letters weigh more.

    Online, the host's recordings come besides, from the deal on.
    """
    party = gather(4, way)
    phone = devices.phone("about:blank")
    network = phone.context.new_cdp_session(phone)
    network.send("Network.enable")
    urls, sizes = {}, {}
    network.on(
        "Network.requestWillBeSent", lambda sent: urls.update({sent["requestId"]: sent["request"]["url"]})
    )
    network.on(
        "Network.loadingFinished", lambda got: sizes.update({got["requestId"]: got["encodedDataLength"]})
    )
    phone.goto(f"/{party.code}")
    sit(phone, "Даша")
    party.start()
    with holding(phone):
        expect(phone.locator("[data-card]")).to_be_visible()
    party.go_to("night")
    await_phase(phone, "night")
    phone.evaluate("document.fonts.ready")
    phone.wait_for_load_state("networkidle")
    recordings = {id for id in urls if way == "online" and "/voice/" in urls[id]}
    assert 50_000 < sum(sizes[id] for id in sizes.keys() - recordings) <= 150_000
