"""The countdown to the deal, the pinned invitation, and calls to a new table."""

import asyncio

import pytest

from mafia.host import commands as cmd
from tests.server.telegram.kit import DELIVERY, Party, telegram_test, until
from tests.server.telegram.people import Person, new_group, upgrade
from tests.server.telegram.test_group import answer_to, tap


def invitation(group):
    return group.with_button("Раздать")


def names(party):
    return [player.name for player in party.table.players]


@telegram_test
async def test_a_new_group_counts_down_reminds_and_deals_as_chats_do(server):
    party = await Party.gather(server, 6)
    group = party.group
    assert "«Как в чатах»" in invitation(group).text and "До раздачи около 3 мин" in invitation(group).text
    assert group.pins == {invitation(group).id}
    await asyncio.sleep(party.seconds_left - 1)
    assert party.phase == "lobby" and "около 30 с" in invitation(group).text
    assert [m.text for m in group.shown if "До конца регистрации" in m.text] == [
        f"⏳ До конца регистрации {time}. За столом 6 игроков. Сесть за стол" for time in ("1 мин", "30 с")
    ]
    await party.wait_for("night")
    assert {"don", "doctor", "armed_commissar"} <= party.table.deck.keys() and not group.pins
    assert all(m.deleted for m in group.messages if not m.text), "a notice of the pin is left"


@telegram_test
async def test_the_seated_extend_it_by_a_command_or_a_button_up_to_a_limit(server):
    party = await Party.gather(server, 3)
    group = party.group
    assert "Сначала нажмите" in await party.bystander.press("+ 1 минута", group)
    assert "Сначала нажмите" in await answer_to(party.bystander, "/extend", group)
    assert "Добавляю минуту" in await answer_to(party[2], "/extend", group)
    await party.admin.press("+ 1 минута", group)
    server.telegram.repeat(party.admin.last_update)
    await asyncio.sleep(1)
    assert party.room.clock.total == 300_000
    toasts = [await party[3].press("+ 1 минута", group) for _ in range(20)]
    assert 600 < party.seconds_left <= 660 and "и так много" in toasts[-1]


@telegram_test
async def test_too_few_are_told_once_and_game_starts_the_countdown_again(server):
    party = await Party.gather(server, 2)
    group = party.group
    await until(lambda: "игра не началась. Игроков мало: за столом 2, а нужно хотя бы 3." in group.text, 190)
    await party.bystander.press("Играть", group)
    await server.stop(crash=True)
    await server.start()
    await asyncio.sleep(600)
    assert party.phase == "lobby" and group.text.count("Время вышло") == 1
    assert "Отсчёт остановлен" in invitation(group).text
    await party.bystander.write("/game", group)
    await party.wait_for("night")
    [again] = [message for message in group.shown if "всё ещё за столом" in message.text]
    assert f'tg://user?id={party[2].id}"' in again.markup


@pytest.mark.parametrize("gap", ["restart", "crash", "outage", "barred"])
@telegram_test
async def test_no_time_is_lost_while_nobody_can_sign_up(server, gap):
    party = await Party.gather(server, 3)
    await asyncio.sleep(party.seconds_left - 50)
    if gap in ("restart", "crash"):
        await server.stop(gap == "crash")
    server.telegram.trouble = "down" if gap == "outage" else None
    party.group.closed_topics = {None} if gap == "barred" else set()
    await asyncio.sleep(400)
    server.telegram.trouble, party.group.closed_topics = None, set()
    if gap in ("restart", "crash"):
        await server.start()
    await asyncio.sleep(15)
    assert party.phase == "lobby" and party.group.text.count("регистрации 1 мин") == 1
    await party.wait_for("night")
    assert not party.group.pins


