"""Copying a data folder's rooms to one file, and back."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from mafia.store.base import CannotOpen
from mafia.store.sqlite import FILE, FILES, connect, folder_lock


def _copy(source: Path, draft: Path) -> None:
    """One moment's copy of a store that is sound."""
    if not source.is_file():
        raise CannotOpen("missing")
    try:
        with closing(connect(source, read_only=True)) as database:
            if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'lobbies'").fetchone():
                raise CannotOpen("missing")
            draft.touch(0o600)
            database.execute("VACUUM INTO ?", (str(draft),))
    except sqlite3.OperationalError as error:
        raise OSError(0, str(error)) from None
    except sqlite3.DatabaseError as error:
        raise CannotOpen("damaged", str(error)) from None
    with draft.open("rb+") as written:
        os.fsync(written.fileno())


def back_up(folder: Path, file: Path) -> None:
    """Safe beside a running server. Raises `CannotOpen` or an OSError."""
    # A copy that is cut short must never be taken for a backup.
    with TemporaryDirectory(dir=file.parent) as drafts:
        _copy(folder / FILE, Path(drafts, FILE))
        Path(drafts, FILE).rename(file)


def restore(file: Path, folder: Path) -> Path | None:
    """Put a backup in the folder, and give the place of what was there. Raises as `back_up` does."""
    folder.mkdir(parents=True, exist_ok=True)
    with folder_lock(folder), TemporaryDirectory(dir=folder) as drafts:
        _copy(file, Path(drafts, FILE))
        present = [name for name in FILES if (folder / name).exists()]
        aside = Path(mkdtemp(prefix="before-restore-", dir=folder)) if present else None
        if aside:
            for name in present:
                (folder / name).rename(aside / name)
        Path(drafts, FILE).rename(folder / FILE)
    return aside
