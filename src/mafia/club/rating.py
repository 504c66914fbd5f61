"""How strong each player is, and the town's chance in each game from the games before it.

The town's log-odds are the table's bias, plus the town's mean strength, less that of the rest. Nobody knows
beforehand how far a club's players differ or how fast they change, so many guesses at that learn side by
side, and each has a say in proportion to how well it has forecast so far.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import log, log1p, pi

from msgspec import Struct

from mafia.club.results import Result
from mafia.rules import DRAW, TOWN

SPREADS = (0.25, 0.5, 1.0, 2.0)
"""Guesses at the deviation of players' strengths, in log-odds."""
SIDE_SHARES = (0.0, 0.25, 0.5)
"""At the share of its variance that belongs to playing one side."""
DRIFTS = (0.0, 0.001, 0.01)
"""At the share by which that variance grows with each game played."""
AVERAGE, SCALE = 1500, 400 / log(10)
"""Elo's scale."""


class Rated(Struct, frozen=True):
    player: str
    rating: float
    deviation: float
    """How far the rating may be off."""
    games: int
    wins: int


class Ratings(Struct, frozen=True):
    players: tuple[Rated, ...]
    """The strongest first."""
    forecasts: tuple[float, ...]


def rate(results: Sequence[Result]) -> Ratings:
    import numpy as np

    # A row for each unknown: what experience is worth, a bias for each shape of table, and three for each
    # player: their strength, and what they add to it for the town and against it. A column for each guess.
    shapes = [(len(one.seats), sum(line.team == TOWN for line in one.seats)) for one in results]
    bias = {shape: row for row, shape in enumerate(dict.fromkeys(shapes), 1)}
    names = dict.fromkeys(line.player for one in results for line in one.seats)
    first = 1 + len(bias)
    own = {player: first + 3 * place for place, player in enumerate(names)}
    spread, side, drift = np.array(list(product(SPREADS, SIDE_SHARES, DRIFTS))).T
    priors = np.tile(spread**2 * np.array([1 - side, side, side]), (len(own), 1))
    variance = np.vstack([np.ones((first, len(spread))), priors])
    growth = np.vstack([np.zeros((first, len(spread))), priors * drift])
    mean, say = np.zeros_like(variance), np.full(len(spread), 1 / len(spread))

    games, wins = dict.fromkeys(own, 0), Counter[str]()
    forecasts = []
    for result, shape in zip(results, shapes, strict=True):
        places, weights = [0, bias[shape]], [0.0, 1.0]
        for line in result.seats:
            red, row = line.team == TOWN, own[line.player]
            weight = 1 / shape[1] if red else -1 / (shape[0] - shape[1])
            places += row, row + 2 - red
            weights += weight, weight
            weights[0] += weight * log1p(games[line.player])
            games[line.player] += 1
            wins[line.player] += line.won
        rows, x = np.array(places), np.array(weights)
        means, variances = mean.take(rows, 0), variance.take(rows, 0)
        doubt = (x * x) @ variances
        damping = (1 + doubt * (pi / 8)) ** -0.5
        chance = 1 / (1 + np.exp(-damping * (x @ means)))
        forecasts.append(float(say @ chance))
        if result.winner == DRAW:
            continue
        town_won = result.winner == TOWN
        say *= chance if town_won else 1 - chance
        say /= say.sum()
        # One Newton step on the likelihood, keeping only each unknown's own variance.
        curve, pull = chance * (1 - chance), variances * x[:, None]
        gain = 1 / (1 + curve * doubt)
        mean[rows] = means + pull * ((town_won - chance) * gain)
        variance[rows] = variances - pull * pull * (curve * gain) + growth.take(rows, 0)

    def strength(player: str, row: int) -> float:
        return float(say @ (mean[row] + (mean[row + 1] + mean[row + 2]) / 2 + mean[0] * log1p(games[player])))

    strengths = {player: strength(player, row) for player, row in own.items()}
    middle = sum(strengths.values()) / max(len(own), 1)

    def rated(player: str, row: int) -> Rated:
        doubt = float(say @ (variance[row] + (variance[row + 1] + variance[row + 2]) / 4))
        rating = AVERAGE + SCALE * (strengths[player] - middle)
        return Rated(player, round(rating, 1), round(SCALE * doubt**0.5, 1), games[player], wins[player])

    players = sorted((rated(*one) for one in own.items()), key=lambda one: (-one.rating, one.player))
    return Ratings(tuple(players), tuple(forecasts))
