"""What goes wrong with Telegram, and with the server."""

import asyncio
from unittest.mock import patch

import pytest

from mafia.host import commands as cmd
from mafia.locales import words
from mafia.server.store import MemoryStore, NotSaved
from mafia.server.telegram import TelegramConfig
from mafia.server.telegram.api.client import Api
from tests.runtime.kit import enter
from tests.server.telegram.kit import DELIVERY, TOKEN, Party, killed, telegram_test, until
from tests.server.telegram.people import new_group, upgrade
from tests.server.telegram.stand_in import now


def questions(person):
    return [message for message in person.chat.shown if message.buttons]


@telegram_test
async def test_a_429_keeps_the_order_and_holds_the_clock(server):
    party = await Party.at(server, "night")
    await party.pick(1, 4)
    await party.pick(2, 1)
    await asyncio.sleep(party.seconds_left - 1)
    server.telegram.trouble = "flood"
    await asyncio.sleep(300)
    assert party.phase == "morning" and "delay" in party.room.holds
    server.telegram.trouble = None
    await party.wait_for("discussion")
    text = party.group.text
    assert text.index("Ночь 1") < text.index(killed("№4 Глеб")) < text.index("Обсуждение")
    assert party[2].chat.text.count("№1 Аня — мафия") == 1


@telegram_test
async def test_a_question_that_is_late_for_one_player_costs_no_time(server):
    party = await Party.at(server, "morning")
    party[3].chat.limited_until = now() + 100
    await until(lambda: questions(party[3]))
    assert party.phase == "discussion" and party.seconds_left > 239


@pytest.mark.parametrize("trouble", ["down", "silent", "rival"])
@telegram_test
async def test_an_outage_holds_the_clock_and_what_was_pressed_in_it_counts(server, trouble):
    party = await Party.at(server, "night")
    await asyncio.sleep(party.seconds_left - 7)
    server.telegram.trouble = trouble
    await asyncio.sleep(1)
    await party[1].press("№4 ")
    await asyncio.sleep(200)
    assert party.phase == "night"
    server.telegram.trouble = None
    await party.wait_for("discussion")
    assert party.room.game.alive == (1, 2, 3, 5)
    said = "tg-log-rival" if trouble == "rival" else "tg-log-unreachable"
    assert server.complaints == [words("ru", said), words("ru", "tg-log-back")]


@telegram_test
async def test_a_player_who_has_blocked_the_bot_fetches_the_card_and_catches_up(server):
    party = await Party.gather(server, 6)
    await party[1].make_bot("kicked")
    await party.deal("MMKccc", first_night="full")
    assert "№1 Аня: мои сообщения до вас не доходят" in party.group.text and not party.room.holds
    toast = await party[1].press("Моя карта", party.group)
    assert toast == "№1 Аня, ваша карта — мафия.\nВместе с вами в мафии: №2 Борис"
    await party[1].make_bot("member")
    await asyncio.sleep(2 * DELIVERY)
    assert any(message.photo for message in party[1].chat.shown)
    assert await party.pick(1, 4) == "Ваш выбор: №4 Глеб"
    assert "не доходят" not in party.group.text


@telegram_test
async def test_a_stale_button_is_never_a_night_move(server):
    party = await Party.at(server, "vote", "MKDccc")
    message = questions(party[1])[0]
    data = message.button("№4 ")["callback_data"]
    await party.skip_to("night")
    assert await party[1].send_data(message, data) == "Этот шаг уже закончился."
    assert not party.room.play.night


@telegram_test
async def test_forged_buttons_change_nothing_and_show_nothing(server):
    party = await Party.at(server, "night")
    before, panel = party.room, party.group.with_button("Моя карта")
    at = f"{party.code}:{before.step.id}"
    nonsense = [
        "",
        ":::",
        "x",
        f"{at}:fly:1",
        "999999:1:pick:1",
        f"{party.code}:x:pick:1",
        f"{party.code}:-1:pick:1",
    ]
    nonsense += [f"{at}:pick:{value}" for value in ("", "-1", "99", "1.5", "²", "9" * 30)]
    nonsense += [f"{at}:{rest}" for rest in ("claim:role.mafia", "ready:1", "hurry:", "again:", "leave:")]
    nonsense += [
        f"{at}:leave:{party[2].id}-0",
        f"{at}:admit:x",
        f"{at}:set:rule.x.y",
        f"{at}:set:timer.night.7",
    ]
    in_charge = [
        f"{at}:{rest}" for rest in ("next:", "stop:0", "set:remove.2", "set:timer.night.30", "menu:")
    ]
    for person, forged in ((party[1], nonsense), (party[4], in_charge), (party.bystander, [f"{at}:card:1"])):
        for data in forged:
            toast = await person.send_data(panel, data)
            assert toast and "мафия" not in toast, data
    await party[1].send_data(panel, f"{at}:menu:rules")
    await asyncio.sleep(DELIVERY)
    assert party.room == before and "Ночь 1" in panel.text


