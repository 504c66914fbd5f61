"""The evening's scoreboard. It follows people, not seats."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from mafia.host.names import likeness
from mafia.host.room import Member, Record
from mafia.host.view import Score, Scoreboard
from mafia.rules import Team, Winner


@dataclass(eq=False)
class _Person:
    member: Member
    """As they sat in their latest game."""
    games: int = 0
    wins: Counter[Team] = field(default_factory=Counter)


def _name(member: Member) -> Hashable:
    # Telegram tells namesakes apart. A bot that has `left` was playing for a person.
    if member.kind == "telegram":
        return None
    return likeness(member.name), member.kind == "bot" and not member.left


def _recognise(people: list[_Person], players: Sequence[Member]) -> Iterator[_Person]:
    """Who these players are. One who left and came back is known by their name, or else by their device."""
    found: dict[int, _Person] = {}
    for sign in (lambda member: member.id, _name, lambda member: member.key):
        if len(found) == len(players):
            break
        known = {sign(person.member): person for person in people if person not in found.values()}
        known.pop(None, None)
        for member in players:
            if member.id not in found and (person := known.pop(sign(member), None)):
                found[member.id] = person
    for member in players:
        if member.id not in found:
            found[member.id] = _Person(member)
            people.append(found[member.id])
        found[member.id].member = member
        yield found[member.id]


def scoreboard(records: Sequence[Record]) -> Scoreboard:
    people: list[_Person] = []
    sides: Counter[Winner] = Counter()
    for record in records:
        game = record.game
        winners = game.winners
        sides[game.winner or "draw"] += 1
        for seat, person in enumerate(_recognise(people, record.players), 1):
            person.games += 1
            if seat in winners:
                person.wins[game.team(seat)] += 1
    scores = [Score(p.member.id, p.member.name, p.games, p.wins.total(), dict(p.wins)) for p in people]
    return Scoreboard(tuple(sorted(scores, key=lambda score: (-score.wins, score.games))), dict(sides))
