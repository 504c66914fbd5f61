"""Reporting a fault without a card: whoever watches the terminal may be playing."""

import logging
import traceback

from mafia.store import StoreError

logger = logging.getLogger("mafia")


def describe(error: BaseException) -> str:
    """Where it was raised, but not its text, which can quote the state."""
    if isinstance(error, StoreError):
        return f"{type(error).__name__}: {error}"
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__


def report(what: str, error: BaseException) -> None:
    logger.error("%s\n%s", what, describe(error))
