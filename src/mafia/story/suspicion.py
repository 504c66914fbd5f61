"""How much of the table points at each player, from votes, statements and the night's guesses."""

from collections.abc import Iterator, Sequence

from mafia.rules import Game, Pair, Seat
from mafia.rules import events as ev
from mafia.story.beats import Beat

SURE, WARY, CLEARED = 1.0, 0.6, 0.0
FADING = 0.5
"""What is left of a suspicion in the next round."""


def opinions_in(beat: Beat) -> Iterator[tuple[Pair, float]]:
    for guess in beat.guesses:
        yield (guess.seat, guess.suspect), WARY
    for said in beat.statements:
        if said.kind == "check":
            yield (said.seat, said.target), SURE if said.mafia else CLEARED
        elif said.kind in ("suspect", "trust"):
            yield (said.seat, said.target), WARY if said.kind == "suspect" else CLEARED
    for game, event in beat.moments:
        if isinstance(event, (ev.Nominated, ev.Polled, ev.Voted)):
            yield from ((pair, SURE if isinstance(event, ev.Voted) else WARY) for pair in event.pairs)
        elif isinstance(event, ev.Confirmed):
            yield from (((voter, seat), WARY) for voter in event.yes for seat in game.candidates)
        elif isinstance(event, ev.Named):
            yield from (((event.seat, seat), WARY) for seat in event.named)


def suspicion(game: Game, beats: Sequence[Beat]) -> dict[Seat, list[int]]:
    """Percentages by seat, one for each beat that the player lived to see."""
    levels: dict[Seat, list[int]] = {seat: [] for seat in range(1, len(game.roles) + 1)}
    held: dict[Pair, float] = {}
    hands: dict[Seat, float] = {}
    for beat in beats:
        if beat.kind == "night":
            held = {pair: weight * FADING for pair, weight in held.items()}
            hands = {seat: count * FADING for seat, count in hands.items()}
        for pair, weight in opinions_in(beat):
            held[pair] = weight and max(weight, held.get(pair, 0))
        for voted in beat.events(ev.Voted):
            if voted.by_totals:
                hands |= {seat: max(count, hands.get(seat, 0)) for seat, count in voted.counts}
        alive = beat.before.alive
        for seat in alive:
            named = sum(held.get((other, seat), 0) for other in alive if other != seat)
            levels[seat].append(min(100, round(100 * max(named, hands.get(seat, 0)) / (len(alive) - 1))))
    return levels
