"""Adding a spreadsheet's games to a club. Pure and slow."""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256

from msgspec.structs import replace

from mafia.club import Result
from mafia.club.book import Club, Event, Game, ev
from mafia.club.table import History
from mafia.locales import words
from mafia.rooms.clubs.deciding import digest
from mafia.rooms.clubs.limits import NAME_LENGTH
from mafia.rooms.clubs.roster import Roster, roster_name
from mafia.rooms.clubs.wire import Preview, Spreadsheet
from mafia.rules import Refusal

GAMES_IN_A_ROW = 200
"""Of the log, so that reading it back never stalls the rooms."""


def _likeness(players: Iterable[object], result: Result) -> str:
    """Who sat where with which card, and who won. Points are left out: they get corrected."""
    seats = (f"{player}:{line.role}" for player, line in zip(players, result.seats, strict=True))
    return digest(f"{result.winner} {' '.join(seats)}")[:16]


def plan_import(club: Club, history: History, file: Spreadsheet) -> tuple[Preview, Sequence[Event]]:
    """A game is known if it came from a file before, corrected since or not, or if the club has its like."""
    roster, ids, matched = Roster(club), dict[str, int](), {}

    def failure(message: str, result: Result, seat: int) -> tuple[Preview, Sequence[Event]]:
        place: dict[str, str | int] = {
            "game": result.label,
            "seat": seat,
            "name": result.seats[seat - 1].player,
        }
        return Preview(words(file.language, message, n=NAME_LENGTH, **place)), ()

    for result in history.results:
        for seat, line in enumerate(result.seats, 1):
            if line.player not in ids:
                if isinstance(name := roster_name(line.player), Refusal):
                    return failure("club-import-name", result, seat)
                ids[line.player] = id = roster.id_of(name)
                listed = club.person(id) if id in club.people else roster.new[id - club.last_id - 1]
                if listed.name != name:
                    matched[name] = listed.name
    whose = {id: roster.whose(id) for id in (*club.people, *ids.values())}
    have = Counter(_likeness(map(whose.get, game.players), game.result) for game in club.games.values())
    batch, seen, games = sha256(file.data).hexdigest()[:16], Counter[str](), []
    for result in history.results:
        players = tuple([ids[line.player] for line in result.seats])
        if len(set(map(whose.get, players))) < len(players):
            return failure("club-import-twice", result, roster.twice(players))
        written = _likeness((line.player for line in result.seats), result)
        seen[written] += 1
        game_id, like = f"{written}-{seen[written]}", _likeness(map(whose.get, players), result)
        have[like] -= 1
        if game_id not in club.games and have[like] < 0:
            dated = result if result.date or not file.date else replace(result, date=file.date)
            games.append(Game(game_id, file.season or club.current, players, dated, batch))
    playing = {id for game in games for id in game.players}
    newcomers = tuple(person for person in roster.new if person.id in playing)
    preview = Preview(
        notes=tuple(note.text(file.language) for note in history.notes),
        games=len(games),
        known=len(history.results) - len(games),
        newcomers=tuple(person.name for person in newcomers),
        matched=tuple(matched.items()),
        first=tuple((line.player, line.role) for game in games[:1] for line in game.result.seats),
    )
    rows = (ev.Entered(tuple(games[at : at + GAMES_IN_A_ROW])) for at in range(0, len(games), GAMES_IN_A_ROW))
    return preview, [ev.Listed(newcomers), *rows] if games else ()
