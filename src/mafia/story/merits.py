"""What each player did in a game, counted from effects and never from cards' names."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from mafia.host.state.room import Record
from mafia.rules import TOWN, Game, Pair, Seat
from mafia.rules import events as ev
from mafia.rules.effects import Guard
from mafia.sheet.night import saviour_of
from mafia.story.beats import Beat, beats_of

Merit = Literal[
    "champion", "alone", "saves", "finds", "unbeaten", "intuition", "aim", "disguise", "comeback", "accuser",
    "lucky", "first-out", "persuader", "survivor", "team", "wins", "answers", "care", "trusted",
    "versatile", "owl", "visited", "majority", "dissent", "spotlight", "faithful", "rounds", "guest",
]  # fmt: skip
Deed = tuple[Seat, Merit, bool]
"""One chance of a merit, and whether it was taken."""


def _aimed(merit: Merit, game: Game, pairs: Iterable[Pair]) -> Iterator[Deed]:
    return ((who, merit, game.team(whom) != TOWN) for who, whom in pairs if game.card(who).of_town)


def _by_night(beat: Beat, dawn: ev.Dawned) -> Iterator[Deed]:
    game = beat.dusk
    yield from _aimed("intuition", game, ((guess.seat, guess.suspect) for guess in beat.guesses))
    yield from ((finding.seat, "answers", True) for finding in dawn.findings)
    # A power with two targets is one move.
    yield from ((actor, "owl", True) for actor, _ in {(actor, id) for actor, _, id in dawn.actions})
    visits = [visit for visit in beat.visits if visit.actor != visit.target and not visit.blocker]
    for visit in visits:
        if visit.checks and visit.card.of_town:
            yield visit.actor, "finds", bool(visit.answer) and game.card(visit.target).gang
    for seat in {visit.actor for visit in visits if type(visit.ability.effect) is Guard}:
        yield seat, "care", True
    for seat in {visit.target for visit in visits} & {*game.alive}:
        yield seat, "visited", True
    for seat in dawn.saved:
        yield seat, "lucky", True
        if (guard := saviour_of(game, dawn, seat)) and guard.actor != seat:
            yield guard.actor, "saves", True


def _by_vote(game: Game, voted: ev.Voted, end: Game) -> Iterator[Deed]:
    yield from _aimed("aim", game, voted.pairs)
    counts = dict(voted.counts)
    most = max(counts.values(), default=0)
    for who, whom in voted.pairs:
        yield who, "majority", counts.get(whom) == most
        yield who, "dissent", counts.get(whom) != most
    gone = {out.seat for out in end.outs if out.round == game.round}
    for seat in game.alive if most else ():
        against = counts.get(seat, 0)
        yield seat, "trusted", not against
        yield seat, "spotlight", against > 0
        yield seat, "persuader", against > 1 and seat not in gone


def _at_the_end(game: Game, beats: Iterable[Beat]) -> Iterator[Deed]:
    leavers = ([out.seat for out in beat.outs if out.fate != "removed"] for beat in beats)
    for seat in next(filter(None, leavers), ()):
        yield seat, "first-out", True
    for seat in game.seats:
        yield seat, "survivor", seat in game.alive
        yield seat, "disguise", seat in game.alive and game.team(seat) != TOWN
        if seat in game.winners:
            alone = game.card(seat).wins != "team" or game.members(game.team(seat)) == (seat,)
            yield seat, "alone", alone
            yield seat, "team", not alone and seat not in game.alive


def _deeds(record: Record) -> Iterator[Deed]:
    beats = beats_of(record.game, record.guesses)
    for beat in beats:
        if dawn := beat.dawn:
            yield from _by_night(beat, dawn)
            yield from ((seat, "rounds", True) for seat in beat.after.alive)
        for game, event in beat.moments:
            if isinstance(event, ev.Voted):
                yield from _by_vote(game, event, record.game)
            elif isinstance(event, ev.Nominated):
                yield from _aimed("accuser", game, event.pairs)
    yield from _at_the_end(record.game, beats)


def deeds_in(record: Record) -> dict[Seat, Counter[tuple[Merit, bool]]]:
    """The record does not tell a bot's moves from those of the person it stood in for, so neither has any."""
    deeds: dict[Seat, Counter[tuple[Merit, bool]]] = {seat: Counter() for seat in record.game.seats}
    for seat, merit, taken in _deeds(record):
        deeds[seat][merit, taken] += seat not in record.stood_in
    return deeds
