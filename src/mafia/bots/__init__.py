"""Computer players, and the simulator and balance adviser that are built on them."""

from mafia.bots.agent import Agent, Picks
from mafia.bots.reading import understand
from mafia.bots.wording import word_statement

__all__ = ["Agent", "Picks", "understand", "word_statement"]
