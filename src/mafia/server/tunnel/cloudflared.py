"""Finding `cloudflared`, running one quick tunnel, and reading its log."""

import asyncio
import os
import re
import shutil
import sys
from collections.abc import AsyncGenerator
from pathlib import Path
from typing import Literal, NamedTuple

from mafia.server.tunnel.leash import leashed

PLACES = (
    ("%ProgramFiles(x86)%/cloudflared", "%ProgramFiles%/cloudflared", "%LOCALAPPDATA%/Microsoft/WinGet/Links")
    if sys.platform == "win32"
    else ("/opt/homebrew/bin", "/usr/local/bin", "$HOME/.local/bin")
)
"""Where installers put it. A desktop app's PATH is short, and does not grow while the app runs."""
SETTLE = 10.0
"""Seconds for a new name to reach the DNS. A resolver that is asked too soon says no for half an hour."""

# An error names api.trycloudflare.com, but only the tunnel's own address stands in a box.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_ROUTINE = re.compile(r"^\S+ (INF|WRN|DBG) |Configuration file .* was empty|^$")


class State(NamedTuple):
    name: Literal["off", "missing", "starting", "open", "down"]
    address: str = ""
    """A tunnel that is down has one while it may yet come back at it."""
    cause: str = ""
    """Why it is down, in the program's own words."""


def find() -> str | None:
    places = (str(Path(os.path.expandvars(place))) for place in PLACES)
    return shutil.which("cloudflared", path=os.pathsep.join([*os.get_exec_path(), *places]))


async def run(program: str, port: int) -> AsyncGenerator[State]:
    """What becomes of one tunnel to this port of loopback, until its address is gone for good."""
    given = shown = cause = ""
    # With the user's own config.yml, its rules would answer in place of this server.
    options = ("--config", os.devnull, "--no-autoupdate", "--loglevel", "info")
    async with leashed(program, "tunnel", *options, "--url", f"http://127.0.0.1:{port}") as process:
        assert process.stdout
        async for raw in process.stdout:
            line = raw.decode(errors="replace").strip()
            if not _ROUTINE.search(line):
                cause = re.sub(r"^\S+ (ERR|FTL) ", "", line)[:200]
            if found := _ADDRESS.search(line):
                given = found[1]
            elif given and _CONNECTED.search(line):
                await asyncio.sleep(0 if shown else SETTLE)
                if process.returncode is None:
                    shown, cause = given, ""
                    yield State("open", shown)
            elif "Retrying connection" in line:
                yield State("down", shown, cause)
            # Cloudflare has forgotten the tunnel, as after a sleep, and the program would try for ever.
            elif shown and "Unauthorized:" in line:
                break
        yield State("down", cause=cause)
