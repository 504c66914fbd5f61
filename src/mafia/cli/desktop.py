"""`mafia desktop`: the host with a window in place of a terminal. The desktop app is this command, frozen."""

import asyncio
import logging
import time
import webbrowser
from collections.abc import Callable
from functools import partial
from logging.handlers import RotatingFileHandler
from threading import Thread
from typing import TYPE_CHECKING

import typer

from mafia.cli import _address_note, _inviting, _terminal, _usual_port
from mafia.cli import _serve_options as checked
from mafia.cli._exits import Failure, fail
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
from mafia.cli._stores import DataOption, StoreAddress, opened
from mafia.locales import words
from mafia.runtime.faults import describe, report
from mafia.server.web import Site
from mafia.server.web.addresses import is_loopback, own_url

if TYPE_CHECKING:
    from mafia.cli._window import Window

LOG = "faults.log"
PATIENCE = 15
"""Seconds to wait for a folder whose host is still starting, or already stopping."""
_BEYOND_REPAIR = ("store-damaged", "store-cut", "store-gone", "store-foreign")


def desktop(
    language: LanguageOption,
    data: DataOption,
    host: HostOption = "0.0.0.0",
    port: PortOption = PORT,
    bot_pace: PaceOption = 1.0,
    ice: IceOption = None,
) -> None:
    """Run the host in a window, or open the page of the one that is running."""
    place, servers = StoreAddress(data), checked.ice(language, ice)
    options = Options(language=language, place=place, host=host, bot_pace=bot_pace, tunnel=True, ice=servers)
    try:
        # Not every Python has Tk.
        from mafia.cli._window import Window

        window = Window(language, data)
    except Exception as error:
        fail(language, "desktop-no-window", cause=str(error))
    _terminal.on_stop_signal(window.quit)
    window.run(App(options, port, window).work)
    raise typer.Exit(window.failed)


class App:
    """What goes on behind the window, on a thread of its own."""

    def __init__(self, options: Options, port: int, window: "Window") -> None:
        self._options, self._port, self._window = options, port, window
        self._folder, self._say = options.place.folder, partial(words, options.language)
        self._warning = ""

    def work(self) -> None:
        try:
            run(self._host_or_open())
        except Failure as failure:
            hint = self._say("desktop-start-afresh") if failure.reason in _BEYOND_REPAIR else ""
            self._window.fail(failure.sentence, hint)
        except Exception as error:
            report("The host has stopped.", error)
            self._window.fail(self._say("desktop-crashed", cause=describe(error).splitlines()[-1]))

    async def _host_or_open(self) -> None:
        log = RotatingFileHandler(self._folder / LOG, "a", 1_000_000, 1, "utf-8", delay=True)
        log.addFilter(self._note_fault)
        _terminal.start_logging(log)
        deadline = time.monotonic() + PATIENCE
        while not self._window.quitting.is_set():
            try:
                await self._host()
                return
            except Failure as failure:
                if failure.reason != "store-in-use" or time.monotonic() > deadline:
                    raise
            if url := _address_note.read(self._folder):
                if not webbrowser.open(url):
                    self._window.fail(self._say("desktop-no-browser", url=url), title="desktop-running")
                return
            await asyncio.sleep(0.5)

    async def _host(self) -> None:
        options, window = self._options, self._window
        # The folder before the port: of two starts at once, the one that wins must get the usual port.
        async with opened(options.language, options.place) as store:
            with explained_port(options.language, options.host, self._port):
                listener, self._warning = _usual_port.listen(
                    options.language, self._folder, options.host, self._port
                )
            with listener:
                async with hosting(options, store, listener) as site:
                    open_page = partial(self._open, own_url(options.host, listener.getsockname()[1]))
                    open_page()
                    show_invitation = self._offer_tunnel(site)
                    while not window.quitting.is_set():
                        # Asked again and again: a laptop may join a Wi-Fi only now.
                        url = (await asyncio.to_thread(site.addresses))[0]
                        where = "desktop-no-network" if is_loopback(url) else "desktop-address"
                        hint = self._warning or self._say("desktop-keep-open")
                        show_invitation()
                        window.ready(self._say(where, url=url), hint, open_page)
                        await asyncio.to_thread(window.quitting.wait, 2)

    def _offer_tunnel(self, site: Site) -> Callable[[], None]:
        """Gives what brings the window's invitation up to date: its link follows the room in use."""
        loop, tunnel = asyncio.get_running_loop(), site.tunnel
        assert tunnel

        def turn(on: bool) -> None:
            if on:
                loop.call_soon_threadsafe(tunnel.open)
            else:
                asyncio.run_coroutine_threadsafe(tunnel.close(), loop)

        def show() -> None:
            self._window.invite(_inviting.invitation(self._options.language, tunnel, site.rooms), turn)

        tunnel.watchers.append(lambda _: show())
        return show

    def _open(self, url: str) -> None:
        def browse() -> None:
            if not webbrowser.open(url):
                self._warning = self._say("desktop-no-browser", url=url)

        Thread(target=browse, daemon=True).start()

    def _note_fault(self, record: logging.LogRecord) -> bool:
        if record.levelno >= logging.ERROR:
            self._warning = self._say("desktop-fault", file=LOG)
        return True
