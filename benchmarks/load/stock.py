"""Filling a data folder with rooms, each stopped at some moment of a real game."""

import re
from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path
from random import Random

import msgspec

from benchmarks.load.players import REMARK, SEATS, next_command, token
from mafia import host
from mafia.host import commands as cmd
from mafia.runtime.log import Entry
from mafia.server.store import Row, SqliteStore
from mafia.server.web import web_key

GAMES = 20
CHAT = 100
"""Earlier messages in each room's game."""
_KEYS = [f"<{seat}>" for seat in range(SEATS)]
_BLANK = re.compile(r"<(\d+|code)>")


def code_of(number: int) -> str:
    return str(100_000 + number)


def _play(chance: Random, chat: int) -> tuple[list[str], int]:
    """A whole game's log with blanks for the code and the keys, and its length once the chat is in."""
    room, events = msgspec.structs.astuple(host.open_room("<code>", "online", _KEYS[0]))
    log, presence = [Entry(events)], host.Presence(frozenset(_KEYS))

    def send(at: int, command: host.Command) -> None:
        nonlocal room
        decision = host.decide(room, _KEYS[at], command, host.Context(0, presence, chance))
        assert isinstance(decision, host.Decision), decision
        room = decision.room
        log.append(Entry(decision.events, _KEYS[at], f"stored-{len(log):05}"))

    for at in range(SEATS):
        send(at, cmd.Join(f"Игрок {at + 1}"))
    send(0, cmd.Start(room.step.id))
    for number in range(chat):
        send(number % SEATS, cmd.Say(REMARK, "all"))
    begun = len(log)
    while room.in_game:
        views = [host.my_view(room, host.grant_for(room, key), presence) for key in _KEYS]
        send(*next_command(host.table_view(room, presence), views, chance))
    return [msgspec.json.encode(entry).decode() for entry in log], begun


def _rows(code: str, log: list[str]) -> list[Row]:
    filled = {"code": code, **{str(at): web_key(code, token(at)) for at in range(SEATS)}}
    text = _BLANK.sub(lambda blank: filled[blank[1]], "\n".join(log))
    return [Row(code, seq, data) for seq, data in enumerate(text.split("\n"))]


async def fill(append: Callable[[list[Row]], Awaitable[None]], numbers: Iterable[int], chat: int) -> None:
    """Add these rooms, with `chat` earlier messages each. A room's game and moment follow from its number."""
    games, rows = [_play(Random(game), chat) for game in range(GAMES)], []
    for number in numbers:
        log, begun = games[number % GAMES]
        rows += _rows(code_of(number), log[: begun + Random(number).randrange(len(log) - begun)])
        if len(rows) > 20_000:
            await append(rows)
            rows = []
    await append(rows)


async def stock(folder: Path, numbers: Iterable[int], chat: int) -> None:
    store = SqliteStore(folder)
    await fill(store.append, numbers, chat)
    await store.close()
