"""A Telegram group's club. It has no organiser: its rooms write to it, and the group reads it."""

import secrets
from collections import Counter
from typing import NamedTuple

from mafia.club import Scoring, Standing
from mafia.club.book import Club, Event, Link, Season, ev
from mafia.host.people.seats import TELEGRAM_PREFIX
from mafia.host.state.events import Affiliated
from mafia.rooms.clubs.keeper import NoClub
from mafia.rooms.clubs.registry import ClubRegistry
from mafia.rooms.clubs.reports import ALL_TIME, Reports
from mafia.rules import Role, Winner
from mafia.runtime.storage import CLUB


class Placed(NamedTuple):
    place: int
    account: str
    standing: Standing


class Ladder(NamedTuple):
    players: list[Placed]
    """By wins, then by fewer games. Equals share a place."""
    sides: Counter[Winner]
    faces: dict[Role, str]
    """The names of the group's own cards."""


def new_club_id() -> str:
    return CLUB + secrets.token_hex(8)


def affiliation(club: str) -> Affiliated:
    """For a new room. The club hears of it only after a game, so an idle table leaves no trace."""
    return Affiliated(club, secrets.token_hex(8), Scoring())


async def enrol(rooms: ClubRegistry, code: str, name: str) -> None:
    """Have a room's games go to its club. Again, it changes nothing. Raises `Damaged` or a `StoreError`."""
    saved = await rooms.saved(code)
    if saved is None or not (room := saved.room).club:
        return

    async def link(club: Club) -> list[Event]:
        return [] if room.link in club.links else [ev.Linked(Link(room.link, code, rooms.world.now()))]

    try:
        await rooms.clubs.club(room.club)
    except NoClub:
        # No secret's hash is empty, so nobody can act as its organiser.
        first = ev.Founded(room.club, name, ""), ev.SeasonSet(Season(1, "1", Scoring()), True)
        await rooms.clubs.found(room.club, first)
    await rooms.clubs.write(room.club, link)
    await rooms.post.catch_up(saved)


def ladder(reports: Reports) -> Ladder:
    """It is slow, and belongs on a worker."""
    accounts = {person.name: person.account for person in reports.club.people.values()}
    people = [one for one in reports.table(ALL_TIME) if accounts[one.player].startswith(TELEGRAM_PREFIX)]
    places: dict[tuple[int, int], int] = {}
    placed = [
        Placed(places.setdefault((one.wins, one.games), at), accounts[one.player], one)
        for at, one in enumerate(sorted(people, key=lambda one: (-one.wins, one.games, one.player)), 1)
    ]
    return Ladder(placed, Counter(game.result.winner for game in reports.games), reports.info.faces)
