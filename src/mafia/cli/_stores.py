"""Choosing and opening the store, for the commands that need one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from platformdirs import user_data_path

from mafia.locales import Language, words
from mafia.store import CannotOpen, SqliteStore, Store

DataOption = Annotated[
    Path,
    typer.Option(
        "--data",
        envvar="MAFIA_DATA",
        metavar="DIR",
        default_factory=lambda: user_data_path("mafia-host", appauthor=False),
        show_default="your data folder",
        help="The folder in which rooms are kept.",
    ),
]


def fail(language: Language, message: str, /, **arguments: str) -> NoReturn:
    typer.echo(words(language, message, **arguments), err=True)
    raise typer.Exit(1)


@asynccontextmanager
async def opened(language: Language, folder: Path, read_only: bool = False) -> AsyncIterator[Store]:
    try:
        store = SqliteStore(folder, read_only)
    except CannotOpen as error:
        fail(language, f"store-{error.reason}", place=str(folder), cause=error.cause)
    try:
        yield store
    finally:
        await store.close()
