"""Who is in a room's call, and their letters to each other. None of it is stored."""

import hashlib
from collections.abc import Iterable

from mafia.host import Key, Room
from mafia.host.people.call import MOST_CALLERS, belongs, earshots
from mafia.host.state.grant import grant_for
from mafia.runtime.connection import Connection, Frame
from mafia.runtime.ice import Ice
from mafia.runtime.wire import Caller, CallView, Cutoff, Dial, Letter, Signal, Update

_NO_CALL = CallView()


def _tag(key: Key, nonce: str) -> str:
    """Only that device can have it, and has it again on its next connection, to any server."""
    return hashlib.sha256(f"{key}:{nonce}".encode()).hexdigest()[:12]


class Switchboard:
    def __init__(self, ice: Ice) -> None:
        self._ice = ice
        self._dialled: dict[Connection, str | None] = {}
        self._peers: dict[Connection, str] = {}
        self._cut: dict[Connection, Cutoff] = {}
        self._sent: dict[Connection, CallView | None] = {}
        """Only where it is not `_NO_CALL`. None: a dial is to be answered, whatever has changed."""

    @property
    def in_use(self) -> bool:
        return bool(self._peers)

    def dial(self, connection: Connection, dial: Dial) -> None:
        self._dialled[connection] = dial.nonce

    def forget(self, connection: Connection) -> None:
        for known in (self._dialled, self._peers, self._cut, self._sent):
            known.pop(connection, None)

    def pass_on(self, sender: Connection, signal: Signal, now: int) -> None:
        """Between two callers only. The receiver is told who wrote, which the sender cannot choose."""
        to = next((connection for connection, peer in self._peers.items() if peer == signal.to), None)
        if to and sender in self._peers:
            to.deliver(Frame(Update(now, letter=Letter(self._peers[sender], signal.text))))

    def _settle(self, room: Room) -> None:
        """Put through those who have dialled, and cut off those who no longer belong."""
        dialled, self._dialled = self._dialled, {}
        for connection, nonce in dialled.items():
            self._sent[connection] = None
            self._peers.pop(connection, None)
            if nonce is None:
                continue
            for other in [other for other in self._peers if other.key == connection.key]:
                self._cut_off(other, "moved")
            self._peers[connection] = _tag(connection.key, nonce)
        for connection in list(self._peers):
            if room.call_link or not belongs(room, grant_for(room, connection.key)):
                self._cut_off(connection, "closed")
        for connection in list(self._peers)[MOST_CALLERS:]:
            self._cut_off(connection, "full")

    def _cut_off(self, connection: Connection, why: Cutoff) -> None:
        del self._peers[connection]
        self._cut[connection] = why

    def news(self, room: Room, viewers: Iterable[Connection], now: int) -> dict[Connection, CallView]:
        """The views that have changed."""
        if not (self._dialled or self._peers or self._sent or room.call_link):
            return {}
        self._settle(room)
        grants = {connection: grant_for(room, connection.key) for connection in self._peers}
        heard = earshots(room, sorted(grants.values(), key=lambda grant: room.keys[grant.key]))
        callers = tuple(sorted(Caller(room.keys[one.key], peer) for one, peer in self._peers.items()))
        muted = tuple(caller.member for caller in callers if caller.member in room.muted)
        news = {}
        for connection in viewers:
            key, cutoff = connection.key, self._cut.pop(connection, None)
            if connection in self._peers:
                own, ice = heard[room.keys[key]], self._ice.servers(_tag(key, ""), now)
                view = CallView(callers, muted, own=own, ice=ice, turn_only=self._ice.turn_only)
            elif belongs(room, grant_for(room, key)):
                view = CallView(callers, muted, room.call_link, cutoff)
            else:
                view = CallView(cutoff=cutoff)
            if view != self._sent.pop(connection, _NO_CALL):
                news[connection] = view
            if view != _NO_CALL:
                self._sent[connection] = view
        return news
