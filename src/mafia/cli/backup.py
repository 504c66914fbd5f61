"""`mafia backup`: copy all rooms to one file."""

from pathlib import Path
from typing import Annotated

import typer

from mafia.cli._damage import DAMAGE, cause, check_rooms, rescue
from mafia.cli._exits import fail
from mafia.cli._language import LanguageOption
from mafia.cli._stores import DataOption, StoreAddress, explained, mute_log, refuse_database
from mafia.locales import words
from mafia.server.store import CannotOpen
from mafia.server.store.backups import back_up
from mafia.server.store.folder import FILE


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to make.")],
    language: LanguageOption,
    data: DataOption,
) -> None:
    """Copy all rooms and clubs to one file. It is safe while the host is running."""
    refuse_database(language)
    mute_log()
    try:
        if file.exists():
            fail(language, "file-exists", file=str(file))
        with explained(language, StoreAddress(data)):
            try:
                back_up(data, file, check_rooms)
            except CannotOpen as error:
                if error.reason not in DAMAGE:
                    raise
                typer.echo(
                    words(language, "backup-damaged", place=str(data), cause=cause(language, error)), err=True
                )
                rescue(language, data / FILE, file)
    except OSError as error:
        fail(language, "file-unwritable", file=str(file), cause=str(error.strerror))
    typer.echo(words(language, "backup-done", file=str(file)))
