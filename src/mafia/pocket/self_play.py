"""Rating a deck with no process to kill: one game at a time, so that it can stop after any of them."""

import asyncio
from collections.abc import Callable, Iterable, Iterator

from mafia.bots.balance import Rating, advise, rate
from mafia.bots.simulation import Tally
from mafia.rules import Deck, Role
from mafia.runtime.answers.balance import Case, Report, games_for

REST = 0.01
"""Seconds after each game, in which the bots at play are heard."""


class _MoreToPlay(Exception):
    """A game has been played, and the advice needs another."""


async def self_play(case: Case, report: Report, games: int | None = None) -> None:
    """The advice is worked out anew after each game, from those played so far."""
    wanted = games or games_for(sum(count for _, count in case.cards))
    played: dict[tuple[tuple[Role, int], ...], list[Tally]] = {}
    rated: dict[tuple[tuple[Role, int], ...], Rating] = {}

    def rating(deck: Deck) -> Rating:
        tallies = played.setdefault(key := tuple(deck.items()), [])

        def one_more(play: Callable[[range], Tally], batches: Iterable[range]) -> Iterator[Tally]:
            if (number := len(tallies)) < wanted:
                tallies.append(play(range(number, number + 1)))
                raise _MoreToPlay
            return iter(tallies)

        if key not in rated:
            rated[key] = rate(case.rules, deck, wanted, 0, one_more, case.own)
        return rated[key]

    told = 0
    while True:
        try:
            for number, advice in enumerate(advise(dict(case.cards), rating, case.own), 1):
                if number > told:
                    told = number
                    report(advice)
        except _MoreToPlay:
            await asyncio.sleep(REST)
        else:
            return
