"""One evening, in which the server dies at every call and every write, must read like one with no crash."""

import asyncio
import itertools
from collections import Counter
from unittest.mock import patch

import pytest
from aiogram import methods
from msgspec.structs import replace

from mafia.host import commands as cmd
from mafia.host.staging import FIRST_SETTINGS, first_settings
from mafia.rules import library
from mafia.server.store import MemoryStore
from mafia.server.telegram.api.client import RETRY, Api
from mafia.server.telegram.api.errors import Unanswered
from tests.server.telegram.kit import DELIVERY, NAMES, Party, run, telegram_test, until
from tests.server.telegram.people import Person, new_group
from tests.server.telegram.stand_in import USERNAME

SUPERGROUP = -1_000_000_000_100
SENDS = (methods.SendMessage, methods.SendPhoto)
DECK = first_settings("telegram", "ru").deck(5)
CARDS = " ".join(sorted(Counter(DECK).elements(), key=lambda role: not library()[role].gang))


class Saboteur:
    """It strikes at each point once. `how` is "crash", "lose" (a request or its answer), or None."""

    def __init__(self, server, how):
        self.server, self.how = server, how
        self.struck, self.disk, self.dead = set(), None, asyncio.Event()

    def strikes(self, *point):
        if self.how is None or self.dead.is_set() or point in self.struck:
            return False
        self.struck.add(point)
        self.server.telegram.doubts = True
        if self.how == "crash":
            self.disk = MemoryStore()
            self.disk.logs = {room: dict(log) for room, log in self.server.store.logs.items()}
            self.disk._notes = dict(self.server.store._notes)
            self.dead.set()
        return True

    @property
    def progress(self):
        telegram = self.server.telegram
        sent = sum(call[1] == "send" for chat in telegram.chats.values() for call in chat.received)
        return sent, max((update["update_id"] for update in telegram.updates), default=0)

    async def at_call(self, when, method, result=None):
        if isinstance(method, SENDS):
            point = (method.chat_id, getattr(method, "text", None) or method.caption)
        elif when == "after" and getattr(method, "message_id", None):
            point = (method.chat_id, method.message_id, type(method))
        else:
            point = result[-1]["update_id"] if isinstance(result, list) and result else None
        kind = "send" if isinstance(method, SENDS) else "call"
        if point and self.strikes(kind, when, point) and self.how == "lose":
            raise Unanswered(RETRY)
        if self.dead.is_set():
            await asyncio.Future()

    def patches(self):
        call, append, put_notes = Api.call, MemoryStore.append, MemoryStore.put_notes

        async def called(api, method, *more, **named):
            await self.at_call("before", method)
            result = await call(api, method, *more, **named)
            await self.at_call("after", method, result)
            return result

        def written(write):
            async def writing(store, what):
                await write(store, what)
                if self.how == "crash" and store is self.server.store:
                    self.strikes("write", write.__name__, self.progress)

            return writing

        return patch.object(Api, "call", called), patch.multiple(
            MemoryStore, append=written(append), put_notes=written(put_notes)
        )

    async def restart_for_ever(self):
        server = self.server
        while await self.dead.wait():
            await server.stop()
            # The bot does not know how much of a group's minute it had used.
            await asyncio.sleep(2)
            server.store = self.disk
            self.dead.clear()
            cards = server.rooms.world.chance.roles
            starting = asyncio.create_task(server.start())
            await asyncio.sleep(0)
            server.rooms.world.chance.roles = cards
            await starting


async def read(chat, words):
    await until(lambda: words in chat.text, 600)


async def press(person, label, chat=None, under=""):
    chat = chat or person.chat
    await until(lambda: (message := chat.with_button(label)) and under in message.text, 600)
    await person.press(label, chat)


async def evening(server, group):
    """By what is on the screens alone. Each thing is done once."""
    telegram, numbering = server.telegram, itertools.count(1)
    anya, boris, vera, gleb, dasha = people = [Person(telegram, n + 1, NAMES[n], group) for n in range(5)]
    for chat in telegram.chats.values():
        chat.numbering = None if chat.type == "supergroup" else numbering

    server.stack(CARDS)
    await anya.write(f"/game@{USERNAME}", group)
    for person in people:
        await press(person, "Играть", group)
        await read(person.chat, "вы за столом")
    await press(anya, "Раздать", group)
    await press(anya, "№5 ", under="Ночь")
    await read(dasha.chat, "Ночь 1")
    await dasha.write("/roles")
    await read(dasha.chat, "Этой ночью вас убили. У вас")
    await read(dasha.chat, "Вы не ответили")
    await asyncio.sleep(DELIVERY)
    await dasha.write("это Аня")
    await read(group, "это Аня")
    await press(dasha, "У меня всё")
    for person in (boris, vera, gleb):
        await press(person, "Пора голосовать", group)
        chatter(person, group)
    await read(group, "Готовы голосовать: 3 из 4")
    await press(anya, "Пора голосовать", group)
    for person, whom in (boris, 1), (vera, 1), (gleb, 1), (anya, 2):
        await press(person, f"№{whom} ", group, "Голосование")
    for person in (boris, vera, gleb):
        await press(person, "👍", group)
    await press(anya, "У меня всё")
    await until(lambda: group.with_button("Сыграть ещё"), 300)
    await anya.write(f"/stop@{USERNAME}", group)
    await read(group, "Стол закрыт")
    await asyncio.sleep(120)
    return {chat.id: chat for chat in telegram.chats.values()}


