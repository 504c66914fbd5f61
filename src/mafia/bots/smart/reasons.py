"""Reasons to suspect or trust a player, the weightiest first. Each is a true fact of the public record."""

from collections import Counter
from collections.abc import Iterator

from mafia.bots.notes import Notes
from mafia.host.items import Reason
from mafia.rules import Out, Seat

FIRM = frozenset(
    {
        "card-shown",
        "false-check",
        "my-card",
        "names-me",
        "named-by-detective",
        "named-by-me",
        "confessed",
        "my-finding",
    }
)
"""Reasons that leave the speaker no doubt."""


def _voted_for(notes: Notes, voter: Seat) -> Counter[Seat]:
    return Counter(target for ballot in notes.votes for seat, target in ballot.pairs if seat == voter)


def _may_cite(notes: Notes, speaker: Seat, claimant: Seat) -> bool:
    """Not a claimant who has been shown up, nor one whom the speaker has voted against as such."""
    since = notes.claimed_on.get(claimant, 0)
    doubted = any((speaker, claimant) in ballot.pairs for ballot in notes.votes if ballot.round >= since)
    return not (doubted or claimant in notes.cards or notes.disproved(claimant))


def _checks_of(notes: Notes, speaker: Seat, target: Seat, hit: bool) -> Iterator[Reason]:
    verdict = "named" if hit else "cleared"
    for seat, reported in notes.checks.items():
        if reported.get(target) is not hit:
            continue
        real = [holder for role in notes.parts.detectives if (holder := notes.shown(role))]
        if seat in real:
            aide = not any(one.checks for one in notes.parts.cards[notes.cards[seat]].abilities)
            yield Reason(f"{verdict}-by" if aide else f"{verdict}-by-detective", seat)
        elif seat == speaker:
            yield Reason(f"{verdict}-by-me")
        elif len(real) < len(notes.parts.detectives) and _may_cite(notes, speaker, seat):
            yield Reason(f"{verdict}-by", seat)


def against(notes: Notes, speaker: Seat, target: Seat) -> Iterator[Reason]:
    claim = notes.claims.get(target)
    if claim and not notes.parts.cards[claim].of_town:
        yield Reason("confessed")
    if claim and claim in notes.parts.powers:
        if (holder := notes.shown(claim)) and holder != target:
            yield Reason("card-shown", holder)
        if checked := notes.disproved(target):
            yield Reason("false-check", checked)
        if target in notes.overcounted:
            yield Reason("too-many-checks" if target in notes.checks else "idle-heal")
        if notes.claims.get(speaker) == claim:
            yield Reason("my-card")
        if first := notes.forestalled(target):
            yield Reason("late-claim", first)
        for rival in notes.claimants(claim):
            if rival not in (target, speaker) and rival not in notes.cards:
                yield Reason("same-card", rival)
    if notes.checks.get(target, {}).get(speaker):
        yield Reason("names-me")
    yield from _checks_of(notes, speaker, target, hit=True)
    if target in notes.waverers:
        yield Reason("changed-story")
    yield from _ballots_against(notes, speaker, target)
    for (seat, other), said in notes.opinions.items():
        if seat == target and said.kind == "trust" and notes.shown_gang(other):
            yield Reason("trusted-mafia", other)
    for victim in notes.killed_on(notes.round):
        opinion = notes.opinions.get((victim, target))
        lately = opinion and opinion.kind == "suspect" and opinion.round == notes.round - 1
        if lately and not notes.shown_gang(victim):
            yield Reason("victim-suspected", victim)
    if notes.accusing.get(target) == speaker:
        yield Reason("accuses-me")
    # What people say aloud is not in the record.
    mute = target not in notes.spoken | notes.people and target not in notes.silenced
    if mute and notes.round > 2 and speaker in notes.spoken:
        yield Reason("silent")


def _ballots_against(notes: Notes, speaker: Seat, target: Seat) -> Iterator[Reason]:
    """A vote is held against a player only by someone who voted otherwise."""
    votes, own = _voted_for(notes, target), _voted_for(notes, speaker)
    for detective in map(notes.shown, notes.parts.detectives[:1]):
        if votes[detective] > own[detective]:
            yield Reason("voted-detective", n=votes[detective])
    for ballot in reversed(notes.votes):
        chosen = dict(ballot.pairs)
        theirs = chosen.get(target)
        if not theirs or theirs == chosen.get(speaker) or notes.shown_gang(theirs):
            continue
        wanted = chosen.get(speaker, 0)
        jailed = notes.outs.get(wanted) == Out(wanted, "jailed", ballot.round)
        if jailed and notes.shown_gang(wanted) and not votes[wanted]:
            yield Reason("spared-mafia", wanted)
        allies = [seat for seat, choice in ballot.pairs if choice == theirs]
        if 2 * len(allies) < len(chosen):
            yield from (Reason("voted-with-mafia", seat) for seat in allies if notes.shown_gang(seat))
    town = [seat for seat, card in notes.cards.items() if notes.parts.cards[card].of_town]
    wronged = [seat for seat in town if votes[seat] and not own[seat]]
    count = sum(votes[seat] for seat in town)
    if len(wronged) > 1 and count > sum(own[seat] for seat in town):
        yield Reason("voted-town", n=count)
    for seat in town:
        if seat in notes.outs and notes.outs[seat].fate == "jailed" and notes.led.get(seat) == target:
            yield Reason("led-against", seat)
    if wronged:
        yield Reason("voted-townsman", wronged[-1])


def in_favour(notes: Notes, speaker: Seat, target: Seat) -> Iterator[Reason]:
    for seat, hit in notes.checks.get(target, {}).items():
        if hit and notes.shown_gang(seat):
            yield Reason("true-check", seat)
    claim = notes.claims.get(target)
    if (
        claim
        and claim in notes.parts.powers
        and notes.claimants(claim) == [target]
        and not notes.shown(claim)
        and target not in notes.overcounted
    ):
        yield Reason("lone-claim")
    yield from _checks_of(notes, speaker, target, hit=False)
    if any(seat == target for _, seat in notes.saved):
        yield Reason("was-attacked")
    if count := sum(n for seat, n in _voted_for(notes, target).items() if notes.shown_gang(seat)):
        yield Reason("voted-mafia", n=count)
