"""`smart`: the bot that sits at real tables."""

from mafia.bots.smart.bot import Smart

__all__ = ["Smart"]
