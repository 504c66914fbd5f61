"""Telegram's many errors, sorted into the few that call for different answers."""

import re
from typing import Literal

Cause = Literal["unreachable", "proxy", "certificate", "rival"]
"""A rival is another program, or a webhook, that takes this bot's updates."""


class ApiError(Exception):
    pass


class Busy(ApiError):
    """A rate limit or an outage: the same call will work later."""

    def __init__(self, seconds: float, cause: Cause = "unreachable") -> None:
        self.seconds = seconds
        self.cause = cause


class Unanswered(Busy):
    """Telegram may have carried the call out all the same."""


class Gone(ApiError):
    """The bot is blocked, was never started, or is no longer in the group."""


class Moved(ApiError):
    """The group has become a supergroup."""

    def __init__(self, chat: int) -> None:
        self.chat = chat


class NoTopic(ApiError):
    """The forum topic is deleted."""


class Barred(ApiError):
    """The chat takes no messages until an admin relents: its topic is closed, or the bot may not write."""


class Rejected(ApiError):
    """The call will never work: its message is gone, or its button was pressed too long ago."""


class Unchanged(Rejected):
    """An edit to what the message already says."""


class Missing(Rejected):
    """This chat has no message with that id."""


class NoPhotos(Rejected):
    """The chat takes text, but no pictures."""


class BadFile(Rejected):
    """Telegram no longer knows the id of a file."""


class BadLink(Rejected):
    """A button's address is not one that Telegram takes: one with no dot in its host, for example."""


class WrongToken(ApiError):
    pass


class WrongProxy(ApiError):
    pass


Undelivered = Gone | Moved | NoTopic | Barred

_NO_PHOTOS = "send.(photos|media)"
_BAD_REQUESTS: dict[str, type[ApiError]] = {
    "not modified": Unchanged,
    "button.url": BadLink,
    "message to .* not found|message_id": Missing,
    _NO_PHOTOS: NoPhotos,
    "file.(id|reference)": BadFile,
    "entit|too.long|empty|button|markup|image_|photo_|message to |message can't|author_|to edit": Rejected,
    "thread not found|topic_deleted": NoTopic,
    "chat not found|peer_id_invalid|channel_private": Gone,
}


def bad_request(description: str) -> ApiError:
    """Telegram has many ways to say "not here, not now", and adds more. So only a known fault of the message
    itself lets it be skipped: after any other refusal it is kept."""
    kinds = (kind for words, kind in _BAD_REQUESTS.items() if re.search(words, description, re.IGNORECASE))
    return next(kinds, Barred)()


def forbidden(description: str) -> ApiError:
    if re.search(_NO_PHOTOS, description, re.IGNORECASE):
        return NoPhotos()
    return Barred() if "_FORBIDDEN" in description else Gone()
