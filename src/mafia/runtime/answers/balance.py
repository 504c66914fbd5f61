"""The lobby's advice on a deck. The chances come at once, and the bots' verdict when they have played."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import lru_cache, partial

from msgspec import Struct

from mafia.bots.balance import Advice, BalanceAnswer, BalanceQuery
from mafia.bots.chance import chance
from mafia.rules import Card, HouseRules, Refusal, Role, Winner, fill_deck, own_cards, refuse_deck
from mafia.runtime.faults import logger
from mafia.runtime.work import Worker, on_the_loop

MOST_WAITING = 16
MOST_KEPT = 512
PATIENCE = 4.0
"""Seconds after which a deck that nobody asks about any more is dropped, even in mid-play."""
LONGEST_RUN = 120.0
REST = 60.0
"""Seconds for which a run that was cut short is not tried again."""


class Case(Struct, frozen=True):
    rules: HouseRules
    cards: tuple[tuple[Role, int], ...]
    own: tuple[Card, ...] = ()


class Appraisal(Struct, frozen=True):
    advice: Advice | None = None
    pending: bool = True
    """The bots have more to add."""
    cut_at: float | None = None


Report = Callable[[Advice], None]
Play = Callable[[Case, Report], Awaitable[None]]
"""Has bots play a deck, and reports each advice. It is cancelled when nobody waits for it."""


def games_for(players: int) -> int:
    """A few seconds of self-play for a deck of a usual size."""
    return max(12, min(150, 170_000 // players**3))


@lru_cache(maxsize=MOST_KEPT)
def _chance(case: Case) -> dict[Winner, float]:
    return chance(case.rules, dict(case.cards), case.own)


class Adviser:
    """Answers at once with what it has. A page asks again while `pending`."""

    def __init__(
        self, play: Play, work: Worker = on_the_loop, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._play, self._worker, self._now = play, work, now
        self._known: dict[Case, Appraisal] = {}
        self._asked: dict[Case, float] = {}
        """When each waiting deck was last asked about."""
        self._task: asyncio.Task[None] | None = None

    async def answer(self, query: BalanceQuery) -> BalanceAnswer | Refusal:
        if isinstance(own := own_cards(query.own), Refusal):
            return own
        if refusal := refuse_deck(query.deck, own):
            return refusal
        case = Case(query.rules, tuple(fill_deck(query.deck, sum(query.deck.values())).items()), own)
        odds = await self._worker(partial(_chance, case))
        found = self._known.get(case, Appraisal())
        if found.cut_at is not None and self._now() - found.cut_at >= REST:
            found = self._known[case] = Appraisal(found.advice)
        if found.pending:
            self._queue(case)
        return BalanceAnswer(odds, found.advice, found.pending, found.cut_at is not None)

    def _queue(self, case: Case) -> None:
        self._asked = {other: when for other, when in self._asked.items() if self._is_wanted(other)}
        if case in self._asked or len(self._asked) < MOST_WAITING:
            self._asked[case] = self._now()
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())

    def _is_wanted(self, case: Case) -> bool:
        return case in self._asked and self._now() - self._asked[case] < PATIENCE

    async def _work(self) -> None:
        while case := next(filter(self._is_wanted, self._asked), None):
            started = self._now()
            run = asyncio.ensure_future(self._play(case, partial(self._hear, case)))
            try:
                while not run.done() and self._is_wanted(case) and self._now() - started < LONGEST_RUN:
                    await asyncio.wait([run], timeout=0.5)
            finally:
                run.cancel()
            if run.done() or self._is_wanted(case):
                advice = self._known.get(case, Appraisal()).advice
                finished = run.done() and not run.exception() and advice
                if not finished:
                    logger.warning("The bots could not finish rating a deck.")
                self._keep(case, Appraisal(advice, False, None if finished else self._now()))
            self._asked.pop(case, None)

    def _hear(self, case: Case, advice: Advice) -> None:
        self._keep(case, Appraisal(advice))
        # The owner who takes a suggestion should not wait for the same games again.
        for other in advice.fairer:
            suggested = Case(case.rules, tuple(other.deck.items()), case.own)
            if suggested not in self._known:
                known = Advice(other.deck, other.chance, other.bots, other.is_fair, ())
                self._keep(suggested, Appraisal(known, pending=not other.is_fair))

    def _keep(self, case: Case, found: Appraisal) -> None:
        self._known[case] = found
        if len(self._known) > MOST_KEPT:
            del self._known[next(iter(self._known))]
