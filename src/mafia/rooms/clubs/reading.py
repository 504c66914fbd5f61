"""The routes that anyone with a club's public link may ask."""

from collections.abc import Callable

from mafia.club.book import Club
from mafia.club.table import Format, write_standings, write_table
from mafia.locales import LANGUAGES, Language
from mafia.rooms.asking import Inquiry, Refused, Reply, Route, json_reply
from mafia.rooms.clubs.access import club_of, reported
from mafia.rooms.clubs.reports import ALL_TIME, Reports
from mafia.rooms.clubs.wire import ClubFile, GameRow
from mafia.runtime.work import Worker

TYPES: dict[Format, str] = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class Query:
    """A request's values, each checked as it is asked for."""

    def __init__(self, asked: Inquiry, club: Club) -> None:
        self.values, self._club = asked.values, club

    def number(self, name: str) -> int:
        text = self.values.get(name, "0")
        if not (text.isascii() and text.isdigit() and len(text) < 10):
            raise Refused(400, "bad-request")
        return int(text)

    @property
    def season(self) -> int:
        if (season := self.number("season")) not in (ALL_TIME, *self._club.seasons):
            raise Refused(404, "club-no-season")
        return season

    @property
    def player(self) -> int:
        if (player := self.number("player")) not in self._club.people:
            raise Refused(404, "club-no-player")
        return player

    @property
    def language(self) -> Language:
        for language in LANGUAGES:
            if language == self.values.get("lang", "ru"):
                return language
        raise Refused(400, "bad-request")

    def file(self, write: Callable[[Format, Language], bytes]) -> ClubFile:
        for format, media_type in TYPES.items():
            if format == self.values["format"]:
                return ClubFile(media_type, write(format, self.language))
        raise Refused(404, "no-such-route")


def report_route(path: str, work: Worker, report: Callable[[Reports, Query], object]) -> Route:
    async def handle(asked: Inquiry) -> Reply:
        club = await club_of(asked)
        return await reported(asked, work, club, lambda ready: json_reply(report(ready, Query(asked, club))))

    return Route(f"/api/clubs/{{club}}{path}", ("GET",), handle)


def _games(reports: Reports, query: Query) -> object:
    return reports.page(query.season, query.number("player") and query.player, query.number("skip"))


def _game(reports: Reports, query: Query) -> GameRow:
    if (row := reports.game(query.values["game"])) is None:
        raise Refused(404, "club-no-game")
    return row


def _standings_file(reports: Reports, query: Query) -> ClubFile:
    return query.file(lambda *how: write_standings(reports.table(query.season), *how))


def _results_file(reports: Reports, query: Query) -> ClubFile:
    season = query.season
    return query.file(
        lambda format, to: write_table(reports.results(season), format, to, reports.scoring(season))
    )


def reading_routes(work: Worker, with_tools: Worker) -> list[Route]:
    return [
        report_route("", work, lambda reports, _: reports.info),
        report_route("/standings", work, lambda reports, query: reports.standings(query.season)),
        report_route(
            "/players/{player}", work, lambda reports, query: reports.player(query.player, query.season)
        ),
        report_route("/games", work, _games),
        report_route("/games/{game}", work, _game),
        report_route("/rating", with_tools, lambda reports, _: reports.rating),
        report_route("/standings/{format}", with_tools, _standings_file),
        report_route("/results/{format}", with_tools, _results_file),
    ]
