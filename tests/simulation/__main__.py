"""Run the simulation for the seeds from FIRST to LAST: python -m tests.simulation FIRST [LAST]"""

import argparse
import gc
from collections import Counter
from traceback import format_exc

from tests.simulation.evening import Evening
from tests.simulation.weather import Broken

parser = argparse.ArgumentParser("python -m tests.simulation", description=__doc__)
parser.add_argument("first", type=int)
parser.add_argument("last", type=int, nargs="?")
parser.add_argument("--fingerprints", action="store_true", help="print a hash of each seed's log")
asked = parser.parse_args()

seeds = range(asked.first, (asked.first if asked.last is None else asked.last) + 1)
if not seeds:
    parser.error("LAST comes before FIRST")
gc.set_threshold(100_000, 1, 1)  # It saves a sixth of the time.
totals, failed = Counter(), 0
for seed in seeds:
    try:
        evening = Evening(seed).run()
    except Exception as error:
        failed += 1
        print(f"Seed {seed} fails. {error if isinstance(error, Broken) else format_exc()}", flush=True)
    else:
        totals += evening.totals
        if asked.fingerprints:
            print(seed, evening.fingerprint)
for name, count in sorted(totals.items()):
    print(f"{count:>10,}  {name}")
print(f"{len(seeds) - failed:,} of {len(seeds):,} seeds pass.")
raise SystemExit(bool(failed))
