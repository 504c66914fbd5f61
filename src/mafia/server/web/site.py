"""What every route of one server shares."""

from collections.abc import Callable

from starlette.datastructures import Headers
from starlette.types import Scope

from mafia.rooms.limits import Limits, household
from mafia.rooms.venue import Venue
from mafia.server.registry import Rooms
from mafia.server.tunnel import Tunnel, Whereabouts


def address_of(scope: Scope) -> str:
    return household(scope["client"][0]) if scope.get("client") else ""


class Site(Venue):
    rooms: Rooms

    def __init__(
        self,
        rooms: Rooms,
        addresses: Callable[[], tuple[str, ...]] = tuple,
        public_url: str | None = None,
        limits: Limits | None = None,
        relay_secret: str | None = None,
    ) -> None:
        super().__init__(rooms, limits)
        self.addresses = addresses
        """Asked each time: a laptop may join another Wi-Fi while it serves."""
        self.public_url = public_url
        self.relay_secret = relay_secret
        self.whereabouts = Whereabouts(rooms)
        self.tunnel: Tunnel | None = None

    def is_tunnelled(self, scope: Scope) -> bool:
        return self.tunnel is not None and scope.get("server") == self.tunnel.door_address

    def allows_origin(self, scope: Scope) -> bool:
        """Only this server's own page, or a program that is no browser and so names no origin."""
        headers = Headers(scope=scope)
        origin, host = headers.get("origin"), headers.get("host")
        return origin in (None, self.public_url, f"http://{host}", f"https://{host}")
