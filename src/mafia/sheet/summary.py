"""A game's outcome, round by round: the whole truth, whatever was announced."""

from msgspec import Struct

from mafia.rules import Game, Role, Seat, Winner, apply
from mafia.rules import events as ev
from mafia.sheet.moments import changes_of, gone_between

CHECKER = "detective"
"""The tag of the card whose answer is a round's `check`."""


class Change(Struct, frozen=True):
    seat: Seat
    card: Role


class RoundSummary(Struct, omit_defaults=True):
    killed: tuple[Seat, ...]
    saved: tuple[Seat, ...]
    check: bool | None
    silenced: Seat | None
    candidates: tuple[Seat, ...]
    """The list with which the day's first vote opened."""
    jailed: Seat | None
    """The first of `voted_out`."""
    findings: tuple[ev.Finding, ...]
    voted_out: tuple[Seat, ...]
    taken: tuple[Seat, ...] = ()
    """Put out by a card's power by day, in order."""
    struck: tuple[Seat, ...] = ()
    """Killed by day by the host's ruling, in order."""
    changes: tuple[Change, ...] = ()
    """The cards that players have become, in order. A host's correction is none."""


class Summary(Struct, frozen=True, omit_defaults=True):
    winner: Winner | None
    winners: tuple[Seat, ...]
    alive: tuple[Seat, ...]
    rounds: tuple[RoundSummary, ...]
    removed: tuple[Seat, ...] = ()
    """In the order of their removal."""


def _note_night(round: RoundSummary, dusk: Game, dawn: ev.Dawned) -> None:
    round.killed, round.saved, round.findings = dawn.killed, dawn.saved, dawn.findings
    round.silenced = min(dawn.under("silent"), default=None)
    for seat, _, id in dawn.actions:
        card = dusk.card(seat)
        if round.check is None and CHECKER in card.tags and (one := card.ability(id)) and one.checks:
            round.check = next((bool(found.answer) for found in dawn.findings if found.seat == seat), None)


def summarize(game: Game) -> Summary:
    rounds: list[RoundSummary] = []
    before = Game.dealt(game.deal)
    for event in game.history:
        if len(rounds) < before.round and not isinstance(event, ev.Named):
            rounds.append(RoundSummary((), (), None, None, (), None, (), ()))
        round, after = rounds[-1], apply(before, event)
        match event:
            case ev.Dawned():
                _note_night(round, before, event)
            case ev.Nominated(then="vote") | ev.Polled():
                round.candidates = round.candidates or event.candidates
            case ev.Jailed():
                round.voted_out = tuple(sorted((*round.voted_out, event.seat)))
                round.jailed = round.voted_out[0]
            case ev.Shown():
                round.taken += gone_between(before, after)
            case ev.Decreed():
                round.struck += gone_between(before, after)
        if changes := changes_of(before, event, after):
            round.changes += tuple(Change(*change) for change in changes)
        before = after
    removed = tuple(out.seat for out in game.outs if out.fate == "removed")
    return Summary(game.winner, game.winners, game.alive, tuple(rounds), removed)
