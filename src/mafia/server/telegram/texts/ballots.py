"""Nominations and votes in words. A secret ballot comes with no pairs, so it has only numbers."""

from collections.abc import Collection, Iterable, Sequence

from mafia.host.items import Ballot
from mafia.rules import Pair, Seat
from mafia.server.telegram.api.markup import escape, lines
from mafia.server.telegram.texts.wording import Wording

NO = 0
"""In a confirmation it stands where the accused's seat does for yes."""
MOTIONS = ("confirm", "lift")
"""The steps, questions and ballots whose answer is yes or no."""


def _voters(w: Wording, seats: Iterable[Seat], doubled: Collection[Seat]) -> list[str]:
    return [escape(w.name(w.table.players[seat - 1])) + " ×2" * (seat in doubled) for seat in seats]


def weight(voters: Iterable[Seat], doubled: Collection[Seat]) -> int:
    return sum(1 + (seat in doubled) for seat in voters)


def backers(pairs: Sequence[Pair], seat: Seat) -> list[Seat]:
    return [who for who, whom in pairs if whom == seat]


def nominations(w: Wording, pairs: Sequence[Pair]) -> list[str]:
    named = {seat: _voters(w, backers(pairs, seat), ()) for _, seat in pairs}
    return [
        w("tg-nomination-row", player=w.bold(seat), n=len(names), names=", ".join(names))
        for seat, names in named.items()
    ]


def tally(w: Wording, pairs: Sequence[Pair], counts: dict[Seat, int], doubled: Collection[Seat]) -> list[str]:
    """A line for each player named, with who named them. `counts` may include votes that nobody cast."""
    voters = {seat: backers(pairs, seat) for seat in (*counts, *(whom for _, whom in pairs))}
    totals = {seat: counts.get(seat, weight(some, doubled)) for seat, some in voters.items()}
    rows = []
    for seat in sorted(voters, key=lambda seat: -totals[seat]):
        names = _voters(w, voters[seat], doubled)
        if silent := totals[seat] - weight(voters[seat], doubled):
            names.append(w("tg-votes-not-cast", n=silent))
        if names:
            rows.append(w("tg-tally-row", player=w.bold(seat), n=totals[seat], names=", ".join(names)))
    return rows


def ayes_and_noes(
    w: Wording, pairs: Sequence[Pair], counts: dict[Seat, int], doubled: Collection[Seat]
) -> list[str]:
    def row(seat: Seat, count: int) -> str:
        names = ", ".join(_voters(w, backers(pairs, seat), doubled))
        return f"{aye_or_no(w, seat)} — {count}" + (f" ({names})" if names else "")

    return [row(seat, count) for seat, count in counts.items()]


def aye_or_no(w: Wording, seat: Seat) -> str:
    return w("tg-no" if seat == NO else "tg-yes")


def result(w: Wording, ballot: Ballot) -> str:
    pairs, counts = ballot.pairs, dict(ballot.counts)
    if ballot.kind in MOTIONS:
        heading = w(f"tg-ballot-{ballot.kind}", player=w.bold(max(counts)))
        return lines(heading, *ayes_and_noes(w, pairs, counts, ballot.doubled))
    if ballot.kind == "best-move":
        return w("best-move-named", players=w.players(whom for _, whom in pairs))
    if ballot.kind == "nominations":
        rows = nominations(w, pairs)
    elif w.table.settings.rules.secret_ballot and not pairs:
        most_first = sorted(counts, key=lambda seat: -counts[seat])
        rows = [f"{w.bold(seat)} — {counts[seat]}" for seat in most_first if counts[seat]]
    else:
        rows = tally(w, pairs, counts, ballot.doubled)
    return lines(w(f"tg-ballot-{ballot.kind}"), *rows) if rows else ""
