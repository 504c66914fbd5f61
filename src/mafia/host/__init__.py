"""The Ведущий: seats, pacing, questions, narration and views. Pure: time and chance come in as arguments."""

from mafia.host.commands import Command
from mafia.host.deciding import Decision, advance, cut_off, decide, open_room, overhear, resume
from mafia.host.staging import Staging, Way
from mafia.host.state import OWNER_AWAY, Context, Grant, Key, Presence, Room, apply, fold, grant_for
from mafia.host.state.events import Event
from mafia.host.steps.clock import wake_at
from mafia.host.steps.question import Question
from mafia.host.views.feed import Feed, FeedPart, Reader
from mafia.host.views.view import Me, Table
from mafia.host.views.viewing import my_view, table_view

__all__ = [
    "OWNER_AWAY", "Command", "Context", "Decision", "Event", "Feed", "FeedPart", "Grant", "Key", "Me",
    "Presence", "Question", "Reader", "Room", "Staging", "Table", "Way", "advance", "apply", "cut_off",
    "decide", "fold", "grant_for", "my_view", "open_room", "overhear", "resume", "table_view", "wake_at",
]  # fmt: skip
