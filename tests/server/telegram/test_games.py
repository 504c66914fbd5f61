"""Whole games, played by pressing the buttons."""

import asyncio
import re
from collections import Counter
from random import Random

import pytest

from mafia.host import commands as cmd
from mafia.host.items import Chat
from mafia.locales import words
from mafia.rules import library
from mafia.rules.events import Dawned
from mafia.server.telegram.api.pictures import picture
from mafia.server.web import Site, listen, serving
from tests.server.telegram.clock import on_the_wire
from tests.server.telegram.kit import DELIVERY, Party, telegram_test, until, whole_library
from tests.server.telegram.stand_in import now
from tests.server.web.kit import Client


def at_random(seed):
    chance = Random(seed)
    return lambda seat, phase, options: None if phase == "discussion" and seat % 4 else chance.choice(options)


def assert_ended_well(party):
    game, group = party.room.game, party.group
    assert words("ru", f"line-winner-{game.winner}") in group.text
    for player in party.table.players:
        card = words("ru", "card-noun", role=player.card)
        assert f"№{player.seat} {player.name}{' 🤖' * (player.kind == 'bot')} — {card}" in group.text
    for seat, (person, role) in enumerate(zip(party.people, game.first_roles, strict=False), 1):
        [card] = [message for message in person.chat.shown if message.photo]
        assert card.photo == picture(library()[role]) and card.protected
        assert ("🏆" in person.chat.text) == (seat in game.winners)
        assert not any(message.buttons for message in person.chat.shown)
    assert [button["text"] for message in group.shown for button in message.buttons] == ["Сыграть ещё"]


@telegram_test
async def test_a_classic_game_from_the_lobby_to_a_rematch(server):
    party = await Party.gather(server, 6)
    group = party.group
    await party.arrange(cmd.Configure("classic", timers={"registration": 0}))
    server.stack("cMKcDc")
    await party[1].press("Раздать", group)
    await party.wait_for("night")
    plan = {
        (1, "discussion"): {2: 4},
        (1, "poll"): {1: 6, 3: 6},
        (1, "vote"): {1: 6, 2: 4, 3: 6, 4: 6, 5: 4, 6: 4},
        (1, "revote"): {1: 4, 2: 4, 3: 6, 4: 6, 5: 4, 6: 4},
        (2, "night"): {2: 3, 3: 2, 5: 3},
        (2, "discussion"): {3: 2, 2: 3},
        (2, "vote"): {1: 2, 2: 3, 3: 2, 5: 2, 6: 2},
    }
    await party.play(
        lambda seat, phase, _: plan.get((party.room.step.round, phase), {}).get(seat), in_group=(1, 3)
    )

    assert party.room.game.winner == "town"
    assert_ended_well(party)
    assert "№4 Глеб — 4 (Аня, Борис, Даша, Егор)" in group.text
    assert "В тюрьму отправляется №4 Глеб. Карта — мирный житель." in group.text
    assert "Ночь 2: №2 Борис — мафия." in party[3].chat.text
    assert "Поворотный момент" in group.text
    assert len(group.shown) <= 15

    await party[4].press("Сыграть ещё", group)
    await until(lambda: group.with_button("Раздать"))
    server.stack("McKcDc")
    await party[4].press("Раздать", group)
    await party.wait_for("night")
    assert [m.text.split("\n")[0] for m in party[1].chat.shown if m.photo] == [
        "№1 Аня, ваша карта — мирный житель.",
        "№1 Аня, ваша карта — мафия.",
    ]


@telegram_test
async def test_a_gangster_game_of_twelve(server):
    party = await Party.gather(server, 12)
    await party.admin.press("Настройки", party.group)
    await party.admin.press("С гангстером")
    await party[1].press("Раздать", party.group)
    await party.play(at_random(1), in_group=range(1, 13, 2))
    assert "gangster" in party.room.game.roles and not party.room.game.deal.quiet
    await until(lambda: sum(bool(message.buttons) for message in party.group.shown) == 1, 120)
    assert_ended_well(party)


@pytest.mark.parametrize(
    ("preset", "rules"),
    [("classic", {"speeches": True}), ("gangster", {"mistress": "block", "reveal": False})],
)
@telegram_test
async def test_a_game_in_which_some_cards_have_two_moves(server, preset, rules):
    party = await Party.gather(server, 10)
    await party.deal("cNADMLcccc", preset, **rules)
    await party.play(at_random(2), in_group=(1, 2))
    await until(lambda: sum(bool(message.buttons) for message in party.group.shown) == 1, 120)
    assert_ended_well(party)
    dawns = [event for event in party.room.game.history if isinstance(event, Dawned) and event.actions]
    assert {"shot", "seek", "check"} <= {action.ability for dawn in dawns for action in dawn.actions}
    assert party.group.text.count("Ходы ночи") == len(dawns)


