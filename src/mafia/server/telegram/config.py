"""What the server's owner sets."""

import logging
from dataclasses import dataclass, field

from mafia.locales import Language

logger = logging.getLogger("mafia.telegram")


@dataclass
class TelegramConfig:
    token: str = field(repr=False)
    api: str | None = None
    """The Bot API's base address. None is Telegram's own."""
    proxy: str | None = field(default=None, repr=False)
    public_url: str | None = None
    """Where people without Telegram can reach the same games. It changes with the tunnel."""
    language: Language = "ru"
    """Of the log."""
