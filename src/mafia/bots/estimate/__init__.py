"""Each side's chances at a table of people, by one model with no sampling. docs/advice.md has the method."""

from mafia.bots.estimate.course import PLAY, Play
from mafia.bots.estimate.decks import estimate, estimate_from, roughly
from mafia.bots.estimate.doubts import Doubt, doubts, rough_cards

__all__ = ["PLAY", "Doubt", "Play", "doubts", "estimate", "estimate_from", "rough_cards", "roughly"]
