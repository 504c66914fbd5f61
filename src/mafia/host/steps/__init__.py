"""The steps of a game, one module each. Importing a module enters its routine under its kind."""

from mafia.host.steps import deal, lobby, over
from mafia.host.steps.day import (
    arbiter,
    blast,
    confirm,
    defence,
    discussion,
    dying_word,
    last_word,
    morning,
    poll,
    speech,
    verdict,
    vote,
)
from mafia.host.steps.night import call, dusk, meet, rest, roll_call, tell, together

__all__ = [
    "arbiter", "blast", "call", "confirm", "deal", "defence", "discussion", "dusk", "dying_word", "last_word",
    "lobby", "meet", "morning", "over", "poll", "rest", "roll_call", "speech", "tell", "together", "verdict",
    "vote",
]  # fmt: skip
