"""The tables that are measured, and how figures are printed."""

from collections.abc import Sequence
from itertools import product
from math import sqrt
from statistics import fmean, variance

from mafia.bots.simulation import Z
from mafia.rules import PresetName

BOOKS: tuple[PresetName, ...] = ("classic", "gangster")
TABLES = tuple(product(BOOKS, (9, 12)))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))


def points(after: Sequence[bool], before: Sequence[bool]) -> tuple[float, float]:
    """The difference between the same deals played two ways, and half its 95% interval."""
    changes = [won - had_won for won, had_won in zip(after, before, strict=True)]
    return 100 * fmean(changes), 100 * Z * sqrt(variance(changes) / len(changes))


def gain(after: Sequence[bool], before: Sequence[bool]) -> str:
    return "{:+.1f} ± {:.1f}".format(*points(after, before)) if len(after) > 1 else "too few games"


def share(wins: Sequence[bool]) -> str:
    return f"{100 * fmean(wins):.1f} ± {100 * Z * sqrt(variance(map(int, wins)) / len(wins)):.1f}"