@telegram_test
async def test_a_repeated_update_counts_once_even_after_a_restart(server):
    party = await Party.at(server, "poll")
    await party[1].press("№2 ")
    press = party[1].last_update
    await party[1].write("/extend", party.group)
    for _ in range(2):
        for update in (press, party[1].last_update):
            server.telegram.repeat(update)
        await asyncio.sleep(DELIVERY)
        assert party.room.play.answers == {1: (2,)} and party.room.clock.total == 150_000
        await server.stop(crash=True)
        await server.start()
    assert party.group.text.count("Добавляю минуту") == 1


@pytest.mark.parametrize("announce", [True, False])
@telegram_test
async def test_the_game_follows_a_group_that_becomes_a_supergroup(server, announce):
    party = await Party.at(server, "night", group=new_group(server.telegram, type="group"))
    party.group = upgrade(server.telegram, party.group, -1_000_200, announce)
    await party.wait_for("discussion")
    assert "День 1" in party.group.text and "Я ведущий" not in party.group.text
    await server.stop(crash=True)
    await server.start()
    assert await party.pick(2, 1, party.group) == "Ваш выбор: №1 Аня"
    await party[1].write("/extend", party.group)
    assert party.room.clock.total == 300_000


@telegram_test
async def test_an_upgrade_that_was_missed_does_not_take_the_chat_from_its_new_table(server):
    old = await Party.at(server, "night", group=new_group(server.telegram, type="group"))
    new = await Party.gather(server, 3, upgrade(server.telegram, old.group, -200, announce=False))
    await until(lambda: "Игра остановлена" in old[2].chat.text, 120)
    await new.deal("Mcc")
    await new[1].write("/extend", new.group)
    assert new.room.clock.total == 90_000


@telegram_test
async def test_a_game_keeps_to_its_forum_topic_while_there_is_one(server):
    group = new_group(server.telegram)
    group.topics = {7, 8}
    party = await Party.at(server, "night", group=group, topic=7)
    assert {message.topic for message in group.shown} == {7}
    here, elsewhere = await party[2].write("эй", group, 7), await party[2].write("о погоде", group, 8)
    assert here.deleted and not elsewhere.deleted
    await party[2].write("/game", group, 8)
    await until(lambda: (group.shown[-1].topic, "другой теме" in group.shown[-1].text) == (8, True), 10)
    group.topics = {8}
    await party.wait_for("discussion")
    assert group.with_button("Пора голосовать").topic is None


@telegram_test
async def test_an_anonymous_admin_is_in_charge_but_is_nobody_s_seat(server):
    party = await Party.at(server, "night")
    await party.admin.write("/extend", party.group, anonymous=True)
    assert party.room.clock.total == 105_000
    assert not (await party.admin.write("тише", party.group, anonymous=True)).deleted
    await party.admin.write("/role", party.group, anonymous=True)
    await until(lambda: "Вы пишете анонимно" in party.group.text, 10)


@telegram_test
async def test_one_person_plays_in_two_groups(server):
    home = await Party.at(server, "night", "MMccc")
    work = await Party.at(
        server, "night", "McMcc", group=new_group(server.telegram, -200, "Работа"), people=[home[1]]
    )
    anya = home[1]
    for_home, for_work = questions(anya)
    assert for_work.text.startswith("Работа")
    await anya.send_data(for_home, for_home.button("№4 ")["callback_data"])
    await anya.send_data(for_work, for_work.button("№5 ")["callback_data"])
    assert (home.room.play.night, work.room.play.night) == ({1: {"shot": (4,)}}, {1: {"shot": (5,)}})

    await anya.write("кому это?")
    await anya.write("домашним", reply_to=for_home)
    await anya.write("коллегам", reply_to=for_work)
    await anya.write("/leave")
    await asyncio.sleep(2 * DELIVERY)
    assert "ответом на моё сообщение" in anya.chat.text and "в той группе" in anya.chat.text
    whispers = [[m.text for m in person.chat.shown if "🤫" in m.text] for person in (home[2], work[3])]
    assert whispers == [["🤫 №1 Аня: домашним"], ["🤫 №1 Аня: коллегам"]]


