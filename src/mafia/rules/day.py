"""The day: candidates, votes, ties and the verdict."""

from collections import Counter
from collections.abc import Iterable

from mafia.rules import events as ev
from mafia.rules.game import Game
from mafia.rules.moves import Arbitration, Confirmation, Nominations, Poll, Show, Totals, Verdict, Votes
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


def nominate(game: Game, move: Nominations) -> list[ev.Event] | Refusal:
    if game.rules.ballot == "open":
        if move.pairs:
            return Refusal("open-ballot", move.pairs[0][0])
        return [ev.Nominated((), game.alive, "vote")]
    spoken = set()
    for namer, target in move.pairs:
        if refusal := refuse_naming(game, namer, target):
            return refusal
        if namer in spoken:
            return Refusal("chose-twice", namer)
        spoken.add(namer)
    candidates = nominees(move.pairs)
    if len(candidates) >= FEWEST_CANDIDATES:
        return [ev.Nominated(move.pairs, candidates, "vote")]
    if game.rules.few_nominees == "none":
        return [ev.Nominated(move.pairs, (), "discussion"), ev.Spared("no-nominees")]
    if game.rules.few_nominees == "open":
        return [ev.Nominated(move.pairs, game.alive, "vote")]
    return [ev.Nominated(move.pairs, candidates, "poll")]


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


def vote(game: Game, move: Votes) -> list[ev.Event] | Refusal:
    counts = dict.fromkeys(game.candidates, 0)
    waiting = voters(game)
    for voter, target in move.pairs:
        if voter not in waiting or target not in counts:
            return refuse_vote(game, voter, target) or Refusal("chose-twice", voter)
        counts[target] += waiting.pop(voter)
    return _count(game, counts, sum(waiting.values()), move.pairs, by_totals=False)


def total(game: Game, move: Totals) -> list[ev.Event] | Refusal:
    given = dict(move.counts)
    for seat in given:
        if seat not in game.candidates:
            return Refusal("not-a-candidate", n=seat)
    votes = sum(voters(game).values())
    missing = votes - sum(given.values())
    if missing < 0 or len(given) < len(move.counts) or any(count < 0 for count in given.values()):
        return Refusal("bad-totals", n=votes)
    if game.phase == "confirm":
        return _confirm(game, ev.Confirmed(game.candidates[0], (), (), (votes - missing, missing), True))
    return _count(game, {seat: given.get(seat, 0) for seat in game.candidates}, missing, (), by_totals=True)


def _count(
    game: Game, counts: dict[Seat, int], missing: int, pairs: tuple[Pair, ...], by_totals: bool
) -> list[ev.Event]:
    if missing and (last := default_vote(game)):
        counts[last] += missing
    voted = ev.Voted(pairs, tuple(counts.items()), by_totals)
    most = max(counts.values())
    leaders = tuple([seat for seat, count in counts.items() if count == most])
    if not most:
        return [voted, ev.Spared("no-votes")]
    if len(leaders) == 1:
        return [voted, ev.Accused(leaders[0]) if game.rules.confirm else _sentence(game, leaders[0])]
    if game.phase == "vote":
        return [voted, ev.Tied(leaders, "revote")]
    if game.rules.second_tie == "nobody":
        return [voted, ev.Spared("tie")]
    # With closed cards, skipping the arbiter would tell that no town player is out.
    if game.arbiter is None and game.rules.reveal:
        return [voted, ev.Spared("no-arbiter")]
    return [voted, ev.Tied(leaders, "arbiter")]


def confirm(game: Game, move: Confirmation) -> list[ev.Event] | Refusal:
    accused, weights, spoken = game.candidates[0], voters(game), move.yes + move.no
    for voter in spoken:
        if refusal := refuse_vote(game, voter, accused):
            return refusal
        if spoken.count(voter) > 1:
            return Refusal("chose-twice", voter)
    counts = sum(map(weights.__getitem__, move.yes)), sum(map(weights.__getitem__, move.no))
    return _confirm(game, ev.Confirmed(accused, move.yes, move.no, counts))


def _confirm(game: Game, event: ev.Confirmed) -> list[ev.Event]:
    yes, no = event.counts
    return [event, _sentence(game, event.seat) if yes > no else ev.Spared("unconfirmed")]


def arbitrate(game: Game, move: Arbitration) -> list[ev.Event] | Refusal:
    if move.seat is None:
        return [ev.Arbitrated(None), ev.Spared("tie")]
    if game.arbiter is None:
        return Refusal("no-arbiter")
    if move.seat not in game.candidates:
        return Refusal("not-a-candidate", game.arbiter, move.seat)
    return [ev.Arbitrated(move.seat), _sentence(game, move.seat)]


def rule(game: Game, move: Verdict) -> list[ev.Event] | Refusal:
    if move.seat is None:
        return [ev.Ruled(None), ev.Spared("ruling")]
    if move.seat not in game.alive:
        return Refusal("target-out", n=move.seat)
    return [ev.Ruled(move.seat), _sentence(game, move.seat)]


def _sentence(game: Game, seat: Seat) -> ev.Event:
    for status in game.statuses:
        if status.kind == "alibi" and status.seat == seat:
            return ev.Spared("alibi", seat)
    return ev.Jailed(seat)
