"""The desktop app as it is built, on Linux and as a Windows program under Wine, and `mafia desktop`."""

import asyncio
import shutil
from contextlib import AsyncExitStack
from pathlib import Path

import msgspec
import pytest

from mafia.bots.balance import BalanceQuery
from mafia.host import commands as cmd
from mafia.host.items import Statement
from mafia.locales import LANGUAGES, words
from mafia.rules import GANGSTER, Role
from mafia.server.web import listen
from mafia.server.web.files import PAGE, VOICE
from tests.app.kit import Desktop, browser_in, eventually
from tests.platforms import wine
from tests.platforms.kit import ROOT, TOOLS
from tests.runtime.kit import play_to_the_end
from tests.server.tunnel.kit import Cloudflare, address
from tests.server.web.kit import MAFIA, Client, free_port, process

RUNNING, FAILED = "Mafia — The host is running", "Mafia — The host is not running"
# The first test on Windows waits for the build.
pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module", params=["source", "linux", "windows"])
def system(request, tmp_path_factory):
    home = tmp_path_factory.mktemp(request.param)
    env, unpacked = browser_in(home), home / "Мои программы"
    if request.param == "windows":
        with wine.booted(**env | {"PATH": f"{home}:/usr/bin"}) as windows:
            build = (ROOT / "scripts/app/mafia.spec", "--distpath", "dist", "--workpath", "work")
            libraries = f"Z:{TOOLS / 'windows/Library/bin'}"
            windows.run(*wine.PYTHON, "-m", "PyInstaller", *build, cwd=home, WINEPATH=libraries)
            (home / "dist/Mafia").rename(unpacked)
            # Windows has this library whole. Wine 8's lacks functions that NumPy calls.
            shutil.copy(TOOLS / "windows/ucrtbase.dll", unpacked)
            del windows.env["PYTHONPATH"]
            desktop = Desktop(("wine", unpacked / "Mafia.exe"), windows.env, home)
            [desktop.data] = Path(windows.env["HOME"]).glob("drive_c/users/*/AppData/Local")
            desktop.data /= "mafia-host"
            source = windows.env | {"PYTHONPATH": f"Z:{ROOT / 'src'}"}
            desktop.serve = {"program": wine.MAFIA, "env": source, "stdin": asyncio.subprocess.DEVNULL}
            yield desktop
        return
    if request.param == "linux":
        shutil.copytree(ROOT / "dist/app/Mafia", unpacked, symlinks=True)
    env |= {"HOME": str(home), "BROWSER": str(home / "browser")}
    desktop = Desktop((unpacked / "Mafia",) if unpacked.exists() else (*MAFIA, "desktop"), env, home)
    desktop.data, desktop.serve = home / ".local/share/mafia-host", {"env": env | {"MAFIA_LANG": "en"}}
    yield desktop


@pytest.fixture
def desktop(system):
    shutil.rmtree(system.data, ignore_errors=True)
    (system.browser / "opened").write_text("")
    return system


@pytest.fixture
def built(desktop):
    if not isinstance(program := desktop.program[-1], Path):
        pytest.skip("only a build has this")
    return program.parent


async def test_a_whole_game_with_bots_outlives_a_quit(desktop):
    port, fast = free_port(), ("--bot-pace", 0)
    url = f"http://127.0.0.1:{port}"
    client = Client(port)
    async with desktop.double_click(port, *fast) as app:
        assert await eventually(desktop.opened) == [url]
        await desktop.press(RUNNING, "left", until=lambda: len(desktop.opened()) > 1)
        assert set(desktop.opened()) == {url}
        code = await client.create()
        owner, players = await client.gather(code, 3)
        for seat, player in enumerate(players, 1):
            await player.do(cmd.Join(f"Игрок{seat}"))
        assert await (await client.enter(code, "twin")).send(cmd.Join("Игpок1")) == "name-taken"
        await owner.do(cmd.AddBots(5))
        await owner.do(cmd.Start(owner.table.step))
        await owner.next_until("discussion")
        await owner.until(lambda: any(isinstance(item, Statement) for item in owner.feed))
        cards = [player.me.role for player in players]
        assert await desktop.quit(app, RUNNING) == 0
        assert (await owner.until(lambda: False)).bye == "restart"
    assert {file.name for file in desktop.data.iterdir()} <= {"rooms.sqlite3", "server.lock", "port.txt"}

    async with desktop.double_click(port, *fast) as app:
        await desktop.window(RUNNING)
        owner, players = await client.gather(code, 3)
        assert [player.me.role for player in players] == cards
        await play_to_the_end(owner, players)
        for part in ("sheet", "story", "story.html"):
            assert "Игрок3" in (await client.http.get(f"/api/rooms/{code}/games/1/{part}")).text
        assert await desktop.quit(app, RUNNING) == 0
    await client.close()
    assert not (desktop.data / "faults.log").exists()


