"""One room's rows on the disk, and what was asked and promised about them."""

from collections import Counter

import msgspec

from mafia import host
from mafia.host import commands as cmd
from mafia.host.items import Chat
from mafia.host.state import events as ev
from mafia.runtime.log import Entry
from tests.host.kit import NIGHT
from tests.simulation.secrets import hearers

LONGEST_LOG = 3_000
_decode = msgspec.json.Decoder(Entry).decode


class Ledger:
    def __init__(self, weather):
        self._expect = weather.expect
        self.rows = []
        self.writer = None
        """The drive through which the last row came."""
        self.rooms = [None]
        """The room after each number of rows."""
        self.public = [0]
        """How many of those rows were anything but a secret move."""
        self.hearers = {}
        """The members who may know each secret feed item; None stands for everyone."""
        self.commands = {}
        self.arrivals = Counter()
        self.accepted, self._refused = set(), set()
        self._applied, self._chat = {}, set()

    @property
    def room(self):
        return self.rooms[-1]

    def write(self, row):
        self._expect(row.seq == len(self.rows), "lost", f"rows before {row.seq} are missing")
        self._expect(row.seq < LONGEST_LOG, "endless", "the log grows without end")
        entry, before = _decode(row.data), self.room
        room = before or host.fold(entry.events)
        for event in entry.events if before else ():
            room = host.apply(room, event)
            if isinstance(event, ev.Said):
                self._note(room, event.item)
        request = (entry.key, entry.id)
        if entry.id:
            self._expect(request not in self._applied, "twice", f"{request} is in the log twice")
            self._applied[request] = entry.events, room.play.night
        secret = (
            isinstance(self.commands.get(request), (cmd.Answer, cmd.Say))
            and room.step.kind in NIGHT
            and (room.step, room.holds) == (before.step, before.holds)
        )
        self.rows.append(row)
        self.rooms.append(room)
        self.public.append(self.public[-1] + (not secret))

    def _note(self, room, item):
        self.hearers.setdefault(item, set()).update(hearers(room, item))
        # No two remarks are alike, so this does not rest on the ids that the server stores.
        if isinstance(item, Chat):
            self._expect(item.text not in self._chat, "twice", f"{item} was said twice")
            self._chat.add(item.text)

    def answered(self, key, ack):
        """A server is sending this answer now."""
        request = (key, ack.id)
        if ack.refusal:
            self._refused.add(request)
            return
        self.accepted.add(request)
        self._expect(self._took_effect(request), "lost", f"{request} is acknowledged, but not on the disk")

    def _took_effect(self, request):
        events, night = self._applied.get(request, (None, {}))
        match self.commands[request]:
            case _ if events is None:
                return False
            case cmd.Say(text):
                return text in self._chat
            case cmd.Answer(seat=seat, picks=picks, ability=ability) if seat and picks:
                # A human host may have entered the same choice already.
                stood = night.get(seat, {}).get(ability) == picks
                return stood or any(
                    isinstance(e, ev.Answered) and (e.seat, e.picks) == (seat, picks) for e in events
                )
        return True

    def close(self):
        # A refused request that arrives again is judged again, and may then be accepted.
        for request in sorted(self._refused):
            traceless = request not in self._applied or self.arrivals[request] > 1
            self._expect(traceless, "refused", f"{request} was refused, and is in the log")
