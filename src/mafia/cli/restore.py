"""`mafia restore`: put a backup in the data folder."""

from pathlib import Path
from typing import Annotated

import typer

from mafia.cli._damage import DAMAGE, cause, check_rooms, rescue
from mafia.cli._exits import fail
from mafia.cli._language import LanguageOption
from mafia.cli._stores import DataOption, mute_log, refuse_database
from mafia.locales import words
from mafia.server.store import CannotOpen, backups


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file made by `mafia backup`.")],
    language: LanguageOption,
    data: DataOption,
) -> None:
    """Bring back the rooms and clubs of a backup. Stop the host first. The present ones are set aside."""
    refuse_database(language)
    mute_log()
    try:
        aside = backups.restore(file, data, check_rooms)
    except CannotOpen as error:
        if error.reason in DAMAGE:
            typer.echo(
                words(language, "restore-damaged", file=str(file), cause=cause(language, error)), err=True
            )
            rescue(language, file, file)
        if error.reason in ("missing", "gone", "foreign"):
            fail(language, "restore-no-backup", file=str(file))
        place = data if error.reason == "in-use" else file
        fail(language, f"store-{error.reason}", place=str(place), cause=error.cause)
    except OSError as error:
        fail(language, "store-unwritable", place=str(data), cause=str(error.strerror))
    typer.echo(words(language, "restore-done", place=str(data)))
    if aside:
        typer.echo(words(language, "restore-set-aside", place=str(aside)))
