"""A locked room shows a stranger nothing, whatever the route."""

import pytest

from mafia.host import commands as cmd
from tests.server.web.kit import served, token


async def test_a_stranger_is_sent_nothing_and_the_players_and_the_screen_get_back_in():
    async with served() as client:
        code, owner, players = await client.started()
        await client.enter(code, "screen")
        await owner.do(cmd.Lock())
        stranger = await client.enter(code, "stranger")
        assert (stranger.bye, stranger.table, stranger.feed) == ("locked", None, [])
        assert (await client.enter(code, 1)).me.seat == 1
        assert (await client.enter(code, "screen")).table.locked

        await owner.do(cmd.Reopen(owner.table.step))
        await owner.do(cmd.Remove(players[1].me.member))
        assert (await players[1].until(lambda: players[1].bye)).bye == "locked"
        await owner.do(cmd.Lock(False))
        assert (await client.enter(code, "stranger")).table.players


@pytest.mark.parametrize("part", ["sheet", "story", "story-cards", "story.html", "diplomas"])
async def test_its_finished_games_go_only_to_a_device_that_it_knows(part):
    async with served() as client:
        code, owner, _ = await client.started()
        await owner.next_until("over")
        path = f"/api/rooms/{code}/games/1/{part}"

        async def statuses():
            posts = [await client.http.post(path, json={"token": token(name)}) for name in (1, "stranger")]
            return [answer.status_code for answer in (await client.http.get(path), *posts)]

        assert await statuses() == [200, 200, 200]
        await owner.do(cmd.Lock())
        assert await statuses() == [403, 200, 403]
