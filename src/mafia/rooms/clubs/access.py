"""What each route of a club begins with: finding the club, asking for the secret, and saving."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from hmac import compare_digest
from typing import cast

from mafia.club.book import Club
from mafia.rooms.asking import Inquiry, Refused, Reply, json_reply
from mafia.rooms.clubs.deciding import Verdict, key_of
from mafia.rooms.clubs.keeper import Decide, NoClub
from mafia.rooms.clubs.registry import ClubRegistry
from mafia.rooms.clubs.reports import Reports
from mafia.runtime.log import Damaged
from mafia.runtime.storage import StoreError
from mafia.runtime.work import T, Worker


@contextmanager
def troubles() -> Iterator[None]:
    try:
        yield
    except NoClub:
        raise Refused(404, "club-missing") from None
    except Damaged:
        raise Refused(500, "club-damaged") from None
    except StoreError:
        raise Refused(503, "not-saved") from None


def registry_of(asked: Inquiry) -> ClubRegistry:
    """An edition that has these routes has such a registry."""
    return cast(ClubRegistry, asked.venue.rooms)


def check_secret(club: Club, secret: str) -> None:
    if not compare_digest(club.key, key_of(club.id, secret)):
        raise Refused(403, "club-secret")


async def club_of(asked: Inquiry, secret: str | None = None) -> Club:
    """The club that the path's `{club}` names, with all that its rooms have finished."""
    rooms, id = registry_of(asked), asked.values["club"]
    with troubles():
        await rooms.post.go_round(await rooms.clubs.club(id))
        club = await rooms.clubs.club(id)
    if secret is not None:
        check_secret(club, secret)
    return club


async def slowly(asked: Inquiry, work: Worker, job: Callable[[], T]) -> T:
    async with registry_of(asked).clubs.slow_work:
        return await work(job)


async def reported(asked: Inquiry, work: Worker, club: Club, report: Callable[[Reports], T]) -> T:
    return await slowly(asked, work, partial(report, registry_of(asked).clubs.reports(club)))


async def save(asked: Inquiry, secret: str | None, decide: Decide, request: str = "") -> None:
    """Raises `Refused`. With no `secret`, it is for `decide` to know who may."""

    async def guarded(club: Club) -> Verdict:
        if secret is not None:
            check_secret(club, secret)
        return await decide(club)

    if not asked.venue.club_changes.take(asked.address):
        raise Refused(429, "too-often")
    with troubles():
        if refusal := await registry_of(asked).clubs.write(asked.values["club"], guarded, request):
            raise Refused(400, refusal)


def done() -> Reply:
    return json_reply({})
