"""One run: seat everyone, then send commands at random moments at a given rate."""

import asyncio
import gc
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import cycle
from random import Random
from statistics import quantiles
from time import perf_counter, process_time

from benchmarks.load.players import SEATS
from benchmarks.load.servers import Server
from benchmarks.load.tables import HEARTBEAT, MafiaTwelve, Tally, Twelve

WARM_UP = 5.0
ARRIVING = 20
"""Rooms that fill at once."""
COMING = 10
"""Rooms a second whose sockets all go, and another's come."""


@dataclass(frozen=True)
class Seating:
    servers: Sequence[Server]
    tables: list[Twelve]
    seconds: float
    """Until every socket had its view."""
    idle_socket: float
    """Bytes, with its share of its room."""


@dataclass(frozen=True)
class Figures:
    rate: float
    refused: int
    cpu: float
    """Seconds of the servers' for one command."""
    database: float
    p50: float
    p99: float
    frames: float
    bytes: float
    idle_socket: float
    seating: float
    generator: float
    """Its share of a core. Near 1, the delays are its own."""


async def _beat(tables: list[Twelve]) -> None:
    due = perf_counter()
    for at in cycle(range(len(tables))):
        due += HEARTBEAT / len(tables)
        await asyncio.sleep(due - perf_counter())
        tables[at].beat()


async def drive(tally: Tally, rate: float, seconds: float) -> None:
    """A server that has a command under way in every room gets no more, and shows a lower rate."""
    chance, due = Random(0), perf_counter()
    end = due + seconds
    while (now := perf_counter()) < end:
        while due <= now:
            due += chance.expovariate(rate)
            if tally.idle:
                tally.idle.popleft().move()
        await asyncio.sleep(max(0.001, due - perf_counter()))


@asynccontextmanager
async def seated(servers: Sequence[Server], tables: list[Twelve]) -> AsyncIterator[Seating]:
    door = asyncio.Semaphore(ARRIVING)

    async def sit_down(table: Twelve) -> None:
        async with door, asyncio.timeout(120):
            await table.sit_down(*(server.port for server in servers))

    empty, began = sum(server.memory() for server in servers), perf_counter()
    await asyncio.gather(*map(sit_down, tables))
    seconds = perf_counter() - began
    beating = asyncio.create_task(_beat(tables))
    await asyncio.sleep(2)
    grown = sum(server.memory() for server in servers) - empty
    # The generator's own pauses must not count against the server.
    gc.disable()
    try:
        yield Seating(servers, tables, seconds, grown / len(tables) / SEATS)
    finally:
        gc.enable()
        beating.cancel()
        for table in tables:
            table.leave()


async def timed(
    seating: Seating, rate: float, seconds: float, database: Callable[[], float] = float
) -> Figures:
    def clocks() -> tuple[float, ...]:
        return sum(server.cpu() for server in seating.servers), database(), process_time()

    tally = seating.tables[0].tally
    await drive(tally, rate, WARM_UP)
    tally.counts.clear()
    tally.delays.clear()
    before = clocks()
    await drive(tally, rate, seconds)
    cpu, stored, own = (now - then for now, then in zip(clocks(), before, strict=True))
    if lost := sum(socket.lost for table in seating.tables for socket in table.sockets):
        raise SystemExit(f"The server dropped {lost} sockets.")
    counts, centiles = tally.counts, quantiles(tally.delays, n=100)
    commands = counts["commands"]
    return Figures(
        rate=commands / seconds,
        refused=counts["refused"],
        cpu=cpu / commands,
        database=stored / commands,
        p50=centiles[49],
        p99=centiles[98],
        frames=counts["frames"] / commands,
        bytes=counts["bytes"] / commands,
        idle_socket=seating.idle_socket,
        seating=seating.seconds,
        generator=own / seconds,
    )


async def measure(server: Server, kind: type[Twelve], rooms: int, rate: float, seconds: float) -> Figures:
    tally = Tally()
    async with seated([server], [kind(number, tally) for number in range(rooms)]) as seating:
        return await timed(seating, rate, seconds)


async def longest_pause(server: Server, rooms: int, rate: float) -> float:
    """The longest wait of any command, while every room in turn leaves and a stored one takes its place."""
    tally = Tally()
    tables: list[Twelve] = [MafiaTwelve(number, tally) for number in range(rooms)]
    async with seated([server], tables), asyncio.TaskGroup() as tasks:
        tasks.create_task(drive(tally, rate, rooms / COMING))
        for at in range(rooms):
            await asyncio.sleep(1 / COMING)
            tables[at].leave()
            tables[at] = MafiaTwelve(rooms + at, tally)
            tasks.create_task(tables[at].sit_down(server.port))
    return max(tally.delays)
