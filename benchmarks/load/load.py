"""One run: seat everyone, then send commands at random moments at a given rate."""

import asyncio
import gc
from dataclasses import dataclass
from itertools import cycle
from random import Random
from statistics import quantiles
from time import perf_counter, process_time

from benchmarks.load.players import SEATS
from benchmarks.load.servers import Server
from benchmarks.load.tables import HEARTBEAT, Tally, Twelve

WARM_UP = 5.0
ARRIVING = 20
"""Rooms that fill at once."""


@dataclass(frozen=True)
class Figures:
    rate: float
    refused: int
    cpu: float
    """Seconds of the server's for one command."""
    p50: float
    p99: float
    frames: float
    bytes: float
    idle_socket: float
    """Bytes, with its share of its room."""
    seating: float
    """Seconds until every socket had its view."""
    generator: float
    """Its share of a core. Near 1, the delays are its own."""


async def _beat(tables: list[Twelve]) -> None:
    due = perf_counter()
    for table in cycle(tables):
        due += HEARTBEAT / len(tables)
        await asyncio.sleep(due - perf_counter())
        table.beat()


async def _drive(tally: Tally, rate: float, seconds: float) -> None:
    """A server that has a command under way in every room gets no more, and shows a lower rate."""
    chance, due = Random(0), perf_counter()
    end = due + seconds
    while (now := perf_counter()) < end:
        while due <= now:
            due += chance.expovariate(rate)
            if tally.idle:
                tally.idle.popleft().move()
        await asyncio.sleep(max(0.001, due - perf_counter()))


async def measure(server: Server, kind: type[Twelve], rooms: int, rate: float, seconds: float) -> Figures:
    tally, door = Tally(), asyncio.Semaphore(ARRIVING)
    tables = [kind(number, tally) for number in range(rooms)]

    async def sit_down(table: Twelve) -> None:
        async with door, asyncio.timeout(120):
            await table.sit_down(server.port)

    empty, began = server.memory(), perf_counter()
    await asyncio.gather(*map(sit_down, tables))
    seating = perf_counter() - began
    beating = asyncio.create_task(_beat(tables))
    await asyncio.sleep(2)
    idle_socket = (server.memory() - empty) / rooms / SEATS

    # The generator's own pauses must not count against the server.
    gc.disable()
    await _drive(tally, rate, WARM_UP)
    tally.counts.clear()
    tally.delays.clear()
    cpu, own = server.cpu(), process_time()
    await _drive(tally, rate, seconds)
    cpu, own = server.cpu() - cpu, process_time() - own
    gc.enable()

    beating.cancel()
    sockets = [socket for table in tables for socket in table.sockets]
    if lost := sum(socket.lost for socket in sockets):
        raise SystemExit(f"The server dropped {lost} sockets.")
    for socket in sockets:
        socket.transport.abort()
    counts, centiles = tally.counts, quantiles(tally.delays, n=100)
    commands = counts["commands"]
    return Figures(
        rate=commands / seconds,
        refused=counts["refused"],
        cpu=cpu / commands,
        p50=centiles[49],
        p99=centiles[98],
        frames=counts["frames"] / commands,
        bytes=counts["bytes"] / commands,
        idle_socket=idle_socket,
        seating=seating,
        generator=own / seconds,
    )
