"""People who press and type anything at any time, while Telegram comes and goes."""

import asyncio
from random import Random

import pytest

from tests.telegram.kit import Party, telegram_test, until

TYPED = (
    "/game",
    "/role",
    "/rules",
    "/leave",
    "/extend",
    "/next",
    "/next",
    "/settings",
    "/start",
    "<b>эй",
    None,
)


async def meddle(party, chance):
    person = chance.choice([*party.people, party.admin, party.bystander])
    chat = chance.choice([party.group, person.chat])
    # Mostly what is on the screen, sometimes a button of long ago.
    events = chat.received[-3:] if chance.random() < 0.9 else chat.received
    buttons = [(event[2], button) for event in events for row in event[4] for button in row]
    roll = chance.random()
    if roll < 0.03:
        party.server.telegram.trouble = chance.choice(["down", "silent", "flood"])
    elif roll < 0.05:
        await person.make_bot("kicked")
    elif roll < 0.3 or not buttons:
        await person.write(chance.choice(TYPED), chat)
    else:
        id, button = chance.choice(buttons)
        if "callback_data" in button:
            await person.send_data(chat.messages[id - 1], button["callback_data"])
        elif "?start=" in button["url"]:
            await person.write(f"/start {button['url'].partition('=')[2]}")
    if roll > 0.7:
        party.server.telegram.trouble = None


@pytest.mark.parametrize("seed", (3, 4))
@telegram_test
async def test_nothing_breaks_the_bot_or_a_limit(server, seed):
    party, chance = await Party.at(server, "night", "MGKDLXccc"), Random(seed)
    for _ in range(400):
        await meddle(party, chance)
        await asyncio.sleep(chance.expovariate(1))
    server.telegram.trouble = None
    await asyncio.sleep(90)
    asked = await party.admin.write("/help", party.group)
    await until(lambda: any("/extend" in m.text for m in party.group.shown if m.id > asked.id), 70)
    assert not any("delay" in live.room.holds for live in server.rooms.live.values())
