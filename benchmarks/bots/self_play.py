"""Who wins when `smart` bots play each other."""

from benchmarks.bots.play import Plan, Runner
from benchmarks.bots.report import heading, row, share


def self_play(run: Runner) -> None:
    heading("table", "town wins, %", "mafia wins, %")
    for table in run.tables:
        winners = run.play([Plan(table, seed) for seed in run.seeds()])
        row(table, *(share([winner == side for winner in winners]) for side in ("town", "mafia")))