async def test_a_busy_port_is_worked_round_and_the_page_the_voice_the_cards_and_the_adviser_are_there(
    desktop,
):
    with listen("127.0.0.1", 0) as taken:
        busy = taken.getsockname()[1]
        async with desktop.double_click(busy) as app:
            [url] = await eventually(desktop.opened)
            client = Client(int(url.rpartition(":")[2]))
            assert client.port != busy
            files = {"/": PAGE / "index.html"} | {f"/assets/{f.name}": f for f in PAGE.glob("assets/*")}
            files |= {f"/voice/{f.relative_to(VOICE)}": f for f in sorted(VOICE.rglob("*.*"))[::40]}
            for path, file in files.items():
                assert (await client.http.get(path)).content == file.read_bytes()
            for language in LANGUAGES:
                library = (await client.http.get(f"/api/cards/{language}")).text
                assert all(role in library for role in Role)
            query = msgspec.to_builtins(BalanceQuery(GANGSTER.rules, {Role.MAFIA: 1, Role.CITIZEN: 4}))
            assert (await client.http.post("/api/balance", json=query)).json()["advice"]["estimate"]
            assert (desktop.opened(), list(desktop.windows())) == ([url], [RUNNING])
            await client.close()
            assert await desktop.quit(app, RUNNING) == 0


async def test_one_button_opens_the_tunnel_and_quitting_ends_it(desktop):
    if desktop.program[0] == "wine":
        pytest.skip("the stand-in is no Windows program: see tests/platforms")
    cloudflare, port = Cloudflare(desktop.browser), free_port()  # That folder is the app's PATH.
    client = Client(port)
    async with desktop.double_click(port) as app:
        await desktop.press(RUNNING, "left", until=lambda: cloudflare.runs, row=1)
        while (await client.http.get("/api/server")).json()["addresses"] != [address(1)]:
            await asyncio.sleep(0.2)
        await client.close()
        app.terminate()
        assert (await app.wait(), cloudflare.is_listening()) == (0, False)
    assert not (desktop.data / "faults.log").exists()


async def test_of_three_starts_at_once_one_hosts_and_each_opens_its_page(desktop):
    port = free_port()
    async with AsyncExitStack() as started:
        apps = [await started.enter_async_context(desktop.double_click(port)) for _ in range(3)]
        await eventually(lambda: [app.returncode for app in apps].count(0) == 2)
        await eventually(lambda: len(desktop.opened()) == 3)
        assert set(desktop.opened()) == {f"http://127.0.0.1:{port}"}
        [host] = (app for app in apps if app.returncode is None)
        assert await desktop.quit(host, RUNNING) == 0


async def test_it_opens_the_page_of_mafia_serve_and_after_a_kill_has_its_rooms(desktop):
    port = free_port()
    async with process(**desktop.serve) as server:
        code = await server.create()
        async with desktop.double_click(port) as app:
            assert await app.wait() == 0
        assert await eventually(desktop.opened) == [server.url]
    async with desktop.double_click(port) as app:
        await desktop.window(RUNNING)
        client = Client(port)
        assert (await client.enter(code, "owner")).table.phase == "lobby"
        await client.close()
        assert await desktop.quit(app, RUNNING) == 0


@pytest.mark.parametrize(("locale", "language"), [("en_US", "en"), ("ru_RU", "ru")])
async def test_a_damaged_folder_is_explained_in_the_systems_language_and_left_alone(
    desktop, locale, language
):
    desktop.data.mkdir(parents=True)
    (desktop.data / "rooms.sqlite3").write_text("cut")
    async with desktop.double_click(free_port(), system=locale) as app:
        title = f"{words(language, 'product')} — {words(language, 'desktop-failed')}"
        assert await desktop.quit(app, title) == 1
    assert (desktop.opened(), (desktop.data / "rooms.sqlite3").read_text()) == ([], "cut")


@pytest.mark.usefixtures("built")
async def test_a_wrong_option_in_a_shortcut_gets_a_window_too(desktop):
    async with desktop.double_click("seven") as app:
        assert await desktop.quit(app, FAILED) == 2


def test_the_licences_of_what_is_bundled_lie_beside_the_program(built):
    notice = (built / "LICENCES.txt").read_text(encoding="utf-8")
    titles = [line.lower() for line in notice.splitlines() if line.startswith("===== ")]
    for name in ("notice.md", "font-licence", "python 3", "tk", "numpy", "starlette", "pyinstaller"):
        assert any(name in title for title in titles), name
    assert not list(built.rglob("*readline*"))
