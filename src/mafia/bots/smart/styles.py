"""How bots differ. Each draws a style for the game, so that no habit of theirs can be counted on."""

from random import Random
from typing import Any, Literal

from msgspec import Struct


class Style(Struct, frozen=True):
    hunch: float
    """How far its own leaning moves it, in log-odds."""
    follows: float
    """How far each other bot's voice does."""
    opens: Literal["at once", "first check", "hit", "in need"]
    """When it comes out as the detective."""
    frank: float
    """The town's lead at which it comes out with any other power."""
    gambles: bool
    """As a healer it leaves the obvious patient for a night; as a killer it shoots at him anyway."""
    loyalty: Literal["loyal", "even", "distant"]
    """In a gang: whether it spares a teammate, treats him as anyone, or picks on him to look clean."""
    bluffs: Literal["at once", "first check", "last push", "never"]
    """When it volunteers as a false detective."""
    contests: Literal["always", "for the gang", "for itself", "never"]
    """When it answers a detective with a claim of its own."""
    pressed: Literal["detective", "lesser", "plain"]
    """The card that it names when the day goes against it."""
    frames: float
    """How often its invented check is a hit."""
    hushes: bool
    """Whether it shoots those who voted against the gang."""


MIX: dict[str, dict[Any, float]] = {
    "hunch": {0.2: 0.3, 0.8: 0.4, 2.0: 0.3},
    "follows": {0.0: 0.2, 0.3: 0.4, 0.8: 0.4},
    "opens": {"at once": 0.1, "first check": 0.35, "hit": 0.3, "in need": 0.25},
    "frank": {0.0: 0.25, 1.5: 0.25, 3.5: 0.35, 5.5: 0.15},
    "gambles": {False: 0.7, True: 0.3},
    "loyalty": {"loyal": 0.35, "even": 0.4, "distant": 0.25},
    "bluffs": {"at once": 0.05, "first check": 0.05, "last push": 0.5, "never": 0.4},
    "contests": {"always": 0.12, "for the gang": 0.08, "for itself": 0.6, "never": 0.2},
    "pressed": {"detective": 0.35, "lesser": 0.15, "plain": 0.5},
    "frames": {0.1: 0.6, 0.4: 0.3, 0.9: 0.1},
    "hushes": {False: 0.6, True: 0.4},
}
"""For each trait, the share of bots with each value. `benchmarks.bots search` looks for a better one."""


def draw_style(chance: Random) -> Style:
    return Style(**{trait: chance.choices([*of], [*of.values()])[0] for trait, of in MIX.items()})
