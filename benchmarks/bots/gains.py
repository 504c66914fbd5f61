"""What each habit gains over the bots' own play: for a whole side, and in a seat taken for a person.

A habit plays a batch of deals at a time, until its interval lies under the limit or the deals run out.
"""

import re
from functools import cache

from benchmarks.bots.habits import HABITS
from benchmarks.bots.play import Plan, Player, Runner
from benchmarks.bots.report import gain, heading, points, row
from mafia.bots.smart import Smart
from mafia.rules import Team, Winner

LIMIT = 5
BATCH = 100


def gains(run: Runner) -> None:
    @cache
    def winners(table: str, first: int, side: Team, player: Player, person: bool) -> list[Winner | None]:
        seeds = run.seeds()[first : first + BATCH]
        return run.play([Plan(table, seed, side, player, person) for seed in seeds])

    def measured(table: str, side: Team, habit: Player, person: bool) -> str:
        after: list[bool] = []
        before: list[bool] = []
        for first in range(0, run.games, BATCH):
            after += [won == side for won in winners(table, first, side, habit, person)]
            before += [won == side for won in winners(table, first, side if person else "", Smart, person)]
            if len(after) > 1 and sum(points(after, before)) < LIMIT:
                break
        return f"{gain(after, before)} ({len(after)})"

    for table in run.tables:
        heading(table, "habit", "a whole side (deals)", "one person (deals)")
        for side, habits in HABITS.items():
            for name, habit in habits.items():
                if re.search(run.only, f"{side} {name}"):
                    row(side, name, *(measured(table, side, habit, person) for person in (False, True)))
