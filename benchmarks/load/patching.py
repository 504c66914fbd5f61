"""A client's side of patches, as docs/protocol.md shows it."""

from typing import Any


def apply_patch(view: Any, patch: dict[str, Any]) -> None:
    for path, value in patch.items():
        *way, last = path.split("/")
        part = view
        for step in way:
            part = part[int(step) if isinstance(part, list) else step]
        if ":" in last:
            part[slice(*map(int, last.split(":")))] = value
        else:
            part[int(last) if isinstance(part, list) else last] = value
