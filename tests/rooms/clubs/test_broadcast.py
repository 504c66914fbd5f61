"""One link to a table's overlay for a whole tournament."""

import pytest

from mafia.club.seating import meetings
from mafia.host import commands as cmd
from mafia.rooms.venue import web_key
from tests.rooms.clubs.test_tourneys import Cup, deal, finish
from tests.runtime.kit import enter, virtual

PASS = "o" * 32


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(meetings, "STEPS", 200)


async def sees_cards(cup, judge):
    code = judge.table.code
    return bool((await enter(cup.club.rooms, code, web_key(code, PASS))).me.cards)


@pytest.mark.parametrize("revoker", ["judge", "organiser"])
@virtual
async def test_the_overlay_follows_its_table_and_shows_cards_until_it_is_revoked(revoker):
    cup = await Cup.of(rounds=3)
    await deal(first := await cup.console(1))
    await first.do(cmd.ShareCards(PASS))
    await finish(first)
    await deal(second := await cup.console(1, overlay=PASS))
    await deal(neighbour := await cup.console(2, overlay=PASS))
    assert await cup.club.request(f"/latest/{first.table.code}", {}) == {"code": second.table.code}
    assert (await sees_cards(cup, second), await sees_cards(cup, neighbour)) == (True, False)
    await finish(second)
    await (second.do(cmd.RevokeCards()) if revoker == "judge" else cup.do("revoke-judge", table=1))
    await deal(third := await cup.console(1, overlay=PASS))
    await cup.console(1, round=1, overlay=PASS)
    assert await cup.club.request(f"/latest/{first.table.code}", {}) == {"code": third.table.code}
    assert not await sees_cards(cup, third)
    assert (await cup.club.post("/desk"))["rooms"] == []
    assert await cup.club.request(f"/latest/{(await cup.club.room())[0]}", {}) is None