async def registration(server, group):
    """Calls, a countdown that deals by itself, the standings, and a second table that too few come to."""
    telegram, numbering = server.telegram, itertools.count(1)
    anya, boris, vera, gleb, dasha = [Person(telegram, n + 1, NAMES[n], group) for n in range(5)]
    for chat in telegram.chats.values():
        chat.numbering = None if chat is group else numbering

    await gleb.write("/start")
    await gleb.write("/call", group)
    await read(group, "Буду звать")
    await dasha.write("/call", group)
    await until(lambda: group.text.count("Буду звать") == 2)
    server.stack("ccN")
    await anya.write("/game", group)
    await read(group, "собираем стол!")
    for person in (anya, boris, vera):
        await press(person, "Играть", group)
        await read(person.chat, "вы за столом")
    await read(group, "Ночь 1")
    await press(anya, "Играть", gleb.chat)
    await read(anya.chat, "Вы уже играете")
    await vera.write("/leave")
    await press(vera, "Да, выйти")
    await until(lambda: group.with_button("Сыграть ещё"), 300)
    await boris.write("/top", group)
    await read(group, "Лучшие игроки")
    await press(boris, "Сыграть ещё", group)
    await read(group, "Время вышло")
    await until(lambda: "Отсчёт остановлен" in group.text and group.pins == {group.with_button("Раздать").id})
    await boris.write("/stop", group)
    await read(group, "Стол закрыт")
    await asyncio.sleep(120)
    assert not group.pins
    return {chat.id: chat for chat in telegram.chats.values()}


def chatter(person, group):
    """A bot that is no admin sees none of it, so it cannot know which ids have been taken."""
    for _ in range(15):
        group.add(person.id, "болтовня")


def play(how, script, id, type, bot):
    async def scene(server):
        saboteur = Saboteur(server, how)
        calls, writes = saboteur.patches()
        with calls, writes, patch("mafia.server.telegram.mail.register.MISSES", 10):
            restarting = asyncio.create_task(saboteur.restart_for_ever())
            chats = await script(server, new_group(server.telegram, id, bot=bot, type=type))
            restarting.cancel()
        left = {key.split("/")[2] for key in await server.store.notes("telegram/")}
        assert left.isdisjoint({"box", "farewell", "replies", "asked"})
        return chats, Counter(point[0] for point in saboteur.struck)

    return run(scene)


def lines_of(chat):
    return [line for line in chat.text.split("\n") if line]


@pytest.mark.parametrize(
    ("how", "id", "type"), [("crash", SUPERGROUP, "supergroup"), ("lose", -100, "group")]
)
def test_nothing_is_repeated_or_dropped(how, id, type):
    (calm, _), (troubled, struck) = (play(one, evening, id, type, "member") for one in (None, how))
    assert struck["send"] > 80 and struck["call"] > 30 and (struck["write"] > 80) == (how == "crash")
    for id, chat in troubled.items():
        assert lines_of(chat) == lines_of(calm[id])
        sent = Counter(call[3] for call in chat.received if call[1] == "send")
        # Where the group's talk hides the ids of private chats, a copy may be seen before it is deleted.
        assert max(sent.values()) == 1 or type == "group"
        assert not any(message.buttons for message in chat.shown)


def test_nor_is_anything_of_a_registration_its_calls_or_the_standings(monkeypatch):
    # With no reminders: a crash winds the countdown again, so they are rightly said again.
    usual = FIRST_SETTINGS["telegram"]
    brief = replace(usual, timers=replace(usual.timers, registration=30))
    monkeypatch.setitem(FIRST_SETTINGS, "telegram", brief)
    (calm, _), (troubled, struck) = (
        play(how, registration, SUPERGROUP, "supergroup", "administrator") for how in (None, "crash")
    )
    assert struck["send"] > 40 and struck["write"] > 40
    for id, chat in troubled.items():
        assert lines_of(chat) == lines_of(calm[id])


@telegram_test
async def test_thirty_questions_whose_answers_are_all_lost_come_once_and_soon(server):
    party, numbering = await Party.gather(server, 30), itertools.count(100)
    for chat in server.telegram.chats.values():
        chat.numbering = numbering
    await party[1].write("/help")
    await party.deal("M" * 9 + "c" * 21)
    await party.skip_to("morning")
    call, server.telegram.doubts = Api.call, True

    async def unanswered(api, method, *more, **named):
        # Every other one does arrive.
        if not isinstance(method, SENDS) or method.chat_id % 2:
            result = await call(api, method, *more, **named)
        if isinstance(method, SENDS):
            raise Unanswered(RETRY)
        return result

    with patch.object(Api, "call", unanswered):
        await party.arrange(cmd.Next(party.room.step.id))
        await asyncio.sleep(2)
    await until(lambda: all(party.on_screen(seat) for seat in range(1, 31)) and not party.room.holds, 45)
    await asyncio.sleep(DELIVERY)
    assert [person.chat.text.count("В группе идёт обсуждение") for person in party.people] == [1] * 30
