"""Random actions on some pages, with a look at them after each."""

import time
from collections import Counter
from pathlib import Path

from tests.browser.kit import PATIENCE, PHONE
from tests.platforms.monkey.chair import SCREENS, Chair
from tests.platforms.monkey.next_chair import leaks

INSIDE = (Path(__file__).parent / "inside.js").read_text(encoding="utf-8")
TEXTS = ("Вера", "7", "-1", "0,5", " ", "<b>&", "Ж" * 60, "🙂", "Оля, Петя", "2027-02-30")
MOST_ACTIONS = 3_000
WIDE = {"width": 960, "height": 540}


class Walk:
    def __init__(self, devices, chance):
        self.devices, self.server, self.chance = devices, devices.server, chance
        devices.real_time, devices.script = True, INSIDE
        self.chairs, self.trail, self.visited, self._tapped = [], [], set(), Counter()
        self.fooled = 0

    def open(self, name, path="/", wide=False):
        page = self.devices.phone(path)
        page.set_viewport_size(WIDE if wide else PHONE)
        self.chairs.append(chair := Chair(name, page))
        self.did(chair, f"opens {path}")
        return chair

    def did(self, actor, what):
        """Note an action, and check every page that it may have changed."""
        assert len(self.trail) < MOST_ACTIONS, f"the walk does not end, and has seen {sorted(self.visited)}"
        self.trail.append(f"{actor.name} [{actor.sight.get('phase', '')}] {what}" if actor else what)
        for chair in sorted(self.chairs, key=lambda chair: chair is not actor):
            code = chair.sight.get("code")
            if chair is actor or (code and chair.since < len(self.server.states(code)) - 1):
                self.check(chair)
        # The browser logs each refusal by the API, and the monkey earns many.
        faults = [fault for fault in self.devices.faults if "status of 4" not in fault]
        assert not faults, faults

    def check(self, chair):
        deadline = time.monotonic() + PATIENCE
        while trouble := self._trouble(chair):
            assert time.monotonic() < deadline, f"{chair.name} {trouble}"
            time.sleep(0.02)
        screens, phase = chair.sight["screens"], chair.sight.get("phase")
        self.visited.update(screens, (f"{screen}:{phase}" for screen in screens if phase))

    def _trouble(self, chair):
        """What may yet pass by itself. A leak may not."""
        before = chair.sight.get("code")
        since = len(self.server.states(before)) - 1 if before and not chair.cut else chair.since
        loaded, sight = chair.look(), chair.sight
        if not loaded:
            return "is loading"
        if sight["blank"] and not chair.cut:
            return "is blank"
        if not sight["code"] or "trouble" in sight["screens"]:
            return None
        if not (sight["online"] or chair.cut):
            return "does not connect"
        if sight["code"] != before:
            return "changes rooms"
        # Bots move while the monkey looks, so the page may show any of the states since it began to.
        rooms = [room for room in self.server.states(before)[since:] if sight["step"] in (None, room.step.id)]
        if not rooms:
            return None if chair.cut else "lags behind its room"
        chair.since = since
        found = min((list(leaks(room, chair)) for room in rooms), key=len)
        assert not found, f"{chair.name} shows {found[:5]} in {rooms[-1].step}"
        return None

    def tap(self, chair, *names):
        """Tap one of these controls, if the page offers any."""
        if places := chair.offers(*names):
            self._tap(chair, self.chance.choice(places))
        return bool(places)

    def _tap(self, chair, at, times=1):
        name = chair.sight["controls"][at][0]
        self._tapped[name] += 1
        chair.tap(at, times, self.chance.choice(TEXTS), hold=name == "hold" and times == 1)
        self.did(chair, f"{'taps' if times == 1 else 'double-taps'} {name} #{at}")

    def await_screen(self, chair, name):
        chair.page.wait_for_selector(SCREENS[name])
        self.did(chair, f"opens the {name}")

    def go_back(self, chair):
        """To its own address, on the network, with no sheet open."""
        if chair.cut:
            chair.regain_network()
            self.did(chair, "is back")
        if chair.page.url != chair.url or "trouble" in chair.sight["screens"]:
            chair.load(chair.url)
            self.did(chair, "returns to its address")
        for _ in range(4):
            if chair.sight["dialog"]:
                chair.escape()
                self.did(chair, "closes a sheet")

    def let_go(self, chair):
        if chair.held:
            chair.let_go()
            self.did(chair, "lets go")

    def fool(self, chair):
        """One random action. Controls that were seldom tapped come first."""
        self.fooled += 1
        roll, names = self.chance.random(), [name for name, _ in chair.sight["controls"]]
        if chair.held:
            self.let_go(chair)
        elif roll < (0.9 if not names else 0.3 if chair.cut else 0.06):
            chair.regain_network() if chair.cut else chair.lose_network()
            self.did(chair, "loses the network" if chair.cut else "is back")
        elif roll < 0.11 or not names:
            chair.load()
            self.did(chair, "reloads")
        else:
            weights = [1 / names.count(name) / (1 + self._tapped[name]) for name in names]
            [at] = self.chance.choices(range(len(names)), weights)
            self._tap(chair, at, times=2 if roll > 0.8 else 1)
