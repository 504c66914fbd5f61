"""Who is connected to a room, and what each of them has been sent."""

from mafia.host import OWNER_AWAY, Key, Me, Presence, Reader, Room, Table
from mafia.host.people.seats import BOT_PREFIX
from mafia.host.state.grant import grant_for
from mafia.host.views.guide import Guide, guide_key, guide_of
from mafia.host.views.viewing import my_view, outdated, table_after, table_view
from mafia.runtime.bulletin import Bulletin
from mafia.runtime.connection import Connection, Frame
from mafia.runtime.log import Saved
from mafia.runtime.switchboard import Switchboard
from mafia.runtime.wire import Ack, Update


class _Viewer:
    __slots__ = ("me", "reader")

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.me: Me | None = None


class Audience:
    def __init__(self, saved: Saved, now: int, switchboard: Switchboard) -> None:
        self._saved = saved
        self._switchboard = switchboard
        self._viewers: dict[Connection, _Viewer] = {}
        self._arrivals: dict[Connection, None] = {}
        self._table: Table | None = None
        self._guide: tuple[object, Guide | None] = (None, None)
        self._shown: tuple[Room, Presence | None] = (saved.room, None)
        self._opened_at = now
        self._left_at: dict[Key, int] = {}
        self.online: frozenset[Key] = frozenset()
        self._arrived: frozenset[Key] = frozenset()

    @property
    def connections(self) -> list[Connection]:
        return [*self._viewers, *self._arrivals]

    def add(self, connection: Connection) -> None:
        self._arrivals[connection] = None
        if not connection.key.startswith(BOT_PREFIX):
            self.online |= {connection.key}

    def admit(self) -> None:
        """Begin to publish to those who have arrived. Call it before a turn that takes them into account."""
        self._arrived = frozenset(connection.key for connection in self._arrivals)
        while self._arrivals:
            connection = next(iter(self._arrivals))
            del self._arrivals[connection]
            self._viewers[connection] = _Viewer(Reader(self._saved.feed))

    def remove(self, connection: Connection, now: int) -> None:
        self._viewers.pop(connection, None)
        self._arrivals.pop(connection, None)
        self._switchboard.forget(connection)
        if all(other.key != connection.key for other in self.connections):
            self.online -= {connection.key}
            if connection.key in self._saved.room.keys:
                self._left_at[connection.key] = now

    def owner_away_at(self, room: Room) -> int | None:
        """From when the absent owner's controls may be taken."""
        key = room.members[room.owner].key if room.owner in room.members else None
        if key is None or key in self.online:
            return None
        return self._left_at.get(key, self._opened_at) + OWNER_AWAY

    def presence(self, room: Room, now: int) -> Presence:
        away_at = self.owner_away_at(room)
        owner_away = away_at is not None and away_at <= now
        return Presence(self.online, owner_away, self._arrived, self._switchboard.in_use)

    def publish(self, now: int, acks: dict[Connection, list[Ack]]) -> None:
        """Send each viewer one frame with what has changed for them, or nothing."""
        room, self._arrived = self._saved.room, frozenset()
        calls = self._switchboard.news(room, self._viewers, now)
        presence = self.presence(room, now)
        (before, was_present), self._shown = self._shown, (room, presence)
        is_old, guide = outdated(before, room) if presence == was_present else None, None
        if is_old and self._table:
            table = table_after(self._table, room)
        else:
            table = table_view(room, presence)
            if (key := guide_key(table)) != self._guide[0]:
                self._guide = key, (guide := guide_of(table))
        bulletin, self._table = Bulletin(now, self._table, table, guide), table
        for connection, viewer in list(self._viewers.items()):
            answers = acks.get(connection, ())
            if room.locked and not room.admits(connection.key):
                if answers:
                    connection.deliver(Frame(Update(now, acks=tuple(answers))))
                connection.close("locked")
                continue
            me = was = viewer.me
            if me is None or is_old is None or is_old(me):
                me = viewer.me = my_view(room, grant_for(room, connection.key), presence)
            feed, call = viewer.reader.read(me.member), calls.get(connection)
            if was is None:
                connection.deliver(Frame(Update(now, table, me, feed, tuple(answers), self._guide[1], call)))
            elif (mine := None if me is was or me == was else (was, me)) or answers or call:
                connection.deliver(bulletin.own(connection.patches, feed, mine, tuple(answers), call))
            elif frame := bulletin.common(connection.patches, feed):
                connection.deliver(frame)
        self._saved.feed.forget_old_chat()
