"""Commands, settings and silence."""

import asyncio
import re
import zlib
from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from mafia.host import Me
from mafia.host import commands as cmd
from mafia.locales import FOLDER, LANGUAGES, words
from mafia.rules import CLASSIC, FILLER, HOUSE_RULE_VALUES, HouseRules, Role, library
from mafia.server.telegram.api.markup import length
from mafia.server.telegram.api.pictures import picture
from mafia.server.telegram.texts.settings_menu import RULES, rules_that_matter
from mafia.server.telegram.texts.tidings import card_caption
from mafia.server.telegram.texts.wording import Wording
from tests.host.kit import Evening
from tests.server.telegram.chats import parse
from tests.server.telegram.kit import DELIVERY, Party, telegram_test, until
from tests.server.telegram.people import Person, new_group


async def tap(person, *labels):
    for label in labels:
        await asyncio.sleep(1.2)
        toast = await person.press(label)
    await asyncio.sleep(1.2)
    return toast


def number_of(party, rule):
    return str(rules_that_matter(party.table).index(rule) + 1)


async def answer_to(person, text, chat=None):
    """The bot's next new message in that chat."""
    chat = chat or person.chat
    asked = await person.write(text, chat)
    await until(lambda: chat.shown and chat.shown[-1].id > asked.id, 70)
    return chat.shown[-1].text


@telegram_test
async def test_the_command_menu_is_set_in_both_languages(server):
    menus = server.telegram.menus
    assert {"game", "rules", "role", "leave", "extend", "stop", "help"} <= set(menus["all_group_chats", None])
    assert {"roles", "top", "me", "call", "nocall"} <= set(menus["all_group_chats", "en"])
    assert all(
        f"/{name}@" in words("ru", "tg-help", at="@") for name in {*menus["all_group_chats", None]} - {"help"}
    )
    assert menus["all_group_chats", None]["rules"] == "Правила"
    assert menus["all_group_chats", "en"]["rules"] == menus["all_private_chats", "en"]["rules"] == "The rules"


@telegram_test
async def test_commands_with_no_game_explain_themselves(server):
    group = new_group(server.telegram, bot="left")
    anya = Person(server.telegram, 1, "Аня", group)
    await anya.make_bot("member", group)
    assert "/game" in group.text
    for command in ("role", "leave", "extend", "stop", "settings"):
        assert "Сейчас игры нет" in await answer_to(anya, f"/{command}@stand_in_mafia_bot", group)
    await anya.write("/game@another_bot", group)
    assert "/extend" in await answer_to(anya, "/help", group) and not server.store.logs
    assert "/game" not in await answer_to(anya, "/start") and anya.chat.with_button("Добавить в группу")
    assert "/game" in await answer_to(anya, "/help")
    assert "разошёлся" in await answer_to(anya, "/start join-123")
    assert "Правила этой игры" in await answer_to(anya, "/rules")
    assert "I host" in await answer_to(Person(server.telegram, 2, "Bob", language_code="en-GB"), "hello")


@telegram_test
async def test_rules_are_the_ones_in_force(server):
    party = await Party.at(server, "discussion", rules={"doctor_self": "never"})
    await party.bystander.write("/rules", party.group)
    await until(lambda: "Порядок за столом" in party.group.text, 70)
    assert "Себя лечить нельзя" in party.group.text and "2 раунда подряд" in party.group.text
    assert "Маньяк" not in party.group.text


@telegram_test
async def test_names_are_text_and_namesakes_are_told_apart(server):
    party = await Party.gather(server, 5, names=("Саша", "саша", "<b>{ $x }&", "\u2800", "Я" * 64))
    await Person(server.telegram, 5, "Сaша", party.group, last_name="Иванова").press("Играть", party.group)
    await party[1].press("Играть", party.group)
    names = ["Саша", "саша 2", "<b>{ $x }&", "Игрок", "Я" * 20, "Сaша И."]
    assert [player.name for player in party.table.players] == names
    await party.deal("Mccccc")
    assert "№3 <b>{ $x }&" in party.group.text


@telegram_test
async def test_a_forwarded_invitation_does_not_seat_an_outsider(server):
    party = await Party.gather(server, 1)
    stranger = Person(server.telegram, 5, "Чужой")
    await stranger.press("Играть", party.group)
    assert "только для участников" in stranger.chat.text and len(party.table.players) == 1


