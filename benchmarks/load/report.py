"""The figures as Markdown, each beside its target."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median

from benchmarks.load.load import Figures
from benchmarks.load.players import SEATS

CHAT = 100
"""Earlier messages in each room's game."""
SAME = 1.1
"""Up to this ratio, a difference between two runs is put down to noise."""


@dataclass(frozen=True)
class Results:
    boardgame: Figures
    plain: Figures
    more_rooms: Figures
    more_chat: Figures
    restarts: list[float]
    stored_bytes: int
    sync: float
    busy: float


_ROWS: dict[str, Callable[[Figures], str]] = {
    "Commands a second": lambda run: f"{run.rate:,.0f}",
    "Commands refused": lambda run: f"{run.refused:,}",
    "Server CPU per command, µs": lambda run: f"{run.cpu * 1e6:,.0f}",
    "Command to last seat, p50, ms": lambda run: f"{run.p50 * 1e3:,.1f}",
    "Command to last seat, p99, ms": lambda run: f"{run.p99 * 1e3:,.1f}",
    "Frames sent per command": lambda run: f"{run.frames:.1f}",
    "Sent per command, kB": lambda run: f"{run.bytes / 1e3:.1f}",
    "Memory per idle socket, kB": lambda run: f"{run.idle_socket / 1e3:.1f}",
    "Connecting every socket, s": lambda run: f"{run.seating:.1f}",
    "Generator's use of its core": lambda run: f"{run.generator:.0%}",
}


def _table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    rule = ["---", *["---:"] * (len(head) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *rows))


def markdown(results: Results, rooms: int, rate: int, stored: int) -> str:
    plain = results.plain
    runs = {
        "boardgame.io": results.boardgame,
        "mafia-host": plain,
        "10 × rooms stored": results.more_rooms,
        "10 × chat": results.more_chat,
    }
    targets = [
        ("CPU per command, against boardgame.io", plain.cpu / results.boardgame.cpu, 0.8, "×"),
        ("Command to last seat, p50", plain.p50 * 1e3, 5, "ms"),
        ("Command to last seat, p99", plain.p99 * 1e3, 50, "ms"),
        ("Sent per command", plain.bytes / 1e3, 6, "kB"),
        ("Memory per idle socket", plain.idle_socket / 1e3, 50, "kB"),
        (
            f"CPU per command, {stored:,} rooms stored against {stored // 10:,}",
            results.more_rooms.cpu / plain.cpu,
            SAME,
            "×",
        ),
        (
            f"CPU per command, {10 * CHAT:,} messages in a room against {CHAT}",
            results.more_chat.cpu / plain.cpu,
            SAME,
            "×",
        ),
        (f"Serving after `kill -9`, {stored:,} rooms stored", median(results.restarts), 2, "s"),
    ]
    verdicts = [
        (name, f"{figure:,.2f} {unit}", f"{most} {unit}", "yes" if figure <= most else "**no**")
        for name, figure, most, unit in targets
    ]
    return "\n\n".join(
        [
            f"{rooms:,} rooms × {SEATS} sockets, {rate:,} commands a second. One synced write took "
            f"{results.sync * 1e3:.2f} ms, the larger store was {results.stored_bytes / 1e6:,.0f} MB, "
            f"and the load average before the runs was {results.busy:.1f}.",
            _table(("Target", "Measured", "At most", "Met"), verdicts),
            _table(("", *runs), [(name, *map(cell, runs.values())) for name, cell in _ROWS.items()]),
        ]
    )
