"""Reasons to suspect or trust a player, the weightiest first. Each is a true fact of the public record."""

from collections import Counter
from collections.abc import Iterator

from mafia.bots.record import POWERS, Record
from mafia.host.items import Reason
from mafia.rules import TEAM, Out, Role, Seat

FIRM = frozenset(
    {"card-shown", "false-check", "my-card", "names-me", "named-by-commissar", "named-by-me", "confessed"}
)
"""Reasons that leave the speaker no doubt."""


def _voted_for(record: Record, voter: Seat) -> Counter[Seat]:
    return Counter(target for ballot in record.votes for seat, target in ballot.pairs if seat == voter)


def _checks_of(record: Record, speaker: Seat, target: Seat, mafia: bool) -> Iterator[Reason]:
    verdict = "named" if mafia else "cleared"
    real = record.shown(Role.COMMISSAR)
    for seat, reported in record.checks.items():
        if reported.get(target) is not mafia:
            continue
        if seat == real:
            yield Reason(f"{verdict}-by-commissar", seat)
        elif seat == speaker:
            yield Reason(f"{verdict}-by-me")
        elif not (real or seat in record.cards or record.disproved(seat)):
            yield Reason(f"{verdict}-by", seat)


def against(record: Record, speaker: Seat, target: Seat) -> Iterator[Reason]:
    claim = record.claims.get(target)
    if claim and TEAM[claim] != "town":
        yield Reason("confessed")
    if claim and claim in POWERS:
        if holder := record.shown(claim):
            yield Reason("card-shown", holder)
        if checked := record.disproved(target):
            yield Reason("false-check", checked)
        if target in record.overcounted:
            yield Reason("too-many-checks")
        if record.claims.get(speaker) is claim:
            yield Reason("my-card")
        if first := record.forestalled(target):
            yield Reason("late-claim", first)
        for rival in record.claimants(claim):
            if rival not in (target, speaker) and rival not in record.cards:
                yield Reason("same-card", rival)
    if record.checks.get(target, {}).get(speaker):
        yield Reason("names-me")
    yield from _checks_of(record, speaker, target, mafia=True)
    if target in record.turncoats:
        yield Reason("changed-story")
    yield from _ballots_against(record, speaker, target)
    for (seat, other), said in record.opinions.items():
        if seat == target and said.kind == "trust" and record.shown_mafia(other):
            yield Reason("trusted-mafia", other)
    for victim in record.killed_on(record.round):
        opinion = record.opinions.get((victim, target))
        lately = opinion and opinion.kind == "suspect" and opinion.round == record.round - 1
        if lately and not record.shown_mafia(victim):
            yield Reason("victim-suspected", victim)
    if record.accusing.get(target) == speaker:
        yield Reason("accuses-me")
    # What people say aloud is not in the record.
    mute = target not in record.spoken | record.people and target != record.silenced
    if mute and record.round > 2 and speaker in record.spoken:
        yield Reason("silent")


def _ballots_against(record: Record, speaker: Seat, target: Seat) -> Iterator[Reason]:
    """A vote is held against a player only by someone who voted otherwise."""
    votes, own = _voted_for(record, target), _voted_for(record, speaker)
    commissar = record.shown(Role.COMMISSAR)
    if votes[commissar] > own[commissar]:
        yield Reason("voted-commissar", n=votes[commissar])
    for ballot in reversed(record.votes):
        chosen = dict(ballot.pairs)
        theirs = chosen.get(target)
        if not theirs or theirs == chosen.get(speaker) or record.shown_mafia(theirs):
            continue
        wanted = chosen.get(speaker, 0)
        jailed = record.outs.get(wanted) == Out(wanted, "jailed", ballot.round)
        if jailed and record.shown_mafia(wanted) and not votes[wanted]:
            yield Reason("spared-mafia", wanted)
        allies = [seat for seat, choice in ballot.pairs if choice == theirs]
        if 2 * len(allies) < len(chosen):
            yield from (Reason("voted-with-mafia", seat) for seat in allies if record.shown_mafia(seat))
    town = [seat for seat, card in record.cards.items() if TEAM[card] == "town"]
    wronged = [seat for seat in town if votes[seat] and not own[seat]]
    count = sum(votes[seat] for seat in town)
    if len(wronged) > 1 and count > sum(own[seat] for seat in town):
        yield Reason("voted-town", n=count)
    for seat in town:
        if record.outs[seat].fate == "jailed" and record.led.get(seat) == target:
            yield Reason("led-against", seat)
    if wronged:
        yield Reason("voted-townsman", wronged[-1])


def in_favour(record: Record, speaker: Seat, target: Seat) -> Iterator[Reason]:
    for seat, mafia in record.checks.get(target, {}).items():
        if mafia and record.shown_mafia(seat):
            yield Reason("true-check", seat)
    claim = record.claims.get(target)
    if claim and claim in POWERS and record.claimants(claim) == [target] and not record.shown(claim):
        yield Reason("lone-claim")
    yield from _checks_of(record, speaker, target, mafia=False)
    if any(seat == target for _, seat in record.saved):
        yield Reason("was-attacked")
    if count := sum(n for seat, n in _voted_for(record, target).items() if record.shown_mafia(seat)):
        yield Reason("voted-mafia", n=count)
