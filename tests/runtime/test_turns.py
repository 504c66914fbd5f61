"""Save, then answer, then publish; and what a room does when the store fails."""

import asyncio

import pytest
from msgspec.structs import replace

from mafia.host import commands as cmd
from mafia.host.items import Chat
from mafia.runtime import batch
from mafia.runtime.connection import OUTBOX
from mafia.runtime.live import VIEWERS
from mafia.runtime.log import load
from mafia.server.store import Row
from tests.runtime.kit import Party, enter, virtual

HELLO = cmd.Say("Привет", "all")


def chat(viewer):
    return [item.text for item in viewer.feed if isinstance(item, Chat)]


@virtual
async def test_nobody_hears_of_a_command_until_it_is_saved():
    party = await Party.at("discussion")
    party.store.gate.clear()
    id = party[1].post(HELLO)
    await asyncio.sleep(1)
    assert id not in party[1].acks
    assert chat(party[2]) == []
    party.store.gate.set()
    assert await party[1].answer_to(id) is None
    assert chat(await party[2].until(lambda: chat(party[2]))) == ["Привет"]


@virtual
async def test_votes_in_one_instant_all_count_and_share_a_commit():
    party = await Party.at("vote", ballot="open")
    commits = party.store.commits
    assert await asyncio.gather(*(player.pick(1) for player in party.players)) == [None] * 6
    assert sorted(party.owner.table.picks) == [(seat, 1) for seat in range(1, 7)]
    assert party.store.commits == commits + 1


@virtual
async def test_a_repeat_is_harmless_even_after_a_crash_and_ids_are_each_devices_own():
    party = await Party.at("discussion")
    party[1].post(HELLO, "same")
    assert await party[1].send(HELLO, "same") is None
    await party.restart(crash=True)
    assert await party[1].send(HELLO, "same") is None
    assert await party[2].send(cmd.Say("Здравствуйте", "all"), "same") is None
    assert chat(party[2]) == ["Привет", "Здравствуйте"]


@virtual
async def test_yesterdays_vote_is_no_night_action():
    party = await Party.at("vote", ballot="open")
    late = cmd.Answer(party.owner.table.step, 1, (4,))
    await party.owner.next_until("night")
    assert await party[1].send(late) == "too-late"
    assert party[1].me.questions[0].picked is None


@virtual
async def test_a_full_disk_refuses_stops_the_game_and_recovers(caplog):
    party = await Party.at("discussion")
    party.store.fault = "full"
    assert await party[1].send(HELLO, "said") == "not-saved"
    await asyncio.sleep(600)
    assert (party.owner.table.phase, chat(party[2])) == ("discussion", [])
    party.store.fault = None
    assert await party[1].send(HELLO, "said") is None
    await asyncio.sleep(0.01)
    assert (party.owner.table.phase, party.seconds_left, chat(party[2])) == ("discussion", 240, ["Привет"])
    assert len(caplog.records) == 2


@pytest.mark.parametrize("fault", ["down", "mute"])
@virtual
async def test_a_write_with_no_answer_is_acknowledged_once_it_is_known_to_be_there_once(fault):
    party = await Party.at("discussion")
    party.store.fault = fault
    id = party[1].post(HELLO)
    await asyncio.sleep(300)
    assert id not in party[1].acks
    party.store.fault = None
    assert await party[1].answer_to(id) is None
    await asyncio.sleep(2)
    assert party.owner.table.phase == "discussion"
    await party.restart(crash=True)
    assert chat(party[2]) == ["Привет"]


@virtual
async def test_a_room_whose_log_has_moved_on_steps_back_and_acknowledges_nothing():
    party = await Party.at("discussion")
    await party.store.append([Row(party.code, len(party.store.logs[party.code]), '{"events":[]}')])
    assert await party[1].send(HELLO) == "bye: restart"
    assert await (await party.enter(1)).send(HELLO) is None


@pytest.mark.parametrize("harm", ["garbled", "missing", "senseless"])
@virtual
async def test_a_damaged_room_is_left_as_it_is_and_stops_no_other(harm, caplog):
    party = await Party.at("night")
    other = await party.rooms.create("online", "neighbour")
    await party.rooms.stop()
    log = party.store.logs[party.code]
    dealt = next(row for row in log.values() if "commissar" in row.data and "cardsdealt" in row.data)
    if harm == "missing":
        del log[3]
    elif harm == "garbled":
        log[dealt.seq] = replace(dealt, data=dealt.data.replace("citizen", "commissarr"))
    else:
        log[0] = replace(dealt, seq=0)
    before = dict(log)
    await party.restart()
    assert party.owner.bye == "damaged"
    assert await (await enter(party.rooms, other, "neighbour")).send(cmd.Join("Аня")) is None
    assert log == before
    assert party.code in caplog.text
    assert "commissar" not in caplog.text


@virtual
async def test_a_bug_refuses_one_command_and_its_report_holds_no_card(monkeypatch, caplog):
    party = await Party.at("discussion")

    def decide(room, *_):
        raise ValueError(room.game.roles)

    with monkeypatch.context() as patch:
        patch.setattr(batch, "decide", decide)
        assert await party[1].send(HELLO) == "fault"
    assert await party[1].send(HELLO) is None
    assert "ValueError" in caplog.text
    assert "commissar" not in caplog.text.lower()


@virtual
async def test_a_phone_that_reads_nothing_is_dropped_and_stalls_nobody():
    party = await Party.at("discussion")
    stuck = await party.rooms.connect(party.code, "2")
    for _ in range(OUTBOX + 1):
        await party[1].do(HELLO)
    assert (await stuck.receive()).reason == "busy"
    assert len(chat(party[1])) == OUTBOX + 1


@virtual
async def test_a_crowd_of_watchers_cannot_keep_out_a_player_or_the_speaker():
    party = await Party.at("lobby", way="table")
    await party[1].do(cmd.Join("Аня"))
    await (await party.enter("tv")).do(cmd.Speak())
    crowd = [await party.rooms.connect(party.code, f"watcher{n}") for n in range(VIEWERS)]
    assert crowd[-1].bye.reason == "too-many"
    assert [(await party.enter(key)).bye for key in (1, "tv")] == [None, None]


@virtual
async def test_the_log_rebuilds_the_live_room():
    party = await Party.at("night")
    await party[1].pick(4)
    await party.owner.next_until("discussion")
    assert (await load(party.store, party.code)).room == party.rooms.live[party.code].room


@virtual
async def test_everyone_sees_the_chairs_in_their_new_order():
    party = await Party.at("discussion")
    await party.owner.do(cmd.Reopen(party.owner.table.step))
    order = tuple(player.member for player in reversed(party.owner.table.players))
    await party.owner.do(cmd.Reorder(order))
    for viewer in (party.owner, await party.enter(1)):
        assert tuple(player.member for player in viewer.table.players) == order
