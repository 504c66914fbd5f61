"""Each side's exact chance when nobody knows anything.

A uniformly random player is jailed each day, each team but the town attacks one random opponent on the
nights that the rules give it, and no other power is used.
"""

from collections import defaultdict
from functools import lru_cache

from msgspec.structs import replace

from mafia.bots.abilities import attacks
from mafia.bots.simulation import sides_of
from mafia.rules import TEAMS, TOWN, Card, Deck, Game, HouseRules, Refusal, Winner, deal
from mafia.rules.ending import winner_among

Heads = tuple[int, ...]
"""How many are alive, in the order of `TEAMS`."""


def _less(heads: Heads, team: int) -> Heads:
    return (*heads[:team], heads[team] - 1, *heads[team + 1 :])


@lru_cache(maxsize=2048)
def _day(heads: Heads) -> dict[Heads, float]:
    return {_less(heads, team): count / sum(heads) for team, count in enumerate(heads) if count}


@lru_cache(maxsize=2048)
def _night(heads: Heads, killers: tuple[int, ...]) -> dict[Heads, float]:
    """All strike at once: one who dies tonight too, and perhaps at another's victim."""
    dawns = {heads: 1.0}
    for killer in killers:
        if not 0 < heads[killer] < sum(heads):
            continue
        before, dawns = dawns, defaultdict(float)
        for left, odds in before.items():
            each = odds / (sum(heads) - heads[killer])
            for team, count in enumerate(left):
                if team != killer and count:
                    dawns[_less(left, team)] += each * count
                if team != killer and count < heads[team]:
                    dawns[left] += each * (heads[team] - count)
    return dawns


def _killers(game: Game) -> tuple[int, ...]:
    """The places in `TEAMS` of those who attack in this round."""
    armed = {
        card.team
        for card in map(game.card, game.alive)
        for ability in card.abilities
        if attacks(ability) and ability.of_gang == card.gang and ability.has_turn(game.round)
    }
    return tuple(at for at, team in enumerate(TEAMS) if team in armed and team != TOWN)


def chance(rules: HouseRules, deck: Deck, own: tuple[Card, ...] = ()) -> dict[Winner, float]:
    game = deal(rules, [role for role, count in deck.items() for _ in range(count)], own)
    if isinstance(game, Refusal):
        raise ValueError(game.code)
    result = dict.fromkeys(sides_of(game.cards), 0.0)
    teams = list(map(game.team, game.alive))
    tables = {tuple(map(teams.count, TEAMS)): 1.0}
    while tables:
        killers = _killers(game)
        for by_night in (False,) if game.quiet_night else (True, False):
            following: dict[Heads, float] = defaultdict(float)
            for heads, reached in tables.items():
                for after, odds in (_night(heads, killers) if by_night else _day(heads)).items():
                    if winner := winner_among(game.rules, *after):
                        result[winner] += reached * odds
                    else:
                        following[after] += reached * odds
            tables = following
        game = replace(game, round=game.round + 1)
    return result
