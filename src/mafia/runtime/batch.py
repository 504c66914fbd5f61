"""Decisions that are made but not saved yet. Nobody hears of them, even by a refusal, until they are."""

from mafia.host import Context, Decision, Key, advance, cut_off, decide, resume
from mafia.rules import Refusal
from mafia.runtime.audience import Audience
from mafia.runtime.connection import Connection
from mafia.runtime.faults import report
from mafia.runtime.log import Entry, Saved
from mafia.runtime.overhearing import with_meaning
from mafia.runtime.wire import Ack, Request
from mafia.runtime.world import World


class Batch:
    def __init__(self, saved: Saved, audience: Audience, world: World) -> None:
        self._saved = saved
        self._audience = audience
        self._quota = saved.quota
        self._chance = world.chance
        self._accepted: set[tuple[Key, str]] = set()
        self.now = world.now()
        self.room = saved.room
        self.entries: list[Entry] = []
        self.acks: dict[Connection, list[Ack]] = {}

    def _context(self) -> Context:
        presence = self._audience.presence(self.room, self.now)
        return Context(self.now, presence, self._chance, self._quota.free_bots())

    def _follow(self, decision: Decision) -> None:
        if decision.events:
            self.room = decision.room
            self.entries.append(Entry(decision.events))

    def pass_time(self, interrupted: bool, pause: bool = False) -> bool:
        """Do what follows by itself. False: a bug got in the way."""
        try:
            if interrupted:
                self._follow(resume(self.room, self.now))
            if pause:
                self._follow(cut_off(self.room, self._context()))
            self._follow(advance(self.room, self._context()))
        except Exception as error:
            report(f"Room {self.room.code} could not go on.", error)
            return False
        return True

    def judge(self, connection: Connection, request: Request) -> None:
        self.acks.setdefault(connection, []).append(Ack(request.id, self._refusal(connection, request)))

    def _refusal(self, connection: Connection, request: Request) -> Refusal | None:
        key = connection.key
        if self._saved.has(key, request.id) or (key, request.id) in self._accepted:
            return None
        if refusal := self._quota.refusal(self.room, key, request.command):
            return refusal
        try:
            decision = decide(self.room, key, request.command, context := self._context())
            if isinstance(decision, Refusal):
                return decision
            decision = with_meaning(decision, key, request.command, context)
        except Exception as error:
            report(f"Room {self.room.code} could not judge a command.", error)
            return Refusal("fault")
        if refusal := self._quota.admit(self.room, key, request.command, decision, connection.address):
            return refusal
        # Stored even with no events: its repeat might come when it would have some.
        self.room = decision.room
        self.entries.append(Entry(decision.events, key, request.id))
        self._accepted.add((key, request.id))
        return None

    def refuse_unsaved(self) -> None:
        """The save has failed, so every answer but to a repeat rests on what never happened."""
        for connection, acks in self.acks.items():
            acks[:] = [
                ack if self._saved.has(connection.key, ack.id) else Ack(ack.id, Refusal("not-saved"))
                for ack in acks
            ]
