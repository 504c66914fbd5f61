"""The real bot, through the real aiogram client, against the stand-in on a virtual clock."""

import asyncio
import functools
import inspect
import itertools
import logging
from collections import Counter
from contextlib import aclosing
from random import Random
from unittest.mock import patch

from aiogram.client.session.aiohttp import AiohttpSession

from mafia.host import Presence, table_view
from mafia.host import commands as cmd
from mafia.locales import words
from mafia.rooms.quotas.bot_time import BotTime
from mafia.rules import FILLER, Role, library
from mafia.runtime.bot_seats import LiveBots
from mafia.server.registry import Rooms
from mafia.server.store import MemoryStore
from mafia.server.telegram import TelegramConfig, run_bot
from mafia.server.telegram.api.markup import plain
from tests.host.kit import LETTERS
from tests.runtime.kit import enter, loop_clock, world
from tests.server.telegram.clock import SocketLoop, on_the_wire
from tests.server.telegram.people import Person, new_group
from tests.server.telegram.stand_in import SECRET, TOKEN, USERNAME, stand_in

NAMES = ("Аня", "Борис", "Вера", "Глеб", "Даша", "Егор", "Женя", "Зоя", "Илья", "Катя", "Лев", "Мила")
DELIVERY = 4
"""Seconds in which all that is due has arrived at a small table."""
READING = 1.5
"""Seconds in which the next question has arrived, and is read."""


def roles_of(cards):
    """A letter for each card, or letters and ids with spaces between them."""
    return [LETTERS.get(one) or Role(one) for one in (cards.split() if " " in cards else cards)]


def whole_library(players):
    """Every card that fits beside those before it, and citizens."""
    cards = {card.only_one or card.id: card.id for card in reversed(library().values())}
    return [*cards.values(), *[FILLER] * (players - len(cards))]


async def until(condition, within=900):
    for _ in range(within * 4):
        if condition():
            return
        await asyncio.sleep(0.25)
    raise AssertionError(f"not so after {within} s")


class Server:
    """`mafia serve` less the web. `log` is every line logged, at any level, by any library."""

    def __init__(self, telegram, log):
        self.telegram, self.log = telegram, log
        self.store = MemoryStore()
        self.codes = map(str, itertools.count(100_001))
        self.rooms = self.bot = None

    async def start(self, **config):
        bots = LiveBots(thinking=BotTime(), chance=Random(1))
        self.rooms = Rooms(self.store, world(new_code=self.codes.__next__, bot=bots))
        config = TelegramConfig(**{"token": TOKEN, **config}, api=self.telegram.url)
        self.bot = asyncio.create_task(run_bot(config, self.rooms))
        await asyncio.sleep(0.5)

    async def stop(self, crash=False):
        self.telegram.doubts = True
        if crash:
            disk = MemoryStore()
            disk.logs = {room: dict(log) for room, log in self.store.logs.items()}
            for key, value in (await self.store.notes("")).items():
                await disk.put_note(key, value)
            self.store = disk
        self.bot.cancel()
        await asyncio.wait([self.bot])
        await self.rooms.stop()
        # No process comes back sooner, and the new one does not know when the old one last wrote.
        await asyncio.sleep(1)

    @property
    def complaints(self):
        return [r.getMessage() for r in self.log if r.levelno >= logging.WARNING]

    def stack(self, cards):
        self.rooms.world.chance.roles = roles_of(cards)


class _Log(logging.Handler, list):
    __hash__ = object.__hash__

    def emit(self, record):
        self.append(record)


def run(scene, errors=0):
    """Run `await scene(server)`. It fails if the bot misuses the API, logs its token, or logs an error."""
    make_request, stream_content = AiohttpSession.make_request, AiohttpSession.stream_content

    async def counted(session, *arguments, **named):
        assert session.api.base.startswith("http://127.0.0.1:"), "only the stand-in may be called"
        with on_the_wire():
            return await make_request(session, *arguments, **named)

    async def streamed(session, url):
        assert url.startswith("http://127.0.0.1:"), "only the stand-in may be called"
        with on_the_wire():
            async with aclosing(stream_content(session, url)) as chunks:
                async for chunk in chunks:
                    yield chunk

    async def main():
        async with stand_in() as telegram:
            asyncio.get_running_loop().parked = lambda: telegram.parked
            server = Server(telegram, log)
            await server.start()
            try:
                return await scene(server)
            finally:
                await server.stop()

    root, log = logging.getLogger(), _Log()
    level = root.level
    root.addHandler(log)
    root.setLevel(logging.DEBUG)
    try:
        with (
            patch.object(AiohttpSession, "make_request", counted),
            patch.object(AiohttpSession, "stream_content", streamed),
            asyncio.Runner(loop_factory=SocketLoop) as r,
        ):
            result = r.run(main())
    finally:
        root.removeHandler(log)
        root.setLevel(level)
    assert not any(SECRET in log.format(record) for record in log)
    logged = [log.format(record) for record in log if record.levelno >= logging.ERROR]
    assert len(logged) == errors, logged
    return result


def telegram_test(test=None, errors=0):
    """The test's first argument is a running `Server`."""
    if test is None:
        return functools.partial(telegram_test, errors=errors)

    @functools.wraps(test)
    def wrapper(**fixtures):
        run(functools.partial(test, **fixtures), errors)

    wrapper.__signature__ = inspect.Signature(list(inspect.signature(test).parameters.values())[1:])
    return wrapper