@telegram_test
async def test_leaving_the_lobby_and_coming_late(server):
    party = await Party.gather(server, 4)
    await party[4].press("Выйти", party.group)
    await party.deal("Mcc")
    assert "Партия уже идёт" in await answer_to(party[4], "/game", party.group)
    await party[4].press("Играть", party.group)
    assert "со следующей партии" in party[4].chat.text
    assert not (await party[4].write("я пока смотрю", party.group)).deleted
    assert "Карты у вас пока нет" in await answer_to(party[4], "/role")


@telegram_test
async def test_settings_are_buttons_for_those_in_charge_and_are_remembered(server):
    party = await Party.gather(server, 6)
    await party[2].press("Настройки", party.group)
    await until(lambda: "только админам" in party[2].chat.text, 5)
    assert "только админам" in await party[2].press("Раздать", party.group)
    admin = party.admin
    await admin.press("Настройки", party.group)
    await tap(admin, "С гангстером", "Колода", "Сами за себя", "Маньяк")
    assert party.room.settings.maniac and party.room.settings.cards is None
    await tap(admin, "Назад", "Мафия", "− Мафия", "Назад", "Узнают", "Комиссар", "Назад")
    await tap(admin, "Назад", "Таймеры", "Ночь", "2 мин", "Назад", "Правила")
    await tap(admin, number_of(party, "reveal"), "Нет")
    settings = party.room.settings
    assert (settings.preset, settings.timers.night, settings.rules.reveal) == ("gangster", 120, False)
    assert settings.cards == {Role.MAFIA: 1, Role.DOCTOR: 1, Role.COMMISSAR: 1, Role.MANIAC: 1}
    assert len(admin.chat.shown) == 1
    await until(lambda: "«С гангстером», 1 поправка" in party.group.text, 70)

    assert "Стол закрыт" in await answer_to(party[1], "/stop", party.group)
    await server.stop(crash=True)
    await server.start()
    assert (await Party.gather(server, 1, party.group)).room.settings == settings
    assert (await Party.gather(server, 1, new_group(server.telegram, -200))).room.settings.preset == "chat"


@telegram_test
async def test_every_card_is_on_offer_and_takes_the_place_of_its_rival(server):
    party = await Party.gather(server, 12)
    anya = party[1]
    await anya.press("Настройки", party.group)
    await tap(anya, "С гангстером", "Колода")
    labels = set()
    for group in [button["text"] for button in anya.chat.shown[-1].buttons[:-2]]:
        await tap(anya, group)
        labels |= {button["text"].lstrip("✅−+ ") for button in anya.chat.shown[-1].buttons}
        await tap(anya, "Назад")
    assert labels >= {words("ru", "card-name", role=role) for role in Role if role != FILLER}
    book = party.table.deck
    await tap(anya, "Мафия", "Дон", "Назад", "Узнают", "Стреляющий")
    deck = party.table.deck
    assert deck.keys() - book.keys() == {Role.DON, Role.ARMED_COMMISSAR}
    assert book.keys() - deck.keys() == {Role.GANGSTER, Role.COMMISSAR} and not party.table.cannot_start
    await tap(anya, "Комиссар", "Назад", "Мафия", "Гангстер")
    assert party.table.deck == book
    await tap(anya, "Назад", "Узнают", "Сержант", "Комиссар")
    assert book.keys() - party.table.deck.keys() == {Role.COMMISSAR} and "sergeant" not in party.table.deck
    await tap(anya, "Сержант", "Бомж", "+ Бомж")
    assert [party.table.deck[role] for role in ("commissar", "sergeant", "tramp")] == [1, 1, 2]


@telegram_test
async def test_speeches_bring_their_timer(server):
    party = await Party.gather(server, 1)
    await party[1].press("Настройки", party.group)
    await tap(party[1], "Таймеры")
    assert not party[1].chat.with_button("Речь")
    await tap(party[1], "Назад", "Правила", number_of(party, "speeches"), "С речей")
    await tap(party[1], "Назад", "Таймеры", "Речь", "45")
    assert party.room.settings.rules.speeches and party.room.settings.timers.speech == 45


@telegram_test
async def test_every_house_rule_can_be_set(server):
    party = await Party.gather(server, 1)
    await party[1].press("Настройки", party.group)
    assert "Как в чатах" in party[1].chat.shown[-1].buttons[0]["text"]
    await party.arrange(cmd.Configure("classic", cards={Role.MAFIA: 1}))
    assert not {"doctor_self", "mistress", "maniac_wins"} & {*rules_that_matter(party.table)}
    await party.arrange(cmd.Configure(cards=dict.fromkeys(Role, 1)))
    await tap(party[1], "Правила")
    for key in reversed([key for key in RULES if key in CLASSIC.choices]):
        value = next(one for one in CLASSIC.choices[key] if one != getattr(party.room.settings.rules, key))
        name = str(value).lower()
        await tap(party[1], number_of(party, key), words("ru", f"rule-{key}.{name}"))
        assert getattr(party.room.settings.rules, key) == value