@telegram_test
async def test_thirty_players_stay_inside_the_limits_and_lose_no_time(server):
    """The stand-in fails any test in which a limit is broken. Long names try the limits on size."""
    names = [f"{n:02}<&>{'👨‍👩‍👧' * 12}" for n in range(30)]
    party = await Party.gather(server, 30, names=names)
    await party.bystander.press("Играть", party.group)
    assert "не больше 30" in party.bystander.chat.text
    await party.deal("G" + "M" * 9 + "KDL" + "c" * 17, "gangster")
    answered = []

    def choose(seat, phase, options):
        answered.append(party.seconds_left / party.room.clock.total * 1000)
        return max(option for option in options if phase == "vote" or seat != 12 or option != max(options))

    await party.play(choose, in_group=range(1, 31, 2))
    assert party.room.game.winner == "mafia" and party.room.game.round >= 5
    assert len(answered) > 180 and min(answered) > 0.8
    assert all("Все карты открыты" in person.chat.text for person in party.people)
    assert party.group.text.count(" — мафия") >= 9


@pytest.mark.parametrize("players", [16, 30])
@telegram_test
async def test_a_game_as_in_the_chats_with_its_own_deck_or_the_whole_library(server, players):
    party, chance = await Party.gather(server, players), Random(players)
    await party.admin.press("Настройки", party.group)
    await party.admin.press("Как в чатах")
    cards = list(Counter(party.table.deck).elements()) if players == 16 else whole_library(players)
    chance.shuffle(cards)
    await party.deal(" ".join(cards), "chat")
    time_left = {}

    def choose(seat, phase, options):
        # At a step's first answer: the players here read their questions one after another.
        time_left.setdefault(party.room.step.id, party.seconds_left / party.room.clock.total * 1000)
        if phase == "confirm":
            return seat % 4
        return options[0] if phase == "vote" and seat % 2 else chance.choice(options)

    await party.play(choose, in_group=range(1, players, 3))
    await until(lambda: sum(bool(message.buttons) for message in party.group.shown) == 1, 180)
    assert_ended_well(party)
    assert (
        min(time_left.values()) > 0.7
        and "ваше последнее слово" in party.group.text
        and "👍 Да — " in party.group.text
    )


@telegram_test
async def test_bots_fill_seats_speak_and_finish_the_game(server):
    party = await Party.gather(server, 1)
    for _ in range(6):
        await party[1].press("+ бот", party.group)
    await until(lambda: party.group.with_button("− бот"))
    assert await party[1].press("− бот", party.group) == "За столом 6 игроков"
    await party.arrange(cmd.Configure("classic"))
    server.stack("cMKDcc")
    await party[1].press("Раздать", party.group)
    await party.wait_for("discussion")
    for label in ("поняли боты", "Моя роль", "Комиссар"):
        await party[1].press(label)
        await asyncio.sleep(2)
    await until(lambda: "№1 Аня: Я — комиссар." in party.group.text and "🤖: " in party.group.text, 60)

    await party[1].write("/leave")
    await until(lambda: party[1].chat.with_button("Да, выйти"))
    await party[1].press("Да, выйти")
    await until(lambda: party.group.with_button("Сыграть ещё"), 3000)
    assert "№1 Аня — мирный житель · выход из игры" in party.group.text


@telegram_test
async def test_bots_read_the_group_and_only_the_writer_is_told_what_they_understood(server):
    party = await Party.gather(server, 1)
    await party.arrange(cmd.AddBots(5))
    await party.deal("cMKDcc")
    await party.skip_to("discussion")
    await asyncio.sleep(3)
    person, group = party[1], party.group
    await person.write("я ком, 2 чёрный. Вито, ты кто? абракадабра", group)
    await until(lambda: person.chat.with_button("Заявить"), 30)
    assert "Боты поняли: вопрос о роли — №4 Вито" in person.chat.text
    assert "ваша роль — комиссар; проверка, №2 Агата" in person.chat.text

    def mine():
        return [said.kind for said in party.room.play.statements if said.seat == 1]

    assert mine() == ["ask"]
    await person.press("Заявить")
    await until(lambda: "Боты это учли" in person.chat.text, 30)
    assert mine() == ["ask", "claim", "check"]
    await until(lambda: re.search(r"Вито 🤖: [^\n]*№1 Аня", group.text), 60)
    assert "№1 Аня: " not in group.text and "Боты поняли" not in group.text
    assert "абракадабра" not in repr(server.store.logs)


@telegram_test
async def test_the_last_person_out_may_hurry_the_bots(server):
    party = await Party.gather(server, 1)
    await party.arrange(cmd.AddBots(6))
    await party.deal("cMKDccc")
    await party.arrange(cmd.Pause())
    await party.skip_to("discussion")
    await party.arrange(cmd.Next(party.room.step.id))
    await party.skip_to("vote")
    for seat in range(2, 8):
        await party.arrange(cmd.Answer(party.room.step.id, seat, (1,)), key=party.room.player(seat).key)
    await party.skip_to("night")
    await party[1].press("доиграют", party.group)
    await until(lambda: party.group.with_button("Сыграть ещё"), 30)
    assert_ended_well(party)


