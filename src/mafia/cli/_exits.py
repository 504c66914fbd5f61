"""Ending a command with one sentence."""

from typing import NoReturn

import typer

from mafia.locales import Language, words


def fail(language: Language, message: str, /, status: int = 1, **arguments: str | int) -> NoReturn:
    typer.echo(words(language, message, **arguments), err=True)
    raise typer.Exit(status)


def bad_option(language: Language, message: str, /, **arguments: str | int) -> NoReturn:
    """With the status that Typer gives to the options that it refuses itself."""
    fail(language, message, 2, **arguments)
