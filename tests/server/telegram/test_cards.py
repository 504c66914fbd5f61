"""What the cards of the library are asked and told."""

import asyncio

import pytest
from msgspec.structs import replace

from mafia.locales import LANGUAGES
from mafia.rules import Role
from mafia.server.telegram.api.pictures import picture
from mafia.server.telegram.mail.replies import WAITING
from mafia.server.telegram.texts.rulebook import roles_text, rules_text
from tests.host.kit import Evening
from tests.server.telegram.chats import parse
from tests.server.telegram.kit import DELIVERY, READING, Party, telegram_test, until, whole_library
from tests.server.telegram.test_group import answer_to, tap


async def choose(party, **picks):
    """`s3=(1, 2)`: seat 3 answers its questions so."""
    for seat, targets in picks.items():
        for target in targets:
            await party.pick(int(seat[1:]), target)
            await asyncio.sleep(READING)


@telegram_test
async def test_each_kind_of_answer_reaches_its_readers_and_a_crowd_s_dawn_costs_everyone_one_message(server):
    party = await Party.at(server, "night", "K sergeant journalist tramp spy M" + " c" * 22)
    assert "Вы знаете: №1 Аня — комиссар" in party[2].chat.text and "Вы знаете" not in party[1].chat.text
    await choose(party, s1=[6], s3=[5, 6], s4=[6], s5=[10, 4])
    await asyncio.sleep(DELIVERY)
    before = [len(person.chat.shown) for person in party.people]
    await party.skip_to("morning")
    assert [len(person.chat.shown) - 1 for person in party.people] == before
    told = [person.chat.shown[-1].text.removeprefix("🔎 Ночь 1") for person in party.people]
    assert told[:2] == [": №6 Егор — мафия.", ", узнаёт комиссар: №6 Егор — мафия."]
    assert told[2].startswith(": №5 Даша, №6 Егор — ") and told[3] == ": №6 Егор — в гостях: №1 Аня, №3 Вера."
    assert told[4:6] == [": №4 Глеб — бомж.", ", узнаёт шпион: №4 Глеб — бомж."]
    assert "новостей для вас нет" in told[6] and "🔎" not in party.group.text


@telegram_test
async def test_a_change_of_card_is_told_to_its_player_and_gang_and_two_gangs_whisper_apart(server):
    party = await Party.at(server, "night", "M turncoat yakuza yakuza K sergeant c c c c")
    await choose(party, s1=[2])
    await party.skip_to("vote" if party.room.game.rules.ballot == "open" else "discussion")
    assert "теперь вы — мафия" in party[2].chat.text and "№2 Борис теперь с вами" in party[1].chat.text
    await party.play(lambda seat, phase, options: 5 if 5 in options and seat != 1 else options[-1], "night")
    # By day it waits for the next question, which everyone gets.
    assert "теперь вы — комиссар" in party[6].chat.shown[-1].text and party[6].chat.shown[-1].buttons
    await party[2].write("слово мафии")
    await party[3].write("слово якудзы")
    await asyncio.sleep(DELIVERY)
    living = {seat: party[seat].chat.text for seat in party.room.game.alive}
    assert [seat for seat, text in living.items() if "слово мафии" in text] == [1]
    assert [seat for seat, text in living.items() if "слово якудзы" in text] == [4]
    assert [seat for seat, text in living.items() if "теперь" in text] == [1, 2, 6]


@telegram_test
async def test_the_mayor_shows_his_card_on_purpose_and_votes_twice_beside_one_who_may_not(server):
    party = await Party.at(server, "night", "mayor prosecutor M c c c", rules={"ballot": "open"})
    await choose(party, s2=[4])
    await party.skip_to("discussion")
    assert [
        bool(chat.with_button("Открыть свою")) for chat in (party[1].chat, party[2].chat, party.group)
    ] == [True, False, False]
    forged = f"{party.code}:{party.room.step.id}:show:2"
    assert "не ждут" in await party[2].send_data(party[2].chat.shown[-1], forged)
    await party[1].press("Открыть свою")
    await until(lambda: party[1].chat.with_button("Да, открыть"), 1)
    await party[1].press("Да, открыть")
    await tap(party[1], "Назад")
    assert not party.room.game.shown
    await tap(party[1], "Открыть свою", "Да, открыть")
    await until(lambda: "№1 Аня открывает свою карту. Карта — мэр." in party.group.text, 10)
    assert party.on_screen(1) == ["Пора голосовать"]
    await party.skip_to("vote")
    assert "не голосует" in await party.pick(4, 3, party.group)
    await choose(party, s1=[3], s2=[3])
    await until(lambda: "№3 Вера — 3 (Аня ×2, Борис)" in party.group.text, 70)
    assert "Пока без ответа: №3 Вера, №5 Даша, №6 Егор" in party.group.text


@telegram_test
async def test_a_blast_and_a_personal_win(server):
    party = await Party.at(server, "night", "kamikaze jester M c c c c", rules={"ballot": "open"})
    await party.play(lambda seat, phase, options: 2 if phase == "vote" else None, "verdict")
    assert "победа за вами" in party[2].chat.text
    await party.play(
        lambda seat, phase, options: 1 if phase == "vote" else 7 if (phase, seat) == ("night", 3) else None,
        "blast",
    )
    assert "не ждут" in await party.pick(4, 3, party.group)
    assert "ещё раз" in await party[1].press("Никого")
    await party.pick(1, 3, party.group)
    await until(lambda: party.group.with_button("Сыграть ещё"), 120)
    assert "№3 Вера — мафия · гибель, день 2" in party.group.text and "своя победа" in party[2].chat.text


@telegram_test
async def test_a_theme_changes_words_and_pictures(server):
    party = await Party.gather(server, 5)
    await party[1].press("Настройки", party.group)
    await tap(party[1], "Оформление", "Сказочный лес")
    await party.deal("MKDcc", first_night="full")
    [card] = [message for message in party[2].chat.shown if message.photo]
    owl = party.room.game.card(2)
    assert "сова" in card.text and card.photo == picture(owl, "kids") != picture(owl)
    said = [
        await answer_to(party[3], text, chat) for text in ("/roles", "/help") for chat in (None, party.group)
    ]
    assert "Сова." in said[0] and said[0] == said[1] and not any("мафи" in text.lower() for text in said)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_library_is_explained_within_the_limits(language):
    table = Evening.dealt(" ".join(whole_library(30)), "telegram").table
    settings = replace(table.settings, language=language)
    roles, rules = roles_text(settings, table), rules_text(settings, table)
    assert all(parse(text, 4096) for text in (*roles, *rules)) and len(rules) <= WAITING
    assert "".join(roles).count("<b>") == 1 + len(table.deck) > len(Role) - 5
