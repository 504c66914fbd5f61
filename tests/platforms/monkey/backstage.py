"""The server's side: a clock that stands until it is moved, seeded deals, and the rooms' logs."""

import sqlite3
from collections import defaultdict
from functools import reduce

import msgspec

from mafia.host import apply, fold
from mafia.runtime.log import Entry
from mafia.server.store.sqlite import FILE
from tests.browser.kit import Server

LAUNCHER = """
import mmap, random, runpy, secrets, time
clock, chance, last = mmap.mmap((file := open({!r}, "r+b")).fileno(), 8), random.Random(), None

def now():
    global last
    if (at := int.from_bytes(clock[:])) != last:
        chance.seed(last := at)
    return at * 1_000_000

time.time_ns, random.SystemRandom = now, lambda: chance
runpy.run_module("mafia", run_name="__main__")
"""
LIMITS = ("messages", "address-messages", "connections", "requests", "wrong-codes")


class Backstage(Server):
    def __init__(self, folder):
        self._clock = folder / "clock"
        self._clock.touch()
        self.set_clock(0)
        options = ["--bot-pace=0", *(f"--limit={limit}=1000000" for limit in LIMITS)]
        super().__init__(folder / "data", ("-c", LAUNCHER.format(str(self._clock))), options)
        self._states = defaultdict(list)

    def start(self):
        super().start()
        self._log = sqlite3.connect(f"file:{self.data / FILE}?mode=ro", uri=True)

    def kill(self):
        self._log.close()
        super().kill()

    def set_clock(self, now):
        self.now = now
        with self._clock.open("r+b") as file:
            file.write(now.to_bytes(8))

    def states(self, code):
        """The room after each entry of its log."""
        states = self._states[code]
        query = "SELECT data FROM log WHERE room = ? AND seq >= ? ORDER BY seq"
        for (data,) in self._log.execute(query, (code, len(states))).fetchall():
            events = msgspec.json.decode(data, type=Entry).events
            states.append(reduce(apply, events, states[-1]) if states else fold(events))
        return states
