"""Rooms that are open to guests: what all their lines and requests share."""

from collections import Counter

from mafia.host.state.grant import web_key
from mafia.rooms.limits import Limits
from mafia.rooms.quotas.allowance import Allowance
from mafia.rooms.registry import Registry

__all__ = ["Venue", "web_key"]


class Venue:
    def __init__(self, rooms: Registry, limits: Limits | None = None) -> None:
        self.rooms = rooms
        self.limits = limits = limits or Limits()
        rooms.bots.most, rooms.bots.most_for_address = limits.bots, limits.address_bots
        now = rooms.world.now
        self.connections = Allowance(limits.connections, 60, now)
        self.address_messages = Allowance(limits.address_messages, 15, now)
        self.requests = Allowance(limits.requests, 60, now)
        self.new_rooms = Allowance(limits.rooms, 3600, now)
        self.new_clubs = Allowance(limits.clubs, 3600, now)
        self.club_changes = Allowance(limits.club_changes, 3600, now)
        self.uploads = Allowance(limits.uploads, 3600, now)
        self.wrong_codes = Allowance(limits.wrong_codes, 3600, now)
        self.sockets = 0
        self.address_sockets: Counter[str] = Counter()
        self.messages = 0
        self.byes: Counter[str] = Counter()
