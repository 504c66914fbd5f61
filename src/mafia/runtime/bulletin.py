"""The frames of one turn. What viewers have in common is worked out and encoded once."""

import msgspec
from msgspec import Raw

from mafia.host import Me, Table
from mafia.host.views.feed import FeedPart
from mafia.host.views.guide import Guide
from mafia.runtime.connection import Frame
from mafia.runtime.patches import Patch, patch_of
from mafia.runtime.wire import Ack, CallView, Update

_encode = msgspec.json.Encoder().encode


class Bulletin:
    """For those who have had the table `before`. The `guide` is given only if it is new."""

    __slots__ = ("_before", "_common", "_guide", "_now", "_patch", "_table", "_whole")

    def __init__(self, now: int, before: Table | None, table: Table, guide: Guide | None) -> None:
        self._now, self._before, self._guide = now, before, guide
        self._table = table if table != before else None
        self._whole: dict[str, Raw] | None = None
        self._patch: tuple[Patch, dict[str, Raw]] | None = None
        self._common: dict[tuple[bool, int | None], tuple[FeedPart | None, Frame]] = {}

    def common(self, patches: bool, feed: FeedPart | None) -> Frame | None:
        """For a viewer with no news of their own: nothing, or a frame that others may share."""
        if not (feed or self._table):
            return None
        key = patches, feed.start if feed else None
        made = self._common.get(key)
        if made is None or made[0] != feed:
            made = self._common[key] = feed, self.own(patches, feed)
        return made[1]

    def own(
        self,
        patches: bool,
        feed: FeedPart | None,
        me: tuple[Me, Me] | None = None,
        acks: tuple[Ack, ...] = (),
        call: CallView | None = None,
    ) -> Frame:
        """`me` is the view that was, and the one that is."""
        now, table, guide = self._now, self._table, self._guide
        if not patches or self._before is None:
            if table and not self._whole:
                self._whole = {"table": Raw(_encode(table))}
            return Frame(Update(now, table, me[1] if me else None, feed, acks, guide, call), self._whole)
        if table and not self._patch:
            made = patch_of(self._before, table)
            self._patch = made, {"table_patch": Raw(_encode(made))}
        patch, encoded = self._patch or (None, None)
        mine = patch_of(*me) if me else None
        return Frame(Update(now, None, None, feed, acks, guide, call, None, patch, mine), encoded)
