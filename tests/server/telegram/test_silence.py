"""Whose messages are deleted, and a game that has come to a stand."""

import asyncio

from mafia.host import commands as cmd
from tests.server.telegram.kit import DELIVERY, Party, telegram_test, until
from tests.server.telegram.people import Person, new_group
from tests.server.telegram.test_group import tap


async def hush(party, label):
    await party.admin.write("/settings", party.group)
    await until(lambda: party.group.with_button("Настройки"), 60)
    await party.admin.press("Настройки", party.group)
    await tap(party.admin, "Тишина", label)


async def deleted(party, *people, text="привет", **how):
    written = [await person.write(text, party.group, **how) for person in people]
    await asyncio.sleep(2.5)
    return [message.deleted for message in written]


@telegram_test
async def test_onlookers_are_deleted_only_by_the_setting_and_only_while_a_game_runs(server):
    party = await Party.gather(server, 5)
    latecomer, bystander = Person(server.telegram, 7, "Опоздун", party.group), party.bystander
    await hush(party, "всех зрителей")
    assert "✅ Их и всех зрителей" in str(party.admin.chat.shown[-1].buttons)
    assert await deleted(party, bystander) == [False]
    await party.deal("MKDcc", first_night="full")
    await party.pick(1, 4)
    await party.skip_to("discussion")
    await server.stop(crash=True)
    await server.start()
    await asyncio.sleep(DELIVERY)
    everyone = party[2], party[4], bystander, latecomer, party.admin
    assert await deleted(party, *everyone) == [False, True, True, True, False]
    assert await deleted(party, party.admin, anonymous=True) == [False]
    await until(lambda: "сообщения зрителей я удаляю" in party.group.text, 60)
    assert await deleted(party, bystander) == [True] and party.group.text.count("зрителей") == 1
    await party.arrange(cmd.Pause())
    assert await deleted(party, *everyone) == [False] * 5
    await party.arrange(cmd.Pause(False))
    await hush(party, "Ничьи")
    assert await deleted(party, *everyone) == [False] * 5


@telegram_test
async def test_a_command_always_works_and_stays_unless_it_carries_words(server):
    party = await Party.at(server, "night")
    await hush(party, "всех зрителей")
    assert await deleted(party, party[1], text="/extend") == [False] and party.room.clock.total == 105_000
    assert await deleted(party, party[1], text="/extend я доктор") == [True]
    assert party.room.clock.total == 165_000
    assert await deleted(party, party.bystander, text="/roles") == [False]
    await until(lambda: "Карты этой колоды" in party.group.text, 60)


@telegram_test
async def test_a_flood_is_deleted_a_hundred_at_a_time(server):
    party = await Party.at(server, "night")
    party[4].delay()
    written = [await party[4].write("ааа", party.group) for _ in range(250)]
    for update in party[4].delayed:
        server.telegram.push(**update)
    await asyncio.sleep(DELIVERY + 1)
    assert all(message.deleted for message in written) and len(server.telegram.sweeps) <= 4


@telegram_test
async def test_the_setting_says_when_the_bot_lacks_the_right(server):
    party = await Party.gather(server, 1, new_group(server.telegram, bot="member"))
    await hush(party, "Ничьи")
    assert "ничего не удаляю" in party.admin.chat.shown[-1].text


@telegram_test
async def test_a_game_that_stands_says_so_once_with_its_buttons(server):
    party = await Party.at(server, "vote")
    await until(lambda: "Игра стоит: не хватает голосов" in party.group.text, 200)
    await asyncio.sleep(700)
    last = party.group.shown[-1]
    assert "давно никто не ходит" in last.text and "/next" in last.text and last.button("№1 ")
    await server.stop(crash=True)
    await server.start()
    await asyncio.sleep(900)
    assert party.group.text.count("давно никто не ходит") == 1


@telegram_test
async def test_a_deserted_game_says_why_it_has_stopped_and_is_not_dealt_again(server):
    party = await Party.at(server, "night", "Mcccc", "chat")
    await until(lambda: party.phase == "lobby")
    await asyncio.sleep(400)
    assert party.phase == "lobby" and party.group.text.count("давно никто не играет") == 1
    assert party.group.shown[-1].button("Играть")
    assert all("давно никто не играет" in person.chat.shown[-1].text for person in party.people)


@telegram_test
async def test_a_silenced_idle_player_stays_by_writing_to_the_bot(server):
    party = await Party.at(server, "discussion", "MLccccc", "gangster", {"mistress": "silence"})
    await party.skip_to("night")
    await party.pick(2, 3)
    await party.skip_to("discussion")
    assert "напишите что-нибудь сюда" in party[3].chat.text and party.table.players[2].silenced
    for seat in (1, 2, 3, 4):
        await party[seat].write("я здесь")
    await party.skip_to("night")
    assert party.room.game.alive == (1, 2, 3, 4)
    assert "Вы остаётесь в партии" in party[3].chat.text
