"""Messages that come late or twice, and a table that has drifted off."""

import asyncio

import pytest

from mafia.server.telegram.sittings.desk import STALE
from tests.runtime.kit import loop_clock
from tests.server.telegram.kit import DELIVERY, Party, telegram_test, until
from tests.server.telegram.people import Person, new_group
from tests.server.telegram.stand_in import wire


async def while_away(server, how, writing):
    """Gives the messages that `writing` sent while the bot could not hear them."""
    if how == "restart":
        await server.stop()
    else:
        server.telegram.trouble = "down"
        await asyncio.sleep(30)
    messages = [await person.write(text, chat) for person, text, chat in writing]
    if how == "restart":
        await server.start()
    server.telegram.trouble = None
    await asyncio.sleep(30)
    return messages


@pytest.mark.parametrize("how", ["restart", "outage"])
@telegram_test
async def test_commands_that_waited_for_the_bot_close_no_step_and_undo_no_pause(server, how):
    party = await Party.at(server, "discussion")
    commands = ["/next"] * 3 + ["/extend"] + ["/pause"] * 2
    await while_away(server, how, [(party[1], command, party.group) for command in commands])
    assert (party.phase, party.room.holds, party.room.clock.total) == ("discussion", ("pause",), 240_000)
    assert "пока меня не было" in party.group.text


@pytest.mark.parametrize("how", ["restart", "outage"])
@telegram_test
async def test_talk_while_the_bot_was_away_is_not_deleted(server, how):
    party = await Party.at(server, "night")
    [message] = await while_away(server, how, [(party[2], "доиграем завтра", party.group)])
    assert not message.deleted
    assert (await party[2].write("а сейчас?", party.group)).deleted


@telegram_test
async def test_two_admins_with_one_thought_count_once(server):
    party = await Party.at(server, "discussion")
    for command in ("/next", "/pause"):
        for person in (party[1], party.admin):
            await person.write(command, party.group)
    assert (party.phase, party.room.holds) == ("poll", ("pause",))
    await asyncio.sleep(DELIVERY)
    for command in ("/pause", "/next"):
        await party[1].write(command, party.group)
    assert (party.phase, party.room.holds) == ("vote", ())


@telegram_test
async def test_a_deserted_game_gives_the_group_its_chat_back(server):
    party = await Party.at(server, "night")
    await party.pick(1, 4)
    await party.skip_to("vote")
    await until(lambda: party.room.clock.stalled)
    assert (await party[4].write("кто в кино?", party.group)).deleted
    await asyncio.sleep(601)
    assert not (await party[4].write("кто в кино?", party.group)).deleted
    await party.pick(1, 2)
    assert (await party[4].write("это Аня", party.group)).deleted


async def sleep_through(server, how, deeds):
    """Twenty hours pass. A laptop that was "asleep" wakes to a line that works, and knows of no gap."""
    if how == "restart":
        await server.stop()
    for deed, *arguments in deeds:
        deed.__self__.delay()
        await deed(*arguments)
        await deed.__self__.deliver(older=20 * 3600)
    if how == "restart":
        await asyncio.sleep(STALE)
        await server.start()
    await asyncio.sleep(DELIVERY)


@pytest.mark.parametrize("how", ["restart", "asleep"])
@telegram_test
async def test_yesterday_s_game_opens_no_lobby(server, how):
    group = new_group(server.telegram)
    anya = Person(server.telegram, 1, "Аня", group)
    await sleep_through(server, how, ((anya.write, text, group) for text in ("/help", "/game")))
    assert not server.store.logs and ["пока меня не было" in message.text for message in group.shown] == [
        True
    ]
    await anya.write("/game", group)
    await until(lambda: group.with_button("Играть"), 5)


@telegram_test
async def test_yesterday_s_wishes_neither_seat_nor_deal_nor_close(server):
    party = await Party.gather(server, 3)
    group = party.group
    wishes = (
        (party.bystander.press, "Играть", group),
        (party[1].press, "Раздать", group),
        (party[1].write, "/stop", group),
    )
    await sleep_through(server, "restart", (wishes))
    assert (party.phase, len(party.table.players)) == ("lobby", 3)
    assert "нажмите снова" in party.bystander.chat.text


@telegram_test
async def test_after_a_sleep_only_a_pause_is_still_meant_and_no_talk_is_deleted(server):
    party = await Party.at(server, "night")
    texts = "/next", "/extend", "до завтра", "/pause"
    await sleep_through(server, "asleep", ((party[1].write, text, party.group) for text in texts))
    assert (party.phase, party.room.holds, party.room.clock.total) == ("night", ("pause",), 45_000)
    assert not any(message.deleted for message in party.group.messages if message.text in texts)


@telegram_test
async def test_an_api_server_that_tells_no_time_is_judged_by_this_computer_s(server):
    await server.stop()
    server.telegram.tells_time = False
    await server.start()
    group = new_group(server.telegram)
    for hours, opened in (20, False), (0, True):
        sent = wire(group.add(1, "/game")) | {"date": loop_clock() // 1000 - 3600 * hours}
        server.telegram.push(message=sent)
        await asyncio.sleep(DELIVERY)
        assert bool(group.with_button("Играть")) == opened
