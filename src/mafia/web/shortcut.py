"""Writing a frame to a WebSocket at once. ASGI would wake a task for each, twelve for every command."""

from collections.abc import Callable

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

from mafia.rooms.connection import Frame


class ShortcutProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["state"]["shortcut"] = self._write
        await super().run_asgi()

    def _write(self, frame: Frame) -> bool:
        if not self.writable.is_set() or self.conn.state is not OPEN or self.transport.is_closing():
            return False
        self.conn.send_text(frame.json)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True


def shortcut_of(scope: Scope) -> Callable[[Frame], bool]:
    shortcut: Callable[[Frame], bool] = scope["state"]["shortcut"]
    return shortcut
