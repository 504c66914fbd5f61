"""The day: candidates, votes, ties and the verdict."""

from collections import Counter
from collections.abc import Collection, Iterable

from mafia.rules import events as ev
from mafia.rules.game import Game
from mafia.rules.moves import Arbitration, Nominations, Poll, Show, Verdict
from mafia.rules.refusal import Refusal
from mafia.rules.roles import Pair, Seat

POLL_NAMES = 2
FEWEST_CANDIDATES = 2


def refuse_speech(game: Game, seat: Seat) -> Refusal | None:
    """Why a player may not speak today: chat, nominate, answer the poll or defend themselves."""
    if seat not in game.alive:
        return Refusal("actor-out", seat)
    if seat in game.silenced:
        return Refusal("silenced", seat)
    return None


def refuse_naming(game: Game, namer: Seat, target: Seat) -> Refusal | None:
    """Why a player may not nominate another, or name them in the poll."""
    if refusal := refuse_speech(game, namer):
        return refusal
    if target not in game.alive:
        return Refusal("target-out", namer, target)
    return Refusal("not-yourself", namer) if target == namer else None


def votes_today(game: Game) -> dict[Seat, int]:
    """How many votes each player has who has any."""
    weights = dict.fromkeys(game.alive, 1)
    for status in game.statuses:
        if status.kind == "no_vote":
            weights.pop(status.seat, 0)
        elif status.kind == "double_vote" and status.seat in weights:
            weights[status.seat] = 2
    return weights


def voters(game: Game) -> dict[Seat, int]:
    """Those of them who vote now. Nobody confirms their own verdict."""
    weights = votes_today(game)
    for accused in game.candidates if game.phase == "confirm" else ():
        weights.pop(accused, 0)
    return weights


def refuse_vote(game: Game, voter: Seat, target: Seat) -> Refusal | None:
    if voter not in voters(game):
        return Refusal("no-vote" if voter in game.alive else "actor-out", voter)
    return None if target in game.candidates else Refusal("not-a-candidate", voter, target)


def refuse_showing(game: Game, seat: Seat, target: Seat | None) -> Refusal | None:
    """Why a player may not use their card's power by day."""
    showing = game.card(seat).shows if seat in game.seats else None
    if showing is None:
        return Refusal("nothing-to-show", seat)
    if game.blasts[:1] != (seat,):
        if game.phase != "discussion" or showing.when != "discussion":
            return Refusal("not-asked", seat)
        if seat not in game.alive:
            return Refusal("actor-out", seat)
        if seat in dict(game.shown):
            return Refusal("power-spent", seat)
    if showing.oneself:
        return None if target in (None, seat) else Refusal("only-yourself", seat)
    if target is None:
        return None if game.blasts else Refusal("must-choose", seat)
    if target not in game.alive:
        return Refusal("target-out", seat, target)
    return Refusal("not-yourself", seat) if target == seat else None


def show(game: Game, move: Show) -> list[ev.Event] | Refusal:
    target = move.target if game.blasts else move.target or move.seat
    return refuse_showing(game, move.seat, move.target) or [ev.Shown(move.seat, target)]


def default_vote(game: Game) -> Seat | None:
    """The candidate who gets the votes that are not cast."""
    return None if game.rules.abstain else game.candidates[-1]


def nominees(pairs: Iterable[Pair]) -> tuple[Seat, ...]:
    """The nominated players, in the order of their first nomination."""
    return tuple(dict.fromkeys(target for _, target in pairs))


def sentence(game: Game, seat: Seat) -> ev.Event:
    for status in game.statuses:
        if status.kind == "alibi" and status.seat == seat:
            return ev.Spared("alibi", seat)
    return ev.Jailed(seat)


def nominated(game: Game, seats: Collection[Seat]) -> tuple[Seat, ...]:
    """These candidates, in the order of the day's first ballot."""
    listed = (event for event in reversed(game.history) if isinstance(event, (ev.Nominated, ev.Polled)))
    return tuple(seat for seat in next(listed).candidates if seat in seats)


def refuse_nomination(game: Game, namer: Seat, target: Seat) -> Refusal | None:
    refusal = refuse_naming(game, namer, target)
    return None if refusal and refusal.code == "not-yourself" and game.rules.in_turn else refusal


def _standing(game: Game, pairs: Iterable[Pair]) -> tuple[Pair, ...] | Refusal:
    named: dict[Seat, Seat] = {}
    for namer, target in pairs:
        if refusal := refuse_nomination(game, namer, target):
            return refusal
        # In turn, naming a candidate again is no nomination, and leaves the right to make one.
        if game.rules.in_turn and target in named.values():
            continue
        if named.pop(namer, None) and game.rules.withdraw != "by_nominating":
            return Refusal("chose-twice", namer)
        named[namer] = target
    return tuple(named.items())


def nominate(game: Game, move: Nominations) -> list[ev.Event] | Refusal:
    rules = game.rules
    if rules.ballot == "open" and move.pairs:
        return Refusal("open-ballot", move.pairs[0][0])
    pairs = _standing(game, move.pairs)
    if isinstance(pairs, Refusal):
        return pairs
    candidates = nominees(pairs)
    few = rules.few_nominees if len(candidates) < FEWEST_CANDIDATES else None
    verdict: ev.Event
    if game.cancelled == game.round:
        verdict = ev.Spared("cancelled")
    elif game.round == 1 and rules.first_day_vote == "none":
        verdict = ev.Spared("first-day")
    elif rules.ballot == "open" or few == "open":
        return [ev.Nominated(pairs, game.alive, "vote")]
    elif few == "lone" and candidates and game.round > 1:
        verdict = sentence(game, candidates[0])
    elif few in ("none", "lone"):
        verdict = ev.Spared("no-nominees")
    else:
        return [ev.Nominated(pairs, candidates, "poll" if few else "vote")]
    return [ev.Nominated(pairs, (), "discussion"), verdict]


def poll(game: Game, move: Poll) -> list[ev.Event] | Refusal:
    named: dict[Seat, list[Seat]] = {}
    for namer, target in move.pairs:
        if refusal := refuse_naming(game, namer, target):
            return refusal
        names = named.setdefault(namer, [])
        if target in names:
            return Refusal("named-twice", namer, target)
        if len(names) == POLL_NAMES:
            return Refusal("too-many-names", namer, POLL_NAMES)
        names.append(target)
    counts = Counter(target for _, target in move.pairs if target not in game.candidates)
    candidates = list(game.candidates)
    for level in sorted(set(counts.values()), reverse=True):
        if len(candidates) < FEWEST_CANDIDATES:
            candidates += sorted(seat for seat, count in counts.items() if count == level)
    return [ev.Polled(move.pairs, tuple(candidates) if len(candidates) >= FEWEST_CANDIDATES else game.alive)]


def arbitrate(game: Game, move: Arbitration) -> list[ev.Event] | Refusal:
    if move.seat is None:
        return [ev.Arbitrated(None), ev.Spared("tie")]
    if game.arbiter is None:
        return Refusal("no-arbiter")
    if move.seat not in game.candidates:
        return Refusal("not-a-candidate", game.arbiter, move.seat)
    return [ev.Arbitrated(move.seat), sentence(game, move.seat)]


def rule(game: Game, move: Verdict) -> list[ev.Event] | Refusal:
    if move.seat is None:
        return [ev.Ruled(None), ev.Spared("ruling")]
    if move.seat not in game.alive:
        return Refusal("target-out", n=move.seat)
    return [ev.Ruled(move.seat), sentence(game, move.seat)]
