"""Keeping inside Telegram's rate limits. Times are the event loop's, in seconds."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager

from mafia.server.telegram.tasks import now

GAP = 1.05
"""Between two messages or edits in one chat."""
MINUTE = 61.0
GROUP_MINUTE = 20
REPLIES_MINUTE = 16
SPARE_MINUTE = 13
"""What can wait may use only so much of a group's minute, so that the game's own messages need not."""
ASIDES_MINUTE = 4
"""How many of the things that anyone may ask of a group's bot get an answer."""
EDITS_MINUTE = 16
"""A tally may go further, so that the votes show while they come."""
OVERALL = 28
"""Calls a second, in all chats together."""


class Pace:
    """One chat's allowance."""

    def __init__(self, group: bool) -> None:
        self._group = group
        self._sent: deque[float] = deque(maxlen=GROUP_MINUTE)
        self._free_at = 0.0
        self._in_use = False
        self._asides: dict[Hashable, float] = {}

    def admits(self, aside: Hashable) -> bool:
        """Whether to answer it. The same thing is answered once a minute, or it could starve a game."""
        self._asides = {other: at for other, at in self._asides.items() if now() < at + MINUTE}
        if aside in self._asides or len(self._asides) >= ASIDES_MINUTE:
            return False
        self._asides[aside] = now()
        return True

    def free_at(self, limit: int = GROUP_MINUTE) -> float:
        """When the next message may go. Ask again then: someone else may have taken the turn."""
        at = now() + GAP if self._in_use else self._free_at
        return max(at, self._sent[-limit] + MINUTE) if self._group and len(self._sent) >= limit else at

    async def wait(self, limit: int = GROUP_MINUTE) -> None:
        while (seconds := self.free_at(limit) - now()) > 0:
            await asyncio.sleep(seconds)

    def is_as_new(self) -> bool:
        return not self._in_use and self._free_at + MINUTE < now()

    def rest(self, seconds: float) -> None:
        self._free_at = max(self._free_at, now() + seconds)

    @contextmanager
    def turn(self) -> Iterator[None]:
        # Counted from the answer: nobody knows when on the way Telegram counted it.
        self._in_use = True
        try:
            yield
        finally:
            self._in_use = False
            self._sent.append(now())
            self.rest(GAP)


class OverallPace:
    """The allowance of all chats together.

    Calls are not spaced out, or a whisper would put off somebody else's message, and so be noticed. One waits
    only if `OVERALL` other chats have had a call within the second.
    """

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(OVERALL)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        await self._places.acquire()
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later(GAP, self._places.release)
