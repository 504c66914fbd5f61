"""Runs inside Pyodide: one person and six bots play to the end. Prints what came of it, as JSON."""

import asyncio
import json
import sys
from itertools import count
from random import Random

import msgspec

from mafia.bots import understand
from mafia.bots.balance import BalanceQuery
from mafia.host import open_room
from mafia.runtime import World
from mafia.runtime.answers.balance import balance
from mafia.runtime.answers.finished import find_game
from mafia.runtime.bot_seats import LiveBots
from mafia.runtime.live import LiveRoom
from mafia.runtime.log import first_rows, load
from mafia.runtime.saving import Saver
from mafia.runtime.storage import MemoryLog
from mafia.runtime.wire import Request

CODE, KEY = "123456", "person"
SPEED = 10
ids = map(str, count())


class Client:
    """It sends and hears only the wire's JSON, as a page does."""

    def __init__(self, saved, log, world):
        self.live = LiveRoom(saved, Saver(log), world)
        self.running = asyncio.create_task(self.live.run())
        self.connection = self.live.attach(KEY, "")
        self.table = self.me = None
        self.acks = {}

    async def hear(self):
        update = json.loads((await self.connection.frame()).text)
        assert update["type"] == "update", update
        self.table, self.me = update.get("table", self.table), update.get("me", self.me)
        self.acks |= {ack["id"]: ack["refusal"] for ack in update.get("acks", ())}

    async def send(self, type, **fields):
        request = {"type": "request", "id": next(ids), "command": {"type": type, **fields}}
        self.connection.send(msgspec.json.decode(json.dumps(request), type=Request))
        while request["id"] not in self.acks:
            await self.hear()
        return self.acks[request["id"]]

    async def do(self, type, **fields):
        refusal = await self.send(type, **fields)
        assert refusal is None, refusal

    async def play(self):
        """Always ready, and picks the last seat on offer. Gives how many of its answers were accepted."""
        answers = 0
        while (table := self.table)["phase"] != "over":
            asked = [each for each in self.me.get("questions", ()) if each.get("picked") is None]
            unready = [n for n in self.me.get("may_ready", ()) if not table["players"][n - 1].get("ready")]
            if asked and asked[0]["kind"] != "nominate":
                seat, picks = asked[0]["seat"], asked[0]["options"][-1:]
                answers += await self.send("answer", step=table["step"], seat=seat, picks=picks) is None
            elif unready:
                await self.send("ready", step=table["step"], seat=unready[0])
            elif "hurry" in self.me.get("controls", ()) and not table.get("hurried"):
                await self.send("hurry")
            else:
                await self.hear()
        return answers

    async def leave(self):
        self.live.close("restart")
        await self.running


def fast_clock():
    """The host's pauses are made for people. Pyodide's loop sets every timer through `call_later`."""
    loop = asyncio.get_running_loop()
    later = loop.call_later
    loop.call_later = lambda delay, *more, **named: later(delay / SPEED, *more, **named)
    return lambda: round(loop.time() * 1000 * SPEED)


async def main():
    log, world = MemoryLog(), World(fast_clock(), chance=Random(1), bot=LiveBots(pace=0, chance=Random(1)))
    await log.append(first_rows(open_room(CODE, "online", KEY, "ru"), world.now()))
    client = Client(await load(log, CODE), log, world)
    await client.do("join", name="Аня 🩷")
    await client.do("add-bots", count=6)
    await client.do("start", step=client.table["step"])
    answers = await client.play()
    await client.leave()

    again = Client(await load(log, CODE), log, world)
    await again.hear()
    await again.leave()
    room = again.live.room
    assert room == client.live.room

    game = find_game(room, "1")
    sheet = game.sheet().text
    advice = balance(BalanceQuery(room.settings.rules, room.settings.deck(7))).advice
    typed = [(said.kind, said.target) for said in understand("не верю Ане", ["Аня 🩷", "Бруно"], 2)]
    assert typed == [("suspect", 1)], typed
    modules = sorted(sys.modules)
    sys.path.append("/words")
    told = {
        "platform": sys.platform,
        "answers": answers,
        "senders": len({json.loads(row.data).get("key") for row in await log.read(CODE)} - {None}),
        "table": client.table,
        "reopened": again.table,
        "sheet": sheet,
        "estimate": advice.estimate,
        "modules": modules,
        "story": json.loads(game.story().text),
    }
    print(json.dumps(told))
