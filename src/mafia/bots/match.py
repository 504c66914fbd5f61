"""One game between agents, through the host: each sees only its own seat's view and feed."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from msgspec.structs import asdict, replace

from mafia import host
from mafia.bots.agent import Agent
from mafia.host import commands as cmd
from mafia.host.state.room import Room
from mafia.host.steps.night.choices import open_abilities
from mafia.host.steps.routine import routine, traits
from mafia.rules import Card, Deck, HouseRules, Refusal, Role, Seat
from mafia.rules.night import call_of

Casting = Callable[[Seat, Role], Callable[[Random], Agent]]
"""Which agent plays a seat that was dealt a card."""

OWNER = "simulator"
PRESENCE = host.Presence(frozenset({OWNER}))
MOST_LAPS = 8
"""How many turns each agent gets in a step before its time is up."""


class IllegalMove(Exception):
    """An agent sent a command that the host refused."""


@lru_cache(maxsize=16)
def _lobby(rules: HouseRules, cards: tuple[tuple[Role, int], ...], own: tuple[Card, ...]) -> Room:
    room = host.open_room("0", "online", OWNER).room
    players = sum(count for _, count in cards)
    for command in (cmd.AddBots(players), cmd.Configure(rules=asdict(rules), cards=dict(cards), own=own)):
        decision = host.decide(room, OWNER, command, host.Context(0, PRESENCE))
        if isinstance(decision, Refusal):
            raise ValueError(decision.code)
        room = decision.room
    return room


class Match:
    """The same seed deals the same cards and gives each seat the same dice, whoever plays it."""

    def __init__(
        self, rules: HouseRules, deck: Deck, casting: Casting, seed: int | str, own: tuple[Card, ...] = ()
    ) -> None:
        # Bots draw their common lot from the room's code, so one code would repeat it in every game.
        self.room = replace(_lobby(rules, tuple(deck.items()), own), code=str(seed))
        self.feed = host.Feed()
        self.moves = 0
        """The players' choices that the host has accepted. Statements are not choices."""
        self._chance = Random(seed)
        self._context = host.Context(0, PRESENCE, self._chance)
        self._table: host.Table | None = None
        self._views: dict[Seat, host.Me] = {}
        self._send(OWNER, cmd.Start(self.room.step.id))
        self._seats = {
            seat: (
                casting(seat, self.room.game.role(seat))(Random(self._chance.getrandbits(32))),
                host.grant_for(self.room, member.key or ""),
                host.Reader(self.feed),
            )
            for seat, member in enumerate(self.room.seated, 1)
        }

    def play(self) -> "Match":
        while (step := self.room.step).kind != "over":
            if traits(self.room).time == "night" and not step.floor:
                self._night()
            else:
                self._go_round()
            # Nobody has more to add, which is when a timer would run out.
            if self.room.step.id == step.id:
                self._send(OWNER, cmd.Next(step.id))
        return self

    def _night(self) -> None:
        """A turn for each ability. The sleepers' guesses have no bearing on the game."""
        game = self.room.game
        plans = game.quiet_night and game.rules.shooting == "blind"
        order = [seat for seat in game.alive if (game.card(seat).gang if plans else call_of(game, seat))]
        self._chance.shuffle(order)
        for seat in order:
            turns = 1
            while self._turn(seat) and turns < len(open_abilities(self.room, seat)):
                turns += 1

    def _actors(self) -> list[Seat]:
        room = self.room
        if room.step.floor:
            return [room.step.floor]
        if traits(room).picks != "secret":
            return list(room.game.alive)
        return [seat for seat, (_, grant, _) in self._seats.items() if routine(room).questions(room, grant)]

    def _go_round(self) -> None:
        """Give turns in a random order, until a whole lap passes in silence."""
        order, step = self._actors(), self.room.step
        self._chance.shuffle(order)
        silent = 0
        for seat in order * MOST_LAPS:
            silent = 0 if self._turn(seat) else silent + 1
            if silent == len(order) or self.room.play.step is not step:
                return

    def _turn(self, seat: Seat) -> bool:
        agent, grant, reader = self._seats[seat]
        if self._table is None:
            self._table = host.table_view(self.room, PRESENCE)
        if (me := self._views.get(seat)) is None:
            me = self._views[seat] = host.my_view(self.room, grant, PRESENCE)
        part = reader.read(me.member)
        commands = agent.act(self._table, me, part.items if part else ())
        for command in commands:
            if isinstance(command, cmd.Answer) and not isinstance(command.picks, tuple):
                raise IllegalMove(f"choose() must return a tuple of seats, not {command.picks!r}")
            self._send(grant.key, command)
            self.moves += not isinstance(command, cmd.State)
        return bool(commands)

    def _send(self, key: host.Key, command: host.Command) -> None:
        decision = host.decide(self.room, key, command, self._context)
        if isinstance(decision, Refusal):
            raise IllegalMove(f"{command}: {decision.code}")
        self.room = decision.room
        self.feed.add(decision.events)
        # A statement goes to the feed, and changes no view.
        if not isinstance(command, cmd.State):
            self._table, self._views = None, {}
