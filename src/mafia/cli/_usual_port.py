"""A browser keeps its seats and lists by the port, so the desktop app keeps to the first one that it had."""

import socket
from contextlib import suppress
from pathlib import Path

from mafia.locales import Language, words
from mafia.server.web.listening import NEAR, listen_near

FILE = "port.txt"


def _usual(folder: Path, asked: int) -> int | None:
    """A port that is far from the one asked for was noted under another `--port`."""
    with suppress(OSError, ValueError):
        if asked <= (port := int((folder / FILE).read_text(encoding="utf-8"))) < asked + NEAR:
            return port
    return None


def listen(language: Language, folder: Path, host: str, asked: int) -> tuple[socket.socket, str]:
    """The listener, and a warning if the usual port is taken. Raises OSError."""
    usual = _usual(folder, asked)
    listener = listen_near(host, usual or asked)
    port = listener.getsockname()[1]
    if usual is None:
        with suppress(OSError):  # A full disk must not keep the host from starting.
            (folder / FILE).write_text(f"{port}\n", encoding="utf-8")
    return listener, "" if usual in (None, port) else words(language, "desktop-port-taken", port=str(usual))