@telegram_test
async def test_a_browser_player_joins_the_same_game(server):
    await server.stop()
    await server.start(public_url="https://mafia.example.org")
    party = await Party.gather(server, 4)
    url = party.group.with_button("в браузере").button("в браузере")["url"]
    assert url == f"https://mafia.example.org/{party.code}"

    async def browser(doing):
        with on_the_wire():
            return await doing

    with listen("127.0.0.1", 0) as listener:
        client = Client(listener.getsockname()[1])
        async with serving(Site(server.rooms), listener, ()):
            guest = await browser(client.enter(party.code, "guest"))
            await browser(guest.do(cmd.Join("Гость <i>")))
            await party.deal("MKcDM", first_night="full")

            await party[1].write("берём Веру")
            await browser(guest.do(cmd.Say("согласен <b>", "mafia")))
            assert await browser(guest.pick(3)) is None
            await party.play(lambda seat, *_: {1: 3, 2: 1, 3: 1, 4: 4}[seat], "discussion")
            assert "№5 Гость <i>: согласен <b>" in party[1].chat.text

            await party[2].write("Аня — мафия", party.group)
            await browser(guest.do(cmd.Say("не верю & точка", "all")))
            heard = [item.text for item in guest.feed if isinstance(item, Chat)]
            assert heard == ["берём Веру", "согласен <b>", "Аня — мафия", "не верю & точка"]
            await asyncio.sleep(2 * DELIVERY)
            assert "💬 №5 Гость <i>: не верю & точка" in party.group.text
            assert "Аня — мафия" not in party.group.text and "согласен" not in party.group.text

            await browser(guest.link.socket.close())
            phone = await browser(client.enter(party.code, "new-phone"))
            await browser(phone.do(cmd.Claim(guest.me.member)))
            await until(lambda: party.group.with_button("Пустить"))
            assert "не от вас" in await party[2].press("Пустить", party.group)
            for person in (party.admin, party[2]):
                await person.press("Пустить", party.group)
                assert party.room.claims
            await party[4].press("Пустить", party.group)
            await browser(phone.until(lambda: phone.me.seat == 5))

            async def play_in_the_browser():
                while party.phase != "over":
                    await browser(phone.until(lambda: phone.table.step == party.room.step.id))
                    for question in phone.me.questions:
                        if question.picked is None:
                            await browser(phone.pick(target(question.options)))
                    await asyncio.sleep(2)

            def target(options):
                return next((seat for seat in (2, 4) if seat in options), options[0])

            await asyncio.gather(play_in_the_browser(), party.play(lambda _, __, options: target(options)))
            await browser(phone.until(lambda: phone.table.winner))
            assert phone.table.winner == party.room.game.winner == "mafia"
            assert_ended_well(party)
            assert f"/api/rooms/{party.code}/games/1/story.html" in party.group.shown[-1].markup
            await client.close()


@pytest.mark.parametrize("reveal", [True, False])
@telegram_test
async def test_the_arbiter_decides_by_buttons(server, reveal):
    party = await Party.at(server, "night", "MccccK", rules={"reveal": reveal, "mafia_wins": "parity"})
    await party.pick(1, 6)
    await party.skip_to("discussion")
    await party[5].write("/leave")
    await party[5].press("Да, выйти")
    await party.play(lambda seat, *_: 1 + seat % 2, "arbiter")
    await party.pick(6, 1, party.group if reveal else None)
    await party.wait_for("over")
    assert party.room.game.winner == "town"
    assert ("арбитр — №6 Егор" in party.group.text) == reveal


@telegram_test
async def test_an_english_table_hears_no_russian(server):
    party = await Party.gather(server, 3, names=("Ann", "Bob", "Cy"))
    group = party.group
    await party.arrange(cmd.Configure("classic"))
    group.messages.clear()
    await party[1].write("/game en", group)
    await until(lambda: group.with_button("Deal the cards"))
    seen = {chat: len(chat.received) for chat in (group, party[1].chat)}
    server.stack("Mcc")
    await party[1].press("Deal the cards", group)
    await party[1].write("/rules", group)
    await party.skip_to("vote")
    for seat in (1, 2, 3):
        await party[seat].press("#1 Ann")
    await party.wait_for("over")
    await asyncio.sleep(60)
    assert "The winners:" in group.text
    said = str([event[3:5] for chat, start in seen.items() for event in chat.received[start:]])
    assert not any("а" <= letter <= "я" for letter in said)


@telegram_test
async def test_the_tally_of_thirty_keeps_up_after_a_busy_discussion(server):
    party = await Party.at(server, "discussion", "M" * 9 + "c" * 21, rules={"ballot": "open"})
    for person in party.people:
        await person.press("Пора голосовать")
        await asyncio.sleep(2)
    await until(lambda: party.phase == "vote" and party.on_screen(30))
    lags = []

    async def counted(votes):
        began = now()
        await until(
            lambda: max(map(int, re.findall(r"№1 Аня — (\d+)", party.group.text)), default=0) >= votes
        )
        lags.append(now() - began)

    async with asyncio.TaskGroup() as watching:
        for votes in range(1, 30):
            await party.pick(votes + 1, 1)
            watching.create_task(counted(votes))
            await asyncio.sleep(2)
    assert max(lags) < 6
