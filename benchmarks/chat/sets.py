"""The labelled lines. `= names` seats a table, and a line is `speaker [claimed card] | text | labels`.

A label is `=card` for a claim; or a seat after `s` (suspect), `t` (trust), `a` (ask), `h` (heal), `-` (a
check that found mafia) or `+` (one that did not).
"""

from pathlib import Path
from typing import NamedTuple

from mafia.bots import understand
from mafia.host.commands import State


def label(said: State) -> str:
    if said.kind == "claim":
        return f"={said.role}"
    return f"{'+-'[said.mafia] if said.kind == 'check' else said.kind[0]}{said.target}"


class Labelled(NamedTuple):
    text: str
    names: list[str]
    speaker: int
    claimed: str | None
    labels: set[str]

    def understood(self) -> set[str]:
        return set(map(label, understand(self.text, self.names, self.speaker, self.claimed)))


def lines(name: str) -> list[Labelled]:
    found, names = [], []
    for row in (Path(__file__).parent / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if row.startswith("="):
            names = row[2:].split(", ")
        elif not row.startswith("#"):
            who, text, labels = (cell.strip() for cell in row.split("|"))
            speaker, _, claimed = who.partition(" ")
            found.append(Labelled(text, names, int(speaker), claimed or None, set(labels.split())))
    return found
