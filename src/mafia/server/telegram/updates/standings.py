"""Answering `/top` and `/me` from a group's club."""

import asyncio
from typing import NamedTuple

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


class Query(NamedTuple):
    chat: int
    to: Address
    user: int | None
    """Whose results. None: everyone's."""


async def _ladder(rooms: Rooms, club: str) -> Ladder | None:
    try:
        await rooms.post.go_round(await rooms.clubs.club(club))
        reports = rooms.clubs.reports(await rooms.clubs.club(club))
    except NoClub:
        return None
    async with rooms.clubs.slow_work:
        return await asyncio.to_thread(ladder, reports)


def ask(groups: Groups, query: Query, update: int | str) -> None:
    """Other updates must not wait for the answer, so the question is stored until it has one."""
    groups.desk.memory.keep(f"asked/{update}", query)
    groups.desk.tasks.start(_answer(groups, query, f"asked/{update}"))


async def restore(groups: Groups) -> None:
    for update, query in (await groups.desk.memory.read("asked", Query)).items():
        ask(groups, query, update)


async def _answer(groups: Groups, query: Query, key: str) -> None:
    await groups.desk.introduced.wait()
    text = await _text(groups, *query)
    groups.desk.memory.keep(key, None)
    groups.desk.replies.post(Notice(query.to, text))


async def _text(groups: Groups, chat: int, to: Address, user: int | None) -> str:
    desk, group, tongue = groups.desk, groups.by_chat.get(chat), groups.tongue_in(chat)
    try:
        found = await _ladder(desk.rooms, group.club) if group else None
    except (StoreError, Damaged):
        return desk.words(tongue, "tg-top-unreadable")
    if found is None or not found.players:
        text = desk.words(tongue, "tg-top-empty")
    elif user is None:
        text = standings.top(tongue, found, desk.at)
    elif one := next((one for one in found.players if one.account == f"{TELEGRAM_PREFIX}{user}"), None):
        text = standings.me(tongue, found, one)
    else:
        text = desk.words(tongue, "tg-me-empty")
    heading = f"<i>{escape(group.title)}</i>" if group and to.chat != chat else ""
    return paragraphs(heading, text)