@telegram_test
async def test_in_a_game_an_admin_can_remove_a_player_but_not_change_the_rules(server):
    party = await Party.at(server, "discussion")
    await answer_to(party.admin, "/settings", party.group)
    await party.admin.press("Настройки", party.group)
    assert "только между играми" in await tap(party.admin, "С гангстером")
    await tap(party.admin, "Убрать игрока", "№4 ", "Да, убрать")
    await until(
        lambda: "№4 Глеб покидает игру" in party.group.text and "не за столом" in party[4].chat.text, 10
    )


@telegram_test
async def test_only_the_starter_and_admins_run_the_clock_and_stop(server):
    party = await Party.at(server, "discussion")
    group, before = party.group, party.room.clock
    for command in ("/extend", "/next", "/pause", "/stop"):
        assert "только админам" in await answer_to(party[2], command, group)
    assert party.room.clock == before
    for person in (party[1], party.admin):
        await answer_to(person, "/extend", group)
    assert party.room.clock.total == 360_000
    await answer_to(party[1], "/pause", group)
    await asyncio.sleep(1000)
    await answer_to(party[1], "/pause", group)
    await party[1].write("/next", group)
    assert party.phase == "poll"

    await party[1].write("/stop", group)
    await until(lambda: group.with_button("Да, остановить"))
    assert "только админам" in await party[2].press("Да, остановить", group)
    await party.admin.press("Да, остановить", group)
    await asyncio.sleep(60)
    for chat in (group, party[3].chat):
        assert "Игра остановлена" in chat.text and not any(message.buttons for message in chat.shown)


@telegram_test
async def test_role_is_answered_privately(server):
    party = await Party.at(server, "night")
    await party.pick(2, 1)
    await party.skip_to("discussion")
    in_group = len(party.group.shown)
    await party[2].write("/role", party.group)
    await asyncio.sleep(DELIVERY)
    assert party[2].chat.text.count("ваша карта — комиссар") == party[2].chat.text.count("Аня — мафия") == 2
    assert len(party.group.shown) == in_group


@telegram_test
async def test_leaving_a_game_is_confirmed_by_the_leaver_alone(server):
    party = await Party.at(server, "discussion")
    assert "выйти из игры?" in await answer_to(party[4], "/leave", party.group)
    assert "для другого игрока" in await party[5].press("Да, выйти", party.group)
    await party[4].press("Да, выйти", party.group)
    assert party.room.game.alive == (1, 2, 3, 5)
    await party[4].write("/game", party.group)
    await until(lambda: party.group.with_button("Играть"), 10)
    await party[4].press("Играть", party.group)
    await until(lambda: "уже выбыли" in party[4].chat.text, 10)


@telegram_test
async def test_the_dead_are_asked_too_before_they_leave(server):
    party = await Party.at(server, "night", "Mcccccc", "gangster")
    await party.pick(1, 7)
    await party.skip_to("discussion")
    assert "выйти из игры?" in await answer_to(party[7], "/leave", party.group)
    assert not party.room.has_gone(7)
    await party[7].press("Да, выйти", party.group)
    assert party.room.has_gone(7)


@telegram_test
async def test_an_admin_skips_to_the_ending_of_a_game_that_the_people_have_left(server):
    party = await Party.gather(server, 1)
    await party.arrange(cmd.AddBots(11))
    await party.arrange(cmd.Start(party.room.step.id))
    await party.skip_to("discussion")
    await answer_to(party[1], "/leave", party.group)
    await party[1].press("Да, выйти", party.group)
    await until(lambda: party.group.with_button("боты доиграют"), 300)
    await party.admin.press("боты доиграют", party.group)
    assert party.room.play.hurried


@telegram_test
async def test_silence_is_kept_by_deleting_and_only_among_players(server):
    party = await Party.at(server, "night", "MLcccc")

    async def deleted(text="привет"):
        everyone = (*party.people, party.bystander, party.admin)
        written = [await person.write(text, party.group) for person in everyone]
        await asyncio.sleep(2.5)
        return [n for n, message in enumerate(written, 1) if message.deleted]

    assert await deleted() == await deleted(None) == await deleted("/я_комиссар") == [1, 2, 3, 4, 5, 6]
    await party.pick(1, 3)
    await party.pick(2, 4)
    await party.skip_to("discussion")
    assert await deleted() == [3, 4]
    assert "сегодня молчит" in await party.pick(4, 1, party.group)
    await party.arrange(cmd.Pause())
    assert await deleted() == []
    await party.arrange(cmd.Pause(False))
    await answer_to(party[3], "/leave", party.group)
    await party[3].press("Да, выйти", party.group)
    assert await deleted() == [4]
    assert party[5].chat.text.count("удалено") == 1 and "админом" not in party.group.text


