"""The first day of a game in which a day may pass with no vote.

At an even table a blind verdict spends the town's one spare mistake before there is a check to spend it on.
So nobody is nominated; and if two are, the table splits its votes evenly, and whoever breaks that stands out.
"""

from collections.abc import Sequence

from mafia.bots.notes import Notes
from mafia.rules import Seat

MOST_BREAKERS = 3
"""With more, the table was not splitting."""


def spares_the_day(notes: Notes) -> bool:
    even = len(notes.alive) % 2 == 0
    return even and notes.rules.few_nominees == "lone" and not notes.nights(notes.round)


def share_of_split(seat: Seat, voters: Sequence[Seat], candidates: Sequence[Seat]) -> Seat:
    """The first half of the table votes for the lower seat of two, and the second for the higher."""
    return sorted(candidates[:2])[2 * voters.index(seat) >= len(voters)]


def breakers(notes: Notes) -> list[Seat]:
    """Whose votes turned the first day's split into a verdict."""
    if notes.rules.few_nominees != "lone":
        return []
    last = next((ballot for ballot in reversed(notes.votes) if not notes.nights(ballot.round)), None)
    if last is None:
        return []
    voters, chosen = sorted(voter for voter, _ in last.pairs), {target for _, target in last.pairs}
    named = [seat for seat in notes.first_nominees if last.kind == "vote" or seat in chosen][:2]
    jailed = {out.seat for out in notes.outs.values() if out.round == last.round}
    if len(named) < 2 or not jailed:
        return []
    shares = {voter: share_of_split(voter, voters, named) for voter in voters}
    off = [voter for voter, target in last.pairs if target != shares[voter]]
    # A vote for a third name breaks it as well as one for the other half's.
    return [voter for voter in off if shares[voter] not in jailed] if len(off) <= MOST_BREAKERS else []
