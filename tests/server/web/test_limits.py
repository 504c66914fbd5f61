"""Past a limit comes a quick refusal that others do not notice, and a party never meets one."""

import asyncio

import pytest
from websockets.exceptions import InvalidStatus

from mafia.host import commands as cmd
from mafia.rooms.limits import household
from mafia.rooms.quotas.allowance import Allowance
from mafia.runtime import World
from mafia.runtime.wire import Ping
from mafia.server.web import Limits, web_key, websocket
from mafia.server.web.relay import Relays
from tests.runtime.kit import Viewer, deal
from tests.server.web.kit import Link, served, token

STILL = World(now=lambda: 1_000_000)
"""No allowance grows back, however slowly a test runs."""


def limited(**limits):
    return served(world=STILL, proxies=["127.0.0.1"], limits=Limits(**limits))


def at(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


async def parting(viewer):
    return (await viewer.until(lambda: False)).bye


async def test_thirty_guests_behind_one_address_meet_no_limit_even_in_one_instant():
    async with served(world=STILL) as client:
        code = await client.create()

        async def guest(number):
            await client.create(owner=number)
            for typo in range(3):
                assert (await client.enter(f"00000{typo}", number)).bye == "no-room"
            for _ in range(4):
                await client.http.get("/api/server")
                tab = await client.enter(code, number)
            await tab.do(cmd.Join("🙂" * 18 + str(number)))
            await tab.do(cmd.Say("🙂" * 500, "all"))
            await asyncio.gather(*(tab.send(cmd.Hurry()) for _ in range(60)))
            return tab

        tabs = await asyncio.gather(*map(guest, range(30)))
        assert {tab.bye for tab in tabs} == {None}
        assert len((await client.enter(code, "owner")).table.players) == 30


async def test_a_flood_ends_its_own_socket_and_at_last_its_own_address():
    async with limited(messages=10, address_messages=25) as client:
        code = await client.create()
        neighbour = await client.enter(await client.create(), "owner", **at("192.0.2.2"))
        for answered in (10, 10, 5):
            flooder = await client.enter(code, "flooder", **at("192.0.2.1"))
            for _ in range(100):
                flooder.link.send(Ping())
            assert await parting(flooder) == "too-many"
            assert len(flooder.messages) == answered + 2
        await neighbour.do(cmd.Join("Аня"))


@pytest.mark.parametrize("opcodes", [b"\x89\x89", b"\x8a\x8a", b"\x01\x00"], ids=["pings", "pongs", "pieces"])
async def test_frames_that_make_no_message_count_as_a_flood_too(opcodes):
    async with limited(messages=10) as client:
        flooder = await client.enter(await client.create(), "flooder")
        first, later = (bytes([opcode, 0x80, 0, 0, 0, 0]) for opcode in opcodes)
        flooder.link.socket.transport.write(first + 100 * later)
        assert await parting(flooder) == "too-many"


async def test_a_frame_that_is_too_large_ends_its_socket():
    async with served() as client:
        guest = await client.enter(await client.create(), "owner")
        assert await guest.send(cmd.Join("я" * 21)) == "name-long"
        await guest.do(cmd.Join("Аня"))
        assert await guest.send(cmd.Say("я" * 501, "all")) == "chat-long"
        assert await guest.send(cmd.Say("я" * 10_000, "all")) == "bye: closed 1009"


async def test_sockets_are_limited_for_an_address_and_for_the_server_and_are_given_back():
    async with limited(address_sockets=2, sockets=3) as client:
        code = await client.create()
        guests = [await client.enter(code, n, **at(f"192.0.2.{host}")) for n, host in enumerate("11123")]
        assert [guest.bye for guest in guests] == [None, None, "too-many", None, "busy"]
        await guests[0].do(cmd.Join("Аня"))
        await guests[0].link.socket.close()
        await guests[1].until(lambda: any(player.away for player in guests[1].table.players))
        while client.site.sockets == 3:
            await asyncio.sleep(0.01)
        assert (await client.enter(code, 0, **at("192.0.2.1"))).bye is None


async def test_new_sockets_requests_and_rooms_are_limited():
    async with limited(connections=2, requests=5, rooms=2) as client:
        body = {"way": "online", "token": token("owner")}
        made = [await client.http.post("/api/rooms", json=body) for _ in range(3)]
        assert [answer.status_code for answer in made] == [200, 200, 429]
        assert made[2].json()["code"] == "too-often"
        assert [(await client.http.get("/api/server")).status_code for _ in range(3)] == [200, 200, 429]
        assert (await client.http.get("/readyz")).status_code == 200
        code = made[0].json()["code"]
        assert [(await client.enter(code, n)).bye for n in range(3)] == [None, None, "too-many"]


async def test_bots_are_limited_for_an_address_and_for_the_server_and_are_given_back():
    async with limited(address_bots=8, bots=12) as client:
        owners = [await client.enter(await client.create(), "owner", **at(f"192.0.2.{n}")) for n in "1123"]
        for owner in owners:
            await owner.do(cmd.AddBots(5))
        answers = [await owner.send(cmd.Start(owner.table.step)) for owner in owners]
        assert answers == [None, "address-bots", None, "server-bots"]
        await owners[0].do(cmd.Reopen(owners[0].table.step))
        await owners[1].do(cmd.Start(owners[1].table.step))


async def test_a_guest_of_another_server_counts_as_their_own_address():
    async with served(relay_secret="shared", limits=Limits(address_bots=8)) as client:
        relays, answers = Relays("shared"), []
        for address in ("2001:db8::/64", "2001:db8::/64", "192.0.2.1"):
            code = await client.create()
            owner = Viewer(relays.connect(client.url, code, web_key(code, token("owner")), address))
            await owner.do(cmd.AddBots(5))
            answers.append(await owner.send(cmd.Start(owner.table.step)))
        assert answers == [None, "address-bots", None]
        relays.keep_only(frozenset())


async def test_after_too_many_wrong_codes_a_right_one_looks_the_same_but_players_get_back_in():
    async with limited(wrong_codes=3) as client:
        code, _, _ = await client.started()
        assert [(await client.enter(wrong, "x")).bye for wrong in ("000000", "'; --")] == ["no-room"] * 2
        assert (await client.http.get("/api/rooms/000001/games/1/sheet")).status_code == 404
        for tried in ("000002", code):
            assert (await client.enter(tried, "x")).bye == "too-many"
            assert (await client.http.get(f"/api/rooms/{tried}/games/1/sheet")).status_code == 429
        assert (await client.enter(code, 1)).me.seat == 1
        assert (await client.enter(code, "x", **at("192.0.2.1"))).bye is None


async def test_a_socket_that_says_nothing_is_sent_away():
    async with limited(hello_seconds=1) as client:
        assert await parting(Viewer(Link(await client.socket()))) == "busy"


async def test_a_speaker_that_dies_without_closing_its_socket_holds_the_night(monkeypatch):
    async with served() as client:
        code = await client.create("table")
        speaker, players = await client.gather(code, 3)
        await deal(speaker, players, "Mcc")
        await speaker.do(cmd.Configure(night="called"))
        await speaker.next_until("dusk")
        monkeypatch.setattr(websocket, "CLOSE_WATCH", (0.2, 0.2))
        (await client.enter(code, "owner")).link.socket.transport.pause_reading()
        await speaker.link.socket.close()
        await players[0].until(lambda: players[0].table.holds)
        assert (players[0].table.holds, players[0].table.round) == (("speaker", "eyes"), 1)


@pytest.mark.parametrize(
    ("proxies", "claims"),
    [
        ([], ["192.0.2.1", "192.0.2.2"]),
        (["192.0.2.0/24"], ["192.0.2.1", "192.0.2.2"]),
        (["127.0.0.1"], ["192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9"]),
    ],
)
async def test_a_guest_cannot_name_an_address_of_their_own(proxies, claims):
    async with served(proxies=proxies, limits=Limits(address_sockets=1)) as client:
        code = await client.create()
        assert [(await client.enter(code, "x", **at(claim))).bye for claim in claims] == [None, "too-many"]


async def test_only_the_servers_own_page_may_connect_or_make_a_room():
    async with served(public_url="https://mafia.example") as client:
        code, body = await client.create(), {"way": "online", "token": token("x")}
        for origin in (client.url, "https://mafia.example"):
            assert (await client.enter(code, "x", origin=origin)).bye is None
        for origin in ("null", "http://mafia.example", "https://mafia.example.test", "http://127.0.0.1:1"):
            with pytest.raises(InvalidStatus, match="403"):
                await client.socket(origin=origin)
            refused = await client.http.post("/api/rooms", json=body, headers={"Origin": origin})
            assert (refused.status_code, refused.json()["code"]) == (403, "wrong-origin")


@pytest.mark.parametrize("secret", [None, "shared"])
async def test_the_relay_is_closed_to_all_who_lack_the_databases_secret(secret):
    async with served(relay_secret=secret) as client:
        headers = {"Mafia-Room": await client.create(), "Mafia-Key": "bot:2"}
        for given in ({}, {"Authorization": "Bearer None"}, {"Authorization": "Bearer share"}):
            with pytest.raises(InvalidStatus, match="403"):
                await client.socket("/relay", additional_headers=headers | given)


def test_an_allowance_grows_back_evenly_and_no_further_than_its_amount():
    now = 0
    allowance = Allowance(3, 60, lambda: now)
    for now, granted in [(0, 3), (20_000, 1), (10_000_000, 3)]:
        assert sum(allowance.take() for _ in range(9)) == granted, now


def test_an_ipv6_network_is_one_address():
    assert household("2001:db8::1") == household("2001:db8::ffff:2") != household("2001:db8:0:1::1")
    assert household("::ffff:192.0.2.1") == "192.0.2.1"
