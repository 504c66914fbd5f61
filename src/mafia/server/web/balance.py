"""`POST /api/balance`, on one thread of its own, so that a queue of odd decks keeps nothing else waiting."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from starlette.routing import Route

from mafia.rooms.routes import advice_route
from mafia.runtime.work import T
from mafia.server.web.api import served


def route() -> Route:
    thread = ThreadPoolExecutor(1, "balance")

    def on_its_thread(work: Callable[[], T]) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(thread, work)

    return served(advice_route(on_its_thread))