@telegram_test
async def test_without_rights_the_game_works_and_the_bot_says_so_once(server):
    group = new_group(server.telegram, bot="member")
    party = await Party.gather(server, 1, group)
    await answer_to(party[1], "/stop", group)
    party = await Party.at(server, "night", group=group)
    assert not (await party[2].write("/role", group)).deleted
    assert group.text.count("Если сделать меня админом") == 1
    await party.admin.make_bot("administrator", group)
    assert (await party[2].write("эй", group)).deleted


@telegram_test
async def test_whispers_reach_the_team_at_night_and_nobody_else(server):
    party = await Party.at(server, "night", "MGKcccc")
    await party[1].write("бах " * 300)
    assert "некому" in await answer_to(party[3], "я комиссар")
    assert "только текст" in await answer_to(party[1], None)
    assert "из ваших" in await party[2].press("№1 ") and not party.room.play.night
    await party.pick(2, 4)
    await until(lambda: "№2 Борис → №4 Глеб" in party[1].chat.text, 5)
    await party.skip_to("discussion")
    assert "только ночью" in await answer_to(party[1], "два")
    assert "читаю только я" in await answer_to(party[3], "два")
    chats = [party.group, *(person.chat for person in party.people)]
    assert [chat.text.count("бах") for chat in chats] == [0, 0, 300, 0, 0, 0, 0, 0]
    assert "🤫 №1 Аня: бах" in party[2].chat.text and "два" not in party[2].chat.text


@telegram_test
async def test_a_barred_choice_gives_its_reason(server):
    party = await Party.at(server, "night", rules={"doctor_self": "never"})
    assert await party[3].press("🚫 №3") == words("ru", "refusal-no-self-heal")


@telegram_test
async def test_one_tally_is_edited_in_place_and_every_vote_counts(server):
    party = await Party.at(server, "vote")
    tally, sent = party.group.with_button("№1 "), len(party.group.messages)
    await asyncio.gather(*(party.pick(seat, 1, party.group if seat % 2 else None) for seat in (2, 3, 4, 5)))
    await party.pick(5, 2)
    await until(lambda: "№1 Аня — 3" in tally.text and "№2 Борис — 1 (Даша)" in tally.text, 60)
    assert "Пока без ответа: №1 Аня" in tally.text and len(party.group.messages) == sent


@telegram_test
async def test_a_vote_that_most_have_missed_waits_until_it_is_closed(server):
    party = await Party.at(server, "vote")
    await party.pick(1, 2)
    await asyncio.sleep(500)
    assert party.phase == "vote" and f'tg://user?id={party[3].id}"' in party.group.shown[-1].markup
    await asyncio.sleep(500)
    assert "только админам" in await party[2].press("Закрыть голосование", party.group)
    await party[1].press("Закрыть голосование", party.group)
    await until(lambda: "4 голоса от промолчавших" in party.group.text, 10)


@telegram_test
async def test_a_player_idle_for_two_rounds_is_removed_and_talk_is_not_idleness(server):
    party = await Party.at(server, "night", "Mcccccc", "gangster")
    assert party.room.clock.total == 45_000 and "Осталось около 45 с" in party.group.text
    for victim in (7, 6):
        await party.pick(1, victim)
        await party.skip_to("discussion")
        for seat, text in {1: "тут", 2: "я здесь", 3: "и я", 4: None}.items():
            await party[seat].write(text, party.group)
        await party.skip_to("night")
    assert party.room.game.alive == (1, 2, 3, 4) and "№5 Даша давно не отвечает" in party.group.text
    assert "Вы долго не отвечали" in party[5].chat.text
    warnings = [party[seat].chat.text.count("давно не слышно") for seat in range(1, 8)]
    assert warnings == [0, 0, 0, 0, 1, 0, 0] and "не слышно" not in party.group.text


@telegram_test
async def test_a_warned_player_who_answers_stays(server):
    party = await Party.at(server, "night", "Mcccccc", "gangster")
    for victim in (7, 6):
        await party.pick(1, victim)
        await party.skip_to("discussion")
        if victim == 6:
            await until(lambda: "давно не слышно" in party[5].chat.text, 30)
            await party[5].write("я здесь", party.group)
        for seat in (1, 2, 3, 4):
            await party[seat].write("я здесь", party.group)
        await party.skip_to("night")
    assert party.room.game.alive == (1, 2, 3, 4, 5)


