"""Checking what was typed after `mafia serve`."""

import errno
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from ipaddress import ip_network
from typing import Annotated

import msgspec
import typer
from starlette.datastructures import URL

from mafia.cli._exits import bad_option, fail
from mafia.cli._stores import StoreAddress
from mafia.locales import Language
from mafia.runtime.ice import Ice
from mafia.server.telegram import TelegramConfig
from mafia.server.web import Limits

PORT = 7777
HostOption = Annotated[str, typer.Option(metavar="H", help="The address to listen on.")]
PortOption = Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")]
PaceOption = Annotated[
    float,
    typer.Option(metavar="X", min=0, max=5, envvar="MAFIA_BOT_PACE", help="Multiplies the bots' pauses."),
]
IceOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="URL",
        envvar="MAFIA_ICE",
        help="A STUN or TURN server for voice, or none. A public server has two by default.",
    ),
]


@dataclass(frozen=True, kw_only=True, repr=False)
class Options:
    language: Language
    place: StoreAddress
    host: str
    bot_pace: float
    public_url: str | None = None
    tunnel: bool = False
    """Whether one may be opened."""
    peer_url: str | None = None
    browser: bool = True
    proxies: Sequence[str] = ()
    limits: Limits | None = None
    ice: Ice = field(default_factory=Ice)
    metrics: tuple[str, int] | None = None
    telegram: TelegramConfig | None = None


def origin(language: Language, typed: str) -> str:
    """The URL as a browser will name it in `Origin`."""
    try:
        url = URL(typed.strip().lower())
        name, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        bad_option(language, "serve-bad-url", url=typed)
    if url.scheme not in ("http", "https") or not name or url.path.strip("/") or url.query or url.username:
        bad_option(language, "serve-bad-url", url=typed)
    usual = port in (None, 443 if url.scheme == "https" else 80)
    return f"{url.scheme}://{f'[{name}]' if ':' in name else name}{'' if usual else f':{port}'}"


def limits(language: Language, typed: list[str]) -> Limits:
    try:
        return msgspec.convert(dict(each.partition("=")[::2] for each in typed), Limits, strict=False)
    except msgspec.ValidationError:
        names = ", ".join(Limits.__struct_encode_fields__)
        bad_option(language, "serve-bad-limit", given=" ".join(typed), names=names)


def ice(language: Language, typed: list[str] | None, turn_only: bool = False) -> Ice:
    """A browser refuses the whole list for one address that it cannot read."""
    secret = os.environ.get("MAFIA_TURN_SECRET", "").strip()
    given = tuple(each.strip().lower() for each in typed or ())
    urls = () if given == ("none",) else given
    for url in urls:
        found = re.fullmatch(
            r"(stun|turn)s?:([a-z\d.-]+|\[[\da-f:]+\])(:\d{1,5})?(\?transport=(udp|tcp))?", url
        )
        if not found or (found[1] == "stun" and found[4]) or not 0 < int((found[3] or ":1")[1:]) < 65536:
            bad_option(language, "serve-bad-ice", url=url)
    turns = any(url.startswith("turn") for url in urls)
    if (turns and not secret) or (turn_only and not turns):
        bad_option(language, "serve-no-turn-secret" if turns else "serve-no-turn")
    return Ice(urls if given else None, secret, turn_only)


def network(language: Language, typed: str) -> str:
    try:
        return str(ip_network(typed.strip(), strict=False))
    except ValueError:
        bad_option(language, "serve-bad-proxy", given=typed)


@contextmanager
def explained_port(language: Language, host: str, port: int, prefix: str = "--") -> Iterator[None]:
    """Turn a failure to listen into one sentence, about the options that start with `prefix`."""
    try:
        yield
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(language, "serve-port-busy", port=str(port), other=f"{prefix}port {port % 65535 + 1}")
        cause = str(error.strerror).partition(" (while attempting")[0]
        fail(language, "serve-cannot-listen", host=host, port=str(port), cause=cause, prefix=prefix)
