"""What each habit gains over the bots' own play: for a whole side, and in a seat taken for a person."""

import re

from benchmarks.bots.habits import HABITS
from benchmarks.bots.play import Plan, Player, Runner
from benchmarks.bots.report import gain, heading, row, share
from mafia.bots.smart import Smart


def gains(run: Runner) -> None:
    for table in run.tables:

        def wins(side: str, player: Player, person: bool, table: str = table) -> list[bool]:
            plans = [Plan(table, seed, side, player, person) for seed in run.seeds()]
            return [winner == side for winner in run.play(plans)]

        heading(table, "habit", "a whole side", "one person")
        for side, habits in HABITS.items():
            chosen = {name: habit for name, habit in habits.items() if re.search(run.only, f"{side} {name}")}
            if not chosen:
                continue
            fair = {person: wins(side, Smart, person) for person in (False, True)}
            row(side, "the bots' own play wins, %", *map(share, fair.values()))
            for name, habit in chosen.items():
                row(side, name, *(gain(wins(side, habit, person), before) for person, before in fair.items()))
