"""Awards. Each needs its evidence in the record, so a game may have none."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from mafia.rules import FILLER, TOWN, Card, Game, Pair, Seat
from mafia.rules import events as ev
from mafia.sheet.night import saviour_of
from mafia.story.beats import Beat
from mafia.story.model import Award
from mafia.story.suspicion import opinions_in
from mafia.story.teller import StoryTeller

MOST_SHARING = 3
UNSUSPECTED = 25
"""The most suspicion, in per cent, with which a player still counts as unsuspected."""

Found = Iterator[tuple[str, Sequence[Seat], dict[str, str | int]]]


def _best_aim(code: str, aims: Iterable[tuple[Game, Pair]]) -> Found:
    """The town players who pointed at killers most often, and at their own least."""
    by_town = [(who, game.team(whom) != TOWN) for game, (who, whom) in aims if game.card(who).of_town]
    tries = Counter(who for who, _ in by_town)
    hits = Counter(who for who, hit in by_town if hit)
    marks = {seat: (count, -tries[seat]) for seat, count in hits.items() if 2 * count >= tries[seat]}
    best = sorted(seat for seat, mark in marks.items() if mark == max(marks.values()))
    if best:
        yield code, best, {"hits": hits[best[0]], "tries": tries[best[0]]}


def _finds(beats: Sequence[Beat]) -> list[tuple[Seat, Seat, Card]]:
    """The town's checks that found a gang's member: who, whom, and the card that was found."""
    return [
        (visit.actor, visit.target, found)
        for beat in beats
        for visit in beat.visits
        if visit.checks
        and visit.answer
        and visit.card.of_town
        and (found := beat.dusk.card(visit.target)).gang
    ]


def _gangs(teller: StoryTeller, cards: Iterable[Card]) -> str:
    return " / ".join(dict.fromkeys(map(teller.side, cards)))


def _night_work(teller: StoryTeller, beats: Sequence[Beat]) -> Found:
    saves = []
    for beat in beats:
        game, dawn = beat.dusk, beat.dawn
        for seat in dawn.saved if dawn else ():
            if dawn and game.card(seat).of_town and (guard := saviour_of(game, dawn, seat)):
                worth = (seat != guard.actor, game.role(seat) != FILLER, game.round)
                saves.append((worth, guard.actor, guard.card.id, teller.card(seat, game.role(seat))))
    if saves:
        (other, _, round), saviour, role, card = max(saves)
        yield "save", [saviour], {"n": round, "player": card, "whom": str(other).lower(), "role": role}
    if finds := _finds(beats):
        finder = finds[-1][0]
        found = {whom: card for who, whom, card in finds if who == finder}
        yield "check", [finder], {"players": teller.several(found), "gang": _gangs(teller, found.values())}


def _unsuspected(teller: StoryTeller, game: Game, beats: Sequence[Beat], peak: dict[Seat, int]) -> Found:
    if not any(voted.pairs or voted.by_totals for beat in beats for voted in beat.events(ev.Voted)):
        return
    asked = (visit for beat in beats for visit in beat.visits if visit.answer and not visit.card.gang)
    exposed = {visit.target for visit in asked if visit.ability.asks not in ("same_side", "visitors")}
    exposed |= {seat for seat, _ in game.shown}
    exposed |= {accused.seat for beat in beats for accused in beat.events(ev.Accused)}
    exposed |= {seat for beat in beats for move in beat.events(ev.Named) for seat in move.named}
    exposed |= {spared.seat for beat in beats for spared in beat.events(ev.Spared) if spared.seat}
    # A suspicion that was taken back within its scene is on no chart, and yet somebody had it.
    exposed |= {
        whom for beat in beats for (_, whom), weight in opinions_in(beat) if weight and not peak[whom]
    }
    unseen = {
        seat: peak[seat]
        for seat in game.alive
        if seat not in exposed
        and peak[seat] <= UNSUSPECTED
        and all(beat.after.card(seat).gang for beat in beats)
    }
    if best := [seat for seat, level in unseen.items() if level == min(unseen.values())]:
        yield "shadow", best, {"n": peak[best[0]], "gang": _gangs(teller, map(game.card, best))}


def _wronged(game: Game, peak: dict[Seat, int]) -> Found:
    jailed = [out.seat for out in game.outs if out.fate == "jailed"]
    if wronged := [seat for seat in jailed if game.card(seat).of_town and peak[seat] > 2 * UNSUSPECTED]:
        seat = max(wronged, key=peak.__getitem__)
        yield "wronged", [seat], {"n": peak[seat]}


def _best_moves(beats: Sequence[Beat]) -> Found:
    for game, event in (moment for beat in beats for moment in beat.moments):
        if isinstance(event, ev.Named) and game.card(event.seat).of_town:
            hits = sum(game.card(seat).gang for seat in event.named)
            if hits > 1:
                yield "best-move", [event.seat], {"hits": hits, "tries": len(event.named)}


def _lone_wins(game: Game) -> Found:
    if lone := [seat for seat in game.winners if game.card(seat).wins != "team"]:
        yield "lone", lone, {}


def awards(
    teller: StoryTeller, beats: Sequence[Beat], suspicion: dict[Seat, list[int]], with_bots: Sequence[Seat]
) -> tuple[Award, ...]:
    game = teller.sheet.game
    peak = {seat: max(levels, default=0) for seat, levels in suspicion.items()}
    guesses = [(beat.dusk, (guess.seat, guess.suspect)) for beat in beats for guess in beat.guesses]
    ballots = [(at, event) for beat in beats for at, event in beat.moments if isinstance(event, ev.Voted)]
    found = [
        *_best_aim("intuition", guesses),
        *_best_moves(beats),
        *_night_work(teller, beats),
        *_best_aim("vote", ((at, pair) for at, voted in ballots for pair in voted.pairs)),
        *_unsuspected(teller, game, beats, peak),
        *_wronged(game, peak),
        *_lone_wins(game),
    ]
    given = []
    for code, seats, why in found:
        # The record does not tell the bot's moves from the person's, so neither is given the credit.
        earners = tuple(seat for seat in seats if seat not in with_bots)
        if earners and len(seats) <= MOST_SHARING:
            given.append(
                Award(code, teller.word(f"award-{code}"), earners, teller.word(f"award-{code}.why", **why))
            )
    return tuple(given)