@pytest.mark.parametrize("told", [True, False])
@telegram_test
async def test_a_kicked_bot_ends_the_game_and_tells_the_players(server, told):
    party = await Party.at(server, "night")
    if told:
        await party.admin.make_bot("kicked", party.group)
    party.group.bot = "kicked"
    await until(lambda: all("не могу писать в группу" in person.chat.text for person in party.people), 60)
    await asyncio.sleep(DELIVERY)
    assert not server.store.logs and not any(map(questions, party.people))
    await party.admin.make_bot("member", party.group)
    assert (await Party.gather(server, 3, party.group)).phase == "lobby"


@telegram_test
async def test_a_deleted_tally_comes_back(server):
    party = await Party.at(server, "vote")
    party.group.with_button("№1 ").deleted = True
    await party.pick(2, 1)
    await until(lambda: party.group.with_button("№1 ") and "№1 Аня — 1 (Борис)" in party.group.text, 70)


@pytest.mark.parametrize("crash", [True, False])
@telegram_test
async def test_a_restart_in_mid_night_loses_and_repeats_nothing(server, crash):
    party = await Party.at(server, "night", "MMKDccc")
    await party.pick(1, 5)
    await party[1].write("берём Дашу")
    await asyncio.sleep(30)
    chats, left = [party.group, *(person.chat for person in party.people)], party.seconds_left
    sent = [len(chat.shown) for chat in chats]
    await server.stop(crash)
    await party[3].press("№2 ")
    await asyncio.sleep(3600)
    await server.start()
    await asyncio.sleep(DELIVERY)
    assert party.room.play.night == {1: {"shot": (5,)}, 3: {"check": (2,)}}
    assert party.seconds_left == pytest.approx((45 if crash else left) - DELIVERY, abs=1)
    assert [len(chat.shown) for chat in chats] == sent
    assert (await party[5].write("не сплю", party.group)).deleted
    await party.wait_for("discussion")
    assert killed("№5 Даша") in party.group.text and "№2 Борис — мафия" in party[3].chat.text


@telegram_test
async def test_news_that_a_crash_kept_from_the_chats_arrives_afterwards(server):
    party = await Party.at(server, "night")
    await party.pick(2, 1)
    server.telegram.trouble = "flood"
    await party.skip_to("morning")
    await server.stop(crash=True)
    server.telegram.trouble = None
    await server.start()
    await party.wait_for("discussion")
    assert party.group.text.count("День 1") == party[2].chat.text.count("№1 Аня — мафия") == 1


@telegram_test
async def test_someone_who_joins_just_before_a_crash_gets_a_card(server):
    party = await Party.gather(server, 2)
    put_notes = server.store.put_notes

    async def slowly(notes):
        await asyncio.sleep(1)
        await put_notes(notes)

    server.store.put_notes = slowly
    await party.bystander.press("Играть", party.group)
    await server.stop(crash=True)
    await server.start()
    await party.deal("Mcc")
    assert "№3 Зритель, ваша карта" in party.bystander.chat.text


@telegram_test(errors=1)
async def test_a_browser_player_cannot_run_the_clock_while_the_bot_is_down(server):
    party = await Party.gather(server, 4)
    await (await enter(server.rooms, party.code, "browser")).do(cmd.Join("Гость"))
    await party.deal("MKDcc", first_night="full")
    await server.stop(crash=True)
    await server.start(token="1:mistyped")
    await enter(server.rooms, party.code, "browser")
    await asyncio.sleep(600)
    assert (party.phase, party.room.step.round) == ("night", 1)
    await server.stop()
    await server.start()
    await party.wait_for("discussion")


@telegram_test(errors=1)
async def test_an_update_that_cannot_be_read_holds_up_no_other(server):
    party = await Party.at(server, "night")
    server.telegram.push(message={"message_id": 1, "date": 1, "chat": party.group.wire(), "poll": "of 2030"})
    assert await party.pick(1, 4) == "Ваш выбор: №4 Глеб"


@telegram_test(errors=2)
async def test_a_damaged_note_stops_no_game_and_its_player_comes_back_by_the_invitation(server):
    party = await Party.at(server, "night")
    await server.stop()
    [key] = [key for key in await server.store.notes("") if key.endswith(f"/{party.code}/{party[1].id}")]
    for damaged in (key, key.partition("/box/")[0] + "/group/another"):
        await server.store.put_note(damaged, '{"place":')
    await server.start()
    assert await party.pick(2, 1) == "Ваш выбор: №1 Аня"
    await party.bystander.write("/game", party.group)
    await asyncio.sleep(DELIVERY)
    await party[1].press("Играть", party.group)
    await asyncio.sleep(DELIVERY)
    assert await party.pick(1, 4) == "Ваш выбор: №4 Глеб"


@telegram_test
async def test_chats_that_have_long_been_quiet_take_no_memory(server):
    api = Api(TelegramConfig(server.telegram.token, server.telegram.url))
    api.pace(-1).rest(10_000)
    for chat in range(1, 5000):
        with api.pace(chat).turn():
            await asyncio.sleep(1)
    assert len(api._paces) < 200 and api.pace(-1).free_at() > now()


