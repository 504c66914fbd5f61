"""The evening's scoreboard. It follows people, not seats."""

from collections import Counter
from collections.abc import Sequence

from mafia.host.room import Record
from mafia.host.view import Score, Scoreboard
from mafia.rules import Team, Winner


def scoreboard(records: Sequence[Record]) -> Scoreboard:
    names: dict[int, str] = {}
    games: Counter[int] = Counter()
    wins: dict[int, Counter[Team]] = {}
    sides: Counter[Winner] = Counter()
    for record in records:
        game = record.game
        winners = game.winners
        sides[game.winner or "draw"] += 1
        for seat, member in enumerate(record.players, 1):
            names[member.id] = member.name
            games[member.id] += 1
            won = wins.setdefault(member.id, Counter())
            if seat in winners:
                won[game.team(seat)] += 1
    scores = [Score(id, name, games[id], wins[id].total(), dict(wins[id])) for id, name in names.items()]
    return Scoreboard(tuple(sorted(scores, key=lambda score: (-score.wins, score.games))), dict(sides))
