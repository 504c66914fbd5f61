"""Seeded taps, double taps, reloads and lost connections. MAFIA_WALKS: how many seeds, or which, as `7-9`."""

import os
from random import Random

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.kit import Devices, launch
from tests.platforms.monkey.backstage import Backstage
from tests.platforms.monkey.beside import BESIDE, roam
from tests.platforms.monkey.evening import Cast, Evening, shuffled
from tests.platforms.monkey.walk import Walk

FIRST, _, LAST = os.environ.get("MAFIA_WALKS", "1").rpartition("-")
SEEDS = range(int(FIRST), int(LAST) + 1) if FIRST else range(int(LAST))
FULL_NIGHT = {"rules": {"first_night": "full"}}
CASTS = {
    "table": Cast("table", plays=True, phones=1, sockets=4, screen=True, settings={"night": "together"}),
    "called": Cast("table", plays=True, phones=1, sockets=4, settings={"night": "called"}),
    "mixed": Cast("table", plays=True, sockets=1, guests=4),
    "device": Cast("device", guests=6),
    "console": Cast("console", phones=1, guests=5, settings={"real_cards": False}),
    "online": Cast("online", plays=True, phones=1, sockets=4),
    "solo": Cast("solo", plays=True, bots=6),
    "sport": Cast("console", guests=10, settings={"preset": "sport"}),
}
SCREENS = {
    "table": "phone:deal phone:night phone:morning phone:discussion phone:vote screen:night screen:vote card",
    "called": "phone:deal phone:call phone:discussion phone:vote card",
    "mixed": "device:deal device:call device:discussion",
    "device": "device:deal device:call device:morning device:discussion device:vote card",
    "console": "console:deal console:call console:morning console:discussion console:vote phone:call",
    "online": "phone:deal phone:night phone:discussion phone:vote",
    "solo": "phone:deal phone:night phone:discussion",
    "sport": "judge:deal judge:speech judge:vote judge:call overlay",
}
PLACES = [*CASTS, *BESIDE]
DAY = 86_400_000


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Backstage(tmp_path_factory.mktemp("monkey"))
    server.start()
    yield server
    server.kill()


@pytest.fixture
def walk(browser, server, seed, place):
    # The deal follows from the clock, which must not go back.
    server.set_clock((20_000 + len(PLACES) * seed + PLACES.index(place)) * DAY)
    walk = Walk(Devices(browser, server), Random(f"{place} {seed}"))
    yield walk
    walk.devices.close()


def play(walk, seed, place, wild):
    """Seed 0 has the usual cards and rules, and so knows which screens it must meet."""
    cast = CASTS[place]
    usual = {} if "preset" in cast.settings else FULL_NIGHT
    wanted = {"home", "lobby", "ending", "story", *([] if seed else SCREENS[place].split())}
    with Evening(walk, cast, shuffled(cast, walk.chance) if seed else usual) as evening:
        evening.play(wild)
        # The monkey may have cut a game short.
        for _ in range(3):
            if not wanted <= walk.visited:
                evening.play(0)
    assert wanted - walk.visited == set()


@pytest.mark.timeout(900)
@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("seed", SEEDS)
def test_no_page_shows_a_secret_breaks_or_stops_the_game(walk, seed, place, tmp_path):
    wild = 100 if seed else 30
    try:
        play(walk, seed, place, wild) if place in CASTS else roam(walk, place, wild)
    except BaseException:
        print(f"\nMAFIA_WALKS={seed}-{seed} -k {place}", *walk.trail, f"Pictures are in {tmp_path}", sep="\n")
        for chair in walk.chairs:
            chair.page.screenshot(path=tmp_path / f"{chair.name}.png")
        raise
    print(f"\n{place} {seed}: {walk.fooled} random of {len(walk.trail)} actions on", *sorted(walk.visited))