class Party:
    """A group with an open table. `party[n]` sits on seat n, and seat 1 has opened it."""

    @classmethod
    async def gather(cls, server, players=5, group=None, names=NAMES, topic=None, people=()):
        party = cls()
        party.server, telegram = server, server.telegram
        party.group = group = group or new_group(telegram)
        first = 100 * abs(group.id)
        names = [*names, *(f"Гость {n}" for n in range(len(names) + 1, players + 1))]
        party.people = [
            *people,
            *(Person(telegram, first + n, names[n]) for n in range(len(people), players)),
        ]
        party.admin = Person(telegram, first + 98, "Админ", group, status="administrator")
        party.bystander = Person(telegram, first + 99, "Зритель", group)
        group.members |= {person.id: "member" for person in party.people}
        asked = await party[1].write(f"/game@{USERNAME}", group, topic)
        await until(lambda: (lobby := group.with_button("Раздать")) and lobby.id > asked.id)
        party.code = group.with_button("Раздать").button("Раздать")["callback_data"].split(":")[0]
        for person in party.people:
            await person.press("Играть", group)
        await asyncio.sleep(DELIVERY)
        return party

    @classmethod
    async def at(cls, server, phase, cards="MKDcc", preset="classic", rules=(), **gathering):
        party = await cls.gather(server, len(roles_of(cards)), **gathering)
        await party.deal(cards, preset, **{"first_night": "full", **dict(rules)})
        await party.skip_to(phase)
        return party

    def __getitem__(self, seat):
        return self.people[seat - 1]

    @property
    def room(self):
        return self.server.rooms.live[self.code].room

    @property
    def table(self):
        return table_view(self.room, Presence())

    @property
    def phase(self):
        return self.room.step.kind

    @property
    def seconds_left(self):
        clock = self.room.clock
        return (clock.ends_at - loop_clock() if clock.ends_at else clock.left) / 1000

    async def arrange(self, command, key=None):
        """A short cut past the buttons, for what a test is not about."""
        owner = await enter(self.server.rooms, self.code, key or self.room.members[self.room.owner].key)
        await owner.do(command)
        owner.link.close()

    async def deal(self, cards, preset="classic", **rules):
        deck = dict(Counter(roles_of(cards)))
        await self.arrange(cmd.Configure(preset, rules, deck))
        self.server.stack(cards)
        await self[1].press("Раздать", self.group)
        await self.wait_for("night")

    async def wait_for(self, phase):
        await until(lambda: self.phase == phase)
        await asyncio.sleep(DELIVERY)

    async def skip_to(self, phase):
        if self.phase != phase:
            while self.phase != phase:
                await self.arrange(cmd.Next(self.room.step.id))
            await asyncio.sleep(DELIVERY)

    async def pick(self, seat, target, chat=None):
        """Press a seat's button, and again if asked to."""
        toast = await self[seat].press(f"№{target} ", chat)
        return await self[seat].press(f"№{target} ", chat) if "ещё раз" in (toast or "") else toast

    async def play(self, choose, until_phase="over", in_group=()):
        """Everyone answers by `choose(seat, phase, seats on their buttons)`: a seat, or None for nothing."""
        while self.phase != until_phase:
            step = self.room.step
            await asyncio.sleep(DELIVERY)
            for seat, person in enumerate(self.people, 1):
                if self.room.step.id == step.id:
                    public = seat in in_group and step.kind not in ("night", "speech")
                    await self._answer(seat, person, choose, self.group if public else None)
            await until(lambda step=step: self.room.step.id != step.id)
        await asyncio.sleep(2 * DELIVERY)

    def on_screen(self, seat):
        """The labels of this step's buttons in a private chat."""
        mine = f"{self.code}:{self.room.step.id}:"
        buttons = (button for message in self[seat].chat.shown for button in message.buttons)
        return [button["text"] for button in buttons if button.get("callback_data", "").startswith(mine)]

    async def _answer(self, seat, person, choose, chat):
        step = self.room.step
        while True:
            labels = self.on_screen(seat)
            options = [int(label[1:].split()[0]) for label in labels if label.startswith("№")]
            if not (options and (target := choose(seat, step.kind, options))):
                break
            await self.pick(seat, target, chat)
            if not any(label.startswith("Вопрос") for label in labels):
                break
            await asyncio.sleep(READING)
        if (
            any(label.startswith("👍") for label in labels)
            and (aye := choose(seat, step.kind, [1, 0])) is not None
        ):
            await person.press("👍" if aye else "👎", chat if chat and chat.with_button("👍") else None)
        if "Пора голосовать" in labels:
            await person.press("Пора голосовать", chat)
        if step.floor == seat and self.group.with_button("У меня всё"):
            await person.press("У меня всё", self.group)


def killed(player):
    """The host's words for it, which are not the bot's own."""
    return words("ru", "line-killed", players=player, count=1)


def transcript(chat, edits=False):
    """A chat as its readers see it at the end, or with every edit on the way."""
    if edits:
        events = [
            (f"{at:.0f} s, {how} {id}", plain(text), keys) for at, how, id, text, keys, _ in chat.received
        ]
    else:
        events = [
            ("bot" if m.markup else "person", m.text, m.keyboard) for m in chat.messages if not m.deleted
        ]
    return "\n".join(
        "\n".join([f"--- {title}", text, *(" ".join(f"[{b['text']}]" for b in row) for row in keyboard)])
        for title, text, keyboard in events
    )
