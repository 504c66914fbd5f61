"""Games in which a side, or one seat of it, plays otherwise than the bots do."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from mafia.bots.agent import Turn
from mafia.bots.match import Match
from mafia.bots.smart import Smart
from mafia.host import Me, Table
from mafia.host.items import Item
from mafia.rules import PRESETS, Role, Seat, Team, Winner, library

Player = Callable[[Random], Smart]
Result = TypeVar("Result")


class Plan(NamedTuple):
    table: str
    """A preset and a number of players, as `classic-9`."""
    seed: str
    side: Team = ""
    player: Player = Smart
    person: bool = False
    """Only one seat of the side plays so, and the table takes it for a person."""


def _styled(traits: dict[str, Any], player: Player, chance: Random) -> Smart:
    bot = player(chance)
    bot.style = replace(bot.style, **traits)
    return bot


def styled(player: Player = Smart, **traits: Any) -> Player:
    return partial(_styled, traits, player)


class _Disguise:
    """Shows every bot a table at which one seat is a person's."""

    def __init__(self) -> None:
        self.seat: Seat = 0
        self._real: Table | None = None

    def over(self, act: Callable[[Table, Me, Sequence[Item]], Turn], table: Table, me: Me, news: Any) -> Turn:
        if table is not self._real:
            players = tuple(replace(p, kind="phone") if p.seat == self.seat else p for p in table.players)
            self._real, self._shown = table, replace(table, players=players)
        return act(self._shown, me, news)


def played(plan: Plan) -> Match:
    preset, players = plan.table.split("-")
    book, disguise = PRESETS[preset], _Disguise()
    deck, cards = book.deck(int(players)), library(book.rules)
    # Which of the side's seats is the person's, counted round the table.
    left = Random(plan.seed).randrange(
        sum(n for role, n in deck.items() if cards[role].team == plan.side) or 1
    )

    def seat_bot(seat: Seat, role: Role, chance: Random) -> Smart:
        nonlocal left
        chosen = cards[role].team == plan.side
        if plan.person:
            left -= chosen
            chosen = chosen and left == -1
            disguise.seat = seat if chosen else disguise.seat
        bot = plan.player(chance) if chosen else Smart(chance)
        if plan.person:
            bot.act = partial(disguise.over, bot.act)  # type: ignore[method-assign]
        return bot

    return Match(book.rules, deck, lambda seat, role: partial(seat_bot, seat, role), plan.seed).play()


def winner(plan: Plan) -> Winner | None:
    return played(plan).room.game.winner


class Runner(NamedTuple):
    games: int
    seed: int
    tables: Sequence[str]
    only: str
    jobs: int
    data: str

    def seeds(self, batch: str = "") -> list[str]:
        return [f"{self.seed}:{batch}{number}" for number in range(self.games)]

    def each(self, measure: Callable[[Plan], Result], plans: Sequence[Plan]) -> list[Result]:
        with ProcessPoolExecutor(self.jobs) as pool:
            return list(pool.map(measure, plans, chunksize=20))

    def play(self, plans: Sequence[Plan]) -> list[Winner | None]:
        return self.each(winner, plans)
