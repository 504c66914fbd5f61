"""Making or changing a tournament. Its seating is slow, so it goes step by step and tells its progress."""

import asyncio
import re
from collections.abc import Generator
from functools import partial

from msgspec.structs import replace

from mafia.club.book import Club, Event
from mafia.club.seating import Demands, Seating, seating_steps
from mafia.rooms.asking import Inquiry, Refused, Reply, decode, json_reply
from mafia.rooms.clubs.access import club_of, save, slowly
from mafia.rooms.clubs.tourneys import wire
from mafia.rooms.clubs.tourneys.consoles import begun_in, follow_change
from mafia.rooms.clubs.tourneys.planning import Planner, Unplannable
from mafia.rules import Refusal
from mafia.runtime.work import Worker

ID = re.compile(r"[a-z0-9]{4,16}")


def _step(steps: Generator[float, None, Seating | Refusal]) -> float | Seating | Refusal:
    try:
        return next(steps)
    except StopIteration as end:
        outcome: Seating | Refusal = end.value
        return outcome


class Drawings:
    def __init__(self, work: Worker) -> None:
        self._work = work
        self._shares: dict[tuple[str, str], float] = {}

    async def progress(self, asked: Inquiry) -> Reply:
        """From 0 to 1. It is 0 too on a server that is not doing the work."""
        return json_reply(self._shares.get((asked.values["club"], asked.values["tourney"]), 0))

    async def _draw(self, asked: Inquiry, demands: Demands) -> Seating | Refusal:
        key = asked.values["club"], asked.values["tourney"]
        steps = seating_steps(replace(demands, seed=asked.venue.rooms.world.chance.getrandbits(63)))
        try:
            while isinstance(share := await slowly(asked, self._work, partial(_step, steps)), float):
                self._shares[key] = share
                # Where the worker is the loop itself, this is everybody else's turn.
                await asyncio.sleep(0)
            return share
        finally:
            self._shares.pop(key, None)

    async def plan(self, asked: Inquiry) -> Reply:
        order, id = decode(asked.body, wire.Planning), asked.values["tourney"]
        if not ID.fullmatch(id):
            raise Refused(400, "bad-request")
        before = await club_of(asked, order.secret)

        async def planner(club: Club) -> Planner:
            begun = await begun_in(asked, club, club.tourneys.get(id))
            return await self._work(partial(Planner, club, id, order.plan, begun, order.redraw))

        async def decide(club: Club) -> list[Event]:
            nonlocal before
            before, now = club, await planner(club)
            if now.demands != first.demands:
                raise Unplannable(Refusal("tourney-changed"))
            return now.events(drawn.rounds if isinstance(drawn, Seating) else ())

        try:
            first = await planner(before)
            drawn = await self._draw(asked, first.demands) if first.demands else None
            if isinstance(drawn, Refusal):
                raise first.explained(drawn)
            await save(asked, order.secret, decide, order.id)
        except Unplannable as cannot:
            return json_reply(wire.Planned(cannot.obstacle))
        await follow_change(asked, before, await club_of(asked), id)
        return json_reply(wire.Planned())
