"""The default store: one SQLite file in the data folder."""

import asyncio
import sqlite3
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout

from mafia.store.base import FORMAT, CannotOpen, Conflict, NotSaved, Row, UnsharedStore

FILE = "rooms.sqlite3"
FILES = (FILE, f"{FILE}-wal", f"{FILE}-shm")
"""SQLite keeps the latest writes beside the file, so these only ever move together."""

# Each write is one statement, with triggers for the rest: the store's thread has to wait for the
# interpreter's lock again after every statement.
_SCHEMA = f"""
BEGIN;
CREATE TABLE log (
    room TEXT NOT NULL, seq INTEGER NOT NULL, data TEXT NOT NULL, lobby_at INTEGER, PRIMARY KEY (room, seq)
) WITHOUT ROWID;
CREATE TABLE lobbies (room TEXT PRIMARY KEY, used_at INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TRIGGER row_added AFTER INSERT ON log BEGIN
    DELETE FROM lobbies WHERE room = new.room;
    INSERT INTO lobbies SELECT new.room, new.lobby_at WHERE new.lobby_at IS NOT NULL;
END;
CREATE TRIGGER room_deleted AFTER DELETE ON log WHEN old.seq = 0 BEGIN
    DELETE FROM lobbies WHERE room = old.room;
END;
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_APPEND = """
INSERT INTO log SELECT
    json_extract(value, '$[0]'), json_extract(value, '$[1]'),
    json_extract(value, '$[2]'), json_extract(value, '$[3]')
FROM json_each(?)
"""


def connect(file: Path, read_only: bool) -> sqlite3.Connection:
    address = f"{file.resolve().as_uri()}?mode={'ro' if read_only else 'rw'}"
    database = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    with ExitStack() as on_failure:
        on_failure.callback(database.close)
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise CannotOpen("newer")
        if not read_only:
            database.execute("PRAGMA journal_mode = WAL")
            database.execute("PRAGMA synchronous = FULL")
            if version == 0:
                database.executescript(_SCHEMA)
        on_failure.pop_all()
    return database


@contextmanager
def folder_lock(folder: Path) -> Iterator[None]:
    """Be the folder's only writer. Raises `CannotOpen` or an OSError."""
    try:
        lock = FileLock(folder / "server.lock", timeout=0, thread_local=False).acquire()
    except Timeout:
        raise CannotOpen("in-use") from None
    with lock:
        yield


class SqliteStore(UnsharedStore):
    """Raises `CannotOpen`. One process may write to a folder, and any number may read beside it."""

    def __init__(self, folder: Path, read_only: bool = False) -> None:
        file = folder / FILE
        if read_only and not file.is_file():
            raise CannotOpen("missing")
        with ExitStack() as held:
            try:
                if not read_only:
                    folder.mkdir(parents=True, exist_ok=True)
                    held.enter_context(folder_lock(folder))
                    if not file.exists():
                        # The log holds the cards, so it is for this user's eyes only.
                        file.touch(0o600)
                    elif (folder / FILES[1]).exists():
                        # Even a refused writer would fold a newer version's last writes into the file.
                        connect(file, read_only=True).close()
                self._database = held.enter_context(closing(connect(file, read_only)))
            except (OSError, sqlite3.OperationalError) as error:
                raise CannotOpen("unwritable", getattr(error, "strerror", None) or str(error)) from None
            except sqlite3.DatabaseError as error:
                raise CannotOpen("damaged", str(error)) from None
            self._thread = held.enter_context(ThreadPoolExecutor(1, "store"))
            self._held = held.pop_all()

    def _execute(self, statement: str, values: tuple[Any, ...]) -> list[Any]:
        try:
            return self._database.execute(statement, values).fetchall()
        except sqlite3.IntegrityError:
            raise Conflict from None
        except sqlite3.DatabaseError as error:
            raise NotSaved(str(error)) from None

    async def _run(self, statement: str, *values: Any) -> list[Any]:
        return await asyncio.get_running_loop().run_in_executor(
            self._thread, self._execute, statement, values
        )

    async def append(self, rows: Sequence[Row]) -> None:
        await self._run(_APPEND, msgspec.json.encode(rows).decode())

    async def read(self, room: str, start: int = 0) -> list[Row]:
        # As bytes, because SQLite's own complaint about broken UTF-8 would quote the row.
        query = "SELECT seq, CAST(data AS BLOB) FROM log WHERE room = ? AND seq >= ? ORDER BY seq"
        rows = await self._run(query, room, start)
        return [Row(room, seq, data.decode(errors="replace")) for seq, data in rows]

    async def delete(self, room: str) -> None:
        await self._run("DELETE FROM log WHERE room = ?", room)

    async def rooms(self) -> list[str]:
        return [room for (room,) in await self._run("SELECT DISTINCT room FROM log ORDER BY room")]

    async def stale_lobbies(self, before: int, only: str | None = None) -> list[str]:
        query = "SELECT room FROM lobbies WHERE used_at < ? AND room " + ("= ?" if only else "IS NOT ?")
        return [room for (room,) in await self._run(query, before, only)]

    async def notes(self, prefix: str) -> dict[str, str]:
        query = "SELECT key, value FROM notes WHERE key >= ? AND key < ?"
        return dict(await self._run(query, prefix, prefix + "\U0010ffff"))

    async def put_note(self, key: str, value: str | None) -> None:
        if value is None:
            await self._run("DELETE FROM notes WHERE key = ?", key)
        else:
            await self._run("INSERT OR REPLACE INTO notes VALUES (?, ?)", key, value)

    async def close(self) -> None:
        self._held.close()
