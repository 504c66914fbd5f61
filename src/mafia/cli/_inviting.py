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


class Invitation(NamedTuple):
    wanted: bool
    text: str
    link: str = ""
    advice: str = ""
    to_copy: str = ""


def invitation(language: Language, tunnel: Tunnel, rooms: Rooms) -> Invitation:
    name, address, cause = tunnel.state
    url = link(address, rooms)
    text = words(language, f"tunnel-{name}", url=url, system=sys.platform, how=INSTALL)
    if name == "open":
        advice = words(language, "tunnel-moved" if len(tunnel.addresses) > 1 else "tunnel-advice")
        return Invitation(True, text, url, advice, url)
    if name in ("off", "missing"):
        return Invitation(False, text, to_copy=INSTALL if name == "missing" else "")
    return Invitation(True, f"{text}\ncloudflared: {cause}" if cause else text)


class Herald:
    """Prints each change once, however many times the program tries."""

    def __init__(self, language: Language, tunnel: Tunnel, rooms: Rooms) -> None:
        self._language, self._tunnel, self._rooms = language, tunnel, rooms
        self._said = ""

    def __call__(self, state: State) -> None:
        if state.name == self._said:
            return
        self._said, console = state.name, _terminal.console()
        told = invitation(self._language, self._tunnel, self._rooms)
        _terminal.show_link(console, told.text, told.link)
        if told.advice:
            console.print(told.advice)
