"""Measure the bots: `python -m benchmarks.bots PART`. Prints Markdown tables."""

import argparse
import os
from importlib import import_module

SEED = 2028
"""The bots were tuned on other seeds."""
PARTS = ("gains", "search", "tells", "self_play", "people", "strength", "cards", "decks", "speed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--games", type=int, default=1000, help="for each figure; for `gains`, at most")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--tables", nargs="+", default=["classic-9"], metavar="PRESET-PLAYERS")
    parser.add_argument("--only", default="", help="for `gains`: a pattern for the side and the habit")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--data", default=".", help="for `people`: the folder that holds forum-games")
    options = vars(parser.parse_args())
    part = options.pop("part")
    # NumPy's own threads would count as CPU time while they only spin.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    run = import_module("benchmarks.bots.play").Runner(**options)
    # Only `speed` needs werewolf-engine to be installed.
    getattr(import_module(f"benchmarks.bots.{part}"), part)(run)


if __name__ == "__main__":
    main()
