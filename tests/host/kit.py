"""An evening with the pure host: a clock that the test turns, a deal that it chooses."""

from random import Random

from mafia import host
from mafia.host import commands as cmd
from mafia.host.items import Line
from mafia.rules import Refusal, Role

CARDS = "citizen commissar doctor mistress mafia gangster maniac don armed_commissar"
LETTERS = dict(zip("cKDLMGXNA", map(Role, CARDS.split()), strict=True))
"""citizen, Kommissar, Doctor, Lover, Mafia, Gangster, X for the maniac, doN, Armed commissar."""
NIGHT = frozenset({"night", "roll-call", "dusk", "meet", "call", "tell", "rest"})


class Stacked(Random):
    """It deals `roles`, and numbers the copies of a card in the `order` of seats."""

    def __init__(self, roles=(), order=range(1, 31)):
        super().__init__(0)
        self.roles, self.order = list(roles), order

    def sample(self, seats, count):
        return [seat for seat in self.order if seat in seats] if self.roles else super().sample(seats, count)

    def shuffle(self, cards):
        if not self.roles:
            return super().shuffle(cards)
        assert sorted(cards) == sorted(self.roles)
        cards[:] = self.roles
        return None


class Evening:
    """The owner's device is "owner", and the phone on seat n is n."""

    def __init__(self, way="online"):
        opened = host.open_room("123456", way, "owner")
        self.room, self.log, self.feed = opened.room, list(opened.events), host.Feed()
        self.now, self.online, self.owner_away, self.chance = 1_000_000, {"owner"}, False, Stacked()

    @classmethod
    def dealt(cls, cards, way="online", preset="classic", guests=(), timers=None, settings=None, **rules):
        """A game in its deal. `cards` is a letter or an id a seat, and `guests` have no phone."""
        evening = cls(way)
        roles = [LETTERS.get(one) or Role(one) for one in (cards.split() if " " in cards else cards)]
        for seat in range(1, len(roles) + 1):
            if way == "device" or guests == "all" or seat in guests:
                evening.do("owner", cmd.AddGuests(f"Гость{seat}"))
            else:
                evening.online.add(str(seat))
                evening.do(seat, cmd.Join(f"Игрок{seat}"))
        deck = {role: roles.count(role) for role in roles}
        settings = {"real_cards": False, **(settings or {})}
        evening.do("owner", cmd.Configure(preset, rules, deck, timers=timers or {}, **settings))
        evening.chance = Stacked(roles)
        evening.do("owner", cmd.Start(evening.step))
        return evening

    @classmethod
    def at_night(cls, cards, way="online", **options):
        """A game on a full first night."""
        return cls.dealt(cards, way, **{"first_night": "full", **options}).next()

    @classmethod
    def by_day(cls, cards, way="online", **options):
        """A game in its first discussion, with nobody out."""
        return cls.dealt(cards, way, **options).until("discussion")

    @property
    def context(self):
        return host.Context(self.now, host.Presence(frozenset(self.online), self.owner_away), self.chance)

    @property
    def step(self):
        return self.room.step.id

    @property
    def phase(self):
        return self.room.step.kind

    @property
    def game(self):
        return self.room.game

    @property
    def table(self):
        return host.table_view(self.room, self.context.presence)

    def me(self, key):
        return host.my_view(self.room, host.grant_for(self.room, str(key)), self.context.presence)

    def items(self, key="stranger", kind=object):
        part = host.Reader(self.feed).read(self.room.keys.get(str(key)))
        return [item for item in part.items if isinstance(item, kind)]

    def heard(self):
        return [(line.code, *line.seats, *filter(None, [line.role])) for line in self.items(kind=Line)]

    def member(self, seat):
        return self.room.seated[seat - 1].id

    def keep(self, decision):
        self.room = decision.room
        self.log += decision.events
        self.feed.add(decision.events)
        return self

    def send(self, key, command):
        """The refusal's code, or None."""
        decision = host.decide(self.room, str(key), command, self.context)
        if isinstance(decision, Refusal):
            return decision.code
        self.keep(decision)
        return None

    def do(self, key, command):
        assert self.send(key, command) is None, self.send(key, command)
        return self

    def answer(self, seat, *picks, by=None):
        return self.send(by or seat, cmd.Answer(self.step, seat, picks))

    def pick(self, picks, by=None):
        for seat, pick in picks.items():
            assert self.answer(seat, *([pick] if pick else []), by=by) is None
        return self

    def next(self):
        return self.do("owner", cmd.Next(self.step))

    def until(self, phase, role=None):
        for _ in range(200):
            if self.phase == phase and role in (None, self.room.step.role):
                return self
            self.next()
        raise AssertionError(f"never reached {phase}")

    def remove(self, seat):
        return self.do("owner", cmd.Remove(self.member(seat)))

    def notice(self):
        return self.keep(host.advance(self.room, self.context))

    def wait(self, seconds):
        end = self.now + round(seconds * 1000)
        while (due := host.wake_at(self.room)) is not None and due <= end:
            self.now = max(self.now, due)
            self.notice()
        self.now = end
        return self

    def tie(self, first, second):
        """Vote so that two candidates tie, among an even number of the living."""
        return self.pick({seat: (first, second)[at % 2] for at, seat in enumerate(self.game.alive)}).next()
