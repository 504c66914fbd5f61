"""A game that both its judge and the club's organiser have changed."""

from typing import TypeVar

from msgspec.structs import asdict, replace

from mafia.club.results import Line, Result, refuse_result

Part = TypeVar("Part", Line, Result)


def _over(was: Part, corrected: Part, now: Part) -> Part:
    return replace(now, **{key: one for key, one in asdict(corrected).items() if one != getattr(was, key)})


def _outcome(result: Result) -> object:
    return result.winner, [(line.role, line.team, line.won) for line in result.seats]


def merged(was: Result, corrected: Result, now: Result) -> Result:
    """The judge's result as it is `now`, but for what the organiser has changed in it as it `was`."""
    if not len(was.seats) == len(corrected.seats) == len(now.seats):
        return corrected
    seats = tuple(map(_over, was.seats, corrected.seats, now.seats))
    both = replace(_over(was, corrected, now), seats=seats)
    # Half of one's cards and winners with half of the other's would be a game that nobody has played.
    return corrected if refuse_result(both) or _outcome(both) not in map(_outcome, (corrected, now)) else both
