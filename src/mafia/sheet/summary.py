"""A game's outcome, round by round: the whole truth, whatever was announced."""

from msgspec import Struct

from mafia.rules import Game, Seat, Winner
from mafia.rules import events as ev


class RoundSummary(Struct):
    killed: tuple[Seat, ...] = ()
    saved: tuple[Seat, ...] = ()
    check: bool | None = None
    silenced: Seat | None = None
    candidates: tuple[Seat, ...] = ()
    """The list with which the day's first vote opened."""
    jailed: Seat | None = None


class Summary(Struct, frozen=True, omit_defaults=True):
    winner: Winner | None
    alive: tuple[Seat, ...]
    rounds: tuple[RoundSummary, ...]
    removed: tuple[Seat, ...] = ()
    """In the order of their removal."""


def summarize(game: Game) -> Summary:
    rounds: list[RoundSummary] = []
    dusk = True
    for event in game.history:
        if dusk:
            rounds.append(RoundSummary())
        dusk = isinstance(event, ev.NightFell)
        match event:
            case ev.Dawned():
                rounds[-1] = RoundSummary(event.killed, event.saved, event.check, event.marks.silenced)
            case ev.Nominated(then="vote") | ev.Polled():
                rounds[-1].candidates = rounds[-1].candidates or event.candidates
            case ev.Jailed():
                rounds[-1].jailed = event.seat
    removed = tuple(out.seat for out in game.outs if out.fate == "removed")
    return Summary(game.winner, game.alive, tuple(rounds), removed)
