"""A search for each side's best response to the bots' mix of styles.

In each game one side plays a single style drawn evenly, against the mix. Every trait varies at once, so the
same games weigh them all. The best value of each makes a style, which is then tried on fresh deals.
"""

from collections import defaultdict
from random import Random
from statistics import fmean

from benchmarks.bots.play import Plan, Runner, styled
from benchmarks.bots.report import gain, heading, row
from mafia.bots.smart.styles import MIX

TOWN_TRAITS = ("hunch", "follows", "opens", "frank", "gambles")
TRAITS = {"town": TOWN_TRAITS, "mafia": tuple(trait for trait in MIX if trait not in ("opens", "frank"))}


def search(run: Runner) -> None:
    heading("table", "side", "best response", "gain on fresh deals")
    margins = []
    for table in run.tables:
        fresh = run.seeds("fresh")
        fair = run.play([Plan(table, seed) for seed in fresh])
        for side, traits in TRAITS.items():
            chance, seeds = Random(f"{run.seed} {side}"), run.seeds(side)
            styles = [{trait: chance.choice([*MIX[trait]]) for trait in traits} for _ in seeds]
            plans = [
                Plan(table, seed, side, styled(**style)) for seed, style in zip(seeds, styles, strict=True)
            ]
            wins = defaultdict(list)
            for style, winner in zip(styles, run.play(plans), strict=True):
                for trait_and_value in style.items():
                    wins[trait_and_value].append(winner == side)
            shares = {trait: {value: fmean(wins[trait, value]) for value in MIX[trait]} for trait in traits}
            best = {trait: max(of, key=of.__getitem__) for trait, of in shares.items()}
            tried = run.play([Plan(table, seed, side, styled(**best)) for seed in fresh])
            words = ", ".join(f"{trait} {value}" for trait, value in best.items())
            row(table, side, words, gain([won == side for won in tried], [won == side for won in fair]))
            margins += [(table, side, trait, of) for trait, of in shares.items()]
    heading("table", "side", "trait", "wins with each value, %")
    for table, side, trait, of in margins:
        row(table, side, trait, ", ".join(f"{value}: {100 * share:.0f}" for value, share in of.items()))
