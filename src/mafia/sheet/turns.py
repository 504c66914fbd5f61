"""Whose turn and which step it is, as far as a game's events can say."""

from itertools import takewhile

from mafia.rules import Game, Nominations, Seat, apply
from mafia.rules import events as ev
from mafia.rules.speeches import speaking_order

Step = str
"""A phase. The revotes after the first are `revote_2`, `revote_3` and so on."""


def revote(number: int) -> Step:
    return "revote" if number == 1 else f"revote_{number}"


def revotes_called(game: Game) -> int:
    """Since the latest nominations."""
    since = takewhile(lambda event: not isinstance(event, ev.Nominated), reversed(game.history))
    return sum(isinstance(event, ev.Tied) and event.then == "revote" for event in since)


def step_of(game: Game) -> Step:
    return revote(revotes_called(game)) if game.phase == "revote" else game.phase


def _speakers(today: Game) -> list[Seat]:
    """In today's order. Nobody, once the sheet cannot say whether the player who sets it had spoken."""
    game, rules = Game.dealt(today.deal), today.rules
    order: list[Seat] = []
    for event in today.history:
        talking, game = game.phase in ("discussion", "blast"), apply(game, event)
        if isinstance(event, ev.Dawned):
            order = speaking_order(rules, game.alive, order)
        elif talking and not isinstance(event, (ev.Jailed, ev.NightFell)):
            setter = order[-1] if rules.rotation == "closer" else order[0]
            if isinstance(event, ev.Ruled) or setter not in game.alive:
                return []
        if game.silenced or isinstance(event, ev.Restarted):
            return []
    return order


def in_speaking_order(game: Game, move: Nominations) -> Nominations:
    turns = {seat: turn for turn, seat in enumerate(_speakers(game))} if game.rules.in_turn else {}
    return Nominations(tuple(sorted(move.pairs, key=lambda pair: turns.get(pair[0], 0))))
