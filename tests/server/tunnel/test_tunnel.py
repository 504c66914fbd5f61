"""The tunnel, against a stand-in for `cloudflared`. tests/browser/test_tunnel.py carries the seats."""

import asyncio
import signal
import socket
import sys
from contextlib import asynccontextmanager

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from mafia.cli import _hosting, _inviting, _terminal
from mafia.cli._serve_options import Options
from mafia.cli._stores import StoreAddress
from mafia.host import commands as cmd
from mafia.locales import LANGUAGES, words
from mafia.runtime.ice import USUAL_STUN
from mafia.runtime.wire import Hello
from mafia.server.store import MemoryStore
from mafia.server.tunnel import cloudflared, keeper, whereabouts
from mafia.server.web import Limits, listen, web_key
from tests.runtime.kit import Viewer
from tests.server.tunnel.kit import Cloudflare, address
from tests.server.web.kit import Client, Link, process, run, token
from tests.server.web.test_call import servers_told


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    stand_in = Cloudflare(tmp_path / "cloudflare")
    monkeypatch.setenv("PATH", str(stand_in.folder))
    monkeypatch.setattr(cloudflared, "PLACES", ())
    monkeypatch.setattr(cloudflared, "SETTLE", 0)
    monkeypatch.setattr(keeper, "FIRST_WAIT", 0.01)
    return stand_in


async def eventually(look):
    async with asyncio.timeout(60):
        while not look():
            await asyncio.sleep(0.01)


class Host(Client):
    """Its own requests are the host's computer's. Guests from `afar` come through the stand-in."""

    async def reaches(self, name, run=None):
        wanted = (name, address(run) if run else "")
        await eventually(lambda: self.site.tunnel.state[:2] == wanted)

    async def socket_from_afar(self, origin=None):
        url = self.site.public_url
        line = socket.create_connection(("127.0.0.1", self.edge))
        self._sockets.append(await connect(f"ws{url[5:]}/ws", sock=line, origin=origin or url))
        return self._sockets[-1]

    async def afar(self, code, name):
        link = Link(await self.socket_from_afar())
        link.send(Hello(code, token(name)))
        return await Viewer(link).until(lambda: True)

    async def get_from(self, guest, path, **headers):
        transport = httpx.AsyncHTTPTransport(local_address=guest, verify=False)
        async with httpx.AsyncClient(transport=transport, trust_env=False) as http:
            headers["host"] = self.site.public_url.removeprefix("https://")
            return await http.get(f"http://127.0.0.1:{self.edge}{path}", headers=headers)

    async def game(self):
        """The owner is at the host's computer, and four players are not."""
        code = await self.create()
        owner = await self.enter(code, "owner")
        for seat in range(1, 5):
            await (await self.afar(code, seat)).do(cmd.Join(f"Игрок{seat}"))
        await owner.do(cmd.Start(owner.table.step))
        return code, owner

    async def move(self, code, **headers):
        return (await self.http.get(f"/api/rooms/{code}/move", headers=headers)).json()


@pytest.fixture
def hosted(cloudflare, tmp_path, monkeypatch):
    for name in ("freeze", "set_threshold"):
        monkeypatch.setattr(_hosting.gc, name, lambda *_: None)
    store, place = MemoryStore(), StoreAddress(tmp_path)

    @asynccontextmanager
    async def hosted(tunnel=True, **more):
        options = Options(language="en", place=place, host="127.0.0.1", bot_pace=1, tunnel=tunnel, **more)
        with listen("127.0.0.1", 0) as listener:
            host = Host(listener.getsockname()[1])
            async with _hosting.hosting(options, store, listener) as host.site:
                host.edge = cloudflare.port
                if tunnel:
                    host.site.tunnel.open()
                yield host
                await host.close()

    return hosted