@telegram_test
async def test_a_registration_that_the_bot_has_slept_through_is_closed(server):
    party = await Party.gather(server, 3)
    await server.stop()
    await asyncio.sleep(3600)
    await server.start()
    await asyncio.sleep(300)
    assert "регистрацию я закрываю" in party.group.text and "розданы" not in party.group.text
    assert not party.group.pins and not server.store.logs


@telegram_test
async def test_it_waits_for_somebody_in_the_settings_but_not_for_ever(server):
    party = await Party.gather(server, 3)
    await asyncio.sleep(party.seconds_left - 2)
    await party[1].press("Настройки", party.group)
    for label in ("Колода", "Назад", "Правила"):
        await asyncio.sleep(40)
        await party[1].press(label)
    assert party.phase == "lobby" and "пока меняют настройки" in invitation(party.group).text
    await until(lambda: party.room.in_game, 50)


@telegram_test
async def test_it_can_be_set_and_turned_off_for_good(server):
    party = await Party.gather(server, 3)
    group = party.group
    await party[1].press("Настройки", group)
    await tap(party[1], "Таймеры", "Регистрация", "5 мин")
    assert party.seconds_left == 300
    await tap(party[1], "Регистрация", "без таймера")
    await answer_to(party[1], "/stop", group)
    party = await Party.gather(server, 3, group)
    assert "выключен" in await answer_to(party[1], "/extend", group)
    await asyncio.sleep(1000)
    assert party.phase == "lobby" and not group.with_button("минута") and "Время вышло" not in group.text


@telegram_test
async def test_the_next_game_deals_in_only_those_who_asked_for_it(server):
    party = await Party.at(server, "night", "Mccccc")
    group = party.group
    await party.bystander.write("/game", group)
    await until(lambda: group.with_button("Играть"))
    for person in (party.bystander, party[5]):
        await person.press("Играть", group)
    await party.arrange(cmd.Remove(party.table.players[0].member))
    await until(lambda: group.with_button("Сыграть ещё"))
    await asyncio.sleep(600)
    assert party.phase == "over"
    offer, sent = group.with_button("Сыграть ещё"), len(party[4].chat.shown)
    data = offer.button("Сыграть ещё")["callback_data"]
    await party[2].send_data(offer, data)
    assert "Нажмите «Играть»" in await party[3].send_data(offer, data)
    await until(lambda: invitation(group))
    await party[3].press("Играть", group)
    server.stack("Mccc")
    await party.wait_for("night")
    assert names(party) == ["Борис", "Даша", "Зритель", "Вера"] and len(party[4].chat.shown) == sent
    [warned] = [message for message in group.shown if "всё ещё за столом" in message.text]
    assert "№2 Даша, №3 Зритель, вы" in warned.text and warned.markup.count("tg://user") == 2
    assert "Вы уже играете" in party[5].chat.text and "со следующей партии" in party.bystander.chat.text


@telegram_test
async def test_a_countdown_that_the_settings_start_calls_those_who_sat_down_long_ago(server):
    party = await Party.gather(server, 2)
    await asyncio.sleep(1800)
    await party.admin.press("Настройки", party.group)
    await tap(party.admin, "Таймеры", "Регистрация", "5 мин")
    await asyncio.sleep(DELIVERY)
    assert party.group.text.count("№1 Аня, №2 Борис, вы всё ещё за столом") == 1


@telegram_test
async def test_a_table_that_has_drifted_off_is_not_dealt_again(server):
    party = await Party.at(server, "night", "Mcccccc", "gangster")
    await party.skip_to("lobby")
    await asyncio.sleep(600)
    assert party.phase == "lobby" and not names(party) and "Время вышло" not in party.group.text
    assert party[3].chat.text.count("Партия остановлена") == 1
    await party[3].write("/game", party.group)
    assert party.room.clock.ends_at


