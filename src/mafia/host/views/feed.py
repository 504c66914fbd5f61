"""The feed: everything said in the current game or lobby, and each viewer's place in it."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, msgpack, structs

from mafia.host.items import Chat, Item
from mafia.host.state import events as ev

OLD_CHAT = 200
"""How many earlier chat messages a viewer gets on connecting."""
_SWEEP = 20
_FORGOTTEN = 0, ev.Said(Chat(0, "all", 0, 0, "", ""), to=())
"""It is for nobody, and keeps the places of the entries after it."""

_Entry = tuple[int, ev.Said] | bytes
"""Its serial number and itself. Open chat that every reader has had is packed, into a third of the memory."""


def _unpacked(entry: _Entry) -> tuple[int, ev.Said]:
    return (0, ev.Said(Chat(*msgpack.decode(entry)))) if isinstance(entry, bytes) else entry


class FeedPart(Struct, frozen=True):
    """Items from number `start` on, counted for this viewer alone. The client drops its own from there."""

    start: int
    items: tuple[Item, ...]
    news: int
    """How many of the last items have only just happened. The others must not be spoken again."""


class Feed:
    """A projection of the log. It is kept beside the room's state because it only grows."""

    def __init__(self) -> None:
        self.entries: list[_Entry] = []
        self.serial = 0
        self.edition = 0
        self._swept = 0
        self._closings: list[int] = []
        self._undone: list[tuple[int, list[_Entry], list[int]]] = []
        self._break: int | None = 0
        """Where the present lobby or ending began. None during a game."""

    def add(self, events: Iterable[ev.Event]) -> None:
        for event in events:
            if isinstance(event, ev.Said):
                self.serial += 1
                self.entries.append((self.serial, event))
            elif isinstance(event, ev.Closed):
                self._closings.append(len(self.entries))
                self._undone = []
            elif isinstance(event, ev.Began):
                self._break = len(self.entries) if event.step.kind in ("lobby", "over") else None
            elif isinstance(event, ev.Undone):
                at = self._closings[-event.count]
                self._undone.append((at, self.entries[at:], self._closings[-event.count :]))
                del self.entries[at:], self._closings[-event.count :]
                self.edition += 1
            elif isinstance(event, ev.Redone):
                at, self.entries[at:], closings = self._undone.pop()
                self._closings += closings
                self.edition += 1
            elif isinstance(event, (ev.Started, ev.Reopened)):
                self._turn_page()

    def forget_old_chat(self) -> None:
        """Let go of the chat that no new reader would get. Call it only when every reader has caught up."""
        if self.serial < self._swept + _SWEEP:
            return
        self._swept, later = self.serial, 0
        for at in reversed(range(len(self.entries))):
            entry = self.entries[at]
            if entry is _FORGOTTEN:
                break
            if isinstance(entry, bytes) or isinstance(entry[1].item, Chat):
                if later >= OLD_CHAT:
                    self.entries[at] = _FORGOTTEN
                elif isinstance(entry, bytes):
                    later += 1
                elif entry[1].to is None:
                    later += 1
                    self.entries[at] = msgpack.encode(structs.astuple(entry[1].item))

    def _turn_page(self) -> None:
        """Only the chat of the lobby or the ending that is being left stays in sight."""
        between = [] if self._break is None else self.entries[self._break :]
        self.entries = [entry for entry in between if isinstance(_unpacked(entry)[1].item, Chat)]
        self._closings, self._undone = [], []
        self.edition += 1


class Reader:
    """One connection's place in a feed."""

    __slots__ = ("_edition", "_feed", "_member", "_position", "_sent", "_serial")

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._serial = feed.serial
        self._edition = -1
        self._member: int | None = None
        self._position = self._sent = 0

    def read(self, member: int | None) -> FeedPart | None:
        """What `member` has not been sent yet, or None. The first call always gives a part."""
        feed = self._feed
        if self._edition != feed.edition or self._member != member:
            return self._read_afresh(member)
        if self._serial == feed.serial:
            return None
        new: list[Any] = feed.entries[self._position :]
        items = tuple([said.item for _, said in new if said.to is None or member in said.to])
        return self._part(items, len(items))

    def _read_afresh(self, member: int | None) -> FeedPart:
        entries = map(_unpacked, self._feed.entries)
        mine = [(serial, said.item) for serial, said in entries if said.to is None or member in said.to]
        chat = [at for at, (_, item) in enumerate(mine) if isinstance(item, Chat)]
        for at in reversed(chat[:-OLD_CHAT]):
            del mine[at]
        self._edition, self._member, self._sent = self._feed.edition, member, 0
        news = sum(serial > self._serial for serial, _ in mine)
        return self._part(tuple([item for _, item in mine]), news) or FeedPart(0, (), 0)

    def _part(self, items: tuple[Item, ...], news: int) -> FeedPart | None:
        start, self._sent = self._sent, self._sent + len(items)
        self._serial, self._position = self._feed.serial, len(self._feed.entries)
        return FeedPart(start, items, news) if items else None
