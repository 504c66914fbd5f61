"""Many games between the same agents, and how sure their tally is."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import sqrt
from random import Random
from typing import TypeVar

from msgspec import Struct

from mafia import rules
from mafia.bots.agent import Agent
from mafia.bots.match import Match
from mafia.bots.random_play import RandomAgent, play_randomly
from mafia.rules import DRAW, TEAMS, Card, HouseRules, Refusal, Role, Team, Winner

Z = 1.96
BATCH = 10
RANDOM_BATCH = 500

Key = TypeVar("Key")


def sides_of(cards: Iterable[Card]) -> tuple[Winner, ...]:
    """The results that a report has. A gang after the first is there only where it is dealt."""
    undealt = set([team for team, side in TEAMS.items() if side.gang][1:]) - {card.team for card in cards}
    return (*(team for team in TEAMS if team not in undealt), DRAW)


class Setup(Struct, frozen=True):
    rules: HouseRules
    deck: dict[Role, int]
    agents: dict[Team, type[Agent]]
    own: tuple[Card, ...] = ()

    @property
    def cards(self) -> dict[Role, Card]:
        """The deck's, and those that they can become."""
        return {card.id: card for card in rules.cards_in(self.rules, self.deck, self.own)}

    @property
    def all_random(self) -> bool:
        return all(self.agents[card.team] is RandomAgent for card in self.cards.values())


class Tally(Struct, frozen=True):
    games: int = 0
    moves: int = 0
    wins: dict[Winner, int] = {}
    days: int = 0
    """In all. A game that ends at dawn counts that day."""
    personal_wins: dict[Role, int] = {}
    """For each card that can win by itself: the games in which a holder did."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.moves + other.moves,
            _added(self.wins, other.wins),
            self.days + other.days,
            _added(self.personal_wins, other.personal_wins),
        )

    def interval(self, side: Winner) -> tuple[float, float]:
        return interval(self.wins[side], self.games)


def _added(one: dict[Key, int], other: dict[Key, int]) -> dict[Key, int]:
    return {key: one.get(key, 0) + other.get(key, 0) for key in one | other}


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of the wins."""
    middle = (wins + Z * Z / 2) / (games + Z * Z)
    half = Z * sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return max(0.0, middle - half), min(1.0, middle + half)


Spread = Callable[[Callable[[range], Tally], Iterable[range]], Iterator[Tally]]
"""`map`, or its like over other processes."""


def _play_batch(setup: Setup, seed: int, numbers: range) -> Tally:
    wins: Counter[Winner | None] = Counter()
    cards, moves, days = setup.cards, 0, 0
    personal = {role: 0 for role, card in cards.items() if card.wins == "jailed"}
    chance, all_random = Random(f"{seed}:{numbers.start}"), setup.all_random
    for number in numbers:
        if all_random:
            dealt = rules.deal(setup.rules, rules.shuffle(setup.deck, chance), setup.own)
            if isinstance(dealt, Refusal):
                raise ValueError(dealt.code)
            game, made = play_randomly(dealt, chance)
        else:
            match = Match(
                setup.rules,
                setup.deck,
                lambda _, role: setup.agents[cards[role].team],
                f"{seed}:{number}",
                setup.own,
            )
            game, made = match.play().room.game, match.moves
        wins[game.winner] += 1
        moves += made
        days += game.round
        for role in personal:
            personal[role] += role in map(game.role, game.winners)
    return Tally(len(numbers), moves, {side: wins[side] for side in sides_of(cards.values())}, days, personal)


def batches(setup: Setup, games: int, seed: int, spread: Spread = map) -> Iterator[Tally]:
    """Play the games a few at a time. The results depend on the seed, and not on how they are spread."""
    size = RANDOM_BATCH if setup.all_random else BATCH
    work = (range(start, min(start + size, games)) for start in range(0, games, size))
    return spread(partial(_play_batch, setup, seed), work)


def simulate(setup: Setup, games: int, seed: int, spread: Spread = map) -> Tally:
    return sum(batches(setup, games, seed, spread), Tally())
