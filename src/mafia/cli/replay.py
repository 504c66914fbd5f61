"""`mafia replay`: judge game sheets and tell their games."""

import io
import json
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from mafia.cli._language import LanguageOption
from mafia.sheet import SheetError, read_sheet_file, summarize, tell
from mafia.sheet.error import printable


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE", help="Game sheets (TOML).")],
    language: LanguageOption,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")] = False,
) -> None:
    """Check game sheets against the rules and tell each game."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console may have no letter for a name
    failed = False
    gap = ""
    for file in files:
        sheet = read_sheet_file(Path(file))
        if isinstance(sheet, SheetError):
            failed = True
            if as_json:
                typer.echo(json.dumps({"error": sheet.text("en", file)}))
            else:
                typer.echo(sheet.text(language, file), err=True)
        elif as_json:
            typer.echo(json.dumps(msgspec.to_builtins(summarize(sheet.game))))
        else:
            if len(files) > 1:
                typer.secho(f"{gap}== {printable(file)} ==", bold=True)
                gap = "\n"
            typer.echo(tell(sheet, language))
    if failed:
        raise typer.Exit(1)
