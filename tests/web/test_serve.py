"""`mafia serve` as a process."""

import tomllib

from mafia.rules import Role
from tests.rooms.kit import play_to_the_end
from tests.web.kit import process, token


async def test_a_game_outlives_a_kill_and_a_stop_and_the_terminal_shows_no_secret(tmp_path):
    async with process("--data", tmp_path) as first:
        code, owner, players = await first.started()
        await owner.next_until("discussion")
        cards, feed = [player.me.role for player in players], owner.feed
    async with process("--data", tmp_path) as second:
        owner, players = await second.gather(code, 5)
        assert (owner.table.phase, owner.feed) == ("discussion", feed)
        assert [player.me.role for player in players] == cards
        second.process.terminate()
        assert (await owner.until(lambda: False)).bye == "restart"
        assert await second.process.wait() == 0
    async with process("--data", tmp_path) as third:
        owner, players = await third.gather(code, 5)
        await play_to_the_end(owner, players)
        sheet = await third.http.get(f"/api/rooms/{code}/games/1/sheet")
    assert tomllib.loads(sheet.text)["roles"] == cards
    printed = (first.printed + second.printed + third.printed).replace(str(tmp_path), "")
    assert "█" in printed
    assert "Traceback" not in printed
    assert not any(secret in printed for secret in (*Role, "token-of"))
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert code.encode() in stored
    assert token("owner").encode() not in stored
