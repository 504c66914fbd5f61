"""The STUN and TURN servers through which callers reach each other, with coturn's short-lived credentials."""

import hmac
from base64 import b64encode
from dataclasses import dataclass, field

from mafia.runtime.wire import IceServer

HOUR = 3600


@dataclass(frozen=True)
class Ice:
    urls: tuple[str, ...] = ()
    secret: str = field(default="", repr=False)
    turn_only: bool = False
    """No caller learns another's address."""

    def servers(self, user: str, now: int) -> tuple[IceServer, ...]:
        """Good for one to two hours, and the same all hour, so that they are seldom news."""
        name = f"{(now // 1000 // HOUR + 2) * HOUR}:{user}"
        password = b64encode(hmac.digest(self.secret.encode(), name.encode(), "sha1")).decode()
        return tuple(
            IceServer(url, name, password) if url.startswith("turn") else IceServer(url) for url in self.urls
        )
