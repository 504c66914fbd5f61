"""The steps of a game, one module each. Importing a module enters its routine under its kind."""

from mafia.host.steps import deal, lobby, over
from mafia.host.steps.day import (
    arbiter,
    best_move,
    blast,
    confirm,
    defence,
    discussion,
    dying_word,
    last_word,
    morning,
    poll,
    respeech,
    speech,
    verdict,
    vote,
)
from mafia.host.steps.night import call, dusk, meet, rest, roll_call, sitting, tell, together

__all__ = [
    "arbiter",
    "best_move",
    "blast",
    "call",
    "confirm",
    "deal",
    "defence",
    "discussion",
    "dusk",
    "dying_word",
    "last_word",
    "lobby",
    "meet",
    "morning",
    "over",
    "poll",
    "respeech",
    "rest",
    "roll_call",
    "sitting",
    "speech",
    "tell",
    "together",
    "verdict",
    "vote",
]  # fmt: skip
