"""The night: who wakes, whom they may choose, and what their choices come to."""

from mafia.rules.night.answers import answer_check
from mafia.rules.night.limits import actions_of, is_spent, refuse_night_choice
from mafia.rules.night.resolution import resolve_night
from mafia.rules.night.uses import blocked_by
from mafia.rules.night.waking import abilities_of, answered_at_once, call_of, call_order, calls, woken_by

__all__ = [
    "abilities_of", "actions_of", "answer_check", "answered_at_once", "blocked_by", "call_of", "call_order",
    "calls", "is_spent", "refuse_night_choice", "resolve_night", "woken_by",
]  # fmt: skip