@telegram_test
async def test_one_invitation_is_pinned_wherever_it_moves_and_the_group_s_own_pin_stays(server):
    group = new_group(server.telegram, type="group")
    party = await Party.gather(server, 2, group)
    own = (await party[1].write("правила чата", group)).id
    group.pins.add(own)
    first = invitation(group)
    await party[2].write("/game", group)
    await asyncio.sleep(2 * DELIVERY)
    assert first.deleted and group.pins == {own, invitation(group).id}
    group = upgrade(server.telegram, group, -1000)
    await asyncio.sleep(2 * DELIVERY)
    assert group.pins == {invitation(group).id}
    # An invitation under other words is edited, not deleted, so only the bot can take its pin down.
    await asyncio.sleep(200)
    await party[2].write("/game", group)
    await asyncio.sleep(2 * DELIVERY)
    last = invitation(group)
    assert group.pins == {last.id}
    await party[1].write("/stop", group)
    await asyncio.sleep(DELIVERY)
    assert not last.deleted and not group.pins


@pytest.mark.parametrize("status", ["member", "administrator"])
@telegram_test
async def test_with_no_right_to_pin_the_bot_says_nothing_of_it(server, status):
    group = new_group(server.telegram, bot=status)
    group.may_pin = False
    party = await Party.gather(server, 3, group)
    assert len(group.shown) == 1 and not group.pins
    await party.wait_for("night")
    assert not server.complaints


def calls(person):
    return person.chat.text.count("собирают стол")


async def reopen(party, after=0):
    await answer_to(party[1], "/stop", party.group)
    await asyncio.sleep(after)
    await party[1].write("/game", party.group)
    await asyncio.sleep(3 * DELIVERY)


@telegram_test
async def test_those_who_asked_are_called_once_in_private_or_else_by_name(server):
    party = await Party.gather(server, 3)
    group, other = party.group, await Party.gather(server, 1, new_group(server.telegram, -200))
    strangers = [Person(server.telegram, n, f"<i>{n}", group) for n in range(1, 8)]
    for person in (party[1], party[2], *strangers):
        assert "Буду звать" in await person.press("Звать меня", group)
    await server.stop(crash=True)
    await server.start()
    await reopen(other)
    assert not calls(party[2])
    await reopen(party)
    assert [calls(person) for person in party.people] == [0, 1, 0]
    named = [m.markup.count("tg://user") for m in group.shown if "собираем стол!" in m.text]
    assert named == [5, 2] and "<i>7" in group.text
    await party[2].press("Играть")
    await until(lambda: "1. Борис" in invitation(group).text, 70)
    for _ in range(3):
        await party[3].write("/game", group)
        await reopen(party, 200)
    assert calls(party[2]) == 1 and group.text.count("собираем стол!") == 2
    await reopen(party, 1800)
    assert calls(party[2]) == 2


@pytest.mark.parametrize("how", ["button", "in the group", "in private", "blocks", "leaves"])
@telegram_test
async def test_calls_are_easy_to_stop(server, how):
    party = await Party.gather(server, 2)
    group, boris = party.group, party[2]
    assert "Буду звать" in await answer_to(boris, "/call", group)
    await reopen(party)
    match how:
        case "button":
            assert "больше не зову" in await boris.press("Больше не звать")
        case "blocks":
            await boris.make_bot("kicked")
        case "leaves":
            await boris.leave(group)
        case _:
            assert "больше не зову" in await answer_to(boris, "/nocall", group if "group" in how else None)
    await reopen(party, 1800)
    assert calls(boris) == 1 and "собираем стол!" not in group.text


@telegram_test
async def test_thirty_who_sign_up_and_extend_stay_inside_the_limits(server):
    """The stand-in fails a test that breaks one."""
    party = await Party.gather(server, 30)
    for person in party.people[:6]:
        await asyncio.sleep(party.seconds_left - 25)
        for text in ("/extend", "/game", "/top", "/me", "/call"):
            await person.write(text, party.group)
    await until(lambda: party.phase == "night", 200)
    assert len(party.room.seated) == 30 and party.group.text.count("До конца регистрации") <= 14
