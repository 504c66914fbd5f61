"""Whether anything that a bot does in public on the first day gives its side away."""

from collections import Counter
from collections.abc import Iterator

from benchmarks.bots.play import Plan, Runner, played
from benchmarks.bots.report import heading, row
from mafia.bots.simulation import interval
from mafia.host.items import Ballot, Item, Statement
from mafia.rules import Seat

COMMON = 0.05
SHOWN = 3


def _ways_to_see(said: Statement, before: list[Statement]) -> Iterator[str]:
    """One statement is several acts: by itself, with its reason, and in its setting."""
    act = f"{said.kind} {said.role or ''}{'hit' * said.mafia}".strip()
    at_me = [one for one in before if one.target == said.seat]
    yield act
    yield f"{act}, with the reason {said.reason.code if said.reason else 'left out'}"
    yield f"{act}, {'provoked' if at_me else 'unprovoked'}"
    if not before:
        yield f"{act}, first of all"
    if said.role:
        rival = any(one.role == said.role and one.seat != said.seat for one in before)
        yield f"{act}, {'second' if rival else 'first'}"
        yield f"{act}, {'second' if rival else 'first'} and {'provoked' if at_me else 'unprovoked'}"
    if any(one.seat == said.seat and one.kind == said.kind for one in before):
        yield f"{act}, having said otherwise"
    if any(one.seat == said.target for one in at_me):
        yield f"{act}, in return"
    if said.target and not any(one.target == said.target for one in before):
        yield f"{act}, a new name"


def acts(items: list[Item], seats: range) -> Iterator[tuple[str, Seat]]:
    talk: list[Statement] = []
    for item in items:
        words = {said.seat: said.target for said in talk if said.kind == "suspect"}
        if isinstance(item, Statement):
            yield from ((act, item.seat) for act in _ways_to_see(item, talk))
            talk.append(item)
        elif isinstance(item, Ballot):
            counts = Counter(target for _, target in item.pairs)
            for seat, target in item.pairs:
                yield item.kind, seat
                yield f"{item.kind} {'as said' if words.get(seat) == target else 'not as said'}", seat
                yield (
                    f"{item.kind} {'against' if seat in words else 'without'} its word",
                    seat * (words.get(seat) != target),
                )
                place = "with most" if counts[target] == max(counts.values()) else "with few"
                yield f"{item.kind} {'alone' if counts[target] == 1 else place}", seat
    yield from (("says nothing", seat) for seat in seats if all(said.seat != seat for said in talk))


def first_day(plan: Plan) -> set[tuple[str, Seat, bool]]:
    match = played(plan)
    game = match.room.game
    items = [said.item for _, said in match.feed.entries if said.to is None and said.item.round == 1]
    return {
        (act, seat, game.card(seat).gang) for act, seat in acts(items, range(1, len(game.roles) + 1)) if seat
    }


def tells(run: Runner) -> None:
    heading("table", "common acts", "the most telling", "in games, %", "done by the mafia, %")
    for table in run.tables:
        days = run.each(first_day, [Plan(table, seed) for seed in run.seeds()])
        games = Counter(act for day in days for act in {act for act, _, _ in day})
        done = Counter(act for day in days for act, _, _ in day)
        by_gang = Counter(act for day in days for act, _, gang in day if gang)
        common = [act for act, count in games.items() if count > COMMON * run.games]
        for act in sorted(common, key=lambda act: -by_gang[act] / done[act])[:SHOWN]:
            low, high = (100 * end for end in interval(by_gang[act], done[act]))
            figure = f"{100 * by_gang[act] / done[act]:.0f} ({low:.0f}–{high:.0f})"
            row(table, len(common), act, f"{100 * games[act] / run.games:.0f}", figure)
