"""Frames that skip the socket's task."""

import asyncio
import socket

from mafia.host import commands as cmd
from mafia.rooms.connection import Frame
from mafia.rooms.wire import Ack, Update
from mafia.web.shortcut import ShortcutProtocol
from tests.web.kit import served


async def test_frames_keep_their_order_while_a_slow_phone_falls_behind_and_catches_up(monkeypatch):
    taken, write = [], ShortcutProtocol._write

    def spy(protocol, frame):
        protocol.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 32_768)
        taken.append(write(protocol, frame))
        return taken[-1]

    monkeypatch.setattr(ShortcutProtocol, "_write", spy)
    async with served() as client:
        code = await client.create()
        phone = await client.enter(code, "owner")
        (connection,) = client.site.rooms.live[code]._audience.connections
        phone.link.socket.transport.pause_reading()
        for number in range(200):
            connection.deliver(Frame(Update(0, acks=(Ack(str(number).ljust(20_000)),))))
            if number == 100:
                phone.link.socket.transport.resume_reading()
            await asyncio.sleep(0)
        await phone.do(cmd.Lock())
    assert [int(id) for id in list(phone.acks)[:200]] == list(range(200))
    assert set(taken) == {True, False}
