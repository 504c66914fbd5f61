"""Time what users wait for, on a small input and a large one. Prints a Markdown table of medians."""

import argparse
import os
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.waits import clubs, games, starts

PARTS = {
    "help": (starts.help_page, "", (1,)),
    "start": (starts.hosts, "rooms", (100, 1000)),
    "game": (games.at_a_table, "players", (5, 30)),
    "replay": (games.replay, "sheets", (100, 1000)),
    "seating": (clubs.seating, "players", (20, 100)),
    "club": (clubs.season, "games", (2500, 25_000)),
}
"""Each takes a folder and a size, and yields what was waited for with its seconds, once for each try."""


def shown(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{1000 * seconds:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parts = parser.parse_args().only
    # An installed program has its bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print("| Wait | Input | Small | Large |\n| --- | --- | ---: | ---: |")
    for measure, unit, sizes in map(PARTS.get, parts):
        tries = defaultdict(lambda: defaultdict(list))
        for size in sizes:
            with TemporaryDirectory() as folder:
                for wait, seconds in measure(Path(folder), size):
                    tries[wait][size].append(seconds)
        given = unit and " and ".join(f"{size:,}" for size in sizes) + f" {unit}"
        for wait, by_size in tries.items():
            small, large, *_ = *(shown(median(times)) for times in by_size.values()), ""
            print(f"| {wait} | {given} | {small} | {large} |", flush=True)
    print(f"\n{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
