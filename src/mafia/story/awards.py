"""Awards. Each needs its evidence in the record, so a game may have none."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from mafia.rules import Game, Pair, Role, Seat
from mafia.rules import events as ev
from mafia.story.beats import Beat
from mafia.story.model import Award
from mafia.story.teller import StoryTeller

MOST_SHARING = 3
UNSUSPECTED = 25
"""The most suspicion, in per cent, with which a player still counts as unsuspected."""

Found = Iterator[tuple[str, Sequence[Seat], dict[str, str | int]]]


def _best_aim(code: str, game: Game, pairs: Iterable[Pair]) -> Found:
    """The town players who pointed at killers most often, and at their own least."""
    by_town = [(who, whom) for who, whom in pairs if game.team(who) == "town"]
    tries = Counter(who for who, _ in by_town)
    hits = Counter(who for who, whom in by_town if game.team(whom) != "town")
    marks = {seat: (count, -tries[seat]) for seat, count in hits.items() if 2 * count >= tries[seat]}
    best = sorted(seat for seat, mark in marks.items() if mark == max(marks.values()))
    if best:
        yield code, best, {"hits": hits[best[0]], "tries": tries[best[0]]}


def _night_work(teller: StoryTeller, game: Game, beats: Sequence[Beat]) -> Found:
    saves, finds = [], []
    for beat in beats:
        for dawn in beat.events(ev.Dawned):
            for who, whom in dawn.choices:
                role = game.role(who)
                if role is Role.DOCTOR and whom in dawn.saved and game.team(whom) == "town":
                    worth = (whom != who, game.role(whom) is not Role.CITIZEN, beat.before.round)
                    saves.append((worth, who, whom))
                elif role is Role.COMMISSAR and dawn.check:
                    finds.append((who, whom))
    if saves:
        (other, _, round), doctor, patient = max(saves)
        yield "save", [doctor], {"n": round, "player": teller.card(patient), "whom": str(other).lower()}
    if finds:
        yield "check", [finds[0][0]], {"players": teller.several(dict.fromkeys(whom for _, whom in finds))}


def _reputations(game: Game, beats: Sequence[Beat], suspicion: dict[Seat, list[int]]) -> Found:
    peak = {seat: max(levels, default=0) for seat, levels in suspicion.items()}
    jailed = [out.seat for out in game.outs if out.fate == "jailed"]
    votes = [beat for beat in beats if any(count for v in beat.events(ev.Voted) for _, count in v.counts)]
    ballots_seen = Counter(seat for beat in votes for seat in beat.before.alive)
    unseen = {
        seat: (peak[seat], -ballots_seen[seat])
        for seat in game.members("mafia")
        if ballots_seen[seat] and seat not in jailed and peak[seat] <= UNSUSPECTED
    }
    if best := [seat for seat, mark in unseen.items() if mark == min(unseen.values())]:
        yield "shadow", best, {"n": peak[best[0]]}
    if wronged := [seat for seat in jailed if game.team(seat) == "town" and peak[seat] > 2 * UNSUSPECTED]:
        seat = max(wronged, key=peak.__getitem__)
        yield "wronged", [seat], {"n": peak[seat]}


def awards(
    teller: StoryTeller, game: Game, beats: Sequence[Beat], suspicion: dict[Seat, list[int]]
) -> tuple[Award, ...]:
    teller.game = game
    guesses = [(guess.seat, guess.suspect) for beat in beats for guess in beat.guesses]
    votes = [pair for beat in beats for voted in beat.events(ev.Voted) for pair in voted.pairs]
    found = [
        *_best_aim("intuition", game, guesses),
        *_night_work(teller, game, beats),
        *_best_aim("vote", game, votes),
        *_reputations(game, beats, suspicion),
    ]
    return tuple(
        Award(code, teller.word(f"award-{code}"), tuple(seats), teller.word(f"award-{code}.why", **why))
        for code, seats, why in found
        if len(seats) <= MOST_SHARING
    )
