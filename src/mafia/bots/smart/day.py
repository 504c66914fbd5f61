"""A smart bot's choices by day, other than whom to jail: a confirmation, a lift, a blast, a card to show."""

from collections.abc import Sequence
from statistics import fmean

from mafia.bots.abilities import is_welcome
from mafia.bots.smart.mind import NEARLY_SURE, Mind
from mafia.bots.smart.night import worth
from mafia.bots.smart.split import share_of_split, spares_the_day
from mafia.rules import TOWN, Seat

UNDER_FIRE = 2
"""How many voices against it make a bot show its card. By the vote it would be too late."""
WORTH_A_LIFT = 0.1
"""How much guiltier than the table at large the tied must look."""


def confirms(mind: Mind, accused: Seat) -> bool:
    """A day with no verdict is the killers' gain, so the town says no only for a player whom it trusts."""
    if accused in mind.team:
        # An open no for a teammate who is lost would only point to the next.
        return not mind.notes.rules.secret_ballot and mind.guilt()[accused] >= NEARLY_SURE
    return mind.card.team != TOWN or not mind.trusts(accused)


def lifts(mind: Mind, tied: Sequence[Seat]) -> bool:
    """A gang shows its hand only for the game."""
    if mind.in_gang and mind.last_push():
        return 2 * sum(seat in mind.team for seat in tied) < len(tied)
    guilt, others = mind.guilt(), [seat for seat in mind.notes.alive if seat != mind.seat]
    return fmean(guilt[seat] for seat in tied) > fmean(guilt[seat] for seat in others) + WORTH_A_LIFT


def split_vote(mind: Mind, options: Sequence[Seat]) -> Seat | None:
    """Its part in a tie that spares the first day, unless there is cause for a verdict."""
    notes, candidates = mind.notes, mind.table.candidates
    if not spares_the_day(notes) or notes.rules.second_tie == "arbiter" or len(candidates) < 2:
        return None
    half = share_of_split(mind.seat, notes.alive, candidates)
    return half if half in options and not mind.has_cause(candidates) else None


def suspects(mind: Mind, options: Sequence[Seat], most: int) -> tuple[Seat, ...]:
    guilt, luck = mind.guilt(), mind.luck()
    others = (seat for seat in options if seat not in mind.team)
    return tuple(sorted(others, key=lambda seat: (-guilt[seat], luck[seat]))[:most])


def foe(mind: Mind, options: Sequence[Seat]) -> Seat | None:
    """Whom it would most like to be rid of: the town's top suspect, or the town's best player."""
    others = [seat for seat in options if seat != mind.seat and seat not in mind.team]
    guilt, luck = mind.guilt(), mind.luck()
    if mind.card.team == TOWN:
        return max(others, key=lambda seat: (guilt[seat], luck[seat]), default=None)
    return max(others, key=lambda seat: worth(mind, seat) + mind.rivalry(seat), default=None)


def showing(mind: Mind, options: Sequence[Seat]) -> Seat | None:
    """On whom to turn the card face up now; None to keep it hidden."""
    shows = mind.card.shows
    if shows is None or mind.card.wins != "team":
        return None
    if not is_welcome(shows.effect):
        target = foe(mind, options)
        sure = target and mind.card.of_town and mind.guilt()[target] >= NEARLY_SURE
        return target if sure or _is_time(mind) else None
    friends = [seat for seat in options if mind.card.of_town or seat in (mind.seat, *mind.team)]
    return min(friends, key=mind.guilt().__getitem__, default=None) if _is_time(mind) else None


def _is_time(mind: Mind) -> bool:
    """An open card clears a townsman but draws the night's shot, and gives anyone else away."""
    notes = mind.notes
    if not mind.card.of_town:
        return mind.in_danger() or (mind.in_gang and mind.last_push())
    against = list(mind.stances().values()).count(mind.seat)
    contested = mind.role in notes.parts.powers and any(s != mind.seat for s in notes.claimants(mind.role))
    if against >= UNDER_FIRE or contested or notes.named(mind.seat) or mind.claim == mind.role:
        return True
    return notes.nights(notes.round) > 0 and mind.margin() <= mind.style.frank
