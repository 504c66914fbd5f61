"""`mafia` as its users run it, and the time that something takes."""

import os
import secrets
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.browser.kit import PATIENCE, Server

Tries = Iterator[tuple[str, float]]
TRIES = 3
OWNER = secrets.token_hex(16)
MAFIA = sys.executable, "-m", "mafia"
LIMITS = "rooms", "requests", "messages", "address-messages"
SERVE = "serve", "--no-browser", *(f"--limit={name}=100000" for name in LIMITS)


def timed(work: Callable[..., object], *given: object, **named: object) -> float:
    began = time.perf_counter()
    work(*given, **named)
    return time.perf_counter() - began


def _environment() -> dict[str, str]:
    """With none of the user's settings. `true` stands for the browser that the desktop app opens."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("MAFIA_")}
    return {**kept, "MAFIA_ICE": "none", "MAFIA_LANG": "ru", "BROWSER": "true"}


def mafia(*arguments: str | Path) -> None:
    subprocess.run([*MAFIA, *arguments], stdout=subprocess.DEVNULL, env=_environment(), check=True)


@contextmanager
def running(folder: Path, command: tuple[str, ...] = SERVE) -> Iterator[Server]:
    """From the moment that it answers. It ends by `kill -9`."""
    server = Server(folder / "data")
    place = "--host=127.0.0.1", f"--port={server.port}", f"--data={server.data}"
    server.process = subprocess.Popen(
        [*MAFIA, *command, *place], stdout=subprocess.DEVNULL, env=_environment()
    )
    deadline = time.monotonic() + PATIENCE
    try:
        while not _answers(server):
            if server.process.poll() is not None or time.monotonic() > deadline:
                raise SystemExit(f"mafia {command[0]} did not start.")
            time.sleep(0.005)
        yield server
    finally:
        server.kill()


def _answers(server: Server) -> bool:
    try:
        server.http("/api/server")
    except OSError:
        return False
    return True


def new_room(server: Server) -> str:
    return server.http("/api/rooms", {"way": "online", "token": OWNER})["code"]
