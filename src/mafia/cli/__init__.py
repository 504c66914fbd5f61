"""The `mafia` command. Each subcommand is a module here, imported only when it is asked for."""

import ast
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from mafia.cli._exits import Failure

# Before NumPy is loaded: its helper threads would spin on the other cores after every thought of a bot.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _summary(name: str) -> str | None:
    """From the source: to import every command would take most of the time of `mafia --help`."""
    module = ast.parse(Path(__file__).with_name(f"{name}.py").read_bytes())
    functions = {node.name: node for node in module.body if isinstance(node, ast.FunctionDef)}
    return ast.get_docstring(functions[name])


class _Commands(TyperGroup):
    """A module `name.py` with a function `name` is the subcommand `name`; `_name.py` is a helper."""

    def list_commands(self, ctx: Any) -> list[str]:
        return [module.name for module in iter_modules(__path__) if not module.name.startswith("_")]

    def format_help(self, ctx: Any, formatter: Any) -> None:
        listed = [TyperCommand(name, help=_summary(name)) for name in self.list_commands(ctx)]
        TyperGroup(name=self.name, commands=listed, help=self.help).format_help(ctx, formatter)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.list_commands(ctx):
            return None
        command = typer.Typer(add_completion=False)
        command.command(cmd_name)(getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name))
        return typer.main.get_command(command)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Failure as failure:
            typer.echo(failure.sentence, err=True)
            raise


# Tracebacks must not print local variables: they hold the cards.
app = typer.Typer(cls=_Commands, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@app.callback()
def _mafia() -> None:
    """The host of the party game Mafia."""
    # On Windows, output that goes to a file or a pipe may be in a code page with no Russian letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
