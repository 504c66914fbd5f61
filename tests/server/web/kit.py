"""Real servers on loopback, in the test's own loop or in a process, and real sockets to them."""

import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager

import httpx
import msgspec
from typer.testing import CliRunner
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from benchmarks.load.patching import apply_patch
from mafia.cli import app
from mafia.host import commands as cmd
from mafia.runtime.wire import Bye, Hello, ServerMessage
from mafia.server.registry import Rooms
from mafia.server.store import MemoryStore
from mafia.server.web import Site, listen, serving
from mafia.server.web.files import PAGE
from tests.runtime.kit import Viewer


def token(name):
    return f"token-of-{name}".ljust(24, "_")


class Link:
    def __init__(self, socket):
        self.socket = socket
        self._sending = set()
        self._views, self.wholes = {}, 0

    def send(self, message):
        task = asyncio.create_task(self.socket.send(msgspec.json.encode(message), text=True))
        self._sending.add(task)
        task.add_done_callback(lambda task: task.cancelled() or task.exception())

    async def receive(self):
        try:
            message = msgspec.json.decode(await self.socket.recv())
        except ConnectionClosed as closed:
            return Bye(f"closed {closed.rcvd and closed.rcvd.code}")
        self.wholes += "table" in message
        for part in ("table", "me"):
            if part in message:
                self._views[part] = message[part]
            elif patch := message.get(f"{part}_patch"):
                apply_patch(self._views[part], patch)
                message[part] = self._views[part]
        return msgspec.json.decode(msgspec.json.encode(message), type=ServerMessage)


class Client:
    """All the guests of one server."""

    def __init__(self, port):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.AsyncClient(base_url=self.url, trust_env=False, verify=False, timeout=60)
        self._sockets = []

    async def create(self, way="online", owner="owner"):
        response = await self.http.post("/api/rooms", json={"way": way, "token": token(owner)})
        return response.raise_for_status().json()["code"]

    async def socket(self, path="/ws", **options):
        socket = await connect(f"ws://127.0.0.1:{self.port}{path}", proxy=None, open_timeout=60, **options)
        self._sockets.append(socket)
        return socket

    async def enter(self, code, name, patches=False, **options):
        link = Link(await self.socket(**options))
        link.send(Hello(code, token(name), patches))
        return await Viewer(link).until(lambda: True)

    async def reenter(self, code, name):
        """As the page does, try again for as long as the server says to."""
        while (viewer := await self.enter(code, name)).bye in ("busy", "restart"):
            await asyncio.sleep(0.25)
        return viewer

    async def gather(self, code, count):
        """The owner, who has no seat, and the phones of `count` players."""
        return await self.enter(code, "owner"), [await self.enter(code, n) for n in range(1, count + 1)]

    async def started(self, count=5):
        """A room's code, its owner and its players, in the deal."""
        code = await self.create()
        owner, players = await self.gather(code, count)
        for seat, player in enumerate(players, 1):
            await player.do(cmd.Join(f"Игрок{seat}"))
        await owner.do(cmd.Start(owner.table.step))
        return code, owner, players

    async def close(self):
        for socket in self._sockets:
            socket.transport.abort()
        await self.http.aclose()


@asynccontextmanager
async def served(store=None, world=None, proxies=(), page=PAGE, **site):
    with listen("127.0.0.1", 0) as listener:
        client = Client(listener.getsockname()[1])
        client.site = Site(Rooms(store or MemoryStore(), world), **site)
        try:
            async with serving(client.site, listener, proxies, page):
                yield client
        finally:
            await client.close()


def environment(**more):
    """Nothing of the developer's own settings may reach a test's server."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("MAFIA_")}
    return {**inherited, "MAFIA_LANG": "en", "PYTHONUTF8": "1", **more}


def free_port():
    with listen("127.0.0.1", 0) as listener:
        return listener.getsockname()[1]


def run(*arguments, **options):
    """A command's exit status and all that it wrote, without the cost of a process."""
    unset = dict.fromkeys(name for name in os.environ if name.startswith("MAFIA_"))
    env = unset | {"MAFIA_LANG": "en"} | options.pop("env", {})
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, env=env, **options)
    return result.exit_code, result.output


MAFIA = (sys.executable, "-m", "mafia")


async def _spawn(*command, **options):
    pipe = asyncio.subprocess.PIPE
    options.setdefault("env", environment())
    return await asyncio.create_subprocess_exec(*map(str, command), stdout=pipe, stderr=pipe, **options)


async def mafia(*arguments, **options):
    """A command's exit status, its output and its errors."""
    process = await _spawn(*MAFIA, *arguments, **options)
    output, errors = await process.communicate()
    return process.returncode, output.decode(), errors.decode()


@asynccontextmanager
async def process(*arguments, program=MAFIA, **options):
    """`mafia serve`. Afterwards the client's `printed` is all that it wrote."""
    serve = ("serve", "--host", "127.0.0.1", "--port", 0, "--no-browser")
    child = await _spawn(*program, *serve, *arguments, **options)
    first, port = "", None
    while not port and (line := await child.stdout.readline()):
        first += line.decode()
        port = re.search(r"//127\.0\.0\.1:(\d+)$", line.decode().strip())
    printed = asyncio.create_task(child.communicate())
    try:
        assert port, (first, await printed)
        client = Client(int(port[1]))
        client.process = child
        try:
            yield client
        finally:
            await client.close()
    finally:
        if child.returncode is None:
            child.kill()
        rest = await printed
    client.printed = first + b"".join(rest).decode(errors="replace")
