"""One tap does one thing, for whoever makes it."""

import asyncio

import pytest

from mafia.host import commands as cmd
from tests.server.telegram.kit import Party, telegram_test, until


async def double_tap(person, label, chat=None):
    first, second = [await person.press(label, chat, hasty=True) for _ in range(2)]
    assert first == second
    return first


@telegram_test
async def test_a_double_tap_adds_one_minute_and_confirms_nothing(server):
    party = await Party.gather(server)
    left = party.seconds_left
    await double_tap(party[2], "+ 1 минута", party.group)
    assert party.seconds_left == pytest.approx(left + 60, abs=1)
    assert "ещё раз" in await double_tap(party.admin, "Раздать", party.group)
    assert party.phase == "lobby"


@telegram_test
async def test_a_double_tap_does_not_shoot_a_partner(server):
    party = await Party.at(server, "night", "MMKcccc")
    assert "ещё раз" in await double_tap(party[1], "№2 ")
    assert not party.room.play.night
    for label in ("№4 ", "№5 ", "№4 "):
        await party[1].press(label, hasty=True)
    assert [*party.room.play.night[1].values()] == [(4,)]


@telegram_test
async def test_an_onlooker_opens_the_next_game_but_only_from_the_group(server):
    party = await Party.at(server, "discussion")
    await party.arrange(cmd.Remove(party.table.players[0].member))
    await until(lambda: party.group.with_button("Сыграть ещё"))
    data = party.group.with_button("Сыграть ещё").button("Сыграть ещё")["callback_data"]
    await party.bystander.send_data(await party.bystander.write("/help"), data)
    await asyncio.sleep(2)
    assert party.phase == "over"
    assert "Нажмите «Играть»" in await party.bystander.press("Сыграть ещё", party.group)
    await until(lambda: party.group.with_button("Раздать"), 10)
