"""Whoever opened the table has gone, and the others can still deal, go on and stop."""

import asyncio

import pytest

from mafia.host import commands as cmd
from tests.server.telegram.kit import DELIVERY, Party, telegram_test, until
from tests.server.telegram.people import new_group
from tests.server.telegram.stand_in import USERNAME

REFUSED = "только админам"


async def runs_it(person, party):
    """By a button that changes nothing."""
    data = f"{party.code}:0:next:"
    return REFUSED not in await person.send_data(party.group.shown[-1], data)


async def keepers(party):
    return [seat for seat, person in enumerate(party.people, 1) if await runs_it(person, party)]


async def go(party, how):
    anya, group = party[1], party.group
    if how == "the table":
        await anya.write("/leave")
        await asyncio.sleep(DELIVERY)
        if party.room.in_game:
            await anya.press("Да, выйти")
    elif how == "removed":
        await party.arrange(cmd.Remove(party.table.players[0].member))
    else:
        await anya.leave(group, notice=how == "the group")
    await asyncio.sleep(DELIVERY)


WAYS = ["the table", "removed", "the group", "a large group"]


@pytest.mark.parametrize("how", WAYS)
@telegram_test
async def test_the_next_player_deals_when_the_opener_goes(server, how):
    party = await Party.gather(server, 4)
    await go(party, how)
    assert party.group.text.count("№1 Борис теперь управляет") == 1
    assert await keepers(party) == ([2] if "group" in how else [1, 2])
    await party[2].press("Раздать", party.group)
    assert [player.name for player in party.table.players] == ["Борис", "Вера", "Глеб"] and party.room.in_game


@pytest.mark.parametrize("how", WAYS)
@telegram_test
async def test_a_living_player_resumes_and_stops_when_the_opener_goes_in_a_pause(server, how):
    party = await Party.at(server, "night", "ccMcccc")
    await party.pick(3, 2)
    await party.skip_to("discussion")
    await party[1].write("/pause", party.group)
    await go(party, how)
    await server.stop(crash=True)
    await server.start()
    await party[3].write("/pause", party.group)
    assert not party.room.holds and 1 not in party.room.game.alive
    await party[3].write("/stop", party.group)
    await until(lambda: party.group.with_button("Да, остановить"), 70)
    await party[3].press("Да, остановить", party.group)
    await until(lambda: "Игра остановлена" in party.group.text, 70)


@telegram_test
async def test_the_controls_pass_over_everyone_who_is_removed_for_idleness(server):
    party = await Party.at(server, "night", "ccMcccc", "gangster")
    for victim in (7, 6):
        await party.pick(3, victim)
        await party.skip_to("discussion")
        for seat in (3, 4, 5):
            await party[seat].write("я здесь", party.group)
        await party.skip_to("night")
    assert party.room.game.alive == (3, 4, 5)
    assert party.group.text.count("теперь управляет") == 1 and await runs_it(party[3], party)


@telegram_test
async def test_an_empty_table_goes_to_the_first_to_sit_down(server):
    party = await Party.gather(server, 1, new_group(server.telegram, bot="member"))
    await party[1].leave(party.group)
    await party.bystander.press("Играть", party.group)
    assert await runs_it(party.bystander, party)


@telegram_test
async def test_any_player_who_leaves_the_group_leaves_the_game_unless_they_are_back(server):
    party = await Party.at(server, "discussion", "Mccccc")
    await server.stop()
    for seat in (1, 5):
        await party[seat].leave(party.group)
    party.group.members[party[1].id] = "member"
    await server.start()
    assert party.room.game.alive == (1, 2, 3, 4, 6) and await keepers(party) == [1]


@pytest.mark.parametrize("opener", ["seated", "unseated", "anonymous"])
@telegram_test
async def test_a_player_takes_over_from_an_opener_who_is_silent_when_called(server, opener):
    party = await Party.gather(server, 3)
    group, caller = party.group, party[1]
    if opener != "seated":
        await party[1].write("/stop", group)
        caller = party.admin if opener == "anonymous" else party.bystander
        await caller.write("/game", group, anonymous=opener == "anonymous")
        await asyncio.sleep(2 * DELIVERY)
        for person in party.people:
            await person.press("Играть", group)
    assert f"/takeover@{USERNAME}" in await party[2].press("Раздать", group)
    await party[2].write("/takeover", group)
    await asyncio.sleep(55)
    [call] = [message for message in group.shown if "№2 Борис просит управление" in message.text]
    assert (f'tg://user?id={caller.id}"' in call.markup) == (opener != "anonymous")
    assert REFUSED in await party[2].press("Раздать", group)
    await until(lambda: "№2 Борис теперь управляет" in group.text, 10)
    await party[2].press("Раздать", group)
    await until(lambda: "Карты розданы" in group.text, 70)


@telegram_test
async def test_an_opener_who_answers_the_call_keeps_the_table(server):
    party = await Party.gather(server, 3)
    group = party.group
    await party[2].write("/takeover", group)
    for person in (party[3], party[1]):
        await asyncio.sleep(DELIVERY)
        assert "в прежних руках" not in group.text
        await person.write("/here", group)
    await party[2].write("/takeover", group)
    await party.bystander.write("/takeover", group)
    await asyncio.sleep(300)
    assert await keepers(party) == [1] and not await runs_it(party.bystander, party)
    assert group.text.count("просит управление") == 1 and "Сначала займите место" in group.text


@pytest.mark.parametrize("gap", ["restart", "outage", "barred"])
@telegram_test
async def test_the_minute_of_a_call_runs_only_while_it_can_be_answered(server, gap):
    party = await Party.gather(server, 3)
    if gap == "barred":
        party.group.closed_topics.add(None)
    await party[2].write("/takeover", party.group)
    if gap == "restart":
        await server.stop()
    server.telegram.trouble = "down" if gap == "outage" else None
    await asyncio.sleep(200)
    server.telegram.trouble = None
    party.group.closed_topics.clear()
    if gap == "restart":
        await server.start()
    await asyncio.sleep(50)
    assert await keepers(party) == [1]
    await asyncio.sleep(30)
    assert await keepers(party) == [1, 2]


@telegram_test
async def test_a_latecomer_can_end_a_deserted_game_and_is_not_named(server):
    party = await Party.at(server, "discussion")
    await party[1].write("/pause", party.group)
    await party.bystander.write("/game", party.group)
    await asyncio.sleep(DELIVERY)
    await party.bystander.press("Играть", party.group)
    await party.bystander.write("/takeover", party.group)
    await asyncio.sleep(70)
    assert await runs_it(party.bystander, party) and "Зритель" not in party.group.text
