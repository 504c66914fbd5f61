"""The requests under `/api/clubs`. Each one that writes has the organiser's secret in its body."""

from collections import Counter
from functools import partial

from mafia.club.book import Club
from mafia.club.table import Remark, read_table
from mafia.rooms.asking import Inquiry, Refused, Reply, Route, decode, json_reply
from mafia.rooms.clubs import wire
from mafia.rooms.clubs.access import club_of, done, registry_of, save, slowly, troubles
from mafia.rooms.clubs.deciding import Verdict, decide, found, id_for, is_date
from mafia.rooms.clubs.importing import plan_import
from mafia.rooms.clubs.limits import FILE_BYTES
from mafia.rooms.clubs.reading import reading_routes
from mafia.rooms.clubs.tables import new_room, room_games, rooms_of
from mafia.rooms.clubs.tourneys.consoles import latest_room
from mafia.rooms.clubs.tourneys.routes import tourney_routes
from mafia.rules import Refusal
from mafia.runtime.work import Worker

UPLOAD_BYTES = FILE_BYTES * 4 // 3 + 4096
"""A file in base64, and the rest of its request."""


async def _found(asked: Inquiry) -> Reply:
    if not asked.may_make_rooms:
        raise Refused(403, "wrong-origin")
    new = decode(asked.body, wire.NewClub)
    if isinstance(events := found(new.secret, new.name, new.season), Refusal):
        raise Refused(400, events)
    if not asked.venue.new_clubs.take(asked.address):
        raise Refused(429, "too-often")
    with troubles():
        await registry_of(asked).clubs.found(id := id_for(new.secret), events)
    return json_reply(wire.ClubMade(id))


async def _command(work: Worker, asked: Inquiry) -> Reply:
    request = decode(asked.body, wire.ClubRequest)
    await save(asked, request.secret, lambda club: work(partial(decide, club, request.command)), request.id)
    return done()


async def _check(asked: Inquiry) -> Reply:
    await club_of(asked, decode(asked.body, wire.Organiser).secret)
    return done()


async def _desk(asked: Inquiry) -> Reply:
    club = await club_of(asked, decode(asked.body, wire.Organiser).secret)
    games = [game for game in club.games.values() if game.batch]
    seasons = {game.batch: game.season for game in games}
    imports = (wire.Batch(id, n, seasons[id]) for id, n in Counter(game.batch for game in games).items())
    return json_reply(wire.Desk(await rooms_of(asked, club), tuple(imports)))


async def _delete(asked: Inquiry) -> Reply:
    club = await club_of(asked, decode(asked.body, wire.Organiser).secret)
    with troubles():
        await registry_of(asked).clubs.delete(club.id)
    return done()


async def _import(work: Worker, asked: Inquiry) -> Reply:
    file = decode(asked.body, wire.Spreadsheet)
    club = await club_of(asked, file.secret)
    if not is_date(file.date):
        raise Refused(400, "club-date")
    history = await slowly(asked, work, partial(read_table, file.data))
    if isinstance(history, Remark):
        return json_reply(wire.Preview(await work(partial(history.text, file.language))))
    preview = wire.Preview()

    async def plan(club: Club) -> Verdict:
        nonlocal preview
        if file.season not in (0, *club.seasons):
            return Refusal("club-no-season")
        preview, events = await slowly(asked, work, partial(plan_import, club, history, file))
        return events

    if file.save:
        await save(asked, file.secret, plan)
    elif isinstance(refusal := await plan(club), Refusal):
        raise Refused(400, refusal)
    return json_reply(preview)


def club_routes(work: Worker, with_tools: Worker) -> list[Route]:
    """`with_tools` does the work that needs NumPy, Fluent or the spreadsheet libraries."""
    return [
        Route("/api/clubs", ("POST",), _found),
        Route("/api/clubs/{club}/commands", ("POST",), partial(_command, work)),
        Route("/api/clubs/{club}/secret", ("POST",), _check),
        Route("/api/clubs/{club}/desk", ("POST",), _desk),
        Route("/api/clubs/{club}/delete", ("POST",), _delete),
        Route("/api/clubs/{club}/import", ("POST",), partial(_import, with_tools), largest=UPLOAD_BYTES),
        Route("/api/clubs/{club}/rooms", ("POST",), new_room),
        Route("/api/clubs/{club}/rooms/{code}", ("POST",), room_games),
        Route("/api/clubs/latest/{code}", ("POST",), latest_room),
        *reading_routes(work, with_tools),
        *tourney_routes(work, with_tools),
    ]
