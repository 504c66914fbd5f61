"""`mafia serve`: run the host."""

import os
import socket
import sys
import threading
import webbrowser
from typing import Annotated, Any

import typer

from mafia.cli import _inviting, _terminal
from mafia.cli import _serve_options as checked
from mafia.cli._hosting import hosting, run
from mafia.cli._language import LanguageOption
from mafia.cli._serve_options import (
    PORT,
    HostOption,
    IceOption,
    Options,
    PaceOption,
    PortOption,
    explained_port,
)
from mafia.cli._stores import DatabaseOption, DataOption, StoreAddress, opened
from mafia.locales import words
from mafia.server.telegram import TelegramConfig
from mafia.server.web import listen
from mafia.server.web.addresses import base_urls, own_url

_LARGE = "For a public server (docs/deployment.md)"
_TELEGRAM = "For the Telegram bot, whose token goes in MAFIA_TELEGRAM_TOKEN (docs/en/telegram-bot.md)"


def _telegram(variable: str, help: str) -> Any:
    return typer.Option(metavar="URL", envvar=variable, help=help, rich_help_panel=_TELEGRAM)


def _large(metavar: str, help: str, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=help, rich_help_panel=_LARGE, **more)


def serve(
    language: LanguageOption,
    data: DataOption,
    host: HostOption = "0.0.0.0",
    port: PortOption = PORT,
    tunnel: Annotated[
        bool, typer.Option("--tunnel", help="Get a link for friends in other cities, from cloudflared.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where guests reach this server through your own proxy or tunnel."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page on this machine.")] = True,
    bot_pace: PaceOption = 1.0,
    telegram_api: Annotated[
        str | None, _telegram("MAFIA_TELEGRAM_API", "The Bot API's base address.")
    ] = None,
    telegram_proxy: Annotated[str | None, _telegram("MAFIA_TELEGRAM_PROXY", "A SOCKS or HTTP proxy.")] = None,
    database: DatabaseOption = None,
    peer_url: Annotated[
        str | None, _large("URL", "Where the database's other servers reach this one.")
    ] = None,
    proxy: Annotated[
        list[str] | None, _large("ADDRESS", "A proxy or network whose X-Forwarded-For is trusted.")
    ] = None,
    limit: Annotated[list[str] | None, _large("NAME=N", "Change a limit.")] = None,
    ice: IceOption = None,
    turn_only: Annotated[
        bool, typer.Option("--turn-only", help="Hide callers' addresses behind TURN.", rich_help_panel=_LARGE)
    ] = False,
    metrics_port: Annotated[
        int | None, _large("N", "Serve Prometheus metrics on this port.", min=1, max=65535)
    ] = None,
    metrics_host: Annotated[str, _large("H", "The address for the metrics.")] = "127.0.0.1",
) -> None:
    """Run the host. Guests join from their phones."""
    if tunnel:
        _inviting.check(language, alone=not (public_url or database))
    origin = checked.origin(language, public_url) if public_url else None
    # No option: other users of a machine can read a command line.
    token = os.environ.get("MAFIA_TELEGRAM_TOKEN")
    options = Options(
        language=language,
        place=StoreAddress(data, database),
        host=host,
        public_url=origin,
        tunnel=tunnel,
        peer_url=checked.origin(language, peer_url) if peer_url else None,
        browser=browser,
        proxies=[checked.network(language, each) for each in proxy or []],
        limits=checked.limits(language, limit or []),
        ice=checked.ice(language, ice, turn_only),
        metrics=(metrics_host, metrics_port) if metrics_port else None,
        bot_pace=bot_pace,
        telegram=TelegramConfig(token, telegram_api, telegram_proxy, origin, language) if token else None,
    )
    with explained_port(language, host, port):
        listener = listen(host, port)
    with listener:
        run(_serve(options, listener))


async def _serve(options: Options, listener: socket.socket) -> None:
    stop = _terminal.stop_signal()
    _terminal.start_logging()
    language, port = options.language, listener.getsockname()[1]
    peer_url = options.peer_url or base_urls(options.host, port)[0]
    async with opened(language, options.place, peer_url) as store, hosting(options, store, listener) as site:
        _terminal.announce(language, site.addresses(), options.public_url, str(options.place), options.tunnel)
        if site.tunnel:
            site.tunnel.watchers.append(_inviting.Herald(language, site.tunnel, site.rooms))
            site.tunnel.open()
        if options.browser:
            _open_browser(own_url(options.host, port))
        await stop.wait()
    typer.echo(words(language, "serve-stopped"))


def _open_browser(url: str) -> None:
    # With no desktop, a text browser would take over the terminal.
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        return
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
