"""A diploma for every guest of an evening, with a title that the games bear out. The page words it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, get_args

from msgspec import Struct

from mafia.host.state.room import Record
from mafia.host.views.scores import attendance
from mafia.rules import Seat
from mafia.story.merits import Merit, deeds_in

BREAK = 8 * 3600 * 1000
"""Games that end further apart than this belong to different evenings."""
MERITS: tuple[Merit, ...] = get_args(Merit)
"""The finest first."""
AIMS: tuple[Merit, ...] = "intuition", "aim", "accuser"
"""They count only with at least half of the tries on target."""
WORDINGS: dict[Merit, int] = dict.fromkeys(MERITS, 1) | {
    "saves": 2, "finds": 2, "unbeaten": 2, "intuition": 3, "aim": 3, "disguise": 3, "survivor": 3, "team": 2,
    "wins": 4, "trusted": 3, "owl": 2, "majority": 2, "spotlight": 2, "faithful": 2, "rounds": 4, "guest": 8,
}  # fmt: skip
"""How many titles the catalogue has for a merit."""


class Title(NamedTuple):
    merit: Merit
    wording: int


class Figure(NamedTuple):
    n: int
    of: int


class Diploma(Struct, frozen=True):
    member: int
    name: str
    merit: Merit
    wording: int
    """Which of the merit's titles, from 0."""
    n: int
    of: int
    """The figure behind it, and out of how many chances."""
    games: int
    wins: int


class Diplomas(Struct, frozen=True):
    date: int
    """When the evening's first game ended."""
    games: int
    diplomas: tuple[Diploma, ...]
    """In the order of the ceremony: as the guests came, and a champion last."""


Earned = dict[Merit, Figure]


def _last_evening(records: Sequence[Record]) -> Sequence[Record]:
    breaks = [at for at in range(1, len(records)) if records[at].ended - records[at - 1].ended > BREAK]
    return records[max(breaks, default=0) :]


def _earned(games: Sequence[tuple[Record, Seat]], deeds: Counter[tuple[Merit, bool]], total: int) -> Earned:
    won = [seat in record.game.winners for record, seat in games]
    played, cards = len(games), len({record.game.role(seat) for record, seat in games})
    counts: dict[Merit, int] = {
        "unbeaten": played if played > 1 and all(won) else 0,
        "comeback": played if played > 1 and won[-1] and not any(won[:-1]) else 0,
        "wins": sum(won),
        "versatile": cards if cards > 1 else 0,
        "faithful": played if played == total > 1 else 0,
        "guest": played,
    }
    figures = {m: Figure(deeds[m, True], deeds[m, True] + deeds[m, False]) for m in MERITS}
    figures |= {merit: Figure(count, played) for merit, count in counts.items()}
    return {m: one for m, one in figures.items() if one.n and (m not in AIMS or 2 * one.n >= one.of)}


def share_out(guests: Sequence[Earned]) -> list[Title]:
    """Each title goes to the best of those who have none yet. One is repeated only if no exchange helps."""
    titles = [Title(merit, wording) for merit in MERITS for wording in range(WORDINGS[merit])]
    holders: dict[Title, int] = {}
    waiting = list(range(len(guests)))
    for title in titles:
        if earners := {at: one for at in waiting if (one := guests[at].get(title.merit))}:
            holders[title] = max(earners, key=lambda at: (earners[at].n, -earners[at].of))
            waiting.remove(holders[title])

    def exchange(guest: int, tried: set[Title]) -> bool:
        """Give this guest a title, whose holder takes another. The humblest go first, a champion's never."""
        own = [title for title in titles if title.merit in guests[guest] and "champion" not in guests[guest]]
        for title in [*(title for title in own if title not in holders), *reversed(own)]:
            if title not in tried:
                tried.add(title)
                if title not in holders or exchange(holders[title], tried):
                    holders[title] = guest
                    return True
        return False

    waiting = [guest for guest in waiting if not exchange(guest, set())]
    given = {guest: title for title, guest in holders.items()}
    for guest in waiting:
        own = (title for title in titles if title.merit in guests[guest])
        given[guest] = min(own, key=Counter(given.values()).__getitem__)
    return [given[guest] for guest in range(len(guests))]


def diplomas_of(records: Sequence[Record]) -> Diplomas:
    """For the evening that ends with the last of these finished games. Bots get none."""
    evening = _last_evening(records)
    deeds = [deeds_in(record) for record in evening]
    members, guests = [], []
    for seats in attendance(evening):
        own = {
            at: seat
            for at, seat in seats.items()
            if evening[at].players[seat - 1].kind != "bot" or seat in evening[at].stood_in
        }
        if games := [(evening[at], seat) for at, seat in own.items()]:
            record, seat = games[-1]
            members.append(record.players[seat - 1])
            done = sum((deeds[at][seat] for at, seat in own.items()), Counter[tuple[Merit, bool]]())
            guests.append(_earned(games, done, len(evening)))
    wins = [guest["wins"].n if "wins" in guest else 0 for guest in guests]
    if len(wins) > 1 and wins.count(max(wins)) == 1:
        best = wins.index(max(wins))
        guests[best]["champion"] = guests[best]["wins"]
    diplomas = [
        Diploma(member.id, member.name, *title, *guest[title.merit], guest["guest"].n, won)
        for member, guest, title, won in zip(members, guests, share_out(guests), wins, strict=True)
    ]
    diplomas.sort(key=lambda diploma: diploma.merit == "champion")
    return Diplomas(evening[0].ended, len(evening), tuple(diplomas))
