"""Counting votes: the vote, its revotes, a confirmation and a lift."""

from mafia.rules import events as ev
from mafia.rules.day import default_vote, nominated, refuse_vote, sentence, voters
from mafia.rules.game import Game
from mafia.rules.moves import Confirmation, Totals, Votes
from mafia.rules.refusal import Refusal
from mafia.rules.roles import Pair, Seat

CHECKER = "detective"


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
    if game.phase in ("confirm", "lift"):
        return _confirm(game, (), (), votes - missing)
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
    return [voted, _leader(game, leaders[0], voted) if len(leaders) == 1 else _tie(game, leaders)]


def own_vote_decides(game: Game) -> bool:
    return game.round == 1 and game.rules.first_day_vote == "self_only"


def _leader(game: Game, seat: Seat, voted: ev.Voted) -> ev.Event:
    if game.round == 1 and game.rules.first_day_vote != "standard":
        own_vote = None if voted.by_totals else dict(voted.pairs).get(seat, default_vote(game))
        if not (own_vote_decides(game) and own_vote == seat):
            return ev.Spared("first-day", seat)
    return ev.Accused(seat) if game.rules.confirm else sentence(game, seat)


def _tie(game: Game, leaders: tuple[Seat, ...]) -> ev.Event:
    rules = game.rules
    if game.phase == "vote":
        return ev.Tied(leaders[::-1] if rules.revote_order == "reversed" else leaders, "revote")
    if rules.second_tie == "nobody":
        return ev.Spared("tie")
    if rules.second_tie == "lift":
        if len(leaders) < len(game.candidates):
            return ev.Tied(leaders, "revote")
        return ev.Tied(nominated(game, leaders), "lift") if _may_lift(game) else ev.Spared("no-lift")
    # With closed cards, skipping the arbiter would tell that no town player is out.
    if game.arbiter is None and rules.reveal:
        return ev.Spared("no-arbiter")
    return ev.Tied(leaders, "arbiter")


def _may_lift(game: Game) -> bool:
    split = tied, present = len(game.candidates), len(game.alive)
    killed = (out for out in game.outs if out.fate == "killed" and out.round == game.first_shooting)
    checker_died = any(game.card(out.seat).answers_to(CHECKER) for out in killed)
    banned = {
        "none": [],
        "five_of_ten": [(5, 10)] + [(3, 9)] * (not checker_died),
        "three_of_nine": [(3, 9)],
        "half": [(5, 10), (4, 8), (3, 6)],
    }[game.rules.lift_ban]
    return tied < present and split not in banned and (game.rules.lift_two_of_four or split != (2, 4))


def confirm(game: Game, move: Confirmation) -> list[ev.Event] | Refusal:
    accused, spoken = game.candidates[0], move.yes + move.no
    for voter in spoken:
        if refusal := refuse_vote(game, voter, accused):
            return refusal
        if spoken.count(voter) > 1:
            return Refusal("chose-twice", voter)
    return _confirm(game, move.yes, move.no, None)


def _confirm(game: Game, yes: tuple[Seat, ...], no: tuple[Seat, ...], hands: int | None) -> list[ev.Event]:
    """`hands`: a host's count of the votes in favour."""
    weights, lift = voters(game), game.phase == "lift"
    if lift and hands is None:
        no = tuple(seat for seat in weights if seat not in yes)
    ayes = sum(map(weights.__getitem__, yes)) if hands is None else hands
    noes = sum(weights.values()) - ayes if hands is not None else sum(map(weights.__getitem__, no))
    said = ev.Confirmed(0 if lift else game.candidates[0], yes, no, (ayes, noes), hands is not None)
    if ayes <= noes:
        return [said, ev.Spared("not-lifted" if lift else "unconfirmed")]
    verdicts = [sentence(game, seat) for seat in game.candidates]
    return [said, *([one for one in verdicts if isinstance(one, ev.Jailed)] or verdicts[:1])]
