"""What a smart bot says about the others. It says each thing once, and does not echo a whole table."""

from collections.abc import Iterable

from mafia.bots.record import POWERS
from mafia.bots.smart import reasons
from mafia.bots.smart.mind import Mind
from mafia.host.commands import State
from mafia.host.items import Reason, Statement
from mafia.rules import Seat

CHORUS = 3
"""How many voices against one player are enough to make the point."""
MOST_SUSPICIONS = 2
CHANGES_MIND = 0.15
TRUSTED = 0.15


def opinions(mind: Mind) -> list[State]:
    record = mind.record
    mine = [said for said in record.today if said.seat == mind.seat]
    scores = mind.scores(record.alive if mind.table.phase == "discussion" else mind.table.candidates)
    if not scores:
        return []
    target = max(scores, key=scores.__getitem__)
    said = _suspicion(mind, mine, scores, target) or _question(mind, mine, target) or _trust(mind, mine)
    return [said] if said else []


def _fresh(mind: Mind, target: Seat, candidates: Iterable[Reason]) -> Reason | None:
    """The best reason that nobody has given about this player today."""
    given = [said.reason.code for said in mind.record.today if said.target == target and said.reason]
    return next((reason for reason in candidates if reason.code not in given), None)


def _suspicion(mind: Mind, mine: list[Statement], scores: dict[Seat, float], target: Seat) -> State | None:
    record = mind.record
    before = record.accusing.get(mind.seat)
    if before in scores and scores[target] - scores[before] < CHANGES_MIND:
        return None
    if sum(said.kind == "suspect" for said in mine) >= MOST_SUSPICIONS:
        return None
    accusers = [seat for seat, suspect in record.accusing.items() if suspect == target]
    if len(accusers) >= CHORUS and before is None:
        return None
    if len(accusers) > CHORUS:
        return None
    reason = _fresh(mind, target, reasons.against(record, mind.seat, target))
    if reason is None:
        guesses = (
            [Reason("agree", accusers[0]), Reason("together", n=mind.chance.randrange(4))]
            if accusers
            else [_lead(mind, target)]
        )
        reason = _fresh(mind, target, guesses)
    return State("suspect", target, reason=reason)


def _lead(mind: Mind, target: Seat) -> Reason:
    """Why be the first to name a player with nothing on record against them."""
    record = mind.record
    vouched = (seat for seat in record.alive if seat not in (target, mind.seat))
    if any(next(reasons.in_favour(record, mind.seat, seat), None) for seat in vouched):
        return Reason("elimination", n=mind.chance.randrange(4))
    return Reason("hunch", n=mind.chance.randrange(4))


def _question(mind: Mind, mine: list[Statement], target: Seat) -> State | None:
    """Before the town jails someone who might hold a power, ask."""
    record = mind.record
    if target in record.claims or target == record.silenced or mind.guilt()[target] > 0.8:
        return None
    if list(record.accusing.values()).count(target) < 2 or mind.seat in mind.stances().values():
        return None
    if any(said.kind == "ask" and (said.target == target or said.seat == mind.seat) for said in record.today):
        return None
    hidden = any(card in record.deck and not record.shown(card) for card in POWERS)
    return State("ask", target) if hidden else None


def _trust(mind: Mind, mine: list[Statement]) -> State | None:
    """Welcome a claim made today, or stand up for someone who is wrongly accused."""
    record = mind.record
    if any(said.kind == "trust" for said in mine):
        return None
    claimants = [
        s for s, card in record.claims.items() if card in POWERS and record.claimed_on[s] == record.round
    ]
    guilt = mind.guilt()
    for seat in (*claimants, *record.accusing.values()):
        if seat == mind.seat or guilt[seat] > TRUSTED or seat in record.outs:
            continue
        if record.accusing.get(mind.seat) == seat or any(
            s.kind == "trust" and s.target == seat for s in record.today
        ):
            continue
        if reason := next(reasons.in_favour(record, mind.seat, seat), None):
            return State("trust", seat, reason=reason)
    return None
