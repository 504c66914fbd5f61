"""The evening's scoreboard. It follows people, not seats."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from mafia.host.people.names import look_alike
from mafia.host.state import Member, Record
from mafia.host.views.view import Score, Scoreboard
from mafia.rules import DRAW, Seat, Team, Winner


@dataclass(eq=False)
class _Person:
    member: Member
    """As they sat in their latest game."""
    games: int = 0
    won: int = 0
    wins: Counter[Team] = field(default_factory=Counter)


def _device(member: Member) -> Hashable:
    return member.former if member.kind == "bot" else member.key


def _recognise(people: list[_Person], players: Sequence[Member]) -> Iterator[_Person]:
    """Who these players are. One who left and came back is known by their device: anyone can type a name."""
    by_id = {person.member.id: person for person in people}
    absent = by_id.keys() - {member.id for member in players}
    by_device = {_device(person.member): person for id, person in by_id.items() if id in absent}
    for member in players:
        person = by_id.get(member.id)
        if person is None and _device(member):
            person = by_device.get(_device(member))
            person = None if person and _is_lent(member, person.member, players) else person
        if person is None:
            people.append(person := _Person(member))
        person.member = member
        yield person


def _is_lent(holder: Member, owner: Member, players: Sequence[Member]) -> bool:
    """The phone's earlier holder seems to be sitting elsewhere. A Telegram account is nobody's to lend."""
    others = (player for player in players if player is not holder)
    return holder.kind != "telegram" and any(look_alike(owner.name, other.name) for other in others)


def attendance(records: Sequence[Record]) -> list[dict[int, Seat]]:
    """For each person, their seat in each of these games that they played, by its index."""
    people: list[_Person] = []
    seats: dict[_Person, dict[int, Seat]] = {}
    for at, record in enumerate(records):
        for seat, person in enumerate(_recognise(people, record.players), 1):
            seats.setdefault(person, {})[at] = seat
    return list(seats.values())


def scoreboard(records: Sequence[Record]) -> Scoreboard:
    people: list[_Person] = []
    sides: Counter[Winner] = Counter()
    for record in records:
        game = record.game
        winners = game.winners
        sides[game.winner or DRAW] += 1
        for seat, person in enumerate(_recognise(people, record.players), 1):
            person.games += 1
            person.won += seat in winners
            if seat in winners and game.card(seat).wins == "team":
                person.wins[game.team(seat)] += 1
    scores = [Score(p.member.id, p.member.name, p.games, p.won, dict(p.wins)) for p in people]
    return Scoreboard(tuple(sorted(scores, key=lambda score: (-score.wins, score.games))), dict(sides))
