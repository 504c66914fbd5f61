"""What a running server shows and does on the machine that it runs on."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

import segno
from rich.console import Console
from rich.text import Text

from mafia.locales import Language, words
from mafia.runtime.faults import describe
from mafia.server.registry import Rooms
from mafia.server.web.addresses import is_loopback
from mafia.server.web.windows import is_hangup

_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
_GUESTS_FAULTS = ("Invalid HTTP request", "Unsupported upgrade", "No supported WebSocket")


class _NoCards(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        return describe(ei[1])


def start_logging(handler: logging.Handler | None = None) -> None:
    handler = handler or logging.StreamHandler()
    handler.setFormatter(_NoCards("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("mafia.telegram").setLevel(logging.INFO)
    logging.getLogger("wakepy").setLevel(logging.CRITICAL)
    # What a stranger sends is no fault of the server's, and must not fill its log.
    logging.getLogger("uvicorn.error").addFilter(
        lambda record: not str(record.msg).startswith(_GUESTS_FAULTS)
    )
    asyncio.get_running_loop().set_exception_handler(_task_failed)


def _task_failed(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The loop's own report would quote the exception's text."""
    if not is_hangup(error := context.get("exception")):
        logging.error("A task has failed.", exc_info=error)


def qr_code(url: str) -> Text:
    """In the terminal's half blocks, with its own colours so that it scans on a light or a dark theme."""
    rows = [[int(not dark) for dark in row] for row in segno.make_qr(url).matrix_iter(border=2)]
    rows.append([1] * len(rows[0]))
    text = Text()
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        text.append("  ")
        text.append("".join(_HALVES[pair] for pair in zip(upper, lower, strict=True)), "#ffffff on #000000")
        text.append("\n")
    return text


def console() -> Console:
    return Console(soft_wrap=True, markup=False, highlight=False, emoji=False)


def show_link(out: Console, sentence: str, url: str | None) -> None:
    out.print(sentence, style="bold")
    if url and out.encoding.startswith("utf"):
        out.print()
        out.print(qr_code(url))


def announce(
    language: Language, urls: tuple[str, ...], public_url: str | None, place: str, tunnel: bool = False
) -> None:
    """With a `tunnel`, the code to scan comes later."""
    out = console()
    first, *others = (public_url, *urls) if public_url else urls
    show_link(out, words(language, "serve-ready", url=first), None if tunnel else first)
    if not public_url and not tunnel:
        out.print(words(language, "serve-no-network" if is_loopback(first) else "serve-same-wifi"))
    if others:
        out.print(words(language, "serve-other-addresses", urls=", ".join(others)))
    out.print(words(language, "serve-how-to-stop", place=place), style="dim")


def on_stop_signal(stop: Callable[[], object]) -> None:
    """Ctrl+C, a supervisor's SIGTERM, or closing the terminal."""
    last = signal.Signals["SIGBREAK" if sys.platform == "win32" else "SIGHUP"]
    for number in (signal.SIGINT, signal.SIGTERM, last):
        if number != last or signal.getsignal(number) != signal.SIG_IGN:  # Under nohup, go on.
            signal.signal(number, lambda *_: stop())


def stop_signal() -> asyncio.Event:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    on_stop_signal(lambda: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    return stop


async def keep_awake(rooms: Rooms) -> None:
    """Keep the machine from sleeping while anyone is in a room, where the system lets us."""

    def hold() -> None:
        from wakepy import keep

        awake.enter_context(keep.running(on_fail="pass"))

    # Asking the system can take seconds, and on Windows the request belongs to the thread that made it.
    loop, holding = asyncio.get_running_loop(), False
    with ThreadPoolExecutor(1, "awake") as thread:
        awake = ExitStack()
        try:
            while True:
                await asyncio.sleep(10)
                if holding != any(live.attended for live in rooms.live.values()):
                    holding = not holding
                    await loop.run_in_executor(thread, hold if holding else awake.close)
        finally:
            thread.submit(awake.close)
