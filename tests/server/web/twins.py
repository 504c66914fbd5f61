"""Twin games: the same public moves at the same instants, with other cards and other secret moves.

Each is played on a real server over socket files, on a clock that moves only when nothing else can.
"""

import asyncio
import selectors
import socket
import tempfile
from collections import defaultdict
from contextlib import suppress
from functools import partial
from random import Random

import msgspec
from websockets.asyncio.client import unix_connect
from websockets.exceptions import ConnectionClosed

from mafia import rules
from mafia.host import commands as cmd
from mafia.host.steps.moves import foreseen
from mafia.host.steps.night.turns import awake
from mafia.rules import PRESETS, TEAM, TEAMS, Action, Refusal, Role
from mafia.rules.day import votes_today
from mafia.rules.events import Dawned, Spared
from mafia.rules.night import abilities_of, refuse_night_choice
from mafia.rules.night.limits import refuse_together
from mafia.runtime import World
from mafia.runtime.wire import Hello, Ping, Request
from mafia.server.registry import Rooms
from mafia.server.store import MemoryStore
from mafia.server.web import Site, serving, web_key
from tests.host.kit import NIGHT, Stacked
from tests.host.monkey import random_cards
from tests.runtime.kit import enter, loop_clock
from tests.server.web.kit import token

CODE = "123456"
WAYS = {
    "online": "online", "together": "table", "called": "table",
    "shared": "table", "device": "device", "console": "console", "real cards": "console",
}  # fmt: skip
BY_THE_OWNER = ("shared", "device", "console", "real cards")
"""Forms in which the owner's device enters the guests' secret moves, and so is not compared."""
WITH_NO_PHONES = ("device", "real cards")
TIMED = ("call", "tell", "arbiter")


class SocketLoop(asyncio.SelectorEventLoop):
    """Where a loop would sleep with no socket to read, this one moves its clock on."""

    def __init__(self):
        self._now = 0.0
        loop = self

        class Selector(selectors.DefaultSelector):
            def select(self, timeout=None):
                ready = super().select(0)
                loop._now += 0 if ready else timeout
                return ready

        super().__init__(Selector())

    def time(self):
        return self._now


def shown(game):
    """All that the rules let everyone learn of the cards and the nights."""
    open_seats = range(1, len(game.roles) + 1) if game.winner else [out.seat for out in game.outs]
    return (
        game.outs,
        [game.role(seat) for seat in open_seats if game.rules.reveal or game.winner],
        game.silenced,
        game.shown,
        votes_today(game),
        [event.saved for event in game.history if isinstance(event, Dawned) and game.rules.announce_saved],
        [event for event in game.history if isinstance(event, Spared) and event.why == "alibi"],
    )


