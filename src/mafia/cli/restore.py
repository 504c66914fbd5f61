"""`mafia restore`: put a backup in the data folder."""

from pathlib import Path
from typing import Annotated

import typer

from mafia.cli._exits import fail
from mafia.cli._language import LanguageOption
from mafia.cli._stores import DataOption, refuse_database
from mafia.locales import words
from mafia.store import CannotOpen, backups


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file made by `mafia backup`.")],
    language: LanguageOption,
    data: DataOption,
) -> None:
    """Bring back the rooms of a backup. Stop the host first. The present rooms are set aside."""
    refuse_database(language)
    try:
        aside = backups.restore(file, data)
    except CannotOpen as error:
        if error.reason in ("missing", "damaged"):
            fail(language, "restore-no-backup", file=str(file))
        fail(language, f"store-{error.reason}", place=str(data if error.reason == "in-use" else file))
    except OSError as error:
        fail(language, "store-unwritable", place=str(data), cause=str(error.strerror))
    typer.echo(words(language, "restore-done", place=str(data)))
    if aside:
        typer.echo(words(language, "restore-set-aside", place=str(aside)))
