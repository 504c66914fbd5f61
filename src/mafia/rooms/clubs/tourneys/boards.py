"""What a tournament's pages show. Pure, and it belongs on a worker."""

from functools import cached_property

from msgspec.structs import asdict, replace

from mafia.club import Standing, standings
from mafia.club.book import Club, Game, Season, Tourney
from mafia.rooms.clubs.reports import RULEBOOK, Reports
from mafia.rooms.clubs.tourneys import wire
from mafia.rooms.clubs.wire import GameRow, Nickname
from mafia.rules import PRESETS


class TourneyReports(Reports):
    """Of a club whose only season is this tournament. They hide nothing."""

    def __init__(self, club: Club, tourney: Tourney) -> None:
        played = (club.games[one.id].season for one in tourney.fixtures() if one.id in club.games)
        season = Season(1, tourney.name, tourney.scoring, club.seasons[next(played, club.current)].teams)
        super().__init__(replace(club, seasons={1: season}, current=1))
        self.tourney = tourney

    @cached_property
    def games(self) -> list[Game]:
        games = (self.club.games.get(one.id) for one in self.tourney.fixtures())
        return [replace(game, season=1) for game in games if game]

    @cached_property
    def _table(self) -> list[Standing]:
        table = standings(self.results(1), self.scoring(1), self.teams(1), seed=self.tourney.id)
        finalists = {self.names[id] for id in self.tourney.finalists}
        # A bad final costs nobody their place in the ten.
        table.sort(key=lambda one: one.player not in finalists)
        return [replace(one, place=place) for place, one in enumerate(table, 1)]

    def table(self, season: int) -> list[Standing]:
        return self._table

    def row(self, game: Game) -> GameRow:
        return replace(super().row(game), season=self.club.games[game.id].season)

    @cached_property
    def _board(self) -> wire.Board:
        club, tourney = self.club, self.tourney
        seating: list[list[tuple[int, ...]]] = [[] for _ in tourney.seating]
        done: list[list[bool]] = [[] for _ in tourney.seating]
        for one in tourney.fixtures():
            game = club.games.get(one.id)
            seating[one.round - 1].append(tuple(club.person(id).id for id in (game or one).players))
            done[one.round - 1].append(game is not None)
        players = tuple(dict.fromkeys(club.person(id).id for id in tourney.players))
        people = {*players, *(id for round in seating for table in round for id in table)}
        return wire.Board(
            tourney.id,
            tourney.name,
            tourney.hidden,
            tuple(Nickname(id, self.names[id]) for id in sorted(people)),
            players,
            tuple(map(tuple, seating)),
            len(tourney.rounds),
            tuple(map(tuple, done)),
            None,
        )

    def board(self, organiser: bool = False) -> wire.Board:
        if self.tourney.hidden and not organiser:
            return self._board
        return replace(self._board, standings=self.standings(1))


def calendar(club: Club) -> wire.Calendar:
    def entry(tourney: Tourney) -> wire.Entry:
        played = [one.id in club.games for one in tourney.fixtures()]
        return wire.Entry(tourney.id, tourney.name, len(tourney.players), len(played), sum(played))

    book = PRESETS[RULEBOOK]
    options = {rule: asdict(book.rules)[rule] for rule in book.options}
    return wire.Calendar(tuple(map(entry, reversed(club.tourneys.values()))), options)
