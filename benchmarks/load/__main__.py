"""Measure the server under load, beside boardgame.io, and print the figures as Markdown. Linux only."""

import argparse
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import uvloop

from benchmarks.load import servers
from benchmarks.load.cluster import measure_cluster
from benchmarks.load.load import Figures, longest_pause, measure
from benchmarks.load.report import Results, cluster_markdown, markdown
from benchmarks.load.stock import CHAT, stock
from benchmarks.load.tables import BoardgameTwelve, MafiaTwelve, Tally


def _note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _sync_time(folder: Path) -> float:
    """The median time in which this disk makes one page durable: no acknowledgement can come sooner."""
    times = []
    with (folder / "sync").open("wb", buffering=0) as file:
        for _ in range(201):
            began = perf_counter()
            file.write(bytes(4096))
            os.fdatasync(file.fileno())
            times.append(perf_counter() - began)
    return sorted(times)[100]


async def _restart(folder: Path, number: int) -> float:
    """Seconds from starting the process until twelve seats of a stored game have their views."""
    began, table = perf_counter(), MafiaTwelve(number, Tally())
    async with servers.mafia(folder) as server:
        await table.sit_down(server.port)
        return perf_counter() - began


async def _run(asked: argparse.Namespace, folder: Path) -> Results:
    load = (asked.rooms, asked.rate, asked.seconds)
    few, many, chatty = folder / "few", folder / "many", folder / "chatty"

    async def ours(name: str, data: Path) -> Figures:
        _note(f"Measuring {name}")
        async with servers.mafia(data) as server:
            return await measure(server, MafiaTwelve, *load)

    _note("Storing rooms")
    await stock(few, range(asked.stored // 10), CHAT)
    shutil.copytree(few, many)
    await stock(many, range(asked.stored // 10, asked.stored), CHAT)
    await stock(chatty, range(asked.rooms), 10 * CHAT)
    await stock(chatty, range(asked.rooms, asked.stored // 10), CHAT)
    os.sync()
    sync, busy = _sync_time(folder), os.getloadavg()[0]
    pairs = []
    for number in range(asked.runs):
        _note("Measuring boardgame.io")
        async with servers.boardgame() as server:
            boardgame = await measure(server, BoardgameTwelve, *load)
        pairs.append((boardgame, await ours("mafia-host", shutil.copytree(few, folder / f"run-{number}"))))
    _note("Measuring pauses")
    async with servers.mafia(few) as server:
        pause = await longest_pause(server, asked.rooms, asked.rate)
    return Results(
        pairs=pairs,
        pause=pause,
        more_chat=await ours("ten times the chat", chatty),
        more_rooms=await ours("ten times the rooms", many),
        restarts=[await _restart(many, asked.stored - number) for number in range(1, 6)],
        stored_bytes=sum(file.stat().st_size for file in many.iterdir()),
        sync=sync,
        busy=busy,
    )


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("--rooms", type=int, default=500, help="of 12 sockets each")
    parser.add_argument("--rate", type=int, default=1_000, help="commands a second")
    parser.add_argument("--seconds", type=int, default=20, help="of measuring, in each run")
    parser.add_argument("--runs", type=int, default=3, help="of each server, in turn")
    parser.add_argument("--postgres", action="store_true", help="measure one and two servers on PostgreSQL")
    parser.add_argument("--stored", type=int, default=10_000, help="rooms in the larger store")
    parser.add_argument("--folder", type=Path, default=Path(), help="on the disk to be measured; needs 2 GB")
    asked = parser.parse_args()
    if min(asked.rooms, asked.rate, asked.seconds, asked.runs) < 1 or asked.stored < 20 * asked.rooms:
        parser.error("every number must be positive, and --stored at least 20 times --rooms")
    if servers.SERVER_CORE == servers.GENERATOR_CORE:
        parser.error("it needs two cores")
    if not (servers.BOARDGAME / "node_modules").is_dir():
        subprocess.run(["npm", "ci", "--silent"], cwd=servers.BOARDGAME, check=True)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    os.sched_setaffinity(0, {servers.GENERATOR_CORE})
    if asked.postgres:
        print(cluster_markdown(*uvloop.run(measure_cluster(asked.rooms, asked.rate, asked.seconds))))
        return
    # Not in /tmp, which is often memory and would make the durable log free.
    with TemporaryDirectory(prefix=".load-", dir=asked.folder) as folder:
        results = uvloop.run(_run(asked, Path(folder)))
    print(markdown(results, asked.rooms, asked.rate, asked.stored))


main()
