"""Patches over real sockets. tests/runtime/test_patches.py has what they hold."""

from mafia.host import commands as cmd
from mafia.runtime.connection import Frame
from mafia.runtime.wire import Ack, Update
from tests.runtime.kit import play_to_the_end
from tests.server.web.kit import served


async def test_only_who_asks_gets_patches_and_after_a_busy_begins_with_whole_views():
    async with served() as client:
        code, owner, players = await client.started()
        slow = await client.enter(code, 1, patches=True)
        await owner.next_until("discussion")
        await slow.until(lambda: slow.table.phase == "discussion")
        (line,) = [one for one in client.site.rooms.live[code]._audience.connections if one.patches]
        while not line.bye:
            line.deliver(Frame(Update(0, acks=(Ack("-" * 100_000),))))
        assert (await slow.until(lambda: False)).bye == "busy"

        await owner.do(cmd.Next(owner.table.step))
        back = await client.enter(code, 1, patches=True)
        await play_to_the_end(owner, players)
        for viewer in (back, players[0]):
            await viewer.until(lambda viewer=viewer: viewer.table.phase == "over")
        assert (back.table, back.me, back.feed) == (players[0].table, players[0].me, players[0].feed)
        assert slow.link.wholes == back.link.wholes == 1
        assert not any(update.table_patch or update.me_patch for update in players[0].messages)
