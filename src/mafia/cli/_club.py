"""What the club's commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.cells import cell_len

from mafia.cli._exits import Failure, fail
from mafia.club import Result
from mafia.club.table import MOST_BYTES, Remark, read_table
from mafia.locales import Language, words
from mafia.sheet.error import printable

FileArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help="A results table: CSV or XLSX.", readable=False)
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def read_results(language: Language, file: Path) -> tuple[Result, ...]:
    name = printable(str(file))
    try:
        with file.open("rb") as opened:
            history = read_table(opened.read(MOST_BYTES + 1))
    except OSError as error:
        fail(language, "results-cannot-open", file=name, cause=error.strerror or "")

    def placed(remark: Remark) -> str:
        return f"{name}{',' if remark.row or remark.sheet else ':'} {remark.text(language)}"

    if isinstance(history, Remark):
        raise Failure(1, history.message, placed(history))
    for note in history.notes:
        typer.echo(placed(note), err=True)
    return history.results


def number(language: Language, value: object) -> str:
    return str(value).replace(".", ",") if language == "ru" else str(value)


def print_table(language: Language, rows: Sequence[Sequence[object]]) -> None:
    """The first row is the header. Text goes to the left, and numbers to the right. Nothing is ever cut."""
    left = [isinstance(cell, str) for cell in rows[-1]]
    shown = [
        [printable(cell) if isinstance(cell, str) else number(language, cell) for cell in row] for row in rows
    ]
    widths = [max(map(cell_len, column)) for column in zip(*shown, strict=True)]
    for at, row in enumerate(shown):
        gaps = (" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        cells = (cell + gap if text else gap + cell for cell, gap, text in zip(row, gaps, left, strict=True))
        typer.secho("  ".join(cells).rstrip(), bold=not at or None)


def header(language: Language, *keys: str) -> list[str]:
    return [words(language, f"standings-short.{key}") for key in keys]
