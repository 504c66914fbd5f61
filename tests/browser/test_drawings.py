"""Pictures come in packs, by the deck and the theme, and never by a viewer's card."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.party import holding
from tests.browser.test_story import play_to_the_end

ART = Path(__file__).parents[2] / "frontend/src/art"
DECK = {"don": 1, "commissar": 1, "thief": 1}
OUTLINES = """([card, outlines]) =>
    [...document.querySelectorAll(`${card} path`)].map(path => path.getAttribute("d")).join() === outlines"""


@pytest.fixture
def server(lasting_server):
    return lasting_server


def outlines(file):
    return [path.get("d") for path in ElementTree.parse(ART / file).iterfind(".//{*}path")]


def await_picture(phone, file):
    """Wait until the card in the player's hand is this drawing."""
    with holding(phone):
        phone.wait_for_function(OUTLINES, arg=["[data-hold] .card-face", ",".join(outlines(file))])


def visit(devices, party, seat, drawing):
    """The files that a player's phone fetches until it shows their card."""
    phone = devices.phone("about:blank")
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


@pytest.mark.parametrize(("theme", "folder"), [("", "cards"), ("kids", "themes/kids/cards")])
def test_phones_fetch_the_same_files_whatever_their_card(devices, gather, theme, folder):
    party = gather(6, cards=DECK, theme=theme)
    party.start()
    plain, *others = [
        visit(devices, party, party.holders(card)[0], f"{folder}/{card}.svg")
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


def test_a_theme_shows_blank_cards_until_its_own_have_come(devices, gather):
    party = gather(5, theme="kids")
    party.start()
    phone = devices.phone("about:blank")
    held = []
    phone.route("**/*drawings-*", lambda route: held.append(route))
    phone.goto("/")
    await_picture(party.show(phone, 2), "blank-card.svg")
    [route] = held
    route.continue_()
    await_picture(phone, f"themes/kids/cards/{party.cards[2]}.svg")


def test_a_saved_story_has_the_pictures_of_its_theme(devices, gather, browser, tmp_path):
    party = gather(5, theme="kids")
    play_to_the_end(party)
    phone = party.phone(devices, party.alive[0])
    phone.locator("[data-do=story]").click()
    phone.locator("[data-do=story-awards]").click()
    with phone.expect_download() as download:
        phone.locator("[data-do=save-story]").click()
    download.value.save_as(tmp_path / "story.html")
    [emblem] = outlines("themes/kids/emblems/citizen.svg")
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "story.html").as_uri())
        page.locator("[data-do=story-suspicion]").click()
        expect(page.locator(f'.suspicion path[d="{emblem}"]').first).to_be_visible()
