"""Bots at a table whose deal a test chooses, and live rooms with bots on a virtual clock."""

from random import Random

from mafia.bots.smart import Smart
from mafia.host import commands as cmd
from mafia.rooms import Rooms
from mafia.rooms.bot_seats import LiveBots
from mafia.store import MemoryStore
from tests.host.kit import LETTERS
from tests.rooms.kit import enter, world


def bot_at(evening, seat, seed=0, agent=Smart):
    """A bot that has just taken over a seat, and has heard its feed."""
    bot = agent(Random(seed))
    bot.table, bot.me = evening.table, evening.me(seat)
    bot.hear(evening.items(seat))
    if isinstance(bot, Smart):
        bot.mind.table, bot.mind.me = bot.table, bot.me
    return bot


def turn(evening, seat, seed=0, agent=Smart):
    """What a fresh bot in that seat does next."""
    return list(agent(Random(seed)).act(evening.table, evening.me(seat), evening.items(seat)))


def play_out(evening, seat, seed=0, agent=Smart):
    """Let a seat act until it has nothing left, with a new bot for each turn. Returns all that it sent."""
    sent = []
    while commands := turn(evening, seat, seed, agent):
        for command in commands:
            evening.do(seat, command)
        sent += commands
    return sent


async def on_the_loop(thought):
    return thought()


def rooms_with_bots(cards, store=None, seed=0):
    return Rooms(store or MemoryStore(), world(cards, bot=LiveBots(think=on_the_loop, chance=Random(seed))))


async def solo(cards, way="online", preset="classic", store=None, seed=0, timers=None, **rules):
    """A started game in which seat 1 is a person, who owns the room, and the rest are bots."""
    rooms = rooms_with_bots(cards, store, seed)
    code = await rooms.create(way, "person")
    person = await enter(rooms, code, "person")
    if way == "console" or way == "device":
        await person.do(cmd.AddGuests("Аня"))
    else:
        await person.do(cmd.Join("Аня"))
    await person.do(cmd.AddBots(len(cards) - 1))
    deck = {LETTERS[letter]: cards.count(letter) for letter in cards}
    await person.do(cmd.Configure(preset, rules, deck, timers=timers or {}))
    await person.do(cmd.Start(person.table.step))
    return rooms, code, person


async def play_along(person, until=lambda table: table.phase == "over"):
    """A person who is always ready, and picks the last seat on offer."""
    while not until(person.table):
        seen, table, me = len(person.messages), person.table, person.me
        unanswered = [question for question in me.questions if question.picked is None]
        unready = [seat for seat in me.may_ready if not table.players[seat - 1].ready]
        if unanswered and unanswered[0].kind != "nominate":
            await person.send(cmd.Answer(table.step, unanswered[0].seat, unanswered[0].options[-1:]))
        elif unready:
            await person.send(cmd.Ready(table.step, unready[0]))
        await person.until(lambda seen=seen: len(person.messages) > seen)
        assert not person.bye
