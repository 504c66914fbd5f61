"""A room's log is bounded, and whoever fills their share of it spoils nobody's game."""

import asyncio

import pytest

from mafia.host import commands as cmd
from mafia.rooms.quotas import growth
from mafia.rules import Role
from mafia.server.registry import Rooms
from mafia.server.store import MemoryStore
from tests.runtime.kit import Party, Viewer, enter, play_to_the_end, virtual, world

HELLO = cmd.Say("Привет", "all")


@pytest.fixture(autouse=True)
def small_shares(monkeypatch):
    monkeypatch.setattr(growth, "TALK", 20)
    monkeypatch.setattr(growth, "COMMANDS", 40)


async def flood(viewer, command):
    """How many times it was accepted, and the refusal that ended it."""
    for accepted in range(1000):
        if refusal := await viewer.send(command):
            return accepted, refusal
    raise AssertionError("it is never refused")


@virtual
async def test_a_player_who_has_talked_too_much_still_plays_and_talks_again_in_the_next_game():
    party = await Party.at("vote")
    assert await flood(party[1], HELLO) == (20, "chat-spent")
    await party.restart(crash=True)
    assert await party[1].send(HELLO) == "chat-spent"
    assert await party[1].pick(2) is None
    await party[2].do(HELLO)
    await play_to_the_end(party.owner, party.players)
    await party[1].do(HELLO)
    await party.owner.do(cmd.Reopen(party.owner.table.step))
    await party.owner.do(cmd.Start(party.owner.table.step))
    await party[1].do(HELLO)


@virtual
async def test_no_flood_of_a_player_or_of_strangers_stops_the_game():
    party = await Party.at("vote")
    assert await flood(party[1], cmd.Answer(party.owner.table.step, 1, (2,))) == (40, "share-spent")
    assert await flood(await party.enter("stranger"), cmd.Claim(1)) == (1, "already-asked")
    await party[1].do(cmd.Leave())
    await play_to_the_end(party.owner, party.players)


@virtual
async def test_an_owner_who_has_spent_a_larger_share_can_still_end_the_game():
    party = await Party.at("deal")
    accepted, refusal = await flood(party.owner, cmd.Lock())
    assert (accepted > 300, refusal) == (True, "share-spent")
    await party.owner.do(cmd.Reopen(party.owner.table.step))


@virtual
async def test_a_full_room_finishes_its_game_keeps_it_and_starts_no_other(monkeypatch):
    party = await Party.at("discussion")
    monkeypatch.setattr(growth, "ROOM_BYTES", 1000)
    await party[1].do(HELLO)
    await play_to_the_end(party.owner, party.players)
    await party.restart()
    assert await party[1].send(HELLO) == "room-full"
    assert await party.owner.send(cmd.Reopen(party.owner.table.step)) == "room-full"
    assert len((await party.rooms.room(party.code)).records) == 1
    assert (await flood(party.owner, cmd.Lock()))[1] == "share-spent"
    await party.owner.do(cmd.Shut())
    assert not party.store.logs


@virtual
async def test_a_lobby_cannot_grow_for_ever(monkeypatch):
    monkeypatch.setattr(growth, "ROOM_BYTES", 10_000)
    party = await Party.at("lobby")
    assert (await flood(party.owner, cmd.Join("Аня")))[1] == "room-full"
    assert 10_000 <= sum(len(row.data.encode()) for row in party.store.logs[party.code].values()) < 10_300


async def at_the_cafe(party, key):
    """All from one address."""
    return await Viewer(await party.rooms.connect(party.code, key, address="cafe")).until(lambda: True)


async def pester(party, strangers):
    """Each comes with a new token, asks for the owner's place, sits down, talks and leaves."""
    refusals = set()
    for number in range(strangers):
        stranger = await at_the_cafe(party, f"stranger {number}")
        for command in (cmd.Claim(1), cmd.Join(f"Гость {number}"), HELLO, cmd.Leave()):
            refusals.add(await stranger.send(command))
        stranger.link.close()
    return refusals


@virtual
async def test_strangers_cannot_use_up_a_lobby(monkeypatch):
    monkeypatch.setattr(growth, "ROOM_BYTES", 10_000)
    monkeypatch.setattr(growth, "SPARE_BYTES", 20_000)
    party = await Party.at("lobby")
    assert "visits-spent" in await pester(party, 100)
    assert sum(len(row.data.encode()) for row in party.store.logs[party.code].values()) < 40_000
    await party.owner.do(cmd.AddBots(6))
    await party.owner.do(cmd.Start(party.owner.table.step))


@virtual
async def test_strangers_do_not_keep_out_a_player_whose_phone_has_died():
    party = await Party.at("discussion")
    assert "visits-often" in await pester(party, 200)
    member = party[2].me.member
    party[2].link.close()
    await asyncio.sleep(15)
    new = await at_the_cafe(party, "new phone")
    await new.do(cmd.Claim(member))
    await party.owner.do(cmd.Approve(new.me.claims[0].claim))
    assert new.me.seat == 2


@virtual
async def test_knocking_on_a_locked_room_or_saying_nothing_writes_nothing():
    party = await Party.at("discussion")
    await party.owner.do(cmd.Lock())
    for viewer in (party.owner, *party.players):
        viewer.link.close()
    await asyncio.sleep(1)
    rows = len(party.store.logs[party.code])
    assert (await party.enter("stranger")).bye == "locked"
    await asyncio.sleep(1)
    assert len(party.store.logs[party.code]) == rows
    await party.come()
    await party.owner.do(cmd.Reopen(party.owner.table.step))
    assert await party[1].send(cmd.Say(None, "all")) == "chat-empty"


@virtual
async def test_a_room_has_three_tries_at_its_cards_however_they_are_sent():
    rooms = Rooms(MemoryStore(), world("Mccc"))
    code = await rooms.create("console", "owner")
    host = await enter(rooms, code, "owner")
    await host.do(cmd.AddGuests("Аня, Боря, Вера, Глеб"))
    await host.do(cmd.Configure(cards={Role.MAFIA: 1}, real_cards=False))
    await host.do(cmd.Start(host.table.step))
    host.link.close()

    async def claimant(key):
        new = await enter(rooms, code, key)
        await new.do(cmd.Claim(1))
        await asyncio.sleep(61)
        return new

    def named(mafia):
        return cmd.TakeControls(dict.fromkeys(range(1, 5), Role.CITIZEN) | {mafia: Role.MAFIA})

    first = await claimant("first")
    at_once = [first.post(named(seat)) for seat in (2, 3, 4, 1)]
    assert [await first.answer_to(id) for id in at_once] == [None, None, None, "namings-spent"]
    first.link.close()
    await asyncio.sleep(90)
    assert code not in rooms.live
    second = await claimant("second")
    assert await second.send(named(1)) == "namings-spent"
    await asyncio.sleep(1200)
    await second.do(named(1))
    assert second.me.console
