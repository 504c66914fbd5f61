"""The rooms of a tournament's fixtures: one each, which its table's judge runs."""

import asyncio
import secrets
from collections.abc import Iterable
from contextlib import closing, suppress

from msgspec.structs import replace

from mafia.club.book import Club, Event, Fixture, Link, Tourney, ev
from mafia.host import Event as RoomEvent
from mafia.host import Room
from mafia.host import commands as cmd
from mafia.host.people.backing import FOUNDER
from mafia.host.people.names import NAME_LENGTH, letters
from mafia.host.settings import Heading
from mafia.host.staging import first_settings
from mafia.host.state import Member
from mafia.host.state import ev as room_ev
from mafia.rooms.asking import Inquiry, Refused, Reply, json_reply
from mafia.rooms.clubs.access import club_of, registry_of, save, troubles
from mafia.rooms.clubs.reports import RULEBOOK
from mafia.rooms.clubs.tables import make_room
from mafia.rooms.clubs.tourneys.wire import Sitting, State
from mafia.rooms.clubs.wire import ClubRoom
from mafia.rooms.reading import any_room
from mafia.rooms.registry import PATIENCE
from mafia.rooms.venue import web_key
from mafia.runtime.log import Damaged, Saved
from mafia.runtime.wire import Request, RoomMade


async def _saved(asked: Inquiry, club: Club, fixture: str) -> Saved | None:
    with troubles(), suppress(Damaged):
        link = club.links.get(fixture)
        saved = link and await asked.venue.rooms.saved(link.code)
        if saved and (saved.room.club, saved.room.link) == (club.id, fixture):
            return saved
    return None


async def states_of(asked: Inquiry, club: Club, fixtures: Iterable[Fixture]) -> dict[str, State]:
    async def state(fixture: str) -> State:
        if fixture in club.games:
            return "done"
        if (saved := await _saved(asked, club, fixture)) is None:
            return "waiting"
        return "seated" if saved.room.in_lobby else "playing"

    return {one.id: await state(one.id) for one in fixtures}


async def begun_in(asked: Inquiry, club: Club, tourney: Tourney | None) -> set[str]:
    states = await states_of(asked, club, tourney.fixtures() if tourney else ())
    return {id for id, state in states.items() if state in ("playing", "done")}


async def collect(asked: Inquiry, club: Club, fixtures: Iterable[Fixture]) -> None:
    """Take in the results that are still on their way, or that a crash kept back."""
    for one in fixtures:
        if one.id not in club.games and (saved := await _saved(asked, club, one.id)) and saved.room.records:
            await registry_of(asked).post.catch_up(saved)


async def _tell(asked: Inquiry, room: Room, command: cmd.Command) -> None:
    """In the console's name. Raises `Refused` if the room does not answer."""
    request = Request(secrets.token_hex(12), command)
    key = room.members[FOUNDER].key or ""
    with closing(await asked.venue.rooms.connect(room.code, key, address=asked.address)) as line:
        line.send(request)
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                async for update in line:
                    for ack in update.acks:
                        if ack.id == request.id and not (ack.refusal and ack.refusal.code == "not-saved"):
                            return
        if not (line.bye and line.bye.reason in ("shut", "no-room")):
            raise Refused(503, "not-saved")


def _guests(club: Club, fixture: Fixture) -> list[Member]:
    names = (letters(club.person(id).name) for id in fixture.players)
    short = (name if len(name) <= NAME_LENGTH else [*name[: NAME_LENGTH - 1], "…"] for name in names)
    return [Member(id, "".join(name), "guest") for id, name in enumerate(short, FOUNDER + 1)]


async def _name_guests(asked: Inquiry, club: Club, fixture: Fixture, room: Room) -> None:
    for guest in _guests(club, fixture) if room.in_lobby else ():
        if room.members[guest.id].name != guest.name:
            await _tell(asked, room, cmd.Rename(guest.id, guest.name))


def _links_at(club: Club, fixture: Fixture) -> list[Link]:
    """The rooms of this fixture's table, in the order in which they were opened."""
    ids = (one.id for one in club.tourneys[fixture.tourney].fixtures() if one.table == fixture.table)
    return sorted((club.links[id] for id in ids if id in club.links), key=lambda link: link.made)


