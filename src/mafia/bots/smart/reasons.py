"""Reasons to suspect or trust a player, the weightiest first. Each is a true fact of the public record."""

from collections import Counter
from collections.abc import Iterator

from mafia.bots.record import POWERS, Record
from mafia.host.items import Reason
from mafia.rules import TEAM, Role, Seat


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
        for rival in record.claimants(claim):
            if rival not in (target, speaker) and rival not in record.cards:
                yield Reason("same-card", rival)
    if record.checks.get(target, {}).get(speaker):
        yield Reason("names-me")
    yield from _checks_of(record, speaker, target, mafia=True)
    if target in record.turncoats:
        yield Reason("changed-story")
    yield from _ballots_against(record, target)
    for (seat, other), said in record.opinions.items():
        if seat == target and said.kind == "trust" and record.shown_mafia(other):
            yield Reason("trusted-mafia", other)
    for victim in record.killed_on(record.round):
        opinion = record.opinions.get((victim, target))
        if opinion and opinion.kind == "suspect" and not record.shown_mafia(victim):
            yield Reason("victim-suspected", victim)
    if record.accusing.get(target) == speaker:
        yield Reason("accuses-me")
    # What people say aloud is not in the record.
    if record.round > 1 and target not in record.spoken | record.people and target != record.silenced:
        yield Reason("silent")


def _ballots_against(record: Record, target: Seat) -> Iterator[Reason]:
    votes = _voted_for(record, target)
    if count := votes[record.shown(Role.COMMISSAR)]:
        yield Reason("voted-commissar", n=count)
    for ballot in reversed(record.votes):
        chosen = dict(ballot.pairs)
        mine = chosen.get(target)
        if not mine or record.shown_mafia(mine):
            continue
        for seat, out in record.outs.items():
            jailed = out.fate == "jailed" and out.round == ballot.round and ballot.kind == "vote"
            if jailed and record.shown_mafia(seat):
                yield Reason("spared-mafia", seat)
        allies = [seat for seat, theirs in ballot.pairs if theirs == mine]
        if 2 * len(allies) < len(chosen):
            yield from (Reason("voted-with-mafia", seat) for seat in allies if record.shown_mafia(seat))
    town = [seat for seat in votes if seat in record.cards and TEAM[record.cards[seat]] == "town"]
    if len(town) > 1:
        yield Reason("voted-town", n=sum(votes[seat] for seat in town))
    for seat in town:
        first = (s for (s, t), said in record.opinions.items() if t == seat and said.kind == "suspect")
        if next(first, 0) == target and record.outs[seat].fate == "jailed":
            yield Reason("led-against", seat)
    if len(town) == 1:
        yield Reason("voted-townsman", town[0])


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
