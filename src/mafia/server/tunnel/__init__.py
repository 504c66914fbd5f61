"""A public address for a host at home, from Cloudflare's `cloudflared`."""

from mafia.server.tunnel.cloudflared import State
from mafia.server.tunnel.keeper import Tunnel
from mafia.server.tunnel.whereabouts import Whereabouts

__all__ = ["State", "Tunnel", "Whereabouts"]
