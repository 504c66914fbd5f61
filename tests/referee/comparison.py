"""The only place where the second referee meets the product."""

import msgspec

from mafia.sheet import SheetError, read_sheet, summarize
from tests.referee.writing import to_toml


def refusal(sheet):
    read = read_sheet(to_toml(sheet).encode())
    return read.text("en") if isinstance(read, SheetError) else None


def disagreements(sheet, expected):
    read = read_sheet(to_toml(sheet).encode())
    if isinstance(read, SheetError):
        return [f"refused: {read.text('en')}"]
    told = msgspec.json.decode(msgspec.json.encode(msgspec.to_builtins(summarize(read.game))))  # no tuples
    rows = [
        (f"round {number}: {key}", ours[key], theirs.get(key, "missing"))
        for number, (ours, theirs) in enumerate(zip(expected["rounds"], told["rounds"], strict=False), 1)
        for key in ours
    ]
    rows.append(("rounds", len(expected["rounds"]), len(told["rounds"])))
    rows += [(key, expected[key], told.get(key, "missing")) for key in expected if key != "rounds"]
    return [f"{what}: referee {ours}, product {theirs}" for what, ours, theirs in rows if ours != theirs]
