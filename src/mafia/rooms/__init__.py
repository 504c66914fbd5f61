"""The live shell round the host: connections, timers, and the log."""

from mafia.rooms.connection import Connection
from mafia.rooms.log import Damaged, sheet_of
from mafia.rooms.registry import Rooms
from mafia.rooms.world import World

__all__ = ["Connection", "Damaged", "Rooms", "World", "sheet_of"]
