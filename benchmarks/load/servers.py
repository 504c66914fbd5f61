"""The two servers as processes on one core, and what Linux says they use."""

import asyncio
import os
import re
import sys
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

BOARDGAME = Path(__file__).parents[1] / "boardgame"
SERVER_CORE, GENERATOR_CORE = min(os.sched_getaffinity(0)), max(os.sched_getaffinity(0))


def cpu_of(pid: int) -> float:
    """Seconds of all its threads and its ended children, the kernel's work for them included."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


@dataclass(frozen=True)
class Server:
    pid: int
    port: int

    def cpu(self) -> float:
        return cpu_of(self.pid)

    def memory(self) -> int:
        """Resident bytes."""
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


@asynccontextmanager
async def _running(*command: str | Path) -> AsyncIterator[Server]:
    """It ends by `kill -9`, so the next start on its folder is one after a crash."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("MAFIA_")}
    process = await asyncio.create_subprocess_exec(
        *("taskset", "--cpu-list", str(SERVER_CORE), *map(str, command)),
        stdout=asyncio.subprocess.PIPE,
        env={**inherited, "NODE_ENV": "production"},
    )
    try:
        assert process.stdout
        address = re.search(rb"http://127.0.0.1:(\d+)", await process.stdout.readline())
        if not address:
            raise SystemExit(f"{command[0]} did not start.")
        yield Server(process.pid, int(address[1]))
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


def mafia(store: Path | str) -> AbstractAsyncContextManager[Server]:
    """On a folder or a database's URL. As shipped, except that one address may bring the whole load."""
    return _running(
        *(sys.executable, "-m", "mafia", "serve", "--host=127.0.0.1", "--port=0", "--no-browser"),
        f"--data={store}" if isinstance(store, Path) else f"--database={store}",
        *(f"--limit={name}=1000000" for name in ("address-sockets", "address-messages", "connections")),
    )


def boardgame() -> AbstractAsyncContextManager[Server]:
    return _running("node", BOARDGAME / "server.js")
