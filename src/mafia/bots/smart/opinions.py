"""What a smart bot says about the others. It says each thing once, and does not echo a whole table."""

from collections.abc import Iterable, Iterator

from mafia.bots.smart import reasons, verdict
from mafia.bots.smart.mind import Mind
from mafia.bots.smart.split import spares_the_day
from mafia.host.commands import State
from mafia.host.items import Reason, Statement
from mafia.rules import Seat

CHORUS = 3
"""How many voices against one player are enough to make the point."""
MOST_SUSPICIONS = 2
CHANGES_MIND = 0.3
FEW_LEFT = 3
"""With so few in doubt, a choice is by elimination."""
TRUSTED = 0.15
TURNS_OF_PHRASE = 6
"""How many ways there are to put a reason that is no fact."""


def opinions(mind: Mind) -> list[State]:
    notes, table = mind.notes, mind.table
    # During a vote it speaks only to take back its word.
    if mind.voting and notes.accusing.get(mind.seat) not in table.candidates:
        return []
    mine = [said for said in notes.today if said.seat == mind.seat]
    options = notes.alive if mind.talking or table.phase == "respeech" else table.candidates
    scores = verdict.scores(mind, verdict.viable(mind, options) if mind.voting else options)
    if not scores:
        return []
    target = max(scores, key=scores.__getitem__)
    said = _suspicion(mind, mine, scores, target)
    if not (mind.voting or mind.dying or mind.courts_jail):
        said = _retort(mind) or said or _question(mind, mine, target) or _trust(mind, mine)
    return [said] if said else []


def _fresh(mind: Mind, target: Seat, candidates: Iterable[Reason]) -> Reason | None:
    """The best reason that nobody has given about this player today."""
    given = [said.reason.code for said in mind.notes.today if said.target == target and said.reason]
    return next((reason for reason in candidates if reason.code not in given), None)


def _phrase(mind: Mind, code: str) -> Reason:
    used = [said.reason.n for said in mind.notes.statements if said.reason and said.reason.code == code]
    return Reason(code, n=mind.chance.choice([n for n in range(TURNS_OF_PHRASE) if n not in used[-4:]]))


def _retort(mind: Mind) -> State | None:
    """Answer anyone who lays claim to this seat's card."""
    notes, claim = mind.notes, mind.claim
    answered: set[Seat] = set()
    challenge = None
    for said in notes.today:
        if said.seat == mind.seat:
            challenge = None
        elif claim in notes.parts.powers and said.role == claim and said.seat not in (*answered, *notes.outs):
            answered.add(said.seat)
            challenge = said
    return State("suspect", challenge.seat, reason=Reason("my-card")) if challenge else None


def _suspicion(mind: Mind, mine: list[Statement], scores: dict[Seat, float], target: Seat) -> State | None:
    notes = mind.notes
    before = notes.accusing.get(mind.seat)
    if before in scores and scores[target] - scores[before] < CHANGES_MIND:
        # A last word is for saying where one stands.
        return State("suspect", before) if mind.dying and notes.today[-1].seat != mind.seat else None
    if target in notes.vouched_by(mind.seat) or (before in mind.team and before not in notes.outs):
        return None
    if sum(said.kind == "suspect" and not said.reply for said in mine) >= MOST_SUSPICIONS:
        return None
    accusers = [seat for seat, suspect in notes.accusing.items() if suspect == target]
    # Whoever is given the floor for a speech is expected to name somebody.
    owes_a_name = before is None and mind.table.traits.talk == "floor"
    if len(accusers) >= CHORUS + (before is not None) and not owes_a_name:
        return None
    reason = _fresh(mind, target, reasons.against(notes, mind.seat, target))
    return State("suspect", target, reason=reason or _fresh(mind, target, _guesses(mind, target, accusers)))


def _guesses(mind: Mind, target: Seat, accusers: list[Seat]) -> Iterator[Reason]:
    """Why name a player when the record has nothing more against them."""
    notes = mind.notes
    trusted = notes.opinions.get((mind.seat, target))
    if mind.seat in notes.accusing or (trusted and trusted.kind == "trust"):
        yield _phrase(mind, "second-thought")
    if accusers:
        yield Reason("agree", max(accusers, key=notes.people.__contains__))
        yield _phrase(mind, "together")
        return
    others = [seat for seat in notes.alive if seat != mind.seat]
    doubted = [seat for seat in others if not next(reasons.in_favour(notes, mind.seat, seat), None)]
    few = len(doubted) <= FEW_LEFT and 3 * len(notes.alive) <= 2 * notes.size
    yield _phrase(mind, "elimination" if few and target in doubted else "hunch")


def _question(mind: Mind, mine: list[Statement], target: Seat) -> State | None:
    """Before the town jails someone who might hold a power, ask."""
    notes = mind.notes
    if target in (*notes.claims, *notes.cards, *notes.silenced) or mind.guilt()[target] > 0.8:
        return None
    if (
        spares_the_day(notes)
        or list(notes.accusing.values()).count(target) < 2
        or mind.seat in mind.stances().values()
    ):
        return None
    if any(said.kind == "ask" and (said.target == target or said.seat == mind.seat) for said in notes.today):
        return None
    hidden = any(card in notes.deck and not notes.shown(card) for card in notes.parts.powers)
    return State("ask", target) if hidden else None


def _trust(mind: Mind, mine: list[Statement]) -> State | None:
    """Welcome a claim made today, or stand up for someone who is wrongly accused."""
    notes = mind.notes
    if any(said.kind == "trust" for said in mine):
        return None
    claimants = [
        s
        for s, card in notes.claims.items()
        if card in notes.parts.powers and notes.claimed_on[s] == notes.round
    ]
    guilt = mind.guilt()
    for seat in (*claimants, *notes.accusing.values()):
        if seat == mind.seat or guilt[seat] > TRUSTED or seat in notes.outs:
            continue
        if notes.accusing.get(mind.seat) == seat or any(
            s.kind == "trust" and s.target == seat for s in notes.today
        ):
            continue
        if reason := next(reasons.in_favour(notes, mind.seat, seat), None):
            return State("trust", seat, reason=reason)
    return None
