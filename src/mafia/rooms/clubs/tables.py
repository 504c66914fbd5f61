"""A club's rooms: making one that sends its games, and taking games from any other."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from mafia.club.book import Club, Event, Link, ev
from mafia.host import Event as RoomEvent
from mafia.host.staging import STAGINGS, first_settings
from mafia.host.state.events import Affiliated, Configured
from mafia.rooms.asking import Inquiry, Refused, Reply, decode, json_reply
from mafia.rooms.clubs.access import club_of, save, troubles
from mafia.rooms.clubs.played import entered, results_in
from mafia.rooms.clubs.post import RECENT
from mafia.rooms.clubs.wire import ClubRoom, LinkedRoom, RoomGame, RoomGames
from mafia.rooms.reading import room_of
from mafia.rooms.venue import web_key
from mafia.runtime.log import Damaged
from mafia.runtime.wire import RoomMade, Visitor


async def make_room(
    asked: Inquiry, club: Club, new: ClubRoom, tag: str = "", more: Callable[[], Sequence[RoomEvent]] = tuple
) -> str:
    """Give the code of the room for the link `new.id`, making it if there is none. The caller asks who may.

    Its games get the `tag`, and its log begins with `more`.
    """
    venue = asked.venue
    if link := club.links.get(new.id):
        return link.code
    if not asked.may_make_rooms:
        raise Refused(403, "wrong-origin")
    if STAGINGS[new.way].run_by == "group":
        raise Refused(400, "bad-request")
    if not venue.new_rooms.take(asked.address):
        raise Refused(429, "too-often")
    settings = first_settings(new.way, new.language)
    scoring = club.seasons[club.current].scoring
    settings = replace(settings, scoring=scoring).by_the_book(new.preset) if new.preset else settings
    first = (Configured(settings), Affiliated(club.id, new.id, scoring), *more())
    # The room comes first: if the club never hears of it, it is one more lobby that expires.
    with troubles():
        code = await venue.rooms.create(new.way, lambda code: web_key(code, new.token), new.language, first)

    async def decide(now: Club) -> list[Event]:
        return (
            []
            if new.id in now.links
            else [ev.Linked(Link(new.id, code, venue.rooms.world.now(), new.offset, tag))]
        )

    await save(asked, None, decide)
    return (await club_of(asked)).links[new.id].code


async def new_room(asked: Inquiry) -> Reply:
    new = decode(asked.body, ClubRoom)
    return json_reply(RoomMade(await make_room(asked, await club_of(asked, new.secret), new)))


async def rooms_of(asked: Inquiry, club: Club) -> tuple[LinkedRoom, ...]:
    """The latest that still exist. A tournament's are its judges', and are on its own page."""
    found, own = [], [link for link in club.links.values() if link.tag not in club.tourneys]
    for link in own[: -RECENT - 1 : -1]:
        with troubles(), suppress(Damaged):
            if (room := await asked.venue.rooms.room(link.code)) and room.link == link.id:
                found.append(LinkedRoom(link.id, link.code, link.made, len(link.sent)))
    return tuple(found)


async def room_games(asked: Inquiry) -> Reply:
    wanted = decode(asked.body, RoomGames)
    await club_of(asked, wanted.secret)
    room = await room_of(asked._replace(body=msgspec.json.encode(Visitor(wanted.token))))
    if room is None:
        raise Refused(404, "club-no-room")
    results = results_in(room, wanted.offset)
    if not results.keys() >= set(wanted.games):
        raise Refused(404, "club-no-game")

    async def decide(club: Club) -> list[Event]:
        return entered(
            club, {id: one for id, one in results.items() if id in wanted.games and id not in club.games}
        )

    if wanted.games:
        await save(asked, wanted.secret, decide)
    counted = (await club_of(asked)).games
    return json_reply(
        [
            RoomGame(id, one.date, one.winner, tuple(line.player for line in one.seats), id in counted)
            for id, one in results.items()
        ]
    )
