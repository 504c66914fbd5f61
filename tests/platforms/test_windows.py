"""The host on Python for Windows, under Wine."""

import asyncio
import errno
import json
import signal
import socket
import struct

import msgspec
import pytest

from mafia.bots.balance import BalanceQuery
from mafia.host import commands as cmd
from mafia.rules import GANGSTER, Role
from mafia.server.web import listen
from tests.platforms.kit import ROOT
from tests.platforms.wine import MAFIA, PYTHON, booted
from tests.runtime.kit import play_to_the_end


@pytest.fixture(scope="module")
def windows():
    with booted() as windows:
        yield windows


async def test_a_whole_game_outlives_a_kill_and_is_exported_and_backed_up(windows, tmp_path):
    data = ("--data", r"C:\Игры Ани\#1 100%")
    async with windows.serve(*data) as first:
        code = await first.create()
        owner, players = await first.gather(code, 5)
        for seat, player in enumerate(players, 1):
            await player.do(cmd.Join(f"Игрок{seat}"))
        await owner.do(cmd.AddBots())
        await owner.do(cmd.Start(owner.table.step))
        await owner.next_until("discussion")
        cards = [player.me.role for player in players]
    async with windows.serve(*data) as second:
        owner, players = await second.gather(code, 5)
        assert (owner.table.phase, [player.me.role for player in players]) == ("discussion", cards)
        await play_to_the_end(owner, players)
        assert "Игрок5" in (await second.http.get(f"/api/rooms/{code}/games/1/story.html")).text
        windows.run(*MAFIA, "backup", "копия.db", *data, cwd=tmp_path)
        second.process.send_signal(signal.SIGINT)  # Wine makes it a Ctrl+C.
        assert (await owner.until(lambda: False)).bye == "restart"
        assert await second.process.wait() == 0
    assert "fail" not in first.printed + second.printed

    restored = ("--data", r"C:\restored")
    windows.run(*MAFIA, "restore", "копия.db", *restored, cwd=tmp_path)
    windows.run(*MAFIA, "export", code, *restored, cwd=tmp_path)
    [sheet] = tmp_path.glob("*.toml")
    replayed = windows.run(*MAFIA, "replay", "--json", sheet.name, cwd=tmp_path)
    assert json.loads(replayed)["winner"] == owner.table.winner


LEASH = """
import asyncio, os, sys
from mafia.server.tunnel.leash import leashed

CHILD = "import socket, time; s = socket.create_server(('127.0.0.1', 0))"
CHILD += "; print(s.getsockname()[1]); time.sleep(99)"

async def main():
    async with leashed(sys.executable, "-u", "-c", CHILD) as child:
        print(int(await child.stdout.readline()), flush=True)
        if sys.argv[1] == "crash":
            os._exit(0)

asyncio.run(main())
"""


@pytest.mark.parametrize("end", ["stop", "crash"])
async def test_the_tunnels_program_ends_with_the_host(windows, tmp_path, end):
    (tmp_path / "leash.py").write_text(LEASH)
    async with asyncio.timeout(60):
        port = int(await asyncio.to_thread(windows.run, *PYTHON, "leash.py", end, cwd=tmp_path))
        while True:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == errno.ECONNREFUSED:
                    return
            await asyncio.sleep(0.5)


async def test_the_page_and_the_advice_on_a_deck_are_served(windows):
    async with windows.serve() as server:
        for asset in (ROOT / "src/mafia/server/web/page/assets").iterdir():
            assert (await server.http.get(f"/assets/{asset.name}")).content == asset.read_bytes()
        query = msgspec.to_builtins(BalanceQuery(GANGSTER.rules, {Role.MAFIA: 1, Role.CITIZEN: 4}))
        assert (await server.http.post("/api/balance", json=query)).json()["advice"]["estimate"]


async def test_guests_who_drop_while_being_accepted_do_not_shut_the_door(windows):
    async with windows.serve() as server:
        _, owner, players = await server.started()
        for _ in range(200):
            with socket.create_connection(("127.0.0.1", server.port)) as guest:
                guest.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))  # A reset.
        assert await (await server.enter(await server.create(), "new")).send(cmd.Join("Аня")) is None
        await play_to_the_end(owner, players)
        server.process.send_signal(signal.SIGINT)
        assert await server.process.wait() == 0
    assert ("has stopped" in server.printed, "failed" in server.printed) == (True, False), server.printed


@pytest.mark.parametrize(("system", "said"), [("en_US", "is busy"), ("ru_RU", "занят")])
def test_the_terminal_speaks_the_language_of_windows(windows, system, said):
    # Wine passes the variable on, and Windows has none.
    script = "import os; del os.environ['LC_ALL']; from mafia.cli import app; app()"
    with listen("127.0.0.1", 0) as taken:
        serve = ("serve", "--host", "127.0.0.1", "--port", taken.getsockname()[1])
        printed = windows.run(*PYTHON, "-c", script, *serve, status=1, LC_ALL=f"{system}.UTF-8")
    assert said in printed.decode("cp1251")
