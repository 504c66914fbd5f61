"""The same load on PostgreSQL: one server, two that relay to each other, and one of them killed."""

import asyncio
import os
import signal
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

import asyncpg

from benchmarks.load import servers
from benchmarks.load.load import Figures, drive, seated, timed
from benchmarks.load.stock import CHAT, fill
from benchmarks.load.tables import MafiaTwelve, Tally
from mafia.server.store.postgres import PostgresStore
from tests.server.store.kit import Postgres, running_postgres


@dataclass(frozen=True)
class Kill:
    back: list[float]
    """Seconds from the kill until each room had its twelve views again."""
    acknowledged: int
    lost: int
    doubled: int


async def _stocked(postgres: Postgres, rooms: int) -> str:
    url = postgres.new_database()
    await (await PostgresStore.open(url, "")).close()
    database = await asyncpg.connect(url)

    async def append(rows: list) -> None:
        await database.copy_records_to_table("log", records=[(row.room, row.seq, row.data) for row in rows])

    await fill(append, range(rooms), CHAT)
    await database.execute("CHECKPOINT")
    await database.close()
    return url


def _database_cpu(postgres: Postgres) -> float:
    first = postgres.pid()
    others = Path(f"/proc/{first}/task/{first}/children").read_text().split()
    return sum(servers.cpu_of(int(pid)) for pid in (first, *others))


async def _kill(url: str, tables: list[MafiaTwelve], both: list[servers.Server], rate: float) -> Kill:
    """Every room has guests on both servers, so all come back, and repeat what had no answer."""
    tally, (victim, survivor) = tables[0].tally, both
    driving = asyncio.create_task(drive(tally, rate, 3600))
    await asyncio.sleep(1)
    os.kill(victim.pid, signal.SIGKILL)
    began = perf_counter()

    async def come_back(table: MafiaTwelve) -> float:
        await table.come_back(survivor.port)
        return perf_counter() - began

    back = await asyncio.gather(*map(come_back, tables))
    await asyncio.sleep(3)
    driving.cancel()
    # Answers still come in while the log is read, and that reading may be too early for them.
    acknowledged = list(tally.acknowledged)
    database = await asyncpg.connect(url)
    stored = Counter(id for (id,) in await database.fetch("SELECT data::json ->> 'id' FROM log"))
    await database.close()
    copies = [stored[id] for id in acknowledged]
    return Kill(sorted(back), len(copies), copies.count(0), sum(count > 1 for count in copies))


async def measure_cluster(rooms: int, rate: float, seconds: float) -> tuple[dict[str, Figures], Kill]:
    runs = {}
    with running_postgres(durable=True, under="/var/tmp") as postgres:
        for name, count in (("One server", 1), ("Two servers", 2)):
            url = await _stocked(postgres, rooms)
            async with AsyncExitStack() as running:
                group = [await running.enter_async_context(servers.mafia(url)) for _ in range(count)]
                tally = Tally()
                tables = [MafiaTwelve(number, tally) for number in range(rooms)]
                async with seated(group, tables) as seating:
                    runs[name] = await timed(seating, rate, seconds, lambda: _database_cpu(postgres))
                    if count == 2:
                        kill = await _kill(url, tables, group, rate)
    return runs, kill
