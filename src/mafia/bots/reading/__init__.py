"""Reading what players type, in Russian and English. The words are in `content/chat` and the cards."""

from mafia.bots.reading.reader import Reading, read, understand

__all__ = ["Reading", "read", "understand"]
