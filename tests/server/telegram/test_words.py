"""Words reach only the game and the ears that they were written for, and never from the dead."""

import asyncio

import pytest

from mafia.host import commands as cmd
from mafia.host.items import Chat
from tests.runtime.kit import enter
from tests.server.telegram.kit import DELIVERY, Party, telegram_test, until
from tests.server.telegram.people import new_group

SECRET = "Глеб — мафия"
PICTURE = [{"file_id": "1", "file_unique_id": "1", "width": 1, "height": 1}]


async def repeated(server, words=SECRET):
    """Whether the bot has said these words to anyone, or a room has kept them."""
    await asyncio.sleep(3 * DELIVERY)
    said = [event[3:5] for chat in server.telegram.chats.values() for event in chat.received]
    return words in str(said) or any(
        words in row.data for log in server.store.logs.values() for row in log.values()
    )


async def reopen(party):
    await party.arrange(cmd.Reopen(party.room.step.id, party.room.play.players))


async def deal_again(party, cards):
    await reopen(party)
    await asyncio.sleep(DELIVERY)
    await until(lambda: party.group.with_button("Раздать"))
    await party.deal(cards, first_night="full")


async def with_one_dead(server, browser=False):
    """Day 1, after the mafia on seat 4 has killed seat 2. Gives also what seat 2 wrote in the lobby."""
    party = await Party.gather(server, 6)
    if browser:
        await (await enter(server.rooms, party.code, "browser")).do(cmd.Join("Гость"))
    earlier = await party[2].write("всем привет", party.group)
    await party.deal("cccMcc" + "c" * browser, first_night="full")
    await party.pick(4, 2)
    await party.skip_to("discussion")
    return party, earlier


@pytest.mark.parametrize("arrives", ["next night", "next game", "among the dead"])
@telegram_test
async def test_a_late_whisper_reaches_nobody(server, arrives):
    party = await Party.at(server, "night", "MMXccccc")
    if arrives == "among the dead":
        await party.pick(3, 2)
    party[2].delay()
    await party[2].write(SECRET)
    await party.skip_to("discussion")
    if arrives == "next night":
        await party.skip_to("night")
    elif arrives == "next game":
        await deal_again(party, "cMXMcccc")
    await party[2].deliver()
    assert not await repeated(server) and "игра ушла вперёд" in party[2].chat.text
    await party[2].write(SECRET)
    assert await repeated(server)


@pytest.mark.parametrize("crash", [False, True])
@telegram_test
async def test_a_whisper_that_waited_out_a_restart_reaches_its_own_night(server, crash):
    party = await Party.at(server, "night", "MMccc")
    await server.stop(crash)
    await party[1].write(SECRET)
    await asyncio.sleep(3600)
    await server.start()
    await until(lambda: SECRET in party[2].chat.text, 10)


@pytest.mark.parametrize("how", ["late", "just after", "as a reply"])
@pytest.mark.parametrize("ending", ["won", "stopped"])
@telegram_test
async def test_a_whisper_for_a_game_that_has_ended_does_not_go_to_another_group_s(server, ending, how):
    home = await Party.at(server, "night", "MMccc")
    anya, question = home[1], home[1].chat.shown[-1]
    work = await Party.at(server, "night", "McMcc", group=new_group(server.telegram, -200), people=[anya])
    await work.arrange(cmd.Pause())
    if how == "late":
        anya.delay()
        await anya.write(SECRET)
    if ending == "won":
        for player in home.table.players[2:]:
            await home.arrange(cmd.Remove(player.member))
    else:
        await home.admin.write("/stop", home.group)
        await until(lambda: home.group.with_button("Да, остановить"))
        await home.admin.press("Да, остановить", home.group)
    await asyncio.sleep(10 if how == "just after" else 600)
    await anya.deliver() if how == "late" else await anya.write(
        SECRET, reply_to=question if how == "as a reply" else None
    )
    assert not await repeated(server)
    await asyncio.sleep(120)
    await anya.write("коллегам")
    await until(lambda: "коллегам" in work[3].chat.text, 10)


@telegram_test
async def test_a_reply_to_the_last_game_s_message_does_not_go_to_this_one(server):
    party = await Party.at(server, "night", "MMccc")
    question = party[1].chat.shown[-1]
    await deal_again(party, "McMcc")
    await party[1].write(SECRET, reply_to=question)
    assert not await repeated(server) and "к какой партии" in party[1].chat.text


