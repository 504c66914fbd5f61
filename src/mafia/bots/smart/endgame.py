"""Whether the mafia does better not to shoot, worked out from the numbers alone.

Nobody is taken to know anybody's card: the killers shoot blind, and the table votes for a random player.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mafia.rules import HouseRules
from mafia.rules.ending import winner_among

MOST_PLAYERS = 4
"""With more, the powers that the count leaves out matter more than what waiting gains."""
CLEARLY_BETTER = 0.03


class Sides(NamedTuple):
    town: int
    mafia: int
    maniac: int

    def less(self, town: int = 0, mafia: int = 0, maniac: int = 0) -> "Sides":
        return Sides(self.town - town, self.mafia - mafia, self.maniac - maniac)


def better_to_wait(rules: HouseRules, sides: Sides) -> bool:
    if sum(sides) > MOST_PLAYERS:
        return False
    return _night(rules, sides, shoots=False) > _night(rules, sides, shoots=True) + CLEARLY_BETTER


def _night(rules: HouseRules, sides: Sides, shoots: bool) -> float:
    """The mafia's chance to win from nightfall."""
    dawns = [_day(rules, dawn) for dawn in _dawns(sides, shoots)]
    return sum(dawns) / len(dawns)


def _dawns(sides: Sides, shoots: bool) -> Iterator[Sides]:
    """Who is left, for each equally likely pair of shots."""
    town, mafia, maniac = (range(sum(sides[:at]), sum(sides[: at + 1])) for at in range(3))
    for ours in (*town, *maniac) if shoots else (None,):
        for his in (*town, *mafia) if maniac else (None,):
            yield sides.less(*(sum(seat in (ours, his) for seat in side) for side in (town, mafia, maniac)))


@lru_cache(maxsize=1024)
def _day(rules: HouseRules, sides: Sides) -> float:
    """The mafia's chance to win from dawn."""
    if winner := winner_among(rules, *sides):
        return float(winner == "mafia")
    outsiders = sides.town + sides.maniac
    # Half the votes force a tie, which only an arbiter can turn against the mafia.
    safe = sides.mafia >= outsiders + (rules.second_tie == "arbiter")
    risk = 0.0 if safe else sides.mafia / sum(sides)
    verdicts = (
        (risk, sides.less(mafia=1)),
        ((1 - risk) * sides.town / outsiders, sides.less(town=1)),
        ((1 - risk) * sides.maniac / outsiders, sides.less(maniac=1)),
    )
    return sum(chance * _dusk(rules, left) for chance, left in verdicts if chance)


def _dusk(rules: HouseRules, sides: Sides) -> float:
    if winner := winner_among(rules, *sides):
        return float(winner == "mafia")
    return max(_night(rules, sides, shoots) for shoots in (True, False))
