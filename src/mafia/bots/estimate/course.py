"""The course of a game as head counts: every verdict and every shot, summed exactly."""

from collections.abc import Sequence
from itertools import product
from math import ceil
from operator import mul

from msgspec import Struct
from msgspec.structs import replace

from mafia.bots.estimate.powers import Powers
from mafia.rules import DRAW, TEAMS, TOWN, HouseRules, Level
from mafia.rules.ending import winner_among

Heads = tuple[int, ...]
"""How many are alive, in the order of `TEAMS`."""
Shares = tuple[float, ...]
"""Each result's chance, in the order of `RESULTS`."""
Shots = tuple[tuple[int, float], ...]
"""Those still to come tonight: the team's place, and the chance that it is fired."""

RESULTS = (*TEAMS, DRAW)
AT_TOWN = RESULTS.index(TOWN)
_GANGS = tuple(team.gang for team in TEAMS.values())
_SURE = {winner: tuple(float(winner == other) for other in RESULTS) for winner in RESULTS}


class Play(Struct, frozen=True):
    """How well a table finds killers. At an edge of 2, each is jailed twice as often as a town player."""

    reading: float
    """The edge from talk and votes alone, after the first day."""
    check: float
    """What one check a night adds to it."""
    format: float
    """How many times larger it is where the day is only speeches in turn."""
    face: float = 1
    """What it would grow by, if everyone had a card worth claiming."""
    mastery: float = 1
    """How much of that edge the table attains."""


_FITTED = Play(reading=1.4, check=0.8, format=2.4)
"""By `python -m benchmarks.advice fit`, to experienced people's games."""
PLAY: dict[Level, Play] = {"novice": replace(_FITTED, mastery=0.5), "experienced": _FITTED}

CLOSED = 0.85
"""How much of the edge is left when cards stay closed."""
MISS = 0.1
"""How often a gang that shoots blind disagrees."""
MOST_SAVED = 0.6


def _less(heads: Heads, team: int) -> Heads:
    return (*heads[:team], heads[team] - 1, *heads[team + 1 :])


def blend(odds: Sequence[float], shares: Sequence[Shares]) -> Shares:
    return tuple([sum(map(mul, odds, result)) for result in zip(*shares, strict=True)])


class Course:
    """The town's powers fade as the table empties, so the head counts are all that it has to follow."""

    def __init__(self, rules: HouseRules, powers: Powers, play: Play) -> None:
        self._rules, self._powers, self._play = rules, powers, play
        self._mastery = play.mastery * (1 if rules.reveal else CLOSED) * (play.format if rules.in_turn else 1)
        self._saved = min(MOST_SAVED, powers.shields / powers.players)
        self._nights: dict[Heads, Shares] = {}
        self._volleys: dict[tuple[Shots, Heads, bool], Shares] = {}

    def shares(self, heads: Heads, night: bool, first: bool, quiet: bool) -> Shares:
        """From a night or a day. `first`: of round 1. `quiet`: the game began with a quiet night."""
        # From the fewest up, so that no call goes deep.
        for fewer in product(*(range(count + 1) for count in heads)):
            if fewer not in self._nights:
                self._night(fewer)
        if winner := winner_among(self._rules, *heads):
            return _SURE[winner]
        if first and quiet:
            # Where the day is only speeches, custom jails nobody before the first shot.
            return self._night(heads) if self._rules.in_turn else self._day(heads, heads)
        return self._volley(self._shots(heads) if night else (), heads, first)

    def suspicion(self, heads: Heads, first: bool = False) -> list[float]:
        """Each team's weight in a verdict that follows a night of action."""
        play, powers = self._play, self._powers
        reading = 1 if first else play.reading
        checks = play.check * powers.checks * sum(heads) / powers.players
        faces = 1 + play.face * powers.faces
        edges = ((reading + checks * gang) * faces for gang in _GANGS)
        weights = [count * (1 + (edge - 1) * self._mastery) for count, edge in zip(heads, edges, strict=True)]
        weights[AT_TOWN] = heads[AT_TOWN]
        return weights

    def _day(self, heads: Heads, weights: Sequence[float]) -> Shares:
        odds, alive = [weight / sum(weights) for weight in weights], sum(heads)
        for team, count in enumerate(heads):
            if _GANGS[team] and 2 * count >= alive and heads[AT_TOWN]:
                # Half the table ties any vote against itself, if the rest agree; then an arbiter must guess.
                settled = 2 * count == alive and self._rules.second_tie == "arbiter"
                lost, others = settled * odds[team] * (odds[team] if count > 1 else 1), 1 - odds[team]
                odds = [lost if at == team else share * (1 - lost) / others for at, share in enumerate(odds)]
        jailed = [team for team, share in enumerate(odds) if share]
        return blend([odds[team] for team in jailed], [self._night(_less(heads, team)) for team in jailed])

    def _night(self, heads: Heads) -> Shares:
        if heads not in self._nights:
            winner = winner_among(self._rules, *heads)
            self._nights[heads] = _SURE[winner] if winner else self._volley(self._shots(heads), heads, False)
        return self._nights[heads]

    def _shots(self, heads: Heads) -> Shots:
        """All are aimed at dusk, so one who dies tonight still fires."""
        shots = []
        for team, (count, guns) in enumerate(zip(heads, self._powers.guns, strict=True)):
            if count and _GANGS[team]:
                shots.append((team, 1 - MISS * (count > 1 and self._rules.shooting == "blind")))
            if count and guns.shots:
                left = sum(heads) / self._powers.players if team == AT_TOWN else min(1, count / guns.holders)
                fired = guns.shots * left
                # The doubtful one comes first, so that more nights end alike and are summed once.
                shots += [(team, min(1, fired - later)) for later in reversed(range(ceil(fired)))]
        return tuple(shots)

    def _volley(self, shots: Shots, heads: Heads, first: bool) -> Shares:
        """What comes of these shots, the morning after them, and all the rest."""
        if (shares := self._volleys.get(key := (shots, heads, first))) is None:
            if shots:
                shares = self._shot(shots, heads, first)
            elif winner := winner_among(self._rules, *heads):
                shares = _SURE[winner]
            else:
                shares = self._day(heads, self.suspicion(heads, first))
            self._volleys[key] = shares
        return shares

    def _shot(self, shots: Shots, heads: Heads, first: bool) -> Shares:
        (shooter, fired), rest = shots[0], shots[1:]
        if shooter == AT_TOWN:
            aims = self.suspicion(heads, first)
            aims[AT_TOWN] = max(0, heads[AT_TOWN] - 1)
        else:
            aims = [count * (team != shooter) for team, count in enumerate(heads)]
        victims = [team for team, aim in enumerate(aims) if aim]
        odds = [fired * (1 - self._saved) * aims[team] / sum(aims) for team in victims]
        after = [self._volley(rest, _less(heads, team), first) for team in victims]
        return blend([*odds, 1 - sum(odds)], [*after, self._volley(rest, heads, first)])