@telegram_test
async def test_a_lost_room_frees_its_group(server):
    party = await Party.at(server, "night")
    await server.stop()
    await server.store.delete(party.code)
    await server.start()
    await until(lambda: "больше не открывается" in party.group.text, 10)
    assert (await Party.gather(server, 3, party.group)).phase == "lobby"


def lose_notes(server, hang):
    async def failing(notes):
        await asyncio.sleep(3600 * hang)
        raise NotSaved("the store is away")

    server.store.put_notes = failing


async def crash(server):
    """What the store had not taken by now is lost."""
    disk = MemoryStore()
    disk.logs = {room: dict(log) for room, log in server.store.logs.items()}
    await disk.put_notes(await server.store.notes(""))
    await server.stop()
    server.store = disk
    await server.start()


@pytest.mark.parametrize("hang", [False, True])
@telegram_test
async def test_a_crash_while_the_store_is_away_repeats_no_news(server, hang):
    party = await Party.at(server, "night")
    await asyncio.sleep(15)
    lose_notes(server, hang)
    await asyncio.sleep(90)
    await crash(server)
    await party.wait_for("discussion")
    await asyncio.sleep(30)
    assert party.group.text.count("День 1") == 1


@telegram_test
async def test_the_game_waits_for_the_store_and_goes_on_when_it_is_back(server):
    party = await Party.at(server, "night")
    lose_notes(server, hang=False)
    await asyncio.sleep(300)
    assert "День 1" not in party.group.text
    del server.store.put_notes
    await party.wait_for("discussion")
    await asyncio.sleep(DELIVERY)
    assert party.group.text.count("День 1") == 1


@telegram_test
async def test_a_crash_while_the_store_is_away_loses_no_update(server):
    party = await Party.at(server, "night")
    lose_notes(server, hang=False)
    await party.bystander.write("/call", party.group)
    await asyncio.sleep(20)
    assert "Буду звать" in party.group.text
    await crash(server)
    await asyncio.sleep(DELIVERY)
    [group] = (await server.store.notes(f"telegram/{TOKEN.partition(':')[0]}/group/")).values()
    assert "Зритель" in group


@pytest.mark.parametrize("command", ["next", "extend"])
@telegram_test
async def test_a_command_that_worked_just_before_a_crash_is_not_called_declined(server, command):
    party = await Party.at(server, "discussion")
    await asyncio.sleep(15)
    lose_notes(server, hang=True)
    before = party.room.step.id, party.room.clock.total
    await party[1].write(f"/{command}", party.group)
    await asyncio.sleep(1)
    after = party.room.step.id, party.room.clock.total
    await crash(server)
    await asyncio.sleep(DELIVERY)
    assert before != after == (party.room.step.id, party.room.clock.total)
    assert "пока меня не было" not in party.group.text


@telegram_test(errors=1)
async def test_a_full_disk_is_said_to_whoever_presses(server):
    party = await Party.at(server, "night")

    async def full(rows):
        raise NotSaved("database or disk is full")

    server.store.append = full
    assert "Ход не записан" in await party.pick(1, 4)
    del server.store.append
    await asyncio.sleep(DELIVERY)
    assert await party.pick(1, 4) == "Ваш выбор: №4 Глеб"


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ({"token": "123:wrong"}, "tg-log-wrong-token"),
        ({"token": "not a token"}, "tg-log-wrong-token"),
        ({"proxy": "carrier-pigeon://me:password@127.0.0.1:1"}, "tg-log-wrong-proxy"),
    ],
)
@telegram_test(errors=1)
async def test_a_wrong_setting_gives_one_sentence(server, config, said):
    await server.stop()
    await server.start(**config)
    await server.bot
    assert server.complaints == [words("ru", said)]


@telegram_test(errors=1)
async def test_a_revoked_token_holds_the_game_for_the_next_start(server):
    party = await Party.at(server, "night")
    await party.arrange(cmd.AddTime(party.room.step.id, 10))
    server.telegram.token = token = f"{server.telegram.token}2"
    await server.bot
    await asyncio.sleep(600)
    await server.stop()
    await server.start(token=token)
    assert await party.pick(1, 4) == "Ваш выбор: №4 Глеб"


@telegram_test(errors=1)
async def test_without_the_extra_one_sentence_says_what_to_install(server):
    await server.stop()
    with patch("mafia.server.telegram.import_module", side_effect=ModuleNotFoundError):
        await server.start()
    assert server.bot.done() and server.complaints == [words("ru", "tg-log-no-extra")]
