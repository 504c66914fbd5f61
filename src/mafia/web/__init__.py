"""HTTP and WebSocket: the way in for browsers."""

from mafia.web.app import create_app
from mafia.web.limits import Limits
from mafia.web.server import listen, serving
from mafia.web.site import Site, web_key

__all__ = ["Limits", "Site", "create_app", "listen", "serving", "web_key"]
