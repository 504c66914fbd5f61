"""A room in memory lets go of the chat that nobody can be sent again."""

import asyncio

from mafia.host import Reader
from mafia.host import commands as cmd
from mafia.host.items import Chat
from mafia.host.staging import STAGINGS
from mafia.host.views.feed import OLD_CHAT, _unpacked
from mafia.runtime.log import load
from tests.runtime.kit import Party, virtual

DECK = {"mafia": 1, "commissar": 1, "doctor": 1, "citizen": 3}


def texts(items):
    return [item.text for item in items if isinstance(item, Chat) and item.text]


async def flood(viewer, channel, count):
    """All in one turn."""
    said = [f"{channel} {number}" for number in range(count)]
    ids = [viewer.post(cmd.Say(text, channel)) for text in said]
    assert await viewer.answer_to(ids[-1]) is None
    await asyncio.sleep(0.001)
    return said


@virtual
async def test_nobody_gets_less_than_the_whole_log_would_give_them():
    party = await Party.at("lobby")
    feed = party.rooms.live[party.code].saved.feed

    async def check():
        whole = (await load(party.store, party.code)).feed
        for seat in (1, 2):
            back = await party.enter(seat)
            assert back.feed == list(Reader(whole).read(back.me.member).items)
            assert len(texts(back.feed)) == OLD_CHAT

    await party[1].do(cmd.Join("Аня"))
    said = await flood(party[1], "all", 450)
    assert texts(party[2].feed) == said
    assert texts(_unpacked(entry)[1].item for entry in feed.entries) == said[-OLD_CHAT:]
    assert sum(isinstance(entry, bytes) for entry in feed.entries) == OLD_CHAT
    await check()

    for seat in range(2, 7):
        await party[seat].do(cmd.Join(f"Игрок{seat}"))
    await party.owner.do(cmd.Configure("classic", {"first_night": "full"}, DECK))
    await party.owner.do(cmd.Start(party.owner.table.step))
    await party.owner.next_until("night")
    # What the mafia says must not push out what the others would get.
    await flood(party[1], "mafia", 300)
    await check()
    await party.owner.next_until("discussion")
    await flood(party[2], "all", 120)
    await check()


def test_no_undo_can_bring_forgotten_chat_back_into_the_last_messages():
    assert not any(staging.chat and staging.undo for staging in STAGINGS.values())
