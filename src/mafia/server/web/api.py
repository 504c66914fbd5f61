"""The routes under `/api`, carried over HTTP."""

import asyncio
from pathlib import Path
from zlib import crc32

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from mafia.rooms import asking
from mafia.rooms.asking import Inquiry, Refused, Reply, json_reply
from mafia.rooms.clubs.routes import club_routes
from mafia.rooms.routes import routes
from mafia.runtime.wire import ServerInfo
from mafia.server.web import moving
from mafia.server.web.site import Site, address_of

PAGE = Path(__file__).parent / "page"


def _response(reply: Reply) -> Response:
    text, media_type, file_name = reply.document
    headers = {"Cache-Control": "no-store"}
    if file_name:
        headers["Content-Disposition"] = f'attachment; filename="{file_name}"'
    return Response(text, reply.status, headers, media_type)


def refusal(status: int, code: str) -> Response:
    return _response(Refused(status, code).reply)


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _body(request: Request, most: int) -> bytes:
    """No more of it than shows that it is too long."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                break
    except ClientDisconnect:
        return b""
    return bytes(body)


def _revalidated(request: Request, response: Response) -> Response:
    headers = {"ETag": f'W/"{crc32(response.body):x}"', "Cache-Control": "no-cache"}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    response.headers.update(headers)
    return response


def served(route: asking.Route) -> Route:
    async def answer(request: Request) -> Response:
        site, scope = site_of(request), request.scope
        if route.largest and not site.uploads.take(address_of(scope)):
            return refusal(429, "too-often")
        most = route.largest or site.limits.frame_bytes
        body = await _body(request, most) if request.method == "POST" else None
        values = {**request.query_params, **request.path_params}
        reply = await route.answer(Inquiry(site, address_of(scope), values, body, site.allows_origin(scope)))
        response = _response(reply)
        return _revalidated(request, response) if route.lasting and reply.status == 200 else response

    return Route(route.path, answer, methods=route.methods)


async def _server_info(request: Request) -> Response:
    site = site_of(request)
    addresses = (site.public_url,) if site.public_url else site.addresses()
    return _response(json_reply(ServerInfo(addresses, site.public_url is not None)))


ROUTES = [
    *map(served, routes(PAGE, asyncio.to_thread)),
    *map(served, club_routes(asyncio.to_thread, asyncio.to_thread)),
    served(moving.ROUTE),
    Route("/api/server", _server_info),
]
