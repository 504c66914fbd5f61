"""A sheet as TOML."""

import json


def to_toml(sheet):
    lines = [f"{key} = {inline(value)}" for key, value in sheet.items() if key != "round"]
    for round_ in sheet.get("round", []):
        lines += ["", "[[round]]"]
        for phase, moves in round_.items():
            lines += [f"{phase}.{key} = {inline(value)}" for key, value in moves.items()] or [
                f"{phase} = {{}}"
            ]
    return "\n".join(lines) + "\n"


def inline(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {inline(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    return json.dumps(value, ensure_ascii=False)
