"""Twelve phones and a shared screen play a game to its end, with every move made on the page."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.kit import Puppet, await_phase, await_step, make_room, phase_of
from tests.browser.party import NAMES, NO_HURRY, holding

# One turn of the page's loop, so that the host cannot end the step between the look and the tap.
SKIP = """step => document.querySelector(`[data-step="${step}"] [data-do=next]`)?.click()"""


class Evening:
    """The people round the table. They know each other's cards, so that the game is short."""

    def __init__(self, devices, preset):
        self.screen = devices.laptop()
        self.screen.set_viewport_size({"width": 1280, "height": 720})
        self.code = make_room(self.screen)
        self.screen.locator("[data-do=settings]").click()
        choice = self.screen.locator("[data-setting=preset] input").nth(("classic", "gangster").index(preset))
        choice.click()
        expect(choice).to_be_checked()
        self.screen.keyboard.press("Escape")
        # A slow machine must not run out of time.
        token = self.screen.evaluate("localStorage.getItem('mafia.token.player')")
        owner = Puppet(devices.server, self.code, token=token)
        owner.do("configure", timers=dict.fromkeys(NO_HURRY, 0))
        owner.close()
        self.phones = {seat: devices.guest(self.code, name) for seat, name in enumerate(NAMES[:12], 1)}
        self.cards, self.alive = {}, list(self.phones)

    def holders(self, *roles):
        return [seat for seat in self.alive if self.cards[seat] in roles]

    def reach(self, phase):
        """Wait until every living player's phone shows the phase."""
        await_phase(self.screen, phase)
        step = phase_of(self.screen)[1]
        for seat in self.alive:
            await_step(self.phones[seat], step)

    def deal(self):
        self.screen.locator("[data-do=start]").click()
        for seat, phone in self.phones.items():
            with holding(phone):
                self.cards[seat] = phone.locator("[data-card]").get_attribute("data-card")
            expect(phone.locator("[data-card]")).to_have_count(0)
            phone.locator("[data-do=ready]").tap()

    def choose(self, seat, target):
        self.phones[seat].locator(f"[data-question] [data-seat='{target}']").tap()

    def night_choices(self, round, victims):
        [doctor], [commissar] = self.holders("doctor"), self.holders("commissar")
        targets = {"commissar": self.holders("mafia", "maniac")[0], "mistress": doctor, **victims}
        targets["doctor"] = commissar if round % 2 else doctor
        return [(seat, targets.get(self.cards[seat], commissar)) for seat in self.alive]

    def hear(self, out):
        """The shared screen announces who is out. Unless that ends the game, the owner moves on."""
        self.screen.wait_for_selector("[data-phase=morning], [data-phase=verdict], [data-phase=over]")
        phase, step = phase_of(self.screen)
        self.alive = [seat for seat in self.alive if seat not in out]
        expect(self.screen.locator(".chair.out")).to_have_count(12 - len(self.alive))
        if phase in ("morning", "verdict"):
            self.screen.evaluate(SKIP, step)

    def day(self, suspect):
        self.reach("discussion")
        [commissar], [mistress] = self.holders("commissar"), self.holders("mistress")
        if self.phones[commissar].locator("[data-question=nominate]").count():
            for seat, target in ((commissar, suspect), (mistress, commissar)):
                self.choose(seat, target)
                self.phones[seat].locator("[data-do=confirm]").tap()
        for seat in self.alive:
            self.phones[seat].locator("[data-do=ready]").tap()
        self.reach("vote")
        *first, last = self.alive
        for seat in first:
            self.choose(seat, suspect)
        expect(self.screen.locator(".arrow")).to_have_count(len(set(first) - {suspect}))
        self.choose(last, suspect)
        self.hear([suspect])


def survive_a_reload_and_a_restart(evening, server, seat, target):
    phone = evening.phones[seat]
    expect(phone.locator("[data-answer=picked]")).to_be_visible()
    phone.reload()
    expect(phone.locator(f"[data-seat='{target}']")).to_have_attribute("aria-pressed", "true")
    server.kill()
    expect(phone.locator("[data-notice=offline]")).to_be_visible()
    server.start()
    for page in (evening.screen, *evening.phones.values()):
        expect(page.locator("[data-notice=offline]")).to_have_count(0)
    expect(phone.locator(f"[data-seat='{target}']")).to_have_attribute("aria-pressed", "true")


def town_hunts(evening, round):
    """Who attacks whom, who dies, and who is then jailed. The first night is quiet."""
    mafia, citizen = evening.holders("mafia"), evening.holders("citizen")[0]
    if round == 1:
        return {}, [], mafia[0]
    if round == 2:
        return {"mafia": citizen, "maniac": mafia[0]}, [citizen, mafia[0]], mafia[1]
    return {"maniac": citizen}, [citizen], evening.holders("maniac")[0]


def town_errs(evening, round):
    victim, suspect, *_ = evening.holders("citizen")
    return {"mafia": victim, "gangster": victim}, [victim], suspect


@pytest.mark.parametrize(
    ("preset", "plot", "rounds", "winner"),
    [("classic", town_hunts, 3, "town"), ("gangster", town_errs, 2, "mafia")],
)
def test_twelve_phones_play_to_the_end(devices, server, preset, plot, rounds, winner):
    evening = Evening(devices, preset)
    assert not evening.screen.evaluate("isSecureContext")
    evening.deal()
    for round in range(1, rounds + 1):
        evening.reach("night")
        victims, killed, suspect = plot(evening, round)
        for index, (seat, target) in enumerate(evening.night_choices(round, victims)):
            evening.choose(seat, target)
            if (round, index) == (2, 5):
                survive_a_reload_and_a_restart(evening, server, seat, target)
        evening.hear(killed)
        evening.day(suspect)

    for page in (evening.screen, *evening.phones.values()):
        expect(page.locator("[data-winner]")).to_have_attribute("data-winner", winner)
    with evening.phones[1].expect_download() as download:
        evening.phones[1].locator("[data-do=sheet]").tap()
    command = [sys.executable, "-m", "mafia", "replay", download.value.path(), "--json"]
    replayed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (replayed["winner"], replayed["alive"], len(replayed["rounds"])) == (winner, evening.alive, rounds)

    evening.screen.locator("[data-do=again]").click()
    for phone in evening.phones.values():
        await_phase(phone, "lobby")
