"""The STUN and TURN servers through which callers reach each other, with coturn's short-lived credentials."""

import hmac
from base64 import b64encode
from dataclasses import dataclass, field

from mafia.runtime.wire import IceServer

HOUR = 3600
USUAL_STUN = ("stun:stun.l.google.com:19302", "stun:stun.cloudflare.com:3478")
"""The pocket edition's too."""


@dataclass
class Ice:
    urls: tuple[str, ...] | None = None
    """With none chosen, a server that is `public` names the usual ones, and any other names none."""
    secret: str = field(default="", repr=False)
    turn_only: bool = False
    """No caller learns another's address."""
    public: bool = False
    """Callers may come from other networks. It changes as a tunnel opens and closes."""

    def servers(self, user: str, now: int) -> tuple[IceServer, ...]:
        """Good for one to two hours, and the same all hour, so that they are seldom news."""
        name = f"{(now // 1000 // HOUR + 2) * HOUR}:{user}"
        password = b64encode(hmac.digest(self.secret.encode(), name.encode(), "sha1")).decode()
        urls = self.urls if self.urls is not None else USUAL_STUN if self.public else ()
        return tuple(
            IceServer(url, name, password) if url.startswith("turn") else IceServer(url) for url in urls
        )
