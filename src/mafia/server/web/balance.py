"""`POST /api/balance`. Self-play runs in one other process, so no live game waits for it."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import cast

import msgspec
from starlette.routing import Route

from mafia.bots.balance import Advice, BalanceQuery
from mafia.rooms.advice import advice
from mafia.rooms.routes import advice_route
from mafia.runtime.answers.balance import Adviser, Case, Report, games_for
from mafia.runtime.work import T
from mafia.server.web.api import served


async def self_play(case: Case, report: Report, games: int | None = None) -> None:
    games = games or games_for(sum(count for _, count in case.cards))
    query = msgspec.json.encode(BalanceQuery(case.rules, dict(case.cards), case.own)).decode()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "mafia.bots.advising", query, str(games)),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
    try:
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, process.pid, 19)
        async for line in cast(asyncio.StreamReader, process.stdout):
            report(msgspec.json.decode(line, type=Advice))
    except BaseException:
        with suppress(ProcessLookupError):
            process.kill()
        raise
    finally:
        await process.wait()
    if process.returncode:
        raise ChildProcessError(f"self-play ended with status {process.returncode}")


def new_adviser() -> Adviser:
    thread = ThreadPoolExecutor(1, "balance")

    def on_its_thread(work: Callable[[], T]) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(thread, work)

    return Adviser(self_play, on_its_thread)


def route(adviser: Adviser) -> Route:
    return served(advice_route(partial(advice, adviser)))