@telegram_test
async def test_a_forgotten_lobby_is_closed_after_an_hour(server):
    party = await Party.gather(server, 1)
    await asyncio.sleep(party.seconds_left + 59 * 60)
    assert party.group.with_button("Играть")
    await until(lambda: "закрываю" in party.group.text and not server.store.logs, 180)


@telegram_test
async def test_dealing_without_a_seat_takes_a_second_press(server):
    party = await Party.gather(server, 4)
    assert "нет за столом" in await party.admin.press("Раздать", party.group) and party.phase == "lobby"
    await party.admin.press("Раздать", party.group)
    assert party.room.in_game


@telegram_test
async def test_game_after_an_ending_keeps_the_seats_the_score_and_the_starter(server):
    party = await Party.at(server, "discussion")
    await party.arrange(cmd.Configure(timers={"registration": 0}))
    await party.arrange(cmd.Remove(party.table.players[0].member))
    await party.wait_for("over")
    await party.bystander.write("/game", party.group)
    await party.wait_for("lobby")
    assert (len(party.table.players), party.table.scoreboard is not None) == (4, True)
    for person in (party[1], party.bystander):
        assert "За столом" in await person.press("+ бот", party.group)


@telegram_test
async def test_a_newcomer_is_told_the_goal_a_night_off_and_a_split_team(server):
    party = await Party.at(server, "night", "MMXcccccc", rules={"alternate_nights": True})
    assert "найти всю мафию" in party.group.text and "выдаёте себя за мирного" in party[1].chat.text
    await party.pick(1, 4)
    await party.pick(2, 5)
    await until(lambda: "промахнётся" in party[1].chat.shown[-1].text, 10)
    await party.skip_to("discussion")
    await party.skip_to("night")
    assert "у вас нет хода" in party[3].chat.shown[-1].text
    assert "работает в группе" in await answer_to(party[3], "/stop")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_fits_its_caption_under_any_rules(language):
    table, chance = Evening.at_night("cKDLMGXcc").table, Random(1)
    for _ in range(30):
        rules = HouseRules(**{key: chance.choice(values) for key, values in HOUSE_RULE_VALUES.items()})
        w = Wording(replace(table, settings=replace(table.settings, rules=rules, language=language)))
        # The rest is for a long name, and the group's title above it.
        captions = [card_caption(w, Me(seat=1), role) for role in Role]
        assert all(length(one) < 1024 - 150 and one.count("\n") == 1 for one in captions)


def test_a_card_with_too_many_words_is_cut_to_fit_its_caption():
    w = Wording(Evening.at_night("cKDMc").table)
    with patch("mafia.server.telegram.texts.tidings.about_role", return_value="а &lt; б. " * 500):
        caption = parse(card_caption(w, Me(seat=1), Role.DOCTOR), 1024 - 66)
    assert "ваша карта — доктор" in caption and caption.endswith("…")


@pytest.mark.parametrize("theme", ["", "kids"])
def test_all_pictures_are_equally_large_and_whole(theme):
    pictures = [picture(card, theme) for card in library().values()]
    assert len(set(map(len, pictures))) == 1 and len(set(pictures)) == len(Role)
    for png in pictures:
        at = 8
        while at < len(png):
            end = at + 8 + int.from_bytes(png[at : at + 4])
            assert zlib.crc32(png[at + 4 : end]) == int.from_bytes(png[end : end + 4])
            at = end + 4
        assert png[-8:-4] == b"IEND"


@telegram_test
async def test_a_team_with_a_gangster_is_not_warned_of_a_miss(server):
    party = await Party.at(server, "night", "MGccccc")
    await party.pick(1, 4)
    await party.pick(2, 5)
    await asyncio.sleep(DELIVERY)
    for seat in (1, 2):
        panel = party[seat].chat.shown[-1].text
        assert "→" in panel and "промахнётся" not in panel


def test_no_name_stands_where_russian_would_decline_it():
    catalogue = (FOLDER / "ru" / "telegram.ftl").read_text(encoding="utf-8")
    before = set(re.findall(r"([а-яё]+):? «?(?:<b>)?\{ \$(?:players?|names?|keepers) \}", catalogue.lower()))
    # Each of these leaves the name that follows it in the nominative. Read a new one aloud before adding it.
    assert before <= {
        "выбор", "кандидат", "воздерживаются",
        "открыта", "получит", "идёт", "мафии", "ответа", "живых",
        "гостях", "уходит",
    }  # fmt: skip
