"""Compares the product with the second referee: a game for each seed, and a spoiled sheet for every tenth."""

import argparse
from collections import Counter

from tests.referee import sport
from tests.referee.comparison import disagreements, refusal
from tests.referee.games import play_out
from tests.referee.spoiled import spoil_and_tell
from tests.referee.table import ALL_CARDS, BOOK_CARDS
from tests.referee.writing import to_toml

parser = argparse.ArgumentParser(prog="python -m tests.referee", description=__doc__)
parser.add_argument("first", type=int, metavar="FROM")
parser.add_argument("stop", type=int, metavar="TO", help="not included")
parser.add_argument("--books", action="store_true", help="deal only the seven cards of the rulebooks")
parser.add_argument("--sport", action="store_true", help="play the sport game, with its own judge")
parser.add_argument("--show", type=int, default=5, help="how many disagreements to print")
args = parser.parse_args()
cards = BOOK_CARDS if args.books else ALL_CARDS
seeds = range(args.first, args.stop)
meetings, faults, failed = Counter(), Counter(), []


def report(seed, sheet, lines):
    failed.append(seed)
    if len(failed) <= args.show:
        print(f"# seed {seed}", *(f"# {line}" for line in lines[:4]), to_toml(sheet), sep="\n", flush=True)


for seed in seeds if args.sport else ():
    judge = sport.Judge(seed)
    sheet, expected = judge.play()
    meetings.update(judge.met)
    if lines := disagreements(sheet, expected):
        report(seed, sheet, lines)

for seed in () if args.sport else seeds:
    sheet, table = play_out(seed, cards)
    meetings.update([*table.met, f"winner: {table.winner}"])
    if lines := disagreements(sheet, table.summary()):
        report(seed, sheet, lines)
    if seed % 10 == 0:
        kind, sheet = spoil_and_tell(seed, cards)
        faults[f"spoiled, {kind}"] += 1
        if not refusal(sheet):
            report(seed, sheet, [f"accepted, though spoiled: {kind}"])

for name, count in sorted(faults.items()) + sorted(meetings.items()):
    print(f"{count:7} {name}")
print(f"{len(seeds)} games, {faults.total()} spoiled sheets, {len(failed)} disagreements")
raise SystemExit(bool(failed))
