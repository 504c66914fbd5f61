"""The running host, for `mafia serve` and `mafia desktop` alike."""

import asyncio
import gc
import socket
import sys
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any

from mafia.cli import _address_note, _terminal
from mafia.cli._serve_options import Options, explained_port
from mafia.rooms.quotas.bot_time import BotTime
from mafia.runtime import World
from mafia.runtime.bot_seats import LiveBots
from mafia.runtime.faults import report
from mafia.server.leases import keep_leases
from mafia.server.registry import Rooms
from mafia.server.store import SharedStore, Store
from mafia.server.telegram import run_bot
from mafia.server.tunnel import State, Tunnel
from mafia.server.web import Site, listen, serving
from mafia.server.web.addresses import base_urls, is_public, own_url
from mafia.server.web.relay import Relays

_Chore = Coroutine[Any, Any, None]


def run(main: _Chore) -> None:
    """On the event loop that suits this system."""
    if sys.platform == "win32":
        from mafia.server.web.windows import new_event_loop

        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(main)
    else:
        import resource

        import uvloop

        # Each socket is a file, and some systems start a program with leave to open only 256.
        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(now, 10_240) if most == resource.RLIM_INFINITY else most
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
        uvloop.run(main)


@asynccontextmanager
async def hosting(options: Options, store: Store, listener: socket.socket) -> AsyncIterator[Site]:
    port = listener.getsockname()[1]
    # What is entered first ends last: the rooms need their leases, and Telegram its rooms, to the end.
    async with AsyncExitStack() as running:

        def start(chore: _Chore) -> None:
            running.push_async_callback(_end, asyncio.create_task(_guarded(chore)))

        options.ice.public = is_public(options.public_url)
        world = World(bot=LiveBots(options.bot_pace, BotTime()), ice=options.ice)
        if isinstance(store, SharedStore):
            relays = Relays(store.secret)
            rooms, secret = Rooms(store, world, relays.connect), store.secret
            start(keep_leases(rooms, store, relays.keep_only))
        else:
            rooms, secret = Rooms(store, world), None
        site = Site(rooms, partial(base_urls, options.host, port), options.public_url, options.limits, secret)
        if options.metrics:
            from mafia.server.web.metrics import serving_metrics

            with explained_port(options.language, *options.metrics, "--metrics-"):
                running.enter_context(serving_metrics(site, *options.metrics))
        if options.tunnel:
            site.tunnel = Tunnel(running.enter_context(listen("127.0.0.1", 0)), site.whereabouts)
            site.tunnel.watchers.append(partial(_follow_tunnel, options, site))
            running.push_async_callback(site.tunnel.stop)
        if not isinstance(store, SharedStore):
            await site.whereabouts.recall()
        await running.enter_async_context(serving(site, listener, options.proxies))
        if isinstance(store, SharedStore):
            running.callback(relays.keep_only, frozenset())
        else:
            running.enter_context(_address_note.left(options.place.folder, own_url(options.host, port)))
        # What was imported lives for ever: the collector need not walk it in the middle of a game.
        gc.freeze()
        # Small collections, often, keep each pause short. A whole one is left to `_collect_daily`.
        gc.set_threshold(250, 0, 2**31 - 1)
        for chore in _chores(options, rooms):
            start(chore)
        yield site


def _follow_tunnel(options: Options, site: Site, state: State) -> None:
    site.public_url = state.address or None
    options.ice.public = is_public(site.public_url)
    if options.telegram:
        options.telegram.public_url = site.public_url


def _chores(options: Options, rooms: Rooms) -> Iterator[_Chore]:
    """What runs beside the web server."""
    yield _expire_lobbies(rooms)
    yield _collect_daily()
    yield _terminal.keep_awake(rooms)
    if options.telegram:
        yield run_bot(options.telegram, rooms)


async def _guarded(chore: _Chore) -> None:
    try:
        await chore
    except Exception as error:
        report("A part of the server has stopped. Games in browsers go on.", error)


async def _end(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])


async def _expire_lobbies(rooms: Rooms) -> None:
    while True:
        await rooms.expire()
        await asyncio.sleep(3600)


async def _collect_daily() -> None:
    """It stops the server for a time that grows with its sockets. Play and sockets leave nothing for it."""
    while True:
        await asyncio.sleep(86_400)
        gc.collect()
