"""Check the product against sport games that people played: a league's points and a club's history."""

import argparse
import json
import sys
from decimal import Decimal
from fractions import Fraction
from math import log
from pathlib import Path
from typing import Any

from mafia.club import EDITIONS, Line, Result, Scoring, all_points, rate, seated
from mafia.club.table import History, read_table
from mafia.club.table.vocabulary import cards, winners
from mafia.rules import TOWN

LOG_LOSS = 0.670


def check_league(folder: Path) -> bool:
    """Every compensation and total that the league has published, to its three places."""
    league = json.loads((folder / "league.json").read_bytes(), parse_float=Decimal)
    best_move = EDITIONS["fsm2026"].best_move
    scoring = Scoring(best_move=best_move, best_move_stacks=True, ci_unit="team")

    def line(seat: dict[str, Any], winner: str) -> Line:
        return seated(
            seat["player"],
            cards()[seat["role"]],
            winner,
            first_killed=seat["first_killed"],
            blacks_named=(0, *best_move).index(seat["best_move"]),
            extra=Decimal(seat["extra"]),
            penalty=Decimal(seat["penalty"] + seat["tech_penalty"]),
        )

    games = [(winners()[game["winner"]], game["seats"]) for game in league["rows"]]
    results = [Result("", winner, tuple(line(seat, winner) for seat in seats)) for winner, seats in games]
    ours = (one for game in all_points(results, scoring, league["teams_inferred"]) for one in game)
    pairs = list(zip(ours, (seat for _, seats in games for seat in seats), strict=True))

    def same(exact: Fraction, published: Decimal) -> bool:
        return abs(exact - Fraction(published)) <= Fraction(1, 2000)

    paid = [(one, seat) for one, seat in pairs if seat["first_killed"]]
    right = sum(same(one.ci, seat["ci"]) for one, seat in paid)
    totals = sum(same(one.total, seat["total"]) for one, seat in pairs)
    print(f"league.json: {right} of {len(paid)} compensations, {totals} of {len(pairs)} totals")
    return bool(paid) and right == len(paid) and totals == len(pairs)


def check_club(folder: Path) -> bool:
    history = read_table((folder / "club.csv").read_bytes())
    if not isinstance(history, History):
        print(f"club.csv: {history.text('en')}")
        return False
    games = list(zip(history.results, rate(history.results).forecasts, strict=True))
    loss = -sum(log(chance if game.winner == TOWN else 1 - chance) for game, chance in games) / len(games)
    print(f"club.csv: a log loss of {loss:.4f} over {len(games)} games; the most allowed is {LOG_LOSS:.3f}")
    return loss <= LOG_LOSS


CHECKS = [check_league, check_club]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder: Path = parser.parse_args().folder
    passed = [check(folder) for check in CHECKS]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
