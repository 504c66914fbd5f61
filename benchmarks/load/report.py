"""The figures as Markdown, each beside its target."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from statistics import median

from benchmarks.load.cluster import Kill
from benchmarks.load.load import Figures
from benchmarks.load.players import SEATS
from benchmarks.load.stock import CHAT

SAME = 1.1
"""Up to this ratio, a difference between two runs is put down to noise."""


@dataclass(frozen=True)
class Results:
    pairs: list[tuple[Figures, Figures]]
    """Runs of boardgame.io and of ours, made in turn."""
    more_rooms: Figures
    more_chat: Figures
    pause: float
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


def _side_by_side(runs: dict[str, Figures], rows: dict[str, Callable[[Figures], str]]) -> str:
    return _table(("", *runs), [(name, *map(cell, runs.values())) for name, cell in rows.items()])


def _medians(runs: Sequence[Figures]) -> Figures:
    return Figures(*map(median, zip(*map(astuple, runs), strict=True)))


def markdown(results: Results, rooms: int, rate: int, stored: int) -> str:
    boardgame, plain = (_medians(runs) for runs in zip(*results.pairs, strict=True))
    ratios = [ours.cpu / theirs.cpu for theirs, ours in results.pairs]
    runs = {
        "boardgame.io": boardgame,
        "mafia-host": plain,
        "10 × rooms stored": results.more_rooms,
        "10 × chat": results.more_chat,
    }
    targets = [
        ("CPU per command, against boardgame.io", median(ratios), 0.5, "×"),
        ("Command to last seat, p99", plain.p99 * 1e3, 15, "ms"),
        ("Sent per command", plain.bytes / 1e3, 6, "kB"),
        ("Memory per idle socket", max(plain.idle_socket, results.more_chat.idle_socket) / 1e3, 25, "kB"),
        ("Longest wait while sockets come and go", results.pause * 1e3, 50, "ms"),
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
            f"and the load average before the runs was {results.busy:.1f}. "
            f"The CPU ratios were {', '.join(f'{ratio:.2f}' for ratio in ratios)}.",
            _table(("Target", "Measured", "At most", "Met"), verdicts),
            _side_by_side(runs, _ROWS),
        ]
    )


def cluster_markdown(runs: dict[str, Figures], kill: Kill) -> str:
    rows = {**_ROWS, "PostgreSQL's CPU per command, µs": lambda run: f"{run.database * 1e6:,.0f}"}
    return (
        f"{_side_by_side(runs, rows)}\n\nAfter the kill, half were back in {median(kill.back):.1f} s "
        f"and all in {kill.back[-1]:.1f} s. Of {kill.acknowledged:,} acknowledged commands, "
        f"{kill.lost} were lost and {kill.doubled} doubled."
    )