@pytest.mark.parametrize("end", [signal.SIGINT, signal.SIGKILL])
async def test_one_flag_prints_the_link_and_its_code_and_the_program_ends_with_the_host(
    cloudflare, tmp_path, end
):
    program = (sys.executable, *cloudflare.launcher())
    async with process("--tunnel", "--data", tmp_path, program=program) as host:
        while not (info := (await host.http.get("/api/server")).json())["public"]:
            await asyncio.sleep(0.02)
        assert (info["addresses"], cloudflare.is_listening()) == ([address(1)], True)
        await host.http.get("/healthz")
        host.process.send_signal(end)
        await eventually(lambda: host.process.returncode is not None and not cloudflare.is_listening())
    assert words("en", "tunnel-open", url=address(1)) in host.printed
    assert _terminal.qr_code(address(1)).plain in host.printed
    assert "Traceback" not in host.printed


async def test_callers_are_told_of_stun_servers_only_while_the_tunnel_is_open(hosted):
    async with hosted() as host:
        await host.reaches("open", 1)
        assert await servers_told(host) == USUAL_STUN
        await host.site.tunnel.close()
        assert await servers_told(host) == ()
    async with hosted(tunnel=False) as host:
        assert await servers_told(host) == ()


@pytest.mark.parametrize("language", LANGUAGES)
def test_without_the_program_the_flag_says_how_to_install_it(cloudflare, tmp_path, language):
    cloudflare.program.unlink()
    status, said = run("serve", "--tunnel", "--lang", language, "--data", tmp_path / "data")
    assert (status, _inviting.INSTALL in said, (tmp_path / "data").exists()) == (1, True, False)
    steps = {words(language, "tunnel-missing", system=each, how="") for each in ("win32", "darwin", "linux")}
    assert len(steps) == 3


@pytest.mark.parametrize("other", [("--public-url", "https://a.example"), ("--database", "postgresql://a/b")])
def test_the_flag_is_refused_beside_another_public_address(cloudflare, other):
    status, said = run("serve", "--tunnel", *other)
    assert (status, said.strip()) == (2, words("en", "tunnel-not-alone"))


async def test_a_program_installed_later_and_off_the_path_is_found(cloudflare, hosted, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    async with hosted() as host:
        await host.reaches("missing")
        monkeypatch.setattr(cloudflared, "PLACES", (str(cloudflare.folder),))
        host.site.tunnel.open()
        host.site.tunnel.open()
        await host.reaches("open", 1)
        assert len(cloudflare.runs) == 1


async def test_with_no_internet_the_cause_is_said_once_and_it_keeps_trying(cloudflare, hosted, capsys):
    (cloudflare.folder / "offline").touch()
    async with hosted() as host:
        host.site.tunnel.watchers.append(_inviting.Herald("en", host.site.tunnel, host.site.rooms))
        await eventually(lambda: len(cloudflare.runs) > 2)
        assert host.site.public_url is None
        (cloudflare.folder / "offline").unlink()
        await eventually(lambda: host.site.tunnel.state.name == "open")
    assert capsys.readouterr().out.count("cloudflared: failed to request quick Tunnel") == 1


async def test_an_address_is_not_shown_before_the_dns_can_know_it(cloudflare, hosted, monkeypatch):
    monkeypatch.setattr(cloudflared, "SETTLE", 600)
    async with hosted() as host:
        await eventually(cloudflare.is_listening)
        assert (await host.http.get("/api/server")).json() == {"addresses": [host.url], "public": False}
    assert not cloudflare.is_listening()


async def test_limits_count_each_guest_and_only_the_tunnel_may_name_one(hosted):
    async with hosted(limits=Limits(requests=1)) as host:
        await host.reaches("open", 1)
        guests = ("127.0.0.2", "127.0.0.3", "127.0.0.2")
        answers = [
            await host.get_from(guest, "/api/server", **{"x-forwarded-for": f"192.0.2.{n}"})
            for n, guest in enumerate(guests)
        ]
        assert [answer.status_code for answer in answers] == [200, 200, 429]
        assert answers[0].json() == {"addresses": [address(1)], "public": True}
        near = [await host.http.get("/api/server", headers={"cf-connecting-ip": each}) for each in guests[:2]]
        assert [answer.status_code for answer in near] == [200, 429]
        with pytest.raises(InvalidStatus):
            await host.socket_from_afar(origin="https://another.trycloudflare.com")


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGUSR2], ids=["dies", "forgotten"])
async def test_a_lost_tunnel_pauses_only_its_games_and_starts_again(cloudflare, hosted, capsys, end):
    async with hosted() as host:
        await host.reaches("open", 1)
        code, owner = await host.game()
        host.site.tunnel.watchers.append(_inviting.Herald("en", host.site.tunnel, host.site.rooms))
        assert _inviting.link(address(1), host.site.rooms) == f"{address(1)}/{code}"
        near, _, _ = await host.started()
        cloudflare.signal(end)
        await host.reaches("open", 2)
        await owner.until(lambda: owner.table.holds == ("pause",))
        assert (await host.site.rooms.room(near)).holds == ()
        assert (await host.http.get("/api/server")).json()["addresses"] == [address(2)]
    said = capsys.readouterr().out
    assert said.index(words("en", "tunnel-down")) < said.index(address(2)) < said.index("has changed")


