"""`mafia --help` lists the commands without loading them."""

import subprocess
import sys
from importlib import import_module
from pkgutil import iter_modules

from mafia import cli

COMMANDS = [module.name for module in iter_modules(cli.__path__) if not module.name.startswith("_")]
HELP = """
import sys
from mafia.cli import app
app(["--help"], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""


def test_each_command_is_described_and_none_is_imported():
    ran = subprocess.run([sys.executable, "-X", "utf8", "-c", HELP], capture_output=True, encoding="utf-8")
    said, loaded = " ".join(ran.stdout.replace("│", " ").split()), ran.stderr.split()
    assert "serve" in COMMANDS and "mafia.cli" in loaded
    for name in COMMANDS:
        assert f"{name} {getattr(import_module(f'mafia.cli.{name}'), name).__doc__}" in said
        assert f"mafia.cli.{name}" not in loaded
