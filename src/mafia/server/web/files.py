"""The built page and the voice's clips."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from mafia import locales
from mafia.rooms.registry import CODE
from mafia.runtime.storage import CLUB
from mafia.server.web.api import PAGE as PAGE
from mafia.server.web.api import refusal

VOICE = locales.FOLDER / "voice"

# Windows takes types from its registry, where other programs leave wrong ones.
for _suffix, _type in {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".mp3": "audio/mpeg",
    ".mp4": "video/mp4",
}.items():
    mimetypes.add_type(_type, _suffix)


def _not_found(page: Path, path: str) -> Response:
    """The page itself tells a person, in their language, that the address is wrong."""
    if path.startswith("/api/"):
        return refusal(404, "no-such-route")
    if not (page / "index.html").is_file():
        return PlainTextResponse("Not Found", 404)
    return HTMLResponse((page / "index.html").read_bytes(), 404, {"Cache-Control": "no-cache"})


class _Files(StaticFiles):
    def __init__(self, folder: Path, page: Path) -> None:
        super().__init__(directory=folder, check_dir=False)
        self.config_checked = True
        self._page = page

    async def get_response(self, path: str, scope: Scope) -> Response:
        try:
            response = await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code != 404:
                raise
            return _not_found(self._page, scope["path"])
        # An asset's name holds its hash. The rest is checked with the server before each use.
        # What is in /moved/ is needed only once its address is dead.
        lasting = scope["path"].startswith(("/assets/", "/moved/"))
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if lasting else "no-cache"
        return response


def routes(page: Path) -> list[BaseRoute]:
    files = _Files(page, page)

    async def index(request: Request) -> Response:
        code = request.path_params.get("code")
        if code and not CODE.fullmatch(code):
            return await files.get_response(files.get_path(request.scope), request.scope)
        if not (page / "index.html").is_file():
            return PlainTextResponse("The page is not built: see frontend/.", 503)
        return FileResponse(page / "index.html", headers={"Cache-Control": "no-cache"})

    async def without_slash(request: Request) -> Response:
        if not CODE.fullmatch(request.path_params["code"]):
            return await index(request)
        return RedirectResponse(request.url.path.removesuffix("/"))

    return [
        Route("/", index),
        Route("/clubs", index),
        Route(f"/{CLUB}{{rest:path}}", index),
        Mount("/voice", _Files(VOICE, page)),
        Route("/{code}", index),
        Route("/{code}/", without_slash),
        Route("/{code}/screen/", without_slash),
        Route("/{code}/screen", index),
        Route("/{code}/overlay", index),
        Mount("/", files),
    ]
