"""The requests under `/api/clubs/ID/tourneys`: anyone's, the organiser's, and a table's judge's."""

from collections.abc import Awaitable, Callable
from functools import partial
from hmac import compare_digest
from weakref import WeakKeyDictionary

from mafia.club.book import Club, Fixture, Tourney
from mafia.club.table import write_standings
from mafia.rooms.asking import Inquiry, Refused, Reply, Route, decode, json_reply
from mafia.rooms.clubs.access import club_of, done, registry_of, save, slowly
from mafia.rooms.clubs.deciding import Verdict
from mafia.rooms.clubs.reading import Query, report_route
from mafia.rooms.clubs.reports import Reports
from mafia.rooms.clubs.roster import Roster
from mafia.rooms.clubs.tourneys import consoles, wire
from mafia.rooms.clubs.tourneys.boards import TourneyReports, calendar
from mafia.rooms.clubs.tourneys.deciding import admit_judges, decide, judge_key, judge_secrets
from mafia.rooms.clubs.tourneys.drawing import Drawings
from mafia.rooms.clubs.tourneys.planning import listed, plan_of
from mafia.rooms.clubs.wire import Organiser
from mafia.runtime.wire import RoomMade
from mafia.runtime.work import Worker

PLAN_BYTES = 64_000
_remembered: WeakKeyDictionary[Reports, dict[str, TourneyReports]] = WeakKeyDictionary()
"""For as long as the club's own reports are."""


def _tourney(asked: Inquiry, club: Club) -> Tourney:
    if (tourney := club.tourneys.get(asked.values["tourney"])) is None:
        raise Refused(404, "tourney-missing")
    return tourney


def _reports(asked: Inquiry, club: Club) -> TourneyReports:
    tourney, known = _tourney(asked, club), _remembered.setdefault(registry_of(asked).clubs.reports(club), {})
    return known.setdefault(tourney.id, TourneyReports(club, tourney))


async def _board(work: Worker, asked: Inquiry) -> Reply:
    return json_reply(await slowly(asked, work, _reports(asked, await club_of(asked)).board))


async def _results(report: Callable[[Reports, Query], object], work: Worker, asked: Inquiry) -> Reply:
    """Hidden ones are for a `POST` with the organiser's secret."""
    secret = None if asked.body is None else decode(asked.body, Organiser).secret
    reports = _reports(asked, club := await club_of(asked, secret))
    if reports.tourney.hidden and secret is None:
        raise Refused(403, "tourney-hidden")
    return json_reply(await slowly(asked, work, partial(report, reports, Query(asked, club))))


def _game(reports: Reports, query: Query) -> object:
    return reports.game(query.values["game"])


def _standings_file(reports: Reports, query: Query) -> object:
    return query.file(partial(write_standings, reports.table(1)))


async def _names(work: Worker, asked: Inquiry) -> Reply:
    pasted = decode(asked.body, wire.Pasted)
    club = await club_of(asked, pasted.secret)
    return json_reply(await slowly(asked, work, lambda: listed(club, Roster(club), pasted.players)))


async def _office(work: Worker, asked: Inquiry) -> Reply:
    secret = decode(asked.body, Organiser).secret

    async def admitted(club: Club) -> Verdict:
        return admit_judges(club, _tourney(asked, club), secret)

    club = await club_of(asked, secret)
    if await admitted(club):
        await save(asked, secret, admitted)
    await consoles.collect(asked, club, _tourney(asked, club).fixtures())
    reports = _reports(asked, club := await club_of(asked, secret))
    tourney = reports.tourney
    states = iter((await consoles.states_of(asked, club, tourney.fixtures())).values())
    return json_reply(
        wire.Office(
            await slowly(asked, work, partial(reports.board, organiser=True)),
            plan_of(club, tourney),
            tuple(tuple(next(states) for _ in round) for round in tourney.seating),
            tuple(judge_secrets(tourney, secret).values()),
        )
    )


async def _command(work: Worker, asked: Inquiry) -> Reply:
    request = decode(asked.body, wire.TourneyRequest)
    before, command = await club_of(asked, request.secret), request.command

    async def judged(club: Club) -> Verdict:
        nonlocal before
        before, tourney = club, _tourney(asked, club)
        begun = await consoles.begun_in(asked, club, tourney)
        return await work(partial(decide, club, tourney, command, begun, asked.venue.rooms.world.chance))

    await save(asked, request.secret, judged, request.id)
    after = await club_of(asked)
    await consoles.follow_change(asked, before, after, asked.values["tourney"])
    if isinstance(command, wire.RevokeJudge):
        await consoles.dismiss_judge(asked, after, _tourney(asked, after), command.table)
    return done()


async def _judged_table(asked: Inquiry, secret: str) -> tuple[Club, list[Fixture]]:
    """The club as it is now, and the fixtures of the table whose secret this is."""

    def fixtures(club: Club) -> list[Fixture]:
        tourney, table = _tourney(asked, club), Query(asked, club).number("table")
        if not compare_digest(judge_key(club, tourney, table, secret), tourney.keys.get(table, "")):
            raise Refused(403, "tourney-judge")
        return [one for one in tourney.fixtures() if one.table == table]

    club = await club_of(asked)
    await consoles.collect(asked, club, fixtures(club))
    club = await club_of(asked)
    return club, fixtures(club)


async def _bench(work: Worker, asked: Inquiry) -> Reply:
    club, fixtures = await _judged_table(asked, decode(asked.body, Organiser).secret)
    states = await consoles.states_of(asked, club, fixtures)
    board = await slowly(asked, work, _reports(asked, club).board)
    return json_reply(wire.Bench(board, {one.round: states[one.id] for one in fixtures}))


async def _console(asked: Inquiry) -> Reply:
    sitting = decode(asked.body, wire.Sitting)
    club, fixtures = await _judged_table(asked, sitting.secret)
    for one in fixtures:
        if one.round == sitting.round if sitting.round else one.id not in club.games:
            return json_reply(RoomMade(await consoles.open_console(asked, club, one, sitting)))
    return json_reply(None)


def tourney_routes(work: Worker, with_tools: Worker) -> list[Route]:
    def route(path: str, methods: str, handle: Callable[[Inquiry], Awaitable[Reply]], most: int = 0) -> Route:
        whole = f"/api/clubs/{{club}}/tourneys/{{tourney}}{path}"
        return Route(whole, tuple(methods.split()), handle, largest=most)

    drawings = Drawings(with_tools)
    return [
        report_route("/tourneys", work, lambda reports, _: calendar(reports.club)),
        Route("/api/clubs/{club}/names", ("POST",), partial(_names, work)),
        route("", "GET", partial(_board, work)),
        route("/games/{game}", "GET POST", partial(_results, _game, work)),
        route("/standings/{format}", "GET POST", partial(_results, _standings_file, with_tools)),
        route("/plan", "POST", drawings.plan, PLAN_BYTES),
        route("/progress", "GET", drawings.progress),
        route("/office", "POST", partial(_office, work)),
        route("/commands", "POST", partial(_command, work)),
        route("/tables/{table}", "POST", partial(_bench, work)),
        route("/tables/{table}/console", "POST", _console),
    ]
