"""Replay a folder of game sheets and compare each with what the folder's expected.json records.

expected.json maps a file name to its `winner` and the seats `jailed` and `killed`, in order.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any


def outcome(replayed: dict[str, Any]) -> dict[str, Any]:
    if "error" in replayed:
        return replayed
    rounds = replayed["rounds"]
    return {
        "winner": replayed["winner"],
        "jailed": [played["jailed"] for played in rounds if played["jailed"]],
        "killed": [seat for played in rounds for seat in played["killed"]],
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder: Path = parser.parse_args().folder
    if not (folder / "expected.json").is_file():
        parser.error(f"{folder} has no expected.json")
    expected = json.loads((folder / "expected.json").read_bytes())
    names = sorted({*expected, *(path.name for path in folder.glob("*.toml"))})
    if not names:
        parser.error(f"{folder} has no games")
    command = [sys.executable, "-m", "mafia", "replay", "--json", "--", *(str(folder / n) for n in names)]
    lines = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout.splitlines()
    agreed = 0
    for name, line in zip(names, lines, strict=True):
        replayed = outcome(json.loads(line))
        if replayed == expected.get(name):
            agreed += 1
        else:
            print(f"{name}: expected {expected.get(name)}, replayed {replayed}")
    print(f"{agreed} of {len(names)} games agree")
    return int(agreed < len(names))


if __name__ == "__main__":
    sys.exit(main())
