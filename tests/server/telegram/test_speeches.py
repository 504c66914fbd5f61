"""Speeches in turn, in a group."""

import asyncio

import pytest

from mafia.host import commands as cmd
from mafia.host.items import Chat
from tests.runtime.kit import enter
from tests.server.telegram.kit import DELIVERY, Party, telegram_test, until

SPEECHES = {"speeches": True}


def called(party):
    """The messages that give someone the floor now."""
    return [message for message in party.group.shown if "вам слово" in message.text]


def mentions(markup, person):
    return f'tg://user?id={person.id}"' in markup


@telegram_test
async def test_the_speaker_is_called_and_alone_may_write_and_finish(server):
    party = await Party.at(server, "speech", rules=SPEECHES)
    group = party.group

    async def heard():
        everyone = (*party.people, party.bystander)
        written = [await one.write("я", group) for one in everyone]
        await asyncio.sleep(2.5)
        return [n for n, message in enumerate(written, 1) if not message.deleted]

    assert "Говорим по очереди" in group.text and "Дальше — №2 Борис" in group.text
    for seat in range(1, 6):
        [call] = called(party)
        assert mentions(call.markup, party[seat]) and await heard() == [seat, 6]
        assert "у другого игрока" in await party[seat % 5 + 1].press("У меня всё", group)
        data = call.button("У меня всё")["callback_data"]
        await party[seat].press("У меня всё", group if seat % 2 else None)
        await party[seat % 5 + 1].send_data(call, data)
        await asyncio.sleep(DELIVERY)
    assert party.phase == "discussion" and await heard() == [1, 2, 3, 4, 5, 6] and not called(party)
    assert party[3].chat.text.count("слово не у вас") == 1


@telegram_test
async def test_a_speech_ends_by_its_timer_and_waits_through_a_pause(server):
    party = await Party.at(server, "speech", rules=SPEECHES)
    await party[1].write("/pause", party.group)
    await asyncio.sleep(100)
    assert party.table.floor == 1 and not (await party[3].write("продолжим?", party.group)).deleted
    await party[1].write("/pause", party.group)
    await asyncio.sleep(65)
    assert party.table.floor == 2 and mentions(called(party)[0].markup, party[2])


@pytest.mark.parametrize("how", ["leaves the game", "leaves the group", "is removed"])
@telegram_test
async def test_the_floor_passes_on_when_the_speaker_goes(server, how):
    party = await Party.at(server, "speech", "cccMcc", rules=SPEECHES)
    await party[1].press("У меня всё")
    await party.arrange(cmd.Remove(party.room.player(3).id))
    await until(lambda: "Дальше — №4 Глеб" in party.group.text, 20)
    assert party.table.floor == 2
    if how == "leaves the game":
        await party[2].write("/leave")
        await until(lambda: party[2].chat.with_button("Да, выйти"))
        await party[2].press("Да, выйти")
    elif how == "leaves the group":
        await party[2].leave(party.group)
    else:
        await party.arrange(cmd.Remove(party.room.player(2).id))
    await asyncio.sleep(2 * DELIVERY)
    [call] = called(party)
    assert mentions(call.markup, party[4]) and "№2 Борис покидает игру" in party.group.text
    assert not party[2].chat.with_button("У меня всё")


@pytest.mark.parametrize("seconds", [0, 10])
@telegram_test
async def test_thirty_speeches_leave_no_trail_and_keep_the_limits(server, seconds):
    """The stand-in fails any test in which a limit is broken."""
    party = await Party.at(server, "night", "M" * 7 + "c" * 23, rules=SPEECHES)
    await party.arrange(cmd.AddTime(party.room.step.id, 60))
    await asyncio.sleep(60)
    await party.skip_to("speech")
    group, before = party.group, len(party.group.shown)
    for person in party.people:
        await until(lambda person=person: any(mentions(call.markup, person) for call in called(party)), 70)
        assert party.seconds_left > 55
        await asyncio.sleep(seconds)
        await person.press("У меня всё", group)
    await until(lambda: group.with_button("Пора голосовать") and not called(party), 130)
    assert len(group.shown) == before + 1


@telegram_test
async def test_a_run_of_bots_shares_one_message_and_holds_nobody_up(server):
    party = await Party.gather(server, 1)
    await party.arrange(cmd.AddBots(29))
    await party.deal("cKD" + "M" * 7 + "c" * 20, speeches=True)
    await party.skip_to("speech")
    await party[1].press("поняли боты")
    for label in ("Моя роль", "Комиссар"):
        await asyncio.sleep(2)
        await party[1].press(label)
    await party[1].press("У меня всё", party.group)
    await asyncio.sleep(DELIVERY)
    start = len(party.group.received)
    [call] = called(party)
    assert "🤖, вам слово" in call.text and not call.buttons
    await until(lambda: party.phase == "discussion" or party.room.holds)
    assert party.phase == "discussion"
    await until(lambda: party.group.with_button("Пора голосовать"), 5)
    assert {id for _, _, id, text, *_ in party.group.received[start:] if "вам слово" in text} == {call.id}
    assert "№1 Аня: Я — комиссар." in party.group.text


@telegram_test
async def test_a_player_in_a_browser_hears_the_speeches_and_gives_one(server):
    party = await Party.gather(server, 3)
    guest = await enter(server.rooms, party.code, "browser")
    await guest.do(cmd.Join("Гость"))
    await party.deal("Mccc", speeches=True)
    await party.skip_to("speech")
    for seat in (1, 2, 3):
        await party[seat].write(f"речь {seat}", party.group)
        await party[seat % 3 + 1].write("не в очередь", party.group)
        await party[seat].press("У меня всё", party.group)
        await asyncio.sleep(DELIVERY)
    [call] = called(party)
    assert "№4 Гость, вам слово" in call.text and not call.buttons
    await guest.do(cmd.Say("речь 4", "all"))
    await guest.do(cmd.Ready(party.room.step.id, 4))
    await until(
        lambda: party.group.with_button("Пора голосовать") and "Гость: речь 4" in party.group.text, 10
    )
    assert [item.text for item in guest.feed if isinstance(item, Chat)] == [f"речь {n}" for n in (1, 2, 3, 4)]


@telegram_test
async def test_an_idle_player_stays_by_writing_to_the_bot_during_another_s_speech(server):
    party = await Party.at(server, "night", "Mcccccc", "gangster", SPEECHES)
    for victim in (7, 6):
        await party.skip_to("night")
        await party.pick(1, victim)
        await party.skip_to("speech")
    assert party.table.floor == 2 and "давно не слышно" in party[5].chat.text
    for seat in (1, 3, 5):
        await party[seat].write("я здесь")
    await party.skip_to("discussion")
    await party[2].write("и я", party.group)
    await party.skip_to("night")
    assert party.room.game.alive == (1, 2, 3, 5)
