"""`mafia serve`: run the host."""

import asyncio
import errno
import gc
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Coroutine
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer
from starlette.datastructures import URL

from mafia.cli import _terminal
from mafia.cli._language import LanguageOption
from mafia.cli._stores import DataOption, fail, opened
from mafia.locales import Language, words
from mafia.rooms import Rooms, World
from mafia.rooms.bot_seats import LiveBots
from mafia.rooms.faults import report
from mafia.web import Limits, Site, listen, serving
from mafia.web.addresses import base_urls


@dataclass(frozen=True)
class _Options:
    language: Language
    data: Path
    host: str
    public_url: str | None
    browser: bool
    proxies: list[str]
    limits: Limits
    bot_pace: float


def serve(
    language: LanguageOption,
    data: DataOption,
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 7777,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where guests reach this server through a tunnel or a proxy."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page on this machine.")] = True,
    proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A proxy or network whose X-Forwarded-For is trusted."),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help="Change a limit; see docs/limits.md.")
    ] = None,
    bot_pace: Annotated[
        float,
        typer.Option(metavar="X", min=0, max=5, envvar="MAFIA_BOT_PACE", help="Multiplies the bots' pauses."),
    ] = 1.0,
) -> None:
    """Run the host. Guests join from their phones."""
    origin = _origin(language, public_url) if public_url else None
    options = _Options(
        language, data, host, origin, browser, proxy or [], _limits(language, limit or []), bot_pace
    )
    with _listen(language, host, port) as listener:
        if sys.platform == "win32":
            asyncio.run(_serve(options, listener))
        else:
            import uvloop

            uvloop.run(_serve(options, listener))


def _origin(language: Language, typed: str) -> str:
    """The URL as a browser will name it in `Origin`."""
    try:
        url = URL(typed.strip().lower())
        name, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        fail(language, "serve-bad-url", url=typed)
    if url.scheme not in ("http", "https") or not name or url.path.strip("/") or url.query or url.username:
        fail(language, "serve-bad-url", url=typed)
    usual = port in (None, 443 if url.scheme == "https" else 80)
    return f"{url.scheme}://{f'[{name}]' if ':' in name else name}{'' if usual else f':{port}'}"


def _limits(language: Language, typed: list[str]) -> Limits:
    try:
        return msgspec.convert(dict(each.partition("=")[::2] for each in typed), Limits, strict=False)
    except msgspec.ValidationError:
        names = ", ".join(Limits.__struct_encode_fields__)
        fail(language, "serve-bad-limit", given=" ".join(typed), names=names)


def _listen(language: Language, host: str, port: int) -> socket.socket:
    try:
        return listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(language, "serve-port-busy", port=str(port), other=str(port % 65535 + 1))
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else str(error.strerror)
        fail(language, "serve-cannot-listen", host=host, port=str(port), cause=cause)


async def _serve(options: _Options, listener: socket.socket) -> None:
    stop = _terminal.stop_signal()
    _terminal.start_logging()
    port = listener.getsockname()[1]
    async with opened(options.language, options.data) as store:
        rooms = Rooms(store, World(bot=LiveBots(options.bot_pace)))
        site = Site(rooms, partial(base_urls, options.host, port), options.public_url, options.limits)
        async with serving(site, listener, options.proxies):
            urls = (options.public_url,) if options.public_url else site.addresses()
            _terminal.announce(options.language, urls, bool(options.public_url), options.data)
            if options.browser:
                _open_browser(options.host, port)
            # What was imported lives for ever: the collector need not walk it in the middle of a game.
            gc.freeze()
            chores = [asyncio.create_task(_guarded(chore)) for chore in _chores(options, rooms)]
            await stop.wait()
            for chore in chores:
                chore.cancel()
            await asyncio.wait(chores)
    typer.echo(words(options.language, "serve-stopped"))


def _open_browser(host: str, port: int) -> None:
    # With no desktop, a text browser would take over the terminal.
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        return
    url = f"http://localhost:{port}" if host in ("0.0.0.0", "::") else base_urls(host, port)[0]
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _chores(options: _Options, rooms: Rooms) -> list[Coroutine[Any, Any, None]]:
    """What runs beside the web server."""
    return [_expire_lobbies(rooms), _terminal.keep_awake(rooms)]


async def _guarded(chore: Coroutine[Any, Any, None]) -> None:
    try:
        await chore
    except Exception as error:
        report("A part of the server has stopped. Games in browsers go on.", error)


async def _expire_lobbies(rooms: Rooms) -> None:
    while True:
        await rooms.expire()
        await asyncio.sleep(3600)
