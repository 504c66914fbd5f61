"""What the terminal and the window say about the tunnel."""

import sys
from typing import NamedTuple

from mafia.cli import _terminal
from mafia.cli._exits import bad_option, fail
from mafia.locales import Language, words
from mafia.server.registry import Rooms
from mafia.server.tunnel import State, Tunnel, cloudflared

INSTALL = {
    "win32": "winget install --id Cloudflare.cloudflared",
    "darwin": "brew install cloudflared",
}.get(sys.platform, "https://github.com/cloudflare/cloudflared/releases/latest")


def check(language: Language, alone: bool) -> None:
    """Refuse `--tunnel` before anything has started."""
    if not alone:
        bad_option(language, "tunnel-not-alone")
    if not cloudflared.find():
        fail(language, "tunnel-missing", system=sys.platform, how=INSTALL)


def link(address: str, rooms: Rooms) -> str:
    """Straight to the room, if there is only one that friends could mean."""
    in_use = (live.room for live in rooms.live.values())
    codes = [room.code for room in in_use if room.staging.phones and room.staging.run_by != "group"]
    return f"{address}/{codes[0]}" if len(codes) == 1 else address


def sentence(language: Language, state: State, url: str = "") -> str:
    said = words(language, f"tunnel-{state.name}", url=url, system=sys.platform, how=INSTALL)
    return f"{said}\ncloudflared: {state.cause}" if state.cause else said


class Invitation(NamedTuple):
    state: State
    link: str
    moved: bool
    """It is not the first address that this tunnel has had."""


def invitation(tunnel: Tunnel, rooms: Rooms) -> Invitation:
    return Invitation(tunnel.state, link(tunnel.state.address, rooms), len(tunnel.addresses) > 1)


class Herald:
    """Prints each change once, however many times the program tries."""

    def __init__(self, language: Language, tunnel: Tunnel, rooms: Rooms) -> None:
        self._language, self._tunnel, self._rooms = language, tunnel, rooms
        self._said = ""

    def __call__(self, state: State) -> None:
        if state.name == self._said:
            return
        self._said, console = state.name, _terminal.console()
        if state.name != "open":
            console.print(sentence(self._language, state))
            return
        _, url, moved = invitation(self._tunnel, self._rooms)
        _terminal.show_link(console, sentence(self._language, state, url), url)
        console.print(words(self._language, "tunnel-moved" if moved else "tunnel-advice"))
