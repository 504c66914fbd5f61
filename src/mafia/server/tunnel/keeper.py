"""Keeping a tunnel open for as long as it is wanted."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import aclosing

from mafia.runtime.faults import report
from mafia.server.tunnel import cloudflared
from mafia.server.tunnel.cloudflared import State
from mafia.server.tunnel.whereabouts import Whereabouts

FIRST_WAIT, LONGEST_WAIT = 1.0, 60.0


class Tunnel:
    """No route turns it on or off, so only whoever sits at this computer can."""

    def __init__(self, door: socket.socket, whereabouts: Whereabouts) -> None:
        self.door = door
        """A listener of its own on loopback: whatever comes there has come from the internet."""
        self.door_address: tuple[str, int] = door.getsockname()
        self.state = State("off")
        self.addresses: set[str] = set()
        """All that it has had."""
        self.watchers: list[Callable[[State], None]] = []
        self._whereabouts = whereabouts
        self._task: asyncio.Task[None] | None = None

    def open(self) -> None:
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._keep())

    async def close(self) -> None:
        await self.stop()
        await self._become(State("off"))

    async def stop(self) -> None:
        """End the program, and tell nobody: the host is stopping too."""
        if self._task and self._task.cancel():
            await asyncio.wait([self._task])

    async def _keep(self) -> None:
        wait = FIRST_WAIT
        await self._become(State("starting"))
        while program := cloudflared.find():
            try:
                async with aclosing(cloudflared.run(program, self.door_address[1])) as states:
                    async for state in states:
                        wait = FIRST_WAIT if state.name == "open" else wait
                        await self._become(state)
            except OSError as error:
                await self._become(State("down", cause=str(error)))
            except Exception as error:
                report("The tunnel has failed, and starts again.", error)
                await self._become(State("down"))
            await asyncio.sleep(wait)
            wait = min(2 * wait, LONGEST_WAIT)
        await self._become(State("missing"))

    async def _become(self, state: State) -> None:
        before, self.state = self.state, state
        if state.name == "open":
            self.addresses.add(state.address)
        elif before.name == "open":
            await self._whereabouts.pause_games(before.address)
        for watcher in self.watchers:
            watcher(state)