async def test_a_dropped_connection_pauses_the_game_and_keeps_the_address(cloudflare, hosted):
    async with hosted() as host:
        await host.reaches("open", 1)
        code, owner = await host.game()
        cloudflare.signal(signal.SIGUSR1)
        await owner.until(lambda: owner.table.holds == ("pause",))
        assert "no recent network activity" in host.site.tunnel.state.cause
        cloudflare.signal(signal.SIGUSR1)
        await host.reaches("open", 1)
        assert await host.move(code) == {"address": address(1), "former": []}


async def test_closing_it_ends_the_program_and_brings_the_local_link_back(cloudflare, hosted):
    async with hosted() as host:
        await host.reaches("open", 1)
        _, owner = await host.game()
        await host.site.tunnel.close()
        assert (host.site.tunnel.state.name, cloudflare.is_listening()) == ("off", False)
        assert (await host.http.get("/api/server")).json() == {"addresses": [host.url], "public": False}
        await owner.until(lambda: owner.table.holds == ("pause",))


async def test_a_new_start_knows_where_each_seat_was_left_and_vouches_only_for_its_own_address(hosted):
    def proofs(*seats):
        return sorted(whereabouts.proof(web_key(code, token(seat)), address(3)) for seat in seats)

    async with hosted() as host:
        await host.reaches("open", 1)
        code, owner = await host.game()
        await host.afar(code, "onlooker")
        await owner.do(cmd.Lock(True))
    async with hosted() as host:
        await host.reaches("open", 2)
        assert (await host.afar(code, 1)).table.holds == ("pause",)
    async with hosted() as host:
        await host.reaches("open", 3)
        await host.afar(code, 2)
        move = await host.move(code, host="another.trycloudflare.com")
        assert move["address"] == address(3)
        left = [(former["address"], former["proofs"]) for former in move["former"]]
        assert left == [(address(2), proofs(1)), (address(1), proofs(3, 4))]


async def test_a_start_with_no_tunnel_pauses_too_and_old_notes_are_dropped(hosted, monkeypatch):
    async with hosted() as host:
        await host.reaches("open", 1)
        code, _ = await host.game()
    async with hosted(tunnel=False) as host:
        assert (await host.enter(code, "owner")).table.holds == ("pause",)
        assert [former["proofs"] for former in (await host.move(code))["former"]] == [[]]
    monkeypatch.setattr(whereabouts, "MEMORY", 0)
    async with hosted(tunnel=False) as host:
        assert (await host.move(code))["former"] == []
        assert await host.site.rooms.store.notes(whereabouts.NOTE) == {}


async def test_asking_for_moves_is_no_way_round_the_limit_on_wrong_codes(hosted):
    async with hosted(tunnel=False, limits=Limits(wrong_codes=1)) as host:
        assert await host.move("000000") == {"address": "", "former": []}
        assert (await host.move("000001"))["code"] == "too-often"
