"""A table with phones whose shared screen speaks. Seats are puppets until a test picks up their phone."""

import secrets
from collections import Counter

from playwright.sync_api import Page

from mafia.locales import Language
from tests.browser.clips import Recorder
from tests.browser.kit import Devices, Puppet, await_step

NO_TIMERS = dict.fromkeys(("night", "call", "discussion", "poll", "vote", "defence", "arbiter"), 0)
REACHED = "step => +document.querySelector('[data-step]')?.dataset.step >= step"


class Aloud:
    """The owner holds no seat and has no page, so that it can skip the host's pauses."""

    def __init__(self, devices: Devices, players=4, language: Language = "ru", **settings):
        self.devices, server, token = devices, devices.server, secrets.token_hex(16)
        self.code = server.http("/api/rooms", {"way": "table", "token": token, "language": language})["code"]
        self.owner = Puppet(server, self.code, token=token)
        self.owner.do("configure", **{"night": "called", "timers": NO_TIMERS, **settings})
        self.owner.do("speak", on=False)
        self.puppets = {n: Puppet(server, self.code, f"Игрок {n}") for n in range(1, players + 1)}
        self.screen = devices.phone(f"/{self.code}/screen")
        self.voice = Recorder(self.screen)
        self.screen.locator("[data-do=speak]").click()
        self.screen.wait_for_selector("[data-do=sound-check]")
        self._heard = 0

    @property
    def table(self):
        return self.owner.look().table

    def deal(self) -> dict[str, int]:
        """Start, and give each card's seat: `doctor`, or `mafia1`, `mafia2` where there are several."""
        self.owner.do("start", step=self.table["step"])
        deck, met, seats = self.table["deck"], Counter(), {}
        for seat, puppet in self.puppets.items():
            role = puppet.look().me["role"]
            met[role] += 1
            seats[f"{role}{met[role]}" if deck[role] > 1 else role] = seat
        return seats

    def phone(self, seat) -> Page:
        page = self.devices.phone(f"/{self.code}", token=self.puppets[seat].token)
        await_step(page, self.table["step"])
        return page

    def news(self) -> list[str]:
        """What the voice has said since this was last asked, once it has caught up with the game."""
        self._hear(self.table)
        said = self.voice.said()
        said, self._heard = said[self._heard :], len(said)
        return said

    def go(self, phase, awake=None) -> list[str]:
        """Hear each step out and end it, up to this one. Gives the news."""
        while not _is(table := self.table, phase, awake):
            self._hear(table)
            self._close(table)
        return self.news()

    def skip_to(self, phase, awake=None):
        """The same without waiting for the voice."""
        while not _is(table := self.table, phase, awake):
            self._close(table)

    def answer(self, picks: dict[int, int]):
        step = self.table["step"]
        for seat, pick in picks.items():
            self.puppets[seat].do("answer", step=step, seat=seat, picks=[pick])

    def vote(self, seat):
        self.answer({player["seat"]: seat for player in self.table["players"] if not player["out"]})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for puppet in self.owner, *self.puppets.values():
            puppet.close()

    def _hear(self, table):
        self.screen.wait_for_function(REACHED, arg=table["step"], polling=20)
        self.voice.hear_out()

    def _close(self, table):
        refusal = self.owner.send("next", step=table["step"])
        # The step may have ended by itself.
        assert refusal is None or refusal["code"] == "too-late", (table["phase"], refusal)


def _is(table, phase, awake):
    return table["phase"] == phase and awake in (None, table["awake"])
