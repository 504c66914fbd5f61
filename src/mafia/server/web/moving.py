"""`GET /api/rooms/CODE/move`: how a browser brings its seat from the tunnel's former address."""

from mafia.rooms.asking import Inquiry, Reply, Route, json_reply
from mafia.rooms.reading import any_room
from mafia.runtime.wire import Move
from mafia.server.web.site import Site


async def _move(asked: Inquiry) -> Reply:
    site = asked.venue
    assert isinstance(site, Site)
    # A locked room too: at a new address it knows none of its own players.
    room = await any_room(asked)
    # Never the request's own Host: a proof is given for no address but ours.
    address = site.tunnel.state.address if site.tunnel and site.tunnel.state.name == "open" else ""
    return json_reply(Move(address, site.whereabouts.left_behind(room, address) if room else ()))


ROUTE = Route("/api/rooms/{code}/move", ("GET",), _move)
