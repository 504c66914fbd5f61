"""Turn the sport games of a protocols.json into sheets, replay them, and compare with what it records.

A round there is a day and then a night. `left`, where a game has it, maps a seat to how and when it left.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Json = dict[str, Any]
WINNERS = {"red": "town", "black": "mafia"}
NIGHT_KEYS = {"shots": "mafia"}
DAY_KEYS = {"nominations": "nominations", "votes": "ballots", "lift_yes": "lift"}


def removals(day: Json, during: str, step: str) -> list[str]:
    return [
        f'{{ during = "{step}", remove = {one["seat"]} }}'
        for one in day.get("removed", ())
        if one["during"] == during
    ]


def sheet_of(game: Json) -> str:
    lines = ['preset = "sport"', f"roles = {json.dumps(game['roles'])}"]
    lines += ["[rules]", f'first_day_vote = "{game["first_day_vote"]}"', "[[round]]"]
    for played in game["rounds"]:
        day = played["day"]
        lines += [f"day.{ours} = {day[key]}" for key, ours in DAY_KEYS.items() if key in day]
        if day.get("lift_carried"):
            # The hands are not recorded, and the last ballot has everyone who was present.
            lines.append(f"day.lift = {{ totals = {len(day['votes'][-1])} }}")
        lines += [f"day.rulings = [{', '.join(removals(day, 'voting', 'vote'))}]", "[[round]]"]
        lines.append(f"night.rulings = [{', '.join(removals(day, 'voted', 'evening'))}]")
        lines += [f"night.{NIGHT_KEYS.get(key, key)} = {value}" for key, value in played["night"].items()]
    return "\n".join(lines) + "\n"


def faults(game: Json, replayed: Json) -> list[str]:
    if "error" in replayed:
        return [replayed["error"]]
    left: Json = {str(seat): ["removed"] for seat in replayed.get("removed", ())}
    for number, played in enumerate(replayed["rounds"], 1):
        left |= {str(seat): ["night", number - 1] for seat in played["killed"]}
        left |= {str(seat): ["day", number] for seat in played["voted_out"]}
    removed = [one["seat"] for played in game["rounds"] for one in played["day"].get("removed", ())]
    rows: list[tuple[str, object, object]] = [
        ("winner", WINNERS[game["winner"]], replayed["winner"]),
        ("removed", removed, replayed.get("removed", [])),
    ]
    if "left" in game:
        # The summary does not date a removal.
        recorded = {seat: how[:1] if how[0] == "removed" else how for seat, how in game["left"].items()}
        rows.append(("left", recorded, left))
    return [f"{what}: recorded {theirs}, replayed {ours}" for what, theirs, ours in rows if theirs != ours]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    file: Path = parser.parse_args().file
    if not file.is_file() or not (games := json.loads(file.read_bytes())):
        parser.error(f"{file} has no games")
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.toml") for number in range(len(games))]
        for path, game in zip(paths, games, strict=True):
            path.write_text(sheet_of(game), encoding="utf-8")
        command = [sys.executable, "-m", "mafia", "replay", "--json", "--", *map(str, paths)]
        lines = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout.splitlines()
    agreed = 0
    for game, line in zip(games, lines, strict=True):
        found = faults(game, json.loads(line))
        agreed += not found
        for fault in found:
            print(f"{game['id']}: {fault}")
    print(f"{agreed} of {len(games)} games agree")
    return int(agreed < len(games))


if __name__ == "__main__":
    sys.exit(main())
