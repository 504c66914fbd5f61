"""Finding damage in a copy's rooms, and rescuing those that it has spared."""

import asyncio
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

import typer
from msgspec.structs import replace

from mafia.cli._exits import fail
from mafia.cli._stores import listed
from mafia.locales import Language, words
from mafia.rooms.clubs.log import replay_club
from mafia.runtime.log import Damaged, read, replay
from mafia.runtime.storage import CLUB, Row
from mafia.runtime.world import wall_clock
from mafia.server.store import CannotOpen, Corrupt, SqliteStore, Store, StoreError
from mafia.server.store.backups import back_up, remains

DAMAGE = ("damaged", "cut")


def cause(language: Language, error: CannotOpen) -> str:
    return error.cause or words(language, "damage-cut" if error.reason == "cut" else "damage-in-room")


def check_rooms(folder: Path) -> None:
    """SQLite vouches for its pages, but not for the text in them."""
    asyncio.run(_load_all(folder))


async def _check(code: str, rows: list[Row]) -> bool:
    """Whether this is the log of a lobby that may expire. Raises `Damaged`."""
    if code.startswith(CLUB):
        await replay_club(rows)
        return False
    if not (saved := await replay(code, rows)):
        raise Damaged
    return not saved.room.ever_dealt


async def _load_all(folder: Path) -> None:
    store = SqliteStore(folder, read_only=True)
    try:
        for code in await store.rooms():
            await _check(code, await read(store, code))
    except (Damaged, Corrupt):
        raise CannotOpen("damaged") from None
    finally:
        await store.close()


def rescue(language: Language, source: Path, backup: Path) -> NoReturn:
    """Under a name of its own, and as a failure: a part of the rooms must never be taken for all."""
    file = Path(f"{backup}.rescued")
    try:
        if file.exists():
            fail(language, "file-exists", file=str(file))
        with remains(source) as old, TemporaryDirectory() as new:
            if rescued := asyncio.run(_copy(language, source, old, Path(new))):
                back_up(Path(new), file)
                fail(language, "rescue-done", n=rescued, file=str(file))
    except CannotOpen as error:
        if error.reason in ("unreadable", "unwritable"):
            fail(language, "file-unwritable", file=str(file), cause=error.cause)
    except (OSError, StoreError) as error:
        fail(language, "file-unwritable", file=str(file), cause=str(getattr(error, "strerror", error)))
    fail(language, "rescue-nothing")


async def _copy(language: Language, source: Path, old: Path, new: Path) -> int:
    async with AsyncExitStack() as opened:
        opened.push_async_callback((broken := SqliteStore(old, read_only=True)).close)
        opened.push_async_callback((sound := SqliteStore(new)).close)
        codes, complete = await listed(broken)
        for code in codes:
            try:
                await _copy_room(broken, sound, code)
            except Damaged:
                typer.echo(words(language, "stored-room-damaged", room=code), err=True)
        if not complete:
            typer.echo(words(language, "rooms-partly-listed", place=str(source)), err=True)
        if not await _copy_notes(broken, sound):
            typer.echo(words(language, "rescue-no-notes"), err=True)
        return len(await sound.rooms())


async def _copy_room(broken: Store, sound: Store, code: str) -> None:
    rows = await read(broken, code)
    lobby_at = wall_clock() if await _check(code, rows) else None
    await sound.append([replace(row, lobby_at=lobby_at) for row in rows])


async def _copy_notes(broken: Store, sound: Store) -> bool:
    """Whether all were whole."""
    with suppress(Corrupt):
        notes = await broken.notes("")
        whole = {
            key: value for key, value in notes.items() if isinstance(value, str) and "\0" not in key + value
        }
        for key, value in whole.items():
            await sound.put_note(key, value)
        return whole == notes
    return False
