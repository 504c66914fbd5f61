"""A data folder's files: opening them without harm to what is left of a damaged store."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from urllib.parse import quote

from filelock import FileLock, Timeout

from mafia.server.store.base import FORMAT, CannotOpen

FILE = "rooms.sqlite3"
FILES = (FILE, f"{FILE}-wal", f"{FILE}-shm")
"""SQLite keeps the latest writes beside the file, so these only ever move together."""
PAGE = 4096
_SMALLEST = 512
"""Bytes in the smallest SQLite file."""

# Each write is one statement, with triggers for the rest: the store's thread has to wait for the
# interpreter's lock again after every statement.
_SCHEMA = f"""
PRAGMA page_size = {PAGE};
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
# On macOS a plain sync leaves the data in the drive's own cache.
_DURABLE = "PRAGMA fullfsync = ON; PRAGMA synchronous = FULL"
_NO_PLACE_FOR_INDEX = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)


def uri(file: PurePath) -> str:
    """Not `as_uri`, which makes a Windows network path's server the URI's host: SQLite refuses that."""
    return f"file:{quote(os.fsencode(file), safe='')}"


def connect(file: Path, mode: str) -> sqlite3.Connection:
    address = f"{uri(file.absolute())}?mode={mode}"
    database = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    # Python's own complaint about broken UTF-8 would quote the row.
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def format_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def flaw_in(database: sqlite3.Connection) -> str | None:
    """The first thing that is wrong with the file's pages. It reads them all."""
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    return None if verdict == "ok" else str(verdict.splitlines()[-1])


@contextmanager
def folder_lock(folder: Path) -> Iterator[None]:
    """Be the folder's only writer. Raises `CannotOpen` or an OSError."""
    try:
        lock = FileLock(folder / "server.lock", timeout=0, thread_local=False).acquire()
    except Timeout:
        raise CannotOpen("in-use") from None
    with lock:
        yield


def _wal(file: Path) -> Path:
    return Path(f"{file.resolve()}-wal")


def _has_wal(file: Path) -> bool:
    try:
        return _wal(file).stat().st_size > 0
    except (FileNotFoundError, NotADirectoryError):
        return False


def copy_files(file: Path, folder: Path) -> Path:
    """Copy a store that nobody is writing to, byte for byte."""
    before = file.stat().st_mtime_ns
    shutil.copyfile(file, folder / FILE)
    if _has_wal(file):
        shutil.copyfile(_wal(file), folder / FILES[1])
    if file.stat().st_mtime_ns != before:
        raise CannotOpen("in-use")
    return folder / FILE


@contextmanager
def _whole(file: Path) -> Iterator[sqlite3.Connection]:
    has_wal = _has_wal(file)
    if not file.is_file():
        raise CannotOpen("gone" if has_wal else "missing")
    # SQLite would take an emptied file for a new one, and delete the latest writes beside it.
    if (size := file.stat().st_size) < _SMALLEST:
        raise CannotOpen("cut")
    with closing(connect(file, "ro")) as database:
        if format_of(database) > FORMAT:
            raise CannotOpen("newer")
        # SQLite fills a part of a page up with zeros. Only a crash may leave one, with the page in the WAL.
        if size % PAGE and (not has_wal or flaw_in(database)):
            raise CannotOpen("cut")
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        if format_of(database) < 1 or not tables >= {"log", "lobbies", "notes"}:
            raise CannotOpen("foreign")
        database.execute("PRAGMA cell_size_check = ON")
        yield database


@contextmanager
def blaming_the_file() -> Iterator[None]:
    """Turn a failure to read into `CannotOpen`."""
    try:
        yield
    except OSError as error:
        raise CannotOpen("unreadable", str(error.strerror)) from None
    except sqlite3.DatabaseError as error:
        raise CannotOpen("damaged" if is_damage(error) else "unreadable", cause_of(error)) from None
    except UnicodeDecodeError:  # SQLite's complaint has quoted a garbled schema.
        raise CannotOpen("damaged", "malformed database schema") from None


def is_damage(error: sqlite3.DatabaseError) -> bool:
    """A plain error, with statements that never change, means that the tables are not what they were."""
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG)
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in codes


def cause_of(error: sqlite3.DatabaseError) -> str:
    return " ".join(str(error).split())


@contextmanager
def reading(file: Path) -> Iterator[sqlite3.Connection]:
    """Safe beside a running server, and where nothing may be written. Raises `CannotOpen`."""
    with ExitStack() as held:
        with blaming_the_file():
            try:
                database = held.enter_context(_whole(file))
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF not in _NO_PLACE_FOR_INDEX:
                    raise
                # Even a reader needs an index beside the file. A running server would have made one.
                copy = copy_files(file, Path(held.enter_context(TemporaryDirectory())))
                database = held.enter_context(_whole(copy))
        yield database


@contextmanager
def writing(folder: Path) -> Iterator[sqlite3.Connection]:
    """As the folder's only writer, with a new store if it has none. Raises `CannotOpen`."""
    file = folder / FILE
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(folder_lock(folder))
            # A link that leads nowhere is a disk that is not mounted.
            if not os.path.lexists(file) and not _has_wal(file):
                _create(file)
            # SQLite would open a read-only file with no complaint, and then refuse every move.
            for name in FILES:
                if (folder / name).exists():
                    (folder / name).open("r+b").close()
            # Even a refused writer would fold the WAL into the file, so a reader judges it.
            with reading(file):
                database = held.enter_context(closing(connect(file, "rw")))
            database.executescript(f"{_DURABLE}; PRAGMA journal_mode = WAL; PRAGMA cell_size_check = ON")
            # Every room waits while the journal is copied into the file, so it is copied in small parts.
            database.execute("PRAGMA wal_autocheckpoint = 150")
        except OSError as error:
            name = Path(error.filename or "").name
            raise CannotOpen("unwritable", f"{name}: " * (name in FILES) + str(error.strerror)) from None
        except sqlite3.DatabaseError as error:
            raise CannotOpen("damaged" if is_damage(error) else "unwritable", cause_of(error)) from None
        yield database


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """An empty file for `put_in_place`, in a folder of its own inside this one."""
    with TemporaryDirectory(dir=folder, prefix="draft-") as drafts:
        draft = Path(drafts, FILE).absolute()
        # The log holds the cards, so it is for this user's eyes only.
        draft.touch(0o600)
        yield draft


def put_in_place(draft: Path, file: Path) -> None:
    """So that a power cut leaves either no file or a whole one."""
    _sync(draft)
    draft.rename(file)
    _sync(file)


def _sync(file: Path) -> None:
    """A commit that changes nothing: SQLite knows how to sync a file and its folder on every system."""
    with closing(connect(file, "rw")) as database:
        database.executescript(f"{_DURABLE}; PRAGMA user_version = {format_of(database)}")


def _create(file: Path) -> None:
    with drafting(file.parent) as draft:
        with closing(connect(draft, "rw")) as database:
            database.executescript(_SCHEMA)
        put_in_place(draft, file)
