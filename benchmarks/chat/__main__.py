"""How well typed lines are understood: `python -m benchmarks.chat [--misses] SET...`."""

import sys
import time

from benchmarks.chat.sets import lines

for name in (argument for argument in sys.argv[1:] if argument != "--misses"):
    labelled = lines(name)
    results = [(line, line.understood()) for line in labelled]
    began = time.process_time()
    for line in labelled:
        line.understood()
    each = (time.process_time() - began) / len(labelled) * 1000
    missed = [(line, got) for line, got in results if got != line.labels]
    invented = sum(bool(got - line.labels) for line, got in missed)
    print(
        f"{name}: {len(labelled) - len(missed)} of {len(labelled)} exact, {invented} invented, {each:.2f} ms"
    )
    for line, got in missed if "--misses" in sys.argv else ():
        print(f"  {line.text} | wanted {sorted(line.labels)} | got {sorted(got)}")
