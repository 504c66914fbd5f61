"""The ASGI application: which route gets what, and the headers that every answer carries."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mafia.server.web import api, balance, files, health, sockets
from mafia.server.web.site import Site, address_of

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; media-src 'self' data: blob:; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def create_app(site: Site, page: Path = files.PAGE) -> ASGIApp:
    http = Starlette(
        routes=[*api.ROUTES, *health.ROUTES, balance.route(), *files.routes(page)],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
    )
    http.state.site = site

    async def serve_http(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        too_often = scope["path"].startswith("/api/") and not site.requests.take(address_of(scope))
        await (api.refusal(429, "too-often") if too_often else http)(scope, receive, send_with_headers)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if site.is_tunnelled(scope):
            # Cloudflare sets this header itself, whatever the guest sends.
            scope["client"] = (Headers(scope=scope).get("cf-connecting-ip", "tunnel"), 0)
        if scope["type"] == "websocket":
            await sockets.handle(site, scope)
        else:
            await serve_http(scope, receive, send)

    return app
