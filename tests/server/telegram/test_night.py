"""Several questions in one night, and what comes of the answers."""

import asyncio

from msgspec.structs import replace

from mafia.host import commands as cmd
from mafia.host.steps.night.choices import night_actions
from mafia.server.telegram.api.buttons import read_press
from mafia.server.telegram.texts.questions import player_panel
from mafia.server.telegram.texts.wording import Wording
from tests.host.kit import Evening
from tests.server.telegram.kit import DELIVERY, READING, Party, telegram_test, until

CARDS = "NMADccccc"
"""The don, one more of the mafia, the armed commissar and the doctor."""


def moves(party, seat):
    return {ability: target for actor, target, ability in night_actions(party.room) if actor == seat}


def panel(party, seat):
    return party[seat].chat.shown[-1]


async def tap(party, seat, *labels):
    for label in labels:
        await party[seat].press(f"№{label} " if isinstance(label, int) else label)
        await asyncio.sleep(READING)


@telegram_test
async def test_the_don_picks_with_the_gang_then_seeks_and_may_change_either(server):
    party = await Party.at(server, "night", CARDS)
    assert "Вопрос 1 из 2. Кто станет жертвой?" in panel(party, 1).text
    assert "№1 Аня (дон)" in panel(party, 2).text and "решает дон" in panel(party, 2).text
    await tap(party, 1, 5)
    assert "Вопрос 2 из 2. Кто комиссар?" in panel(party, 1).text
    await tap(party, 1, 4)
    assert moves(party, 1) == {"shot": 5, "seek": 4}
    await tap(party, 1, 3, "Изменить ответ 1", 6)
    assert moves(party, 1) == {"shot": 6, "seek": 3} and "✅ №6 Егор" in party.on_screen(1)
    assert [line for line in panel(party, 2).text.split("\n") if "→" in line] == ["№1 Аня → №6 Егор"]
    await party.skip_to("discussion")
    assert "Ночь 1: №3 Вера — комиссар." in party[1].chat.text and "🔎" not in party[2].chat.text
    await party.skip_to("night")
    await tap(party, 1, "Вопрос 2", 4)
    assert moves(party, 1) == {"seek": 4} and "Вопрос 1 из 2" in panel(party, 1).text
    await party.skip_to("discussion")
    assert "Ночь 2: №4 Глеб — не комиссар." in await party[1].press("Моя карта", party.group)


@telegram_test
async def test_the_armed_commissar_checks_or_shoots(server):
    party = await Party.at(server, "night", CARDS, "gangster")
    assert "Пропустить ход" in party.on_screen(3)
    await party.skip_to("discussion")
    await party.skip_to("night")
    await tap(party, 3, 1)
    assert "Ваш выбор: №1 Аня" in panel(party, 3).text and "Вопрос" not in panel(party, 3).text
    await tap(party, 3, "Вместо этого: выстрел")
    assert "В кого стреляем?" in panel(party, 3).text
    await tap(party, 3, 2)
    assert moves(party, 3) == {"attack": 2}
    await party.skip_to("discussion")
    assert 2 not in party.room.game.alive and "🔎" not in party[3].chat.text


@telegram_test
async def test_a_double_tap_answers_one_question(server):
    party = await Party.at(server, "night", CARDS)
    await party[1].press("№5 ")
    await until(lambda: "Кто комиссар?" in panel(party, 1).text, 1)
    assert "другой вопрос" in await party[1].press("№5 ")
    assert moves(party, 1) == {"shot": 5}
    await asyncio.sleep(READING)
    await party[1].press("Изменить ответ 1")
    await until(lambda: "Вопрос 2" in party.on_screen(1), 1)
    await tap(party, 1, "Вопрос 2")
    assert "Вопрос 1 из 2" in panel(party, 1).text


@telegram_test
async def test_an_old_button_answers_its_own_question_or_none(server):
    party = await Party.at(server, "night", CARDS, "gangster")
    yesterday = panel(party, 3).button("№2 ")["callback_data"]
    await party.skip_to("discussion")
    await party.skip_to("night")
    vera, message = party[3], panel(party, 3)
    check = message.button("№1 ")["callback_data"]
    await tap(party, 3, "Вместо этого")
    shot = message.button("№2 ")["callback_data"]
    await vera.send_data(message, check)
    await asyncio.sleep(READING)
    nameless = check.rpartition(".")[0]
    for data in (shot, yesterday, nameless, f"{nameless}.heal", check.replace("pick:1.check", "turn:2")):
        assert await vera.send_data(message, data)
        assert party.room.play.night[3] == {"check": (1,)}


@telegram_test
async def test_a_restart_between_two_questions_keeps_the_first_answer(server):
    party = await Party.at(server, "night", CARDS)
    await tap(party, 1, 5)
    await server.stop(crash=True)
    await server.start()
    await asyncio.sleep(DELIVERY)
    await tap(party, 1, 3)
    assert moves(party, 1) == {"shot": 5, "seek": 3}


@telegram_test
async def test_dusk_and_dawn_cost_every_card_the_same_calls(server):
    party = await Party.at(server, "morning", "NADLXcccc")
    calls = {
        tuple((how, len(photo or b"")) for _, how, *_, photo in one.chat.received) for one in party.people
    }
    assert len(calls) == 1


@telegram_test
async def test_the_watchers_and_the_ending_tell_each_move_apart(server):
    party = await Party.at(server, "night", CARDS, "gangster", {"dead_watch": True})
    await tap(party, 1, 9, 3)
    await party.skip_to("discussion")
    await party.skip_to("night")
    await tap(party, 1, 8, 4)
    await tap(party, 3, "Вместо этого", 2)
    await tap(party, 4, 8)
    await party.skip_to("discussion")
    night = [
        "№1 Аня (поиск дона) → №4 Глеб",
        "№1 Аня (дон, цель мафии) → №8 Зоя",
        "№3 Вера (стреляющий комиссар, выстрел) → №2 Борис",
        "№4 Глеб (доктор) → №8 Зоя",
        "После нападения в живых: №8 Зоя",
    ]
    assert "\n".join(night) in party[2].chat.text and "→" not in party.group.text
    await party.arrange(cmd.Remove(party.room.player(1).id))
    await until(lambda: f"Ходы ночи 2: {'; '.join(night)}" in party.group.text, 70)


def test_buttons_fit_and_differ_whatever_an_ability_is_called():
    evening = Evening.at_night("NMAcccc")
    w, me = Wording(replace(evening.table, code="9" * 18, step=10**9)), evening.me(1)
    seen = set()
    for id in ("x" * 20, "x" * 21, "x" * 200 + "a", "x" * 200 + "b"):
        asked = replace(me, questions=(replace(me.questions[0], ability=id),))
        data = [button.data for row in player_panel(w, asked, 0).keyboard for button in row]
        assert max(len(one.encode()) for one in data) <= 64
        seen |= {read_press(one).ability for one in data}
    assert len(seen) == 4
