"""All that rooms take from outside, so that a test or a simulation can replace it."""

import secrets
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any

from mafia.runtime.connection import Connection
from mafia.runtime.ice import Ice

BotPlayer = Callable[[Connection], Coroutine[Any, Any, None]]
"""Plays one bot's seat, through a connection like anyone's, until it is cancelled."""


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


def random_code() -> str:
    return str(100_000 + secrets.randbelow(900_000))


@dataclass(frozen=True)
class World:
    now: Callable[[], int] = wall_clock
    """Milliseconds. Timers are the event loop's, so this must run at the loop's pace."""
    chance: Random = field(default_factory=SystemRandom)
    new_code: Callable[[], str] = random_code
    bot: BotPlayer | None = None
    ice: Ice = field(default_factory=Ice)
