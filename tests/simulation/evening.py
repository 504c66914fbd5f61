"""One seed: rooms played through a storm of faults, then finished in calm weather."""

import asyncio
import hashlib
import itertools
import logging
from collections import defaultdict
from functools import partial
from random import Random

import msgspec

from mafia.host.commands import Start
from mafia.rooms.quotas.bot_time import BotTime
from mafia.runtime.bot_seats import LiveBots
from mafia.runtime.faults import logger
from mafia.runtime.work import on_the_loop
from mafia.server.registry import Rooms
from mafia.server.store import StoreError
from tests.host.monkey import WAYS
from tests.runtime.kit import VirtualLoop, world
from tests.simulation.disk import Drive
from tests.simulation.ledger import Ledger
from tests.simulation.network import Line, differences
from tests.simulation.party import Party
from tests.simulation.weather import Weather

LONGEST_FINISH = 4 * 3600
"""Seconds of calm in which every game must end."""
# A server that has lost the room to a second one may not know of the last players who joined.
_TRY_AGAIN = ("not-saved", "too-few-players", "table-size", "deck-town-outnumbered", "deck-too-big")
_STORE_NEWS = ("Games cannot be saved", "Games are being saved again", "Room %s has moved", "Rooms can")


class Server:
    def __init__(self, evening):
        chance = evening.chance
        self.drive = Drive(evening.ledgers, evening.weather, self.crash)
        bots = LiveBots(thinking=BotTime(on_the_loop), chance=chance)
        self.rooms = Rooms(self.drive, world(chance=chance, new_code=evening.codes.__next__, bot=bots))

    def crash(self):
        """From this instant nothing of it reaches the disk or the network."""
        self.drive.dead = True

    def stop(self):
        self._stopping = asyncio.create_task(self.rooms.stop())
        self._stopping.add_done_callback(lambda _: self.crash())