class Twin:
    """The second twin is given the `first`, and looks for other night moves with the same mornings.

    With no `preset`, the deck is any from the whole library.
    """

    OVERLAY = (cmd.ShareCards(token("overlay")), cmd.RevokeCards())
    """Before a judge's real cards are known."""

    def __init__(self, seed, preset, form, house, first=None):
        self.seed, self.preset, self.form, self.house, self.first = seed, preset, form, house, first
        self.secret = Random(f"secret {seed} {bool(first)}")
        public = Random(f"public {seed}")
        players = (preset and PRESETS[preset].players) or public.randint(9, 13)
        deck = PRESETS[preset].deck(players) if preset else {}
        while Role.CITIZEN not in deck:
            deck = rules.fill_deck(random_cards(public, players), players)
        self.cards = [role for role, count in deck.items() for _ in range(count)]
        if preset in ("classic", "gangster") and Random(f"deck {seed}").random() < 0.5:
            self.cards = [Role.ARMED_COMMISSAR if role is Role.COMMISSAR else role for role in self.cards]
            self.cards[self.cards.index(Role.GANGSTER if Role.GANGSTER in deck else Role.MAFIA)] = Role.DON
        public.shuffle(self.cards)
        self.citizen = self.cards.index(Role.CITIZEN) + 1
        others = [seat for seat in range(1, len(self.cards) + 1) if seat != self.citizen]
        # With open cards, the games can stay alike only while those who go out hold the same in both.
        self.doomed = public.sample(others, len(others) // 2) if house["reveal"] else others
        moved = [seat for seat in others if not house["reveal"] or seat not in self.doomed]
        # The lots by which copies are numbered go with the cards.
        self.order = list(range(1, players + 1))
        while first and self.cards == first.cards:
            for seat, source in zip(moved, self.secret.sample(moved, len(moved)), strict=True):
                self.cards[seat - 1] = first.cards[source - 1]
                self.order[source - 1] = seat
            if len({self.cards[seat - 1] for seat in moved}) == 1:
                moved = others
        self.heard = {}
        """For each listening socket, every frame with its instant."""
        self.steps = []
        """For each step, its instant and what had been shown by then."""
        self.mornings, self.secret_moves, self.citizen_out_at = {}, [], None
        with asyncio.Runner(loop_factory=SocketLoop) as runner:
            runner.run(self._serve())

    @property
    def room(self):
        return self.rooms.live[CODE].room

    async def _serve(self):
        self.rooms = Rooms(MemoryStore(), World(loop_clock, Stacked(self.cards, self.order), lambda: CODE))
        self.sockets, self.readers = {}, {}
        with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as listener:
            self.path = f"{folder}/socket"
            listener.bind(self.path)
            listener.listen()
            async with serving(Site(self.rooms), listener):
                await self._deal()
                while await self._step():
                    pass
                await asyncio.gather(*(each.close() for each in self.readers))

    async def _listen(self, name):
        """Twice over: for whole views, and for patches."""
        self.sockets[name] = await self._open(name, Hello(CODE, token(name)))
        await self._open(f"{name} with patches", Hello(CODE, token(name), patches=True))

    async def _open(self, name, hello):
        line = await unix_connect(self.path, "ws://table/ws", ping_interval=None)
        self.heard[name] = []

        async def record():
            with suppress(ConnectionClosed):
                while True:
                    frame = await line.recv(decode=False)
                    self.heard[name].append((loop_clock(), frame))

        self.readers[line] = asyncio.create_task(record())
        await line.send(msgspec.json.encode(hello))
        return line

    async def _send(self, name, command):
        """From a listening socket by its name, or from a seat."""
        name = "owner" if name in self.guests else "citizen" if name == self.citizen else name
        if name in self.sockets:
            request = Request(f"at {loop_clock()}", command) if command else Ping()
            await self.sockets[name].send(msgspec.json.encode(request))
        else:
            self.phones[name].post(command)

    async def _connect(self, seat):
        if seat in self.phones:
            self.phones[seat].link.close()
            await asyncio.sleep(0)
        self.phones[seat] = await enter(self.rooms, CODE, seat)

    async def _deal(self):
        owner, seats = web_key(CODE, token("owner")), range(1, len(self.cards) + 1)
        await self.rooms.create(WAYS[self.form], owner)
        self.phones, self.guests = {}, []
        if self.form in BY_THE_OWNER:
            self.phones["owner"] = await enter(self.rooms, CODE, owner)
            self.guests = [seat for seat in seats if seat != self.citizen or self.form in WITH_NO_PHONES]
        for name in ("owner", "screen", "citizen"):
            if name not in self.phones:
                await self._listen(name)
            await asyncio.sleep(0.002)
        for seat in seats:
            if seat != self.citizen and not self.guests:
                await self._connect(seat)
            await self._send(seat, (cmd.AddGuests if seat in self.guests else cmd.Join)(f"Игрок{seat}"))
            await asyncio.sleep(0.002)
        timers = {"night": 20, "call": 10, "arbiter": 10}
        night = "together" if self.form in ("online", "together") else "called"
        settings = cmd.Configure(
            self.preset or "classic", self.house, rules.deck_of(self.cards), timers=timers, night=night
        )
        for command in (settings, cmd.Start(0)):
            await self._send("owner", command)
            await asyncio.sleep(0.002)
        if self.room.staging.by_hand and self.room.settings.rules.in_turn and not self.room.play.game:
            await self._listen("overlay")
            for command in self.OVERLAY:
                await asyncio.sleep(0.002)
                await self._send("owner", command)
            await asyncio.sleep(0.002)

        while self.room.play.game is None:
            await self._call_the_roll(self.room.step)

    async def _call_the_roll(self, step):
        cards = ((seat, self.cards[seat - 1]) for seat in self.order)
        gang = TEAM[step.role] if step.role and TEAMS[TEAM[step.role]].card == step.role else None
        holders = tuple(seat for seat, card in cards if card == step.role or TEAM[card] == gang)
        if holders := holders[step.copy - 1 : step.copy] if step.copy else holders:
            await asyncio.sleep(self.secret.randrange(1, 900, 2) / 1000)
            await self._send("owner", cmd.Answer(step.id, 0, holders))
        await asyncio.sleep((step.began + 1000 - loop_clock()) / 1000)
        await self._send("owner", cmd.Next(step.id))
        await asyncio.sleep(0.002)

    async def _step(self):
        """Play one step. False once the game is over, or the twins have lawfully parted."""
        room = self.room
        step, game = room.step, room.game
        start = step.began + 110
        self.steps.append(
            (step.began, shown(foreseen(room) if step.kind in ("dying-word", "best-move") else game))
        )
        if self.citizen not in game.alive:
            self.citizen_out_at = self.citizen_out_at or step.began
        if game.winner or (self.first and self.first.steps[len(self.steps) - 1] != self.steps[-1]):
            return False
        public = Random(f"step {self.seed} {step.id}")
        if step.kind in NIGHT and game.round not in self.mornings:
            self.choices = self._plan_night(game)
        self.moves, self.span = [], {"night": 9000, "call": 4000, "arbiter": 4000}.get(step.kind, 900)
        self._plan_public(room, public)
        self._plan_secret(room)
        for at, move in sorted(self.moves, key=lambda move: move[0]):
            await asyncio.sleep((start + at - loop_clock()) / 1000)
            await move()
        await asyncio.sleep(0.002)
        while self.room.step.id == step.id:
            await asyncio.sleep(0.1)
        return True

    def _plan_night(self, game):
        wanted = self.first and self.first.mornings[game.round]
        hints = wanted[1] if wanted else [seat for seat in self.doomed if seat in game.alive]
        for _ in range(1000):
            aims = defaultdict(lambda: self.secret.choice([*hints, 0, self.secret.choice(game.alive)]))
            choices = ()
            for seat in game.alive:
                made = [
                    Action(seat, aims[one.call, one.id, nth, not one.of_gang and seat], one.id)
                    for one in abilities_of(game, seat)
                    for nth in range(one.targets)
                ]
                legal = tuple(action for action in made if refuse_night_choice(game, *action) is None)
                legal = legal[:1] if game.card(seat).either else legal
                choices += () if refuse_together(game, seat, legal) else legal
            after = rules.play(game, rules.Night(choices))
            assert not isinstance(after, Refusal)
            dawn = next(event for event in reversed(after.history) if isinstance(event, Dawned))
            if shown(after) == wanted[0] if wanted else set(dawn.killed) <= set(self.doomed):
                break
        marked = [*dawn.under("silent"), *dawn.under("no_vote")]
        self.mornings[game.round] = shown(after), [*dawn.killed, *dawn.saved, *(marked or [0])]
        planned = {}
        for actor, target, ability in choices:
            planned[actor, f"{ability}-2" if (actor, ability) in planned else ability] = target
        return planned

    def _plan_public(self, room, public):
        """At even milliseconds."""
        step, alive = room.step, room.game.alive

        def at(time, name, command):
            self.moves.append((time, partial(self._send, name, command)))

        at(2 * public.randrange(1, 400), "screen", None)
        if step.kind in ("night", "call") and public.random() < 0.3 and len(self.sockets) < 5:
            self.moves.append((2 * public.randrange(1, 2000), partial(self._listen, f"late{step.id}")))
        favourites = sorted(alive, key=lambda seat: (seat not in self.doomed, public.random()))
        tie = len(alive) % 2 == 0 and public.random() < 0.8
        if step.kind in ("discussion", "poll", "vote", "revote"):
            aims = room.game.candidates if step.kind.endswith("vote") else favourites
            aims = sorted(aims, key=favourites.index)[: 2 if tie or not step.kind.endswith("vote") else 1]
            for place, seat in enumerate(alive):
                at(20 * place + 2, seat, cmd.Answer(step.id, seat, (aims[place % len(aims)],)))
        if step.kind == "speech" and step.floor in alive[:2]:
            at(2, step.floor, cmd.Answer(step.id, step.floor, (favourites[alive.index(step.floor)],)))
        if step.kind == "best-move":
            at(2, step.floor, cmd.Answer(step.id, step.floor, tuple({1, 2, 3} - {step.floor})))
        for place, seat in enumerate(alive) if step.kind in ("confirm", "lift") else ():
            at(
                20 * place + 2,
                seat,
                cmd.Answer(step.id, seat, room.game.candidates[:1] * (public.random() < 0.8)),
            )
        if step.kind == "blast":
            at(2, step.floor, cmd.Answer(step.id, step.floor, tuple(favourites[:1])))
        self.verdict = min(room.game.candidates, key=favourites.index, default=0)
        if step.kind == "arbiter" and (self.house["reveal"] or self.citizen not in alive):
            arbiter = step.floor or self.citizen
            at(self.span + 2, arbiter, cmd.Answer(step.id, arbiter, (self.verdict,)))
        # A together night ends by its timer, by the owner's hand, or because the citizen answers last.
        ending = public.choice(["timer", "owner", "citizen"]) if self.citizen in alive else "owner"
        # With open cards a call lawfully ends 5 seconds after its answer, unless the owner ends it first.
        by_owner = {"night": ending == "owner", "call": self.house["reveal"]}
        if step.kind == "night" and ending == "citizen":
            for second in (0, 2):
                at(self.span + 100 + second, self.citizen, cmd.Answer(step.id, self.citizen))
        elif room.staging.by_hand or by_owner.get(step.kind, step.kind not in TIMED):
            at(self.span + 100, "owner", cmd.Next(step.id))

    def _planned(self, question):
        keys = [
            (actor, question.ability) for actor in ([question.seat] if question.seat else awake(self.room))
        ]
        return tuple(self.choices[key] for key in keys if key in self.choices)[:1]

    async def _follow_up(self, seat):
        """An answer can open another question: a second target, or a guess in place of a rival move."""
        for question in self.phones[seat].me.questions:
            if question.picked is None or question.ability.endswith("-2"):
                answer = cmd.Answer(
                    self.room.step.id, question.seat, self._planned(question), question.ability
                )
                await self._send(seat, answer)

    def _plan_secret(self, room):
        """At odd milliseconds."""
        step, secret = room.step, self.secret

        def sometime(moves):
            times = sorted(secret.sample(range(1, self.span, 2), len(moves)))
            self.moves += zip(times, moves, strict=True)
            self.secret_moves += [(step.id, time) for time in times]

        for seat, phone in self.phones.items():
            commands = []
            for question in phone.me.questions:
                if step.kind in NIGHT:
                    settled = question.final or not question.options
                    whims = secret.choices(question.options, k=0 if settled else secret.randint(0, 3))
                    picks = [*zip(whims), self._planned(question)]
                    commands += [cmd.Answer(step.id, question.seat, one, question.ability) for one in picks]
                elif step.kind == "arbiter" and not self.house["reveal"]:
                    commands += [cmd.Answer(step.id, question.seat, (self.verdict,))] * secret.randint(1, 2)
            if phone.me.channel in ("mafia", "dead"):
                commands += [cmd.Say("тсс" * secret.randint(1, 9), phone.me.channel)] * secret.randint(0, 2)
            if secret.random() < 0.1:
                commands.append(cmd.Answer(step.id, phone.me.seat, (99,)))
            moves = [partial(self._send, seat, command) for command in commands]
            if step.kind in ("night", "call"):
                moves += [partial(self._follow_up, seat)] * 2
            if step.kind in NIGHT and secret.random() < 0.15 and seat != "owner":
                moves.insert(0, partial(self._connect, seat))
            sometime(moves)
