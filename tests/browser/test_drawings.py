"""Pictures come in packs, by the deck and the theme, and never by a viewer's card."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.party import holding

ART = Path(__file__).parents[2] / "frontend/src/art"
DECK = {"don": 1, "commissar": 1, "thief": 1}
OUTLINES = """([card, outlines]) =>
    [...document.querySelectorAll(`${card} path`)].map(path => path.getAttribute("d")).join() === outlines"""


@pytest.fixture
def server(lasting_server):
    return lasting_server


def await_picture(phone, file):
    """Wait until the card in the player's hand is this drawing."""
    paths = ElementTree.parse(ART / file).iterfind(".//{*}path")
    outlines = ",".join(path.get("d") for path in paths)
    with holding(phone):
        phone.wait_for_function(OUTLINES, arg=["[data-hold] .card-face", outlines])


def visit(devices, party, seat, drawing):
    """The files that a player's phone fetches until it shows their card."""
    phone = devices.phone("about:blank", token=None)
    phone.context.add_init_script(f"localStorage['mafia.token.player'] = '{party.seats[seat].token}'")
    asked = set()
    phone.on("request", lambda request: asked.add(request.url))
    phone.goto(f"/{party.code}")
    await_picture(phone, drawing)
    phone.wait_for_load_state("networkidle")
    # A font comes with the first text that is set in it.
    return {url for url in asked if not url.endswith(".woff2")}


def packs(urls):
    return [url for url in urls if "drawings-" in url]


def test_phones_fetch_the_same_files_whatever_their_card(devices, gather):
    party = gather(6, cards=DECK)
    party.start()
    plain, *others = [
        visit(devices, party, party.holders(card)[0], f"cards/{card}.svg")
        for card in ("citizen", "don", "thief")
    ]
    assert others == [plain, plain]
    assert len(packs(plain)) == 1


def test_a_rulebook_game_fetches_no_pack(devices, gather):
    party = gather(5)
    party.start()
    assert packs(visit(devices, party, 2, f"cards/{party.cards[2]}.svg")) == []


def test_a_pack_lost_with_the_network_comes_when_it_is_back(devices, gather):
    party = gather(6)
    phone = party.phone(devices, 2)
    phone.route("**/*drawings-*", lambda route: route.abort(), times=1)
    with phone.expect_event("load"):
        party.owner.do("configure", cards=DECK)
    expect(phone.locator(".card-face").first).to_be_visible()
    party.start()
    [seat] = party.holders("don")
    await_picture(party.show(phone, seat), "cards/don.svg")
