"""Answering `/top` and `/me` from a group's club."""

import asyncio

from mafia.host.people.seats import TELEGRAM_PREFIX
from mafia.rooms.clubs.groups import Ladder, ladder
from mafia.rooms.clubs.keeper import NoClub
from mafia.runtime.log import Damaged
from mafia.server.registry import Rooms
from mafia.server.store import StoreError
from mafia.server.telegram.api.client import Address
from mafia.server.telegram.api.markup import escape, paragraphs
from mafia.server.telegram.mail.replies import Notice
from mafia.server.telegram.sittings.groups import Groups
from mafia.server.telegram.texts import standings


async def _ladder(rooms: Rooms, club: str) -> Ladder | None:
    try:
        await rooms.post.go_round(await rooms.clubs.club(club))
        reports = rooms.clubs.reports(await rooms.clubs.club(club))
    except NoClub:
        return None
    async with rooms.clubs.slow_work:
        return await asyncio.to_thread(ladder, reports)


async def tell(groups: Groups, chat: int, to: Address, user: int | None) -> None:
    """One `user`'s results, or everyone's. Other updates must not wait for it."""
    desk, group, tongue = groups.desk, groups.by_chat.get(chat), groups.tongue_in(chat)
    try:
        found = await _ladder(desk.rooms, group.club) if group else None
    except (StoreError, Damaged):
        desk.replies.post(Notice(to, desk.words(tongue, "tg-top-unreadable")))
        return
    if found is None or not found.players:
        text = desk.words(tongue, "tg-top-empty")
    elif user is None:
        text = standings.top(tongue, found, desk.at)
    elif one := next((one for one in found.players if one.account == f"{TELEGRAM_PREFIX}{user}"), None):
        text = standings.me(tongue, found, one)
    else:
        text = desk.words(tongue, "tg-me-empty")
    heading = f"<i>{escape(group.title)}</i>" if group and to.chat != chat else ""
    desk.replies.post(Notice(to, paragraphs(heading, text)))