async def latest_room(asked: Inquiry) -> Reply:
    """Where the table of a fixture's room plays now, for its overlay to follow. Null for any other room."""
    if (room := await any_room(asked)) and room.fixture:
        with troubles():
            club = await registry_of(asked).clubs.club(room.club)
        if (fixture := club.fixture(room.link)) and (links := _links_at(club, fixture)):
            return json_reply(RoomMade(links[-1].code))
    return json_reply(None)


async def _move_broadcast(asked: Inquiry, fixture: Fixture, token: str) -> None:
    """Only the latest room shows it cards, so that is where it is revoked."""
    club = await club_of(asked)
    *earlier, latest = [await _saved(asked, club, link.id) for link in _links_at(club, fixture)] or [None]
    for saved in earlier:
        if saved and latest and saved.room.stream == web_key(saved.room.code, token):
            await _tell(asked, latest.room, cmd.ShareCards(token))
            await _tell(asked, saved.room, cmd.RevokeCards())


async def open_console(asked: Inquiry, club: Club, fixture: Fixture, sitting: Sitting) -> str:
    """Give the code of the fixture's room, whose console is now the asker's device."""
    code = await _take_console(asked, club, fixture, sitting)
    if sitting.overlay:
        await _move_broadcast(asked, fixture, sitting.overlay)
    return code


async def _take_console(asked: Inquiry, club: Club, fixture: Fixture, sitting: Sitting) -> str:
    tourney = club.tourneys[fixture.tourney]
    if saved := await _saved(asked, club, fixture.id):
        await _name_guests(asked, club, fixture, saved.room)
        await _tell(asked, saved.room, cmd.PassConsole(sitting.token))
        return saved.room.code
    if fixture.id in club.games:
        raise Refused(400, "tourney-played")
    if lost := club.links.get(fixture.id):

        async def forget(now: Club) -> list[Event]:
            return [ev.Unlinked(lost.id)] if now.links.get(lost.id) == lost else []

        await save(asked, None, forget)
        club = await club_of(asked)
    judge = "".join(tourney.judges[fixture.table - 1 : fixture.table])
    settings = replace(
        first_settings("console", sitting.language).by_the_book(RULEBOOK),
        rules=tourney.rules,
        scoring=tourney.scoring,
        title=tourney.name,
        heading=Heading(str(fixture.table), str(fixture.round), judge),
    )
    first: list[RoomEvent] = [
        room_ev.Configured(settings),
        room_ev.Affiliated(club.id, fixture.id, tourney.scoring, fixture=True),
        *map(room_ev.Seated, _guests(club, fixture)),
        # Whoever guessed an open room's number would see its points.
        room_ev.Locked(tourney.hidden),
    ]
    new = ClubRoom(
        sitting.secret, fixture.id, "console", sitting.token, sitting.language, None, sitting.offset
    )
    return await make_room(asked, club, new, tourney.id, lambda: first)


async def dismiss_judge(asked: Inquiry, club: Club, tourney: Tourney, table: int) -> None:
    """No device has the table's consoles, or sees their cards, until one comes with the new link."""
    for fixture in tourney.fixtures():
        if fixture.table == table and (saved := await _saved(asked, club, fixture.id)):
            if saved.room.stream:
                await _tell(asked, saved.room, cmd.RevokeCards())
            await _tell(asked, saved.room, cmd.PassConsole(secrets.token_hex(16)))


async def follow_change(asked: Inquiry, before: Club, after: Club, id: str) -> None:
    """Bring the rooms that are open into line with a tournament that has changed."""
    old, new = before.tourneys.get(id), after.tourneys.get(id)
    fixtures = {one.id: one for one in new.fixtures()} if new else {}
    hides = bool(old and new and new.hidden > old.hidden)
    for was in old.fixtures() if old else ():
        now = fixtures.get(was.id) if was.id in after.links else None
        if (now != was or hides) and (saved := await _saved(asked, before, was.id)):
            if now is None:
                await _tell(asked, saved.room, cmd.Shut())
            elif now != was:
                await _name_guests(asked, after, now, saved.room)
            if now and hides:
                await _tell(asked, saved.room, cmd.Lock(True))
