"""The default store: one SQLite file in the data folder."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from mafia.runtime.storage import Conflict, Corrupt, NotSaved, Row
from mafia.server.store.base import FORMAT, PartlyListed, UnsharedStore
from mafia.server.store.folder import FILE, cause_of, format_of, is_damage, reading, writing

T = TypeVar("T")

_APPEND = """
INSERT INTO log SELECT
    json_extract(value, '$[0]'), json_extract(value, '$[1]'),
    json_extract(value, '$[2]'), json_extract(value, '$[3]')
FROM json_each(?)
"""
# A garbled row ends a plain search as if the room ended there. So this finds the room's end from the other
# side as well, and gives one row more: the one that is taken for the next room's.
_READ = """
WITH last (seq) AS (SELECT CAST(max(seq) AS INTEGER) FROM log WHERE room = ?1)
SELECT room, seq, CASE room WHEN ?1 THEN CAST(data AS TEXT) END, (SELECT seq FROM last)
FROM log WHERE (room, seq) >= (?1, ?2) ORDER BY room, seq
LIMIT (SELECT max(0, ifnull(seq, -1) + 1 - ?2) + 1 FROM last)
"""
_NEIGHBOURS = (
    "SELECT room FROM log WHERE room > ? ORDER BY room LIMIT 1",
    "SELECT room FROM log WHERE room < ? ORDER BY room DESC LIMIT 1",
)


class SqliteStore(UnsharedStore):
    """Raises `CannotOpen`. One process may write to a folder, and any number may read beside it."""

    def __init__(self, folder: Path, read_only: bool = False) -> None:
        self._file = folder / FILE
        self._damaged = False
        with ExitStack() as held:
            self._database = held.enter_context(reading(self._file) if read_only else writing(folder))
            self._format = format_of(self._database)
            self._thread = held.enter_context(ThreadPoolExecutor(1, "store"))
            self._held = held.pop_all()

    def _execute(self, statement: str, values: tuple[Any, ...] = ()) -> list[Any]:
        try:
            return self._database.execute(statement, values).fetchall()
        except sqlite3.IntegrityError:
            raise Conflict from None
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise NotSaved(cause_of(error)) from None
            raise self._damage(cause_of(error)) from None

    def _damage(self, cause: str) -> Corrupt:
        """It is logged here, because whoever has asked may only try again and again."""
        if not self._damaged:
            advice = "`mafia backup` rescues the rooms that can still be read"
            logging.getLogger("mafia").error("The file %s is damaged (%s): %s.", self._file, cause, advice)
        self._damaged = True
        return Corrupt(cause)

    @contextmanager
    def _transaction(self, adds: bool) -> Iterator[None]:
        """An older store becomes this version's in the commit of the first thing that this version adds."""
        raised = adds and self._format != FORMAT
        self._execute("BEGIN IMMEDIATE")
        try:
            yield
            if raised:
                self._execute(f"PRAGMA user_version = {FORMAT}")
            self._execute("COMMIT")
        finally:
            self._database.rollback()
        if raised:
            self._format = FORMAT

    def _write(self, statement: str, values: tuple[Any, ...]) -> None:
        with nullcontext() if self._format == FORMAT else self._transaction(adds=True):
            self._execute(statement, values)

    async def _on_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    async def _run(self, statement: str, *values: Any) -> list[Any]:
        return await self._on_thread(self._execute, statement, values)

    async def append(self, rows: Sequence[Row]) -> None:
        await self._on_thread(self._write, _APPEND, (msgspec.json.encode(rows).decode(),))

    async def read(self, room: str, start: int = 0) -> list[Row]:
        found = await self._run(_READ, room, start)
        rows = [Row(room, seq, data) for code, seq, data, _ in found if code == room]
        in_order = all(isinstance(code, str) and code >= room for code, *_ in found)
        if not in_order or (rows and rows[-1].seq != found[0][3]):
            raise self._damage("rows are out of order")
        return rows

    async def delete(self, room: str) -> None:
        await self._run("DELETE FROM log WHERE room = ?", room)

    async def rooms(self) -> list[str]:
        try:
            found = await self._run("SELECT DISTINCT room FROM log ORDER BY room")
            if all(isinstance(room, str) for (room,) in found):
                return [room for (room,) in found]
        except Corrupt:
            pass
        raise PartlyListed(await self._on_thread(self._rooms_around_damage))

    def _rooms_around_damage(self) -> list[str]:
        """A walk ends at a broken page, so walk both ways from many places."""
        found: set[str] = set()
        for start in range(10_000):
            for query in _NEIGHBOURS:
                at = f"{start:04}"
                with suppress(Corrupt):
                    while rows := self._execute(query, (at,)):
                        ((at,),) = rows
                        if at in found or not isinstance(at, str):
                            break
                        found.add(at)
        return sorted(found)

    async def stale_lobbies(self, before: int, only: str | None = None) -> list[str]:
        query = "SELECT room FROM lobbies WHERE used_at < ? AND room " + ("= ?" if only else "IS NOT ?")
        return [room for (room,) in await self._run(query, before, only)]

    async def notes(self, prefix: str) -> dict[str, str]:
        query = "SELECT key, value FROM notes WHERE key >= ? AND key < ?"
        return dict(await self._run(query, prefix, prefix + "\U0010ffff"))

    async def put_notes(self, notes: Mapping[str, str | None]) -> None:
        await self._on_thread(self._put_notes, notes)

    def _put_notes(self, notes: Mapping[str, str | None]) -> None:
        with self._transaction(adds=any(value is not None for value in notes.values())):
            for key, value in notes.items():
                if value is None:
                    self._execute("DELETE FROM notes WHERE key = ?", (key,))
                else:
                    self._execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (key, value))

    async def close(self) -> None:
        self._held.close()