class Evening(logging.Handler):
    def __init__(self, seed):
        super().__init__()
        self.chance = Random(seed)
        self.weather = Weather(self.chance)
        self.ledgers = defaultdict(partial(Ledger, self.weather))
        self.codes = map(str, itertools.count(100_001))
        # Now and then two rooms, whose writes share commits.
        self.ways = [WAYS[seed % len(WAYS)], *([self.chance.choice(WAYS)] * (self.chance.random() < 0.1))]
        self.parties = []
        self._servers = []
        """The dead are kept too, or the collector would complain of their tasks."""

    @property
    def server(self):
        return self._servers[-1]

    def emit(self, record):
        self.weather.expect(record.msg.startswith(_STORE_NEWS), "fault", record.getMessage())

    def _dial(self, code, key):
        return Line(self.server, code, key, self.ledgers[code], self.weather)

    async def _beat(self, seconds):
        await asyncio.sleep(seconds)
        if self.weather.broken:
            raise self.weather.broken
        self._make_trouble()
        if self.server.drive.dead:
            self._servers.append(Server(self))
        now = self._loop.time()
        for party in self.parties:
            for phone in party.phones:
                phone.live(now)

    def _make_trouble(self):
        brings, chance = self.weather.brings, self.chance
        phones = [phone for party in self.parties for phone in party.phones]
        if phones and brings("line cut"):
            chance.choice(phones).cut(chance.choice([0, 0, 5, 90]), chance.choice([0, 3, 30]))
        if phones and brings("second tab") and (phone := chance.choice(phones)).greeted:
            phone.line.open_second_tab()
        if brings("everyone away"):
            away_for = chance.choice([2, 30, 100])
            for phone in phones:
                phone.cut(away_for)
        if brings("crash"):
            self.server.crash()
        elif not self.server.rooms.stopping and brings("graceful restart"):
            self.server.stop()
        elif brings("second server"):
            # The first still takes itself for the owner, and only the log's keys stand in its way.
            self._loop.call_later(chance.uniform(1, 30), self.server.crash)
            self._servers.append(Server(self))

    async def _open(self, way):
        while True:
            making = asyncio.create_task(self.server.rooms.create(way, Party.key(way, "owner")))
            while not making.done():
                await self._beat(1)
            if not isinstance(making.exception(), StoreError):
                code = making.result()
                return Party(way, self.ledgers[code], partial(self._dial, code), self.chance)

    async def _insist(self, wishes):
        """Send each phone's command until it is accepted."""
        sent = [(phone, command, phone.send(command)) for phone, command in wishes]
        while sent:
            while any(phone.unanswered for phone, _, _ in sent):
                await self._beat(3)
                self.weather.expect(self._loop.time() < LONGEST_FINISH, "endless", "a command is never taken")
            for phone, command, id in sent:
                code, expected = phone.refusals[id], (None, *_TRY_AGAIN, "too-late", "guest-name-taken")
                self.weather.expect(code in expected, "fault", f"{command} is refused with {code}")
            sent = [(phone, command, id) for phone, command, id in sent if phone.refusals[id] in _TRY_AGAIN]
            # Under its old id, since a copy of it may have got through after all.
            for phone, command, id in sent:
                del phone.refusals[id]
                phone.send(command, id)

    async def _finish(self):
        self.weather.calm = True
        for party in self.parties:
            for phone in party.phones:
                phone.away_until = 0
        # Late requests and forgotten lines run out first.
        for _ in range(4):
            await self._beat(15)
        # No lease keeps a former server from writing here, and its heir would find out only by writing too.
        if any(party.ledger.writer is not self.server.drive for party in self.parties):
            self.server.crash()
            await self._beat(1)
        deadline = self._loop.time() + LONGEST_FINISH
        while playing := [
            party for party in self.parties if party.ledger.room.under_way or party.ledger.room.holds
        ]:
            room = playing[0].ledger.room
            self.weather.expect(self._loop.time() < deadline, "endless", (room.way, room.step, room.clock))
            acted = [party.finish() for party in playing]
            await self._beat(1 if any(acted) else 6)

    async def _compare_screens(self):
        """What each phone has pieced together must be what a new server reads from the disk."""
        phones = [phone for party in self.parties for phone in party.phones]

        async def screens():
            # Long enough for a missing owner to count as away, on either server.
            for seconds in (1, 1, 61):
                await self._beat(seconds)
            return [phone.parts() for phone in phones]

        before = await screens()
        self.server.crash()
        for phone, old, new in zip(phones, before, await screens(), strict=True):
            changed = differences(old, new)
            self.weather.expect(not changed, "stale", f"a restart changes what {phone.key} sees: {changed}")

    async def _play(self):
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(lambda _, context: self.weather.expect(False, "fault", context))
        chance = self.chance
        self._servers.append(Server(self))
        for way in self.ways:
            self.parties.append(await self._open(way))
        await self._insist([wish for party in self.parties for wish in party.preparations()])
        await self._insist([(party.owner, Start(0)) for party in self.parties])
        for _ in range(chance.randint(20, 140)):
            for party in self.parties:
                party.stir()
            await self._beat(chance.choice([0.001, 0.02, 0.5, 1, 2, 3, 6, 20]))
        await self._finish()
        await self._compare_screens()
        for party in self.parties:
            party.ledger.close()
        await self._beat(0)

    def run(self):
        """Raises `Broken`."""
        logger.addHandler(self)
        try:
            with asyncio.Runner(loop_factory=VirtualLoop) as runner:
                runner.run(self._play())
        finally:
            logger.removeHandler(self)
        return self

    @property
    def totals(self):
        totals = self.weather.seen.copy()
        for party in self.parties:
            totals[f"rooms: {party.way}"] += 1
            totals["games finished"] += len(party.ledger.room.records)
            totals["commands acknowledged"] += len(party.ledger.accepted)
        return totals

    @property
    def fingerprint(self):
        """Of all the events, with their times. Bots' request ids, which are not seeded, are left out."""
        rows = [row for party in self.parties for row in party.ledger.rows]
        return hashlib.sha256(
            str([msgspec.json.decode(row.data)["events"] for row in rows]).encode()
        ).hexdigest()
