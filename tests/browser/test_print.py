"""What Chromium really prints, with backgrounds off, and the finale on every screen."""

import re
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.kit import PHONE, axe_violations
from tests.browser.party import LONG_NAMES, Party
from tests.browser.test_story import MARKUP, play_to_the_end

MILLIMETRE = 96 / 25.4
SPILLS = """boxes => boxes.filter(box => {
  const text = box.firstElementChild;
  return text.offsetHeight > box.clientHeight || text.scrollWidth > box.clientWidth;
}).map(box => box.textContent)"""


@pytest.fixture
def server(lasting_server):
    return lasting_server


def pages(page):
    """How many sheets of A4 the page prints. No text may have left its box."""
    page.evaluate("document.fonts.ready")
    sizes = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", page.pdf(prefer_css_page_size=True))
    assert {(int(width) // 2, int(height) // 2) for width, height in sizes} == {(297, 420)}
    assert page.locator(".paper :is(.fit, .rules-sheet)").evaluate_all(SPILLS) == []
    return len(sizes)


def boxes(page, sheet):
    cards = page.locator(".paper-page").nth(sheet).locator("li")
    return cards.evaluate_all(
        """cards => cards.map(card => {
          const [box, page] = [card, card.closest(".paper-page")].map(one => one.getBoundingClientRect());
          return [box.left - page.left, page.right - box.right, box.top - page.top, box.width, box.height];
        })"""
    )


def test_the_owner_prints_cards_seats_and_rules(gather, devices):
    party = gather(LONG_NAMES[:11], cards={"mafia": 2, "don": 1, "doctor": 2, "commissar": 1})
    phone = party.phone(devices, 1)
    phone.locator("[data-do=print-shop]").click()
    cards = phone.locator(".paper [data-card]")
    expect(cards).to_have_count(11)
    printed = cards.evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert {role: printed.count(role) for role in printed} == party.table["deck"]
    expect(phone.locator(".paper .paper-card-name", has_text="№")).to_have_text(["Доктор №1", "Доктор №2"])
    assert axe_violations(phone) == []
    assert pages(phone) == 2

    phone.get_by_role("switch", name="С рубашками").click()
    expect(phone.locator("[data-do=print]")).to_contain_text("4")
    assert pages(phone) == 4
    phone.emulate_media(media="print")
    phone.set_viewport_size({"width": round(210 * MILLIMETRE), "height": 640})
    for (left, right, top, *size), back in zip(boxes(phone, 2), boxes(phone, 3), strict=True):
        assert back == pytest.approx([right, left, top, *size], abs=0.1)
        assert size == pytest.approx([63 * MILLIMETRE, 88 * MILLIMETRE], abs=0.1)
    phone.emulate_media(media="null")
    phone.set_viewport_size(PHONE)

    phone.get_by_role("radio", name="Номерки").click()
    expect(phone.locator(".paper .tent-name")).to_have_count(22)
    assert pages(phone) == 3
    party.remove(11, 10, 9)
    phone.get_by_role("switch", name="С именами").click()
    expect(phone.locator(".paper .tent-side")).to_have_text([str(1 + at // 2) for at in range(16)])

    phone.get_by_role("radio", name="Правила").click()
    expect(phone.locator(".paper [data-role]")).to_have_count(5)
    assert pages(phone) == 1
    phone.keyboard.press("Escape")
    expect(phone.locator(".paper")).to_have_count(0)


@pytest.mark.parametrize("locale", ["ru-RU", "en-GB"])
def test_the_whole_librarys_rules_fit_one_page_in_readable_type(server, gather, devices, locale):
    party = gather(3)
    deck = {}
    for card in server.http("/api/cards/en")["cards"]:
        if len(deck) < 30 and not deck.keys() & card["rivals"]:
            deck[card["id"]] = 1
    party.owner.do("configure", cards=deck)
    phone = party.phone(devices, 1, locale=locale)
    phone.locator("[data-do=print-shop]").click()
    phone.locator(".print-shop [type=radio]").last.click()
    expect(phone.locator(".paper .rules-sheet")).to_have_count(1)
    told = phone.locator(".paper [data-role]").evaluate_all("cards => cards.map(card => card.dataset.role)")
    assert set(told) >= {role for role, count in party.table["deck"].items() if count}
    assert len(told) > 25
    assert pages(phone) == 1
    assert phone.locator(".paper .rules-sheet > *").evaluate("text => parseFloat(text.style.fontSize)") > 0.7


def test_the_finale_reaches_every_screen_and_leaves_each_guest_a_diploma(server, devices):
    party = Party(
        server,
        [MARKUP, *LONG_NAMES[:5]],
        preset="gangster",
        cards={"mafia": 1, "commissar": 1},
        title="Ж" * 40,
    )
    play_to_the_end(party)
    owner, screen = party.phone(devices, 1), devices.laptop(f"/{party.code}/screen")
    diplomas = server.http(f"/api/rooms/{party.code}/games/1/diplomas")["diplomas"]
    expect(owner.locator("[data-do=finale]")).to_be_in_viewport()
    owner.locator("[data-do=finale]").click()
    expect(screen.locator(".finale")).to_contain_text("Ж" * 40)
    expect(screen.locator("[data-do=finale-next]")).to_have_count(0)
    for place, diploma in enumerate(diplomas, 1):
        owner.locator("[data-do=finale-next]").click()
        expect(owner.locator(".finale")).to_have_attribute("data-place", str(place))
        expect(screen.locator(".finale-name")).to_have_text(diploma["name"])
    screen.reload()
    expect(screen.locator(".finale-name")).to_have_text(diplomas[-1]["name"])
    assert axe_violations(owner) == []

    owner.locator("[data-do=finale-next]").click()
    expect(owner.locator(".paper .diploma")).to_have_count(6)
    assert pages(owner) == 6
    assert axe_violations(owner) == []
    owner.locator("[data-do=my-diploma]").click()
    expect(owner.locator("dialog .diploma")).to_contain_text(MARKUP)
    assert pages(owner) == 1
    with owner.expect_download() as download:
        owner.locator("[data-do=save-diploma]").click()
    assert struct.unpack(">II", download.value.path().read_bytes()[16:24]) == (1400, 1918)
    owner.keyboard.press("Escape")
    owner.locator("[data-do=finale-leave]").click()
    expect(screen.locator(".ending")).to_be_visible()
    party.close()
