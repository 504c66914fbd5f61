"""What a club's pages show. Pure and slow: it belongs on a worker, and remembers what it has worked out."""

from collections import Counter
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from mafia.club import (
    EDITIONS,
    Result,
    Scoring,
    Standing,
    Tally,
    awards,
    game_points,
    rate,
    rounded,
    standings,
)
from mafia.club.book import Club, Game
from mafia.club.points import compensations
from mafia.rooms.clubs import wire
from mafia.rules import PRESETS

PAGE = 20
"""Games in one answer."""
ALL_TIME = 0
RULEBOOK = next(name for name, preset in PRESETS.items() if preset.points)


def figures(tally: Tally) -> wire.Figures:
    points = tally.total, tally.average, tally.extras, tally.best_move, tally.penalty, tally.ci
    return wire.Figures(tally.games, tally.wins, tally.first_killed, *map(rounded, points))


class _Spot(NamedTuple):
    number: int
    result: Result
    ci: dict[int, Fraction]


class Reports:
    def __init__(self, club: Club) -> None:
        self.club = club
        self._tables: dict[int, list[Standing]] = {}
        self._spots: dict[int, dict[str, _Spot]] = {}

    @cached_property
    def games(self) -> list[Game]:
        """Those that count and may be seen, in the order played."""
        seen = (game for game in self.club.games.values() if not self.club.hides(game))
        return sorted(seen, key=lambda game: game.result.date)

    @cached_property
    def names(self) -> dict[int, str]:
        return {id: self.club.person(id).name for id in self.club.people}

    @cached_property
    def ids(self) -> dict[str, int]:
        return {person.name: person.id for person in self.club.people.values() if not person.into}

    def result(self, game: Game) -> Result:
        """Under the names that its players have now."""
        names, result = [self.names[id] for id in game.players], game.result
        if names == [line.player for line in result.seats]:
            return result
        seats = zip(result.seats, names, strict=True)
        return replace(result, seats=tuple(replace(line, player=name) for line, name in seats))

    def played(self, season: int) -> list[Game]:
        return [game for game in self.games if season in (ALL_TIME, game.season)]

    def results(self, season: int) -> list[Result]:
        games = self.played(season)
        results = list(map(self.result, games))
        if len({game.season for game in games}) < 2:
            return results
        # Compensation never crosses a season's end.
        return [
            replace(result, stage=f"{self.club.seasons[game.season].name} {result.stage}".strip()[:100])
            for game, result in zip(games, results, strict=True)
        ]

    def scoring(self, season: int) -> Scoring:
        scoring = self.club.seasons[season or self.club.current].scoring
        return replace(scoring, ci_unit="team") if self.teams(season) else scoring

    def teams(self, season: int) -> tuple[tuple[str, ...], ...]:
        """Less whoever has left the roster since."""
        teams = self.club.seasons[season or self.club.current].teams
        named = (tuple(self.names[id] for id in team if id in self.names) for team in teams)
        return tuple(filter(None, named))

    def table(self, season: int) -> list[Standing]:
        if season not in self._tables:
            self._tables[season] = standings(self.results(season), self.scoring(season), self.teams(season))
        return self._tables[season]

    def place(self, one: Standing) -> wire.Place:
        return wire.Place(one.place, self.ids[one.player], one.player, figures(one))

    def standings(self, season: int) -> wire.Standings:
        table, games = self.table(season), self.played(season)
        prizes = (
            wire.Prize(one.role, self.ids[one.player], one.player, rounded(one.points), one.games)
            for one in awards(table, self.scoring(season))
        )
        sides = Counter(game.result.winner for game in games)
        return wire.Standings(len(games), dict(sides), tuple(map(self.place, table)), tuple(prizes))

    def player(self, id: int, season: int) -> wire.PlayerPage:
        for one in self.table(season):
            if one.player == self.names[id]:
                return wire.PlayerPage(self.place(one), {card: figures(t) for card, t in one.by_card.items()})
        return wire.PlayerPage(None, {})

    @cached_property
    def rating(self) -> wire.Rating:
        return wire.Rating(
            tuple(
                wire.RatedPlayer(
                    self.ids[one.player],
                    one.player,
                    round(one.rating),
                    round(one.deviation),
                    one.games,
                    one.wins,
                )
                for one in rate(list(map(self.result, self.games))).players
            )
        )

    def _spot(self, game: Game) -> _Spot:
        if game.season not in self._spots:
            games, results = self.played(game.season), self.results(game.season)
            spots = [_Spot(number, result, {}) for number, result in enumerate(results, 1)]
            scoring, teams = self.scoring(game.season), self.teams(game.season)
            for (at, seat), paid in compensations(results, scoring, teams).items():
                spots[at].ci[seat] = paid
            self._spots[game.season] = {one.id: spot for one, spot in zip(games, spots, strict=True)}
        return self._spots[game.season][game.id]

    def row(self, game: Game) -> wire.GameRow:
        """By the scoring of the game's own season."""
        number, result, paid = self._spot(game)
        seats = []
        for at, points in enumerate(game_points(result, self.scoring(game.season))):
            line, ci = result.seats[at], paid.get(at, Fraction(0))
            seats.append(wire.SeatRow(self.ids[line.player], line, rounded(points.total + ci), rounded(ci)))
        return wire.GameRow(game.id, number, game.season, result.date, result.winner, tuple(seats))

    def game(self, id: str) -> wire.GameRow | None:
        return next((self.row(game) for game in self.games if game.id == id), None)

    def page(self, season: int, player: int, skip: int) -> wire.Games:
        games = self.played(season)
        if player:
            selves = self.club.selves(self.club.person(player).id)
            games = [game for game in games if not selves.isdisjoint(game.players)]
        return wire.Games(len(games), tuple(map(self.row, games[::-1][skip : skip + PAGE])))

    @cached_property
    def info(self) -> wire.ClubInfo:
        club, book = self.club, PRESETS[RULEBOOK]
        counts = Counter(self.names[id] for game in reversed(self.games) for id in game.players)
        nicknames: dict[str, list[wire.Nickname]] = {name: [] for name in self.ids}
        for person in club.people.values():
            if person.into:
                nicknames[self.names[person.id]].append(wire.Nickname(person.id, person.name))
        players = (
            wire.Member(self.ids[name], name, counts[name], tuple(nicknames[name]))
            for name in dict.fromkeys([*counts, *self.ids])
        )
        sizes = Counter(game.season for game in self.games)
        seasons = (
            wire.SeasonInfo(one.id, one.name, one.scoring, sizes[one.id], self.teams(one.id))
            for one in club.seasons.values()
        )
        deck = book.deck(book.players or 0, False)
        return wire.ClubInfo(
            club.id,
            club.name,
            tuple(seasons),
            club.current,
            tuple(players),
            {line.role: line.face for game in self.games for line in game.result.seats if line.face},
            EDITIONS,
            RULEBOOK,
            deck,
            book.theme,
        )
