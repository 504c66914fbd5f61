"""Measure the bots: `python -m benchmarks.bots PART`. Prints Markdown tables."""

import argparse
import os
from importlib import import_module

SEED = 2027
"""The bots were tuned on other seeds."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("strength", "cards", "decks", "tricks", "bluff", "speed"))
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    # NumPy's own threads would count as CPU time while they only spin.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Only `speed` needs werewolf-engine to be installed.
    getattr(import_module(f"benchmarks.bots.{options.part}"), options.part)(options.games, options.seed)


if __name__ == "__main__":
    main()