@telegram_test
async def test_late_talk_of_the_group_is_not_passed_to_the_next_game_s_browser(server):
    party, _ = await with_one_dead(server, browser=True)
    party[1].delay()
    await party[1].write(SECRET, party.group)
    await reopen(party)
    await asyncio.sleep(DELIVERY)
    await party[1].deliver()
    await party[1].write("сыграем ещё", party.group)
    browser = await enter(server.rooms, party.code, "browser")
    assert [item.text for item in browser.feed if isinstance(item, Chat)] == ["сыграем ещё"]


@pytest.mark.parametrize(
    "content",
    [
        {"photo": PICTURE, "caption": SECRET},
        {"live_photo": PICTURE[0] | {"duration": 1}, "caption": SECRET},
        {"poll_option_added": {"option_persistent_id": "1", "option_text": SECRET}},
        {"checklist_tasks_added": {"tasks": [{"id": 1, "text": SECRET}]}},
        {"a_message_of_next_year": {"text": SECRET}},
    ],
    ids=lambda content: next(iter(content)),
)
@telegram_test
async def test_whatever_the_dead_send_is_deleted(server, content):
    party, _ = await with_one_dead(server, browser=True)
    assert (await party[2].write(None, party.group, **content)).deleted
    assert not await repeated(server)


@telegram_test
async def test_an_edit_breaks_a_silence_as_a_new_message_does(server):
    party, earlier = await with_one_dead(server, browser=True)
    living = await party[1].write("доброе утро", party.group)
    for person, message in (party[2], earlier), (party[1], living):
        await person.edit(message, SECRET)
    assert earlier.deleted and not living.deleted and not await repeated(server)
    await party[1].edit(living, "/next")
    assert party.phase == "discussion"
    old = await party[1].write("вчерашнее", party.group)
    old.date -= 24 * 3600
    await party.skip_to("night")
    for message in living, old:
        await party[1].edit(message, SECRET)
    assert living.deleted and not old.deleted


@telegram_test
async def test_where_the_dead_are_not_silenced_the_bot_still_repeats_nothing(server):
    party, _ = await with_one_dead(server, browser=True)
    await party.arrange(cmd.Pause())
    party[2].user["first_name"] = SECRET
    await party[2].write(SECRET, party.group)
    await party[2].cause(party.group, new_chat_title=SECRET)
    await party.bystander.write("/game", party.group)
    await asyncio.sleep(DELIVERY)
    await party[2].press("Играть", party.group)
    await party[2].write(f"/leave {SECRET}", party.group)
    await until(lambda: party.group.with_button("Да, выйти"))
    await party[2].press("Да, выйти", party.group)
    await party[2].press("Играть", party.group)
    assert not await repeated(server)


@telegram_test
async def test_a_latecomer_s_name_is_not_said_during_the_game(server):
    party, _ = await with_one_dead(server)
    tab, other = [await enter(server.rooms, party.code, key) for key in ("tab", "other")]
    await tab.do(cmd.Join(SECRET))
    tab.link.close()
    await asyncio.sleep(1)
    await other.do(cmd.Claim(tab.me.member))
    await asyncio.sleep(3 * DELIVERY)
    forged = f"{party.code}:{party.room.step.id}:admit:{party.room.claims[0].id}"
    await party[1].send_data(party.group.shown[-1], forged)
    await asyncio.sleep(3 * DELIVERY)
    assert SECRET not in str(party.group.received)
    await party.arrange(cmd.Reopen(party.room.step.id))
    await until(lambda: party.group.with_button("Пустить"), 70)


@telegram_test
async def test_a_warned_player_whom_the_bot_cannot_hear_in_the_group_stays_by_writing_to_it(server):
    party = await Party.at(
        server, "night", "Mccccc", "gangster", group=new_group(server.telegram, bot="member")
    )
    await party.pick(1, 6)
    await party.skip_to("discussion")
    await party.skip_to("night")
    await party.pick(1, 5)
    await party.skip_to("discussion")
    for seat in (1, 2, 3):
        await party[seat].press("Пора голосовать")
    assert "напишите что-нибудь сюда" in party[4].chat.text
    await party[4].write("я здесь")
    await party.skip_to("night")
    assert party.room.game.alive == (1, 2, 3, 4)


@telegram_test
async def test_a_player_whose_pick_leaves_the_game_is_told_to_choose_again(server):
    party = await Party.at(server, "night", "MKDcccc")
    await party.arrange(cmd.Answer(party.room.step.id, 1, (7,)), f"tg:{party[1].user['id']}")
    await party.arrange(cmd.Remove(party.room.player(7).id))
    await asyncio.sleep(DELIVERY)
    assert ["Выберите снова" in party[seat].chat.text for seat in (1, 2)] == [True, False]
