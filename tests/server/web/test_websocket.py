"""What a WebSocket does by itself: order, pieces, pings, slow and dead phones, and what it leaves behind."""

import asyncio
import gc
import socket

import msgspec
import pytest
import uvloop

from mafia.host import commands as cmd
from mafia.runtime.connection import Frame
from mafia.runtime.wire import Ack, Hello, Request, Update
from mafia.server.web import websocket
from tests.runtime.kit import Viewer
from tests.server.web.kit import Link, served, token

either_loop = pytest.mark.parametrize("run", [asyncio.run, uvloop.run], ids=["asyncio", "uvloop"])


def socket_of(connection):
    return connection._pipe[0].__self__._socket


async def seated(client):
    """A phone, the room's end of its line, and the server's socket, which the kernel buffers little of."""
    code = await client.create()
    phone = await client.enter(code, "owner")
    (connection,) = client.site.rooms.live[code]._audience.connections
    ours = socket_of(connection)
    ours.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 32_768)
    return phone, connection, ours


def bulky(number):
    return Frame(Update(0, acks=(Ack(str(number).ljust(20_000)),)))


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


async def test_frames_keep_their_order_while_a_slow_phone_falls_behind_and_catches_up():
    async with served() as client:
        phone, connection, ours = await seated(client)
        phone.link.socket.transport.pause_reading()
        for number in range(40):
            connection.deliver(bulky(number))
            await asyncio.sleep(0)
        assert ours.transport.get_write_buffer_size() > 100_000
        phone.link.socket.transport.resume_reading()
        await phone.do(cmd.Lock())
    assert [int(id) for id in list(phone.acks)[:40]] == list(range(40))


@either_loop
def test_a_phone_too_far_behind_misses_no_frame_before_it_is_told_busy(run):
    async def fall_behind():
        async with served() as client:
            phone, connection, _ = await seated(client)
            phone.link.socket.transport.pause_reading()
            sent = 0
            while not connection.bye:
                connection.deliver(bulky(sent))
                sent += 1
                await asyncio.sleep(0)
            phone.link.socket.transport.resume_reading()
            assert (await phone.until(lambda: False)).bye == "busy"
            assert [int(id) for id in phone.acks] == list(range(sent))
            assert sent < 200

    run(fall_behind())


@pytest.mark.parametrize("backlog", [30_000, 2_000_000], ids=["sent away by its room", "too far behind"])
@either_loop
def test_a_phone_that_never_reads_again_is_hung_up_on(monkeypatch, run, backlog):
    monkeypatch.setattr(websocket, "PARTING", 0.05)

    async def stop_reading():
        async with served() as client:
            phone, connection, ours = await seated(client)
            phone.link.socket.transport.pause_reading()
            while not connection.bye and ours.transport.get_write_buffer_size() < backlog:
                connection.deliver(bulky(0))
                await asyncio.sleep(0)
            connection.close("busy")
            await until(lambda: not ours._sockets.open)
            assert not client.site.sockets
            assert not client.site.rooms.live[connection.code].attended

    run(stop_reading())


@either_loop
def test_a_silent_phone_stays_while_it_answers_pings_and_is_dropped_once_it_does_not(monkeypatch, run):
    monkeypatch.setattr(websocket, "WATCH", (0.02, 30))
    monkeypatch.setattr(websocket, "CLOSE_WATCH", (0.02, 0.05))

    async def fall_silent():
        async with served() as client:
            phone, connection, ours = await seated(client)
            ours._look()
            await asyncio.sleep(0.05)
            heard_at = ours._heard_at
            ours._look()
            await until(lambda: ours._heard_at > heard_at)
            assert not connection.bye
            phone.link.socket.transport.pause_reading()
            ours.watch_closely()
            await until(lambda: connection.bye)
            assert not client.site.sockets

    run(fall_silent())


async def test_the_next_ping_is_timed_from_the_answer_to_the_last(monkeypatch):
    """Or a speaker that dies just after answering would be missed for twice the wait for an answer."""
    monkeypatch.setattr(websocket, "CLOSE_WATCH", (0.02, 600))
    async with served() as client:
        phone, connection, ours = await seated(client)
        phone.link.socket.keepalive_task.cancel()
        ours.watch_closely()
        heard = set()
        await until(lambda: heard.add(ours._heard_at) or len(heard) > 3)
        assert not connection.bye


async def test_a_message_may_come_in_pieces_and_before_the_hello_is_answered():
    async with served() as client:
        code, link = await client.create(), Link(await client.socket())
        hello = msgspec.json.encode(Hello(code, token("owner"))).decode()
        await link.socket.send([hello[:9], "", hello[9:]])
        await link.socket.send(msgspec.json.encode(Request("early", cmd.Join("Аня"))))
        await (await link.socket.ping())
        phone = Viewer(link)
        await phone.until(lambda: "early" in phone.acks)
        assert [player.name for player in phone.table.players] == ["Аня"]


@pytest.mark.parametrize(
    "headers",
    ["", "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: short\r\n", "Content-Length: 5\r\n"],
    ids=["no key", "a bad key", "a body"],
)
async def test_a_broken_handshake_is_refused(headers):
    async with served() as client:
        reader, writer = await asyncio.open_connection("127.0.0.1", client.port)
        upgrade = "GET /ws HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        writer.write(f"{upgrade}{headers}\r\n".encode())
        assert (await reader.read()).startswith(b"HTTP/1.1 400")
        writer.close()


async def test_sockets_and_rooms_that_have_gone_leave_nothing_for_the_collector():
    """A collection stops the server for a time that grows with its sockets, so play must not need one."""
    async with served() as client:
        gc.collect()
        gc.set_debug(gc.DEBUG_SAVEALL)
        try:
            code, owner, players = await client.started()
            await owner.next_until("discussion")
            await players[0].link.socket.close()
            players[1].link.socket.transport.abort()
            client.site.rooms.live[code].close("restart")
            await until(lambda: not client.site.rooms.live and not client.site.sockets)
            await asyncio.gather(*(one.link.socket.wait_closed() for one in (owner, *players)))
            gc.collect()
            homes = {type(one).__module__ + "." + type(one).__name__ for one in gc.garbage}
        finally:
            gc.set_debug(0)
            gc.garbage.clear()
    ours = ("mafia.", "uvicorn.", "websockets.protocol.Protocol", "websockets.server.")
    assert [home for home in homes if home.startswith(ours)] == []


@either_loop
def test_a_small_frame_is_not_held_back_for_the_one_before_it(run):
    async def at_once():
        async with served() as client:
            *_, ours = await seated(client)
            return ours.transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)

    assert run(at_once())
