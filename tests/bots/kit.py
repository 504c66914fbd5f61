"""Bots at a table whose deal a test chooses, and live rooms with bots on a virtual clock."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from mafia.bots.smart import Smart
from mafia.host import commands as cmd
from mafia.host.steps.night.choices import night_actions
from mafia.rooms.quotas.bot_time import BotTime
from mafia.rules import HOUSE_RULE_VALUES, HouseRules, Role, fill_deck, refuse_deck
from mafia.runtime.bot_seats import LiveBots
from mafia.runtime.work import on_the_loop
from mafia.server.registry import Rooms
from mafia.server.store import MemoryStore
from tests.host.kit import LETTERS, Evening
from tests.runtime.kit import enter, world

SINGLES = (
    (Role.COMMISSAR, Role.ARMED_COMMISSAR),
    (Role.DOCTOR,),
    (Role.MISTRESS,),
    (Role.GANGSTER, Role.DON),
    (Role.MANIAC,),
)


def random_table(players, chance):
    rules = HouseRules(**{key: chance.choice(values) for key, values in HOUSE_RULE_VALUES.items()})
    while True:
        cards = {chance.choice(rivals): int(chance.random() < 0.75) for rivals in SINGLES}
        deck = fill_deck({**cards, Role.MAFIA: chance.randint(0, max(1, players // 3))}, players)
        if sum(deck.values()) == players and not refuse_deck(deck):
            return rules, deck


def any_table(players, chance):
    """As `random_table`, but from the whole library."""
    rules = HouseRules(**{key: chance.choice(values) for key, values in HOUSE_RULE_VALUES.items()})
    while True:
        cards = Counter(chance.choices(list(Role), k=chance.randint(0, players // 2)))
        cards[Role.MAFIA] += chance.randint(0, max(1, players // 4))
        if sum((deck := fill_deck(cards, players)).values()) == players and not refuse_deck(deck):
            return rules, deck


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


def as_a_person(command):
    """Only a bot's seat may give reasons."""
    return replace(command, reason=None) if isinstance(command, cmd.State) else command


def play_out(evening, seat, seed=0, agent=Smart):
    """Let a seat act until it has nothing left, with a new bot for each turn. Returns all that it sent."""
    sent = []
    while commands := turn(evening, seat, seed, agent):
        for command in commands:
            evening.do(seat, as_a_person(command))
        sent += commands
    return sent


def use(evening, picks):
    """Night choices by seat: a target for the first ability, or targets by ability."""
    for seat, pick in picks.items():
        for ability, target in pick.items() if isinstance(pick, dict) else [(None, pick)]:
            evening.do(seat, cmd.Answer(evening.step, seat, (target,) if target else (), ability))
    return evening


def morning_after(cards, picks, **rules):
    """The first discussion, after a full night with these choices, under an open ballot."""
    return use(Evening.at_night(cards, **{"ballot": "open", "abstain": True, **rules}), picks).until(
        "discussion"
    )


def night_of(evening, seat, seed=0, agent=Smart):
    """Let a seat answer all of tonight's questions. Returns its targets by ability."""
    play_out(evening, seat, seed, agent)
    return {ability: target for actor, target, ability in night_actions(evening.room) if actor == seat}


def rooms_with_bots(cards, store=None, seed=0):
    return Rooms(
        store or MemoryStore(), world(cards, bot=LiveBots(thinking=BotTime(on_the_loop), chance=Random(seed)))
    )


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
