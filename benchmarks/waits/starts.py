"""Starting the program. `benchmarks.pocket` times the pocket edition's start."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path

from benchmarks.waits.program import SERVE, TRIES, Tries, mafia, new_room, running, timed


def help_page(folder: Path, size: int) -> Tries:
    for _ in range(TRIES):
        yield "`mafia --help`", timed(mafia, "--help")


def hosts(folder: Path, rooms: int) -> Tries:
    with running(folder) as server:
        for _ in range(rooms):
            new_room(server)

    def start(stack: ExitStack, command: tuple[str, ...]) -> None:
        stack.enter_context(running(folder, command)).http("/api/cards/ru/first")

    has_screen = sys.platform != "linux" or "DISPLAY" in os.environ
    for command in [SERVE, ("desktop",)] if has_screen else [SERVE]:
        for _ in range(TRIES):
            with ExitStack() as stack:
                yield f"`mafia {command[0]}`, until the home page has its cards", timed(start, stack, command)
