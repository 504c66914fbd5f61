"""The line between a phone and a server.

Requests are dropped, repeated, delayed and so reordered one by one. Updates are changes to what came
before, on a WebSocket, which keeps order: they are delayed in order, and lost when the line is cut.
"""

import asyncio
from collections import deque

import msgspec
from msgspec.structs import asdict

from mafia.runtime.wire import Update
from tests.host.kit import NIGHT
from tests.simulation.secrets import leaks_in_feed, leaks_in_me, leaks_in_table

_decode = msgspec.json.Decoder(Update).decode


class Screen:
    """What the updates so far amount to."""

    def __init__(self):
        self.table = self.me = None
        self.feed = []

    def show(self, update):
        self.table, self.me = update.table or self.table, update.me or self.me
        if update.feed:
            self.feed[update.feed.start :] = update.feed.items

    def parts(self):
        mine = {f"me.{name}": value for name, value in asdict(self.me).items()}
        return {**asdict(self.table), **mine, "feed": list(self.feed)}


def differences(old, new):
    return [(name, old[name], new[name]) for name in old if old[name] != new[name]]


class Line:
    """It checks each update as the server sends it, whether or not it will arrive."""

    def __init__(self, server, code, key, ledger, weather):
        self.server, self._code, self._key, self._ledger, self._weather = server, code, key, ledger, weather
        self._loop = asyncio.get_running_loop()
        self._connection = None
        self._public = None
        # Reading the very bytes is slow, so only some lines do.
        self._as_json = weather.chance.random() < 0.1
        self.sent = Screen()
        self.under_way = deque()
        self.ended = False
        self._task = asyncio.create_task(self._serve())

    async def _serve(self):
        self._connection = connection = await self.server.rooms.connect(self._code, self._key)
        connection.pipe(self._carry, self._end)

    def _end(self, reason):
        room = self._ledger.rooms[self.server.drive.known[self._code]] if reason == "locked" else None
        expected = not room.admits(self._key) if room else reason in ("busy", "restart")
        self._weather.expect(expected or self.server.drive.dead, "fault", f"{self._key} was told {reason}")
        self.ended = True

    def _carry(self, frame):
        if not self.server.drive.dead:
            weather, update = self._weather, _decode(frame.json) if self._as_json else frame.message
            self._inspect(update)
            self.sent.show(update)
            delay = weather.chance.uniform(0, 8) if weather.brings("update delayed") else 0
            self.under_way.append((self._loop.time() + delay, update))

    def _inspect(self, update):
        ledger, key, expect = self._ledger, self._key, self._weather.expect
        for ack in update.acks:
            ledger.answered(key, ack)
        length = self.server.drive.known[self._code]
        room, table, leaks = ledger.rooms[length], update.table, []
        if not room.admits(key) and (table or update.me or update.feed):
            leaks.append("what is in a locked room")
        if table:
            expect(table.step == room.step.id, "lost", f"{key} is shown a step that is not on the disk")
            leaks += leaks_in_table(room, table)
            public = (ledger.public[length], table.has_speaker, table.has_music)
            if public == self._public and table.phase in NIGHT:
                leaks.append("that a secret move was made")
            self._public = public
        if update.me:
            leaks += leaks_in_me(room, key, update.me)
        if update.feed:
            leaks += leaks_in_feed(ledger, room.keys.get(key), update.feed.items)
        if not (table or update.feed or update.acks) and update.me in (None, self.sent.me):
            leaks.append("that something has happened")
        expect(not leaks, "secret", leaks and f"{key} learns {leaks[0]} in the step {room.step.kind}")

    def send(self, request):
        brings, chance = self._weather.brings, self._weather.chance
        for copy in range(1 + brings("request repeated")):
            if not brings("request dropped"):
                late = brings("request delayed") or (copy and chance.random() < 0.5)
                self._loop.call_later(chance.uniform(0, 10) if late else 0.01, self._arrive, request)

    def _arrive(self, request):
        if not self.server.drive.dead:
            self._ledger.arrivals[self._key, request.id] += 1
            self._connection.send(request)

    def open_second_tab(self):
        _SecondTab(self.server, self._code, self._key, self._ledger, self._weather).first = self

    def hang_up(self, unnoticed_for=0):
        """Until the server notices, it goes on sending, and late requests still reach it."""
        self._loop.call_later(unnoticed_for, self._close)

    def _close(self):
        if self._connection:
            self._connection.close()
        else:
            self._task.cancel()


class _SecondTab(Line):
    """Its whole view must be what the first tab has pieced together from updates."""

    first = None

    def _carry(self, frame):
        super()._carry(frame)
        if self.sent.me and self.first and not self.first._connection.bye:
            changed = differences(self.first.sent.parts(), self.sent.parts())
            self._weather.expect(not changed, "stale", f"a second tab of {self._key} differs: {changed}")
        self.first = None
        self.hang_up()
