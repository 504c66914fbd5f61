"""Make the store that every later version must open: `python -m tests.server.store.make_fixture`.

Run it once for each new `FORMAT`. A fixture that exists is never made again: it stands for people's disks.
"""

import asyncio
import json
import tempfile
from itertools import chain
from pathlib import Path
from random import Random
from typing import get_args

import msgspec

from mafia.host import Event
from mafia.host import commands as cmd
from mafia.host.items import Chat, Item
from mafia.host.state import events as ev
from mafia.rooms.quotas.bot_time import BotTime
from mafia.rules.events import Event as GameEvent
from mafia.rules.events import OldDawn
from mafia.runtime.bot_seats import LiveBots
from mafia.runtime.log import Entry, load
from mafia.runtime.work import on_the_loop
from mafia.server.registry import Rooms
from mafia.server.store import FORMAT, MemoryStore, Row, SqliteStore
from mafia.server.store.backups import back_up
from mafia.server.store.sqlite import FILE
from mafia.server.web import web_key
from tests.host.monkey import open_evening, stir
from tests.runtime.kit import deal, enter, play_to_the_end, virtual, world
from tests.server.telegram import kit as telegram
from tests.server.web.kit import token

FIXTURES = Path(__file__).parent / "fixtures"
NIGHT, CONSOLE, BOTS, LOBBY = "200001", "200002", "200003", "200004"


def facts(saved):
    """What a room's log means, in plain values that do not follow the code's own types."""
    room, game = saved.room, saved.room.play.game
    return {
        "way": room.way,
        "step": [room.step.id, room.step.kind, room.step.round],
        "players": [[member.name, member.kind] for member in room.seated],
        "cards": game and list(game.roles),
        "alive": game and list(game.alive),
        "night": [[seat, *chain(*made.values())] for seat, made in room.play.night.items() if seat],
        "chat": [said.item.text for _, said in saved.feed.entries if isinstance(said.item, Chat)],
        "finished": [[record.game.winner, record.game.round, *record.game.alive] for record in room.records],
    }


@virtual
async def _browser_rooms(store):
    codes = iter([NIGHT, CONSOLE, BOTS, LOBBY])
    rooms = Rooms(
        store, world(new_code=codes.__next__, bot=LiveBots(thinking=BotTime(on_the_loop), chance=Random(1)))
    )

    async def gather(way, count):
        code = await rooms.create(way, lambda code: web_key(code, token("owner")))
        names = "owner", *range(1, count + 1)
        return [await enter(rooms, code, web_key(code, token(name))) for name in names]

    owner, *players = await gather("online", 7)
    await deal(owner, players, "MMKDccc", first_night="full")
    await play_to_the_end(owner, players)
    await owner.do(cmd.Reopen(owner.table.step))
    await owner.do(cmd.Start(owner.table.step))
    await players[0].send(cmd.Say("Ещё разок? 🎭", "all"), "stored-request")
    await owner.next_until("night")
    killer = next(player for player in players if player.me.role == "mafia")
    await killer.do(cmd.Say("Тише", "mafia"))
    await killer.pick(next(player.me.seat for player in players if player.me.role == "citizen"))
    await owner.do(cmd.Pause())

    host, *players = await gather("console", 6)
    await deal(host, players, "MKDccc", "gangster")
    await host.next_until("vote")
    await host.do(cmd.Undo(host.table.step))

    (owner,) = await gather("online", 0)
    await owner.do(cmd.AddBots(6))
    await owner.do(cmd.Start(owner.table.step))
    await owner.until(lambda: owner.table.round == 2)
    await owner.do(cmd.Hurry())
    await owner.until(lambda: owner.table.phase == "over")
    await owner.do(cmd.Reopen(owner.table.step))
    await owner.do(cmd.Join("Аня"))
    await owner.do(cmd.Start(owner.table.step))

    _, guest = await gather("table", 1)
    await guest.do(cmd.Join("Саша ❤️"))
    await rooms.stop()


async def _telegram_room(server):
    party = await telegram.Party.at(server, "night")
    await party.pick(1, 5)
    await server.stop()
    return server.store


def _random_rooms():
    """Random evenings, until they have every kind of event now written but the three rarest."""
    rarest = {ev.ShutDown, ev.Unchecked, ev.Hurried, OldDawn}
    missing = {*get_args(Event), *get_args(GameEvent), *get_args(Item)} - rarest
    for seed in range(3000):
        evening = open_evening(chance := Random(seed))
        for _ in range(300):
            stir(evening, chance)
        kinds = set()
        for event in evening.log:
            inner = *getattr(event, "events", ()), getattr(event, "item", None), getattr(event, "deal", None)
            kinds.update(map(type, (event, *inner)))
        if kinds & missing:
            missing -= kinds
            code = str(300_000 + seed)
            events = msgspec.structs.replace(evening.log[0], code=code), *evening.log[1:]
            yield Row(code, 0, msgspec.json.encode(Entry(events)).decode())
        if not missing:
            return
    raise LookupError(f"no evening had {missing}")


async def write_store(source: MemoryStore, folder):
    with tempfile.TemporaryDirectory() as draft:
        store = SqliteStore(Path(draft))
        await store.append([row for log in source.logs.values() for row in log.values()])
        for key, value in (await source.notes("")).items():
            await store.put_note(key, value)
        folder.mkdir(parents=True)
        back_up(Path(draft), folder / FILE)
        await store.close()


async def _write(source: MemoryStore, folder):
    await source.append(list(_random_rooms()))
    await write_store(source, folder)
    rooms = {code: facts(await load(source, code)) for code in source.logs}
    lines = (f'"{code}": {json.dumps(room, ensure_ascii=False)}' for code, room in rooms.items())
    (folder / "facts.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main():
    folder = FIXTURES / f"format-{FORMAT}"
    if folder.exists():
        raise SystemExit(f"{folder} exists, and is never made again.")
    store = telegram.run(_telegram_room)
    _browser_rooms(store)
    asyncio.run(_write(store, folder))


if __name__ == "__main__":
    main()
