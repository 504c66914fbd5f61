"""`mafia rooms`: what is stored, with the codes that `export` and `delete` ask for."""

import asyncio
from datetime import datetime

import typer

from mafia.cli._exits import fail
from mafia.cli._language import LanguageOption
from mafia.cli._stores import DatabaseOption, DataOption, StoreAddress, listed, mute_log, opened
from mafia.host import Room
from mafia.locales import Language, words
from mafia.runtime.log import Damaged, load
from mafia.runtime.storage import CLUB
from mafia.sheet.error import printable


def rooms(language: LanguageOption, data: DataOption, database: DatabaseOption = None) -> None:
    """List the stored rooms. It shows no card, and is safe while the host is running."""
    mute_log()
    asyncio.run(_list(language, StoreAddress(data, database)))


async def _list(language: Language, place: StoreAddress) -> None:
    async with opened(language, place, read_only=True) as store:
        codes, complete = await listed(store)
        codes = [code for code in codes if not code.startswith(CLUB)]
        if complete and not codes:
            typer.echo(words(language, "rooms-none", place=str(place)))
        for code in codes:
            try:
                if saved := await load(store, code):
                    typer.echo(_row(language, saved.room))
            except Damaged:
                typer.echo(words(language, "stored-room-damaged", room=code))
    if not complete:
        fail(language, "rooms-partly-listed", place=str(place))


def _date(time: int) -> str:
    try:
        return f"{datetime.fromtimestamp(time / 1000).astimezone():%Y-%m-%d %H:%M}"
    except (OSError, OverflowError, ValueError):  # One room's wild time must not end the list.
        return ""


def _row(language: Language, room: Room) -> str:
    parts = (
        room.code,
        words(language, "rooms-way", way=room.way),
        _date(room.step.began) if room.step.began else "",
        words(language, "rooms-games", n=len(room.records)),
        printable(", ".join(member.name for member in room.members.values() if member.name)),
    )
    return " · ".join(filter(None, parts))
