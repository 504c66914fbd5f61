"""Messages that come late or twice, and a table that has drifted off."""

import asyncio

import pytest

from tests.telegram.kit import DELIVERY, Party, telegram_test, until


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
