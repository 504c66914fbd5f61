"""A request outside a line, and its answer. They are shaped like HTTP's, whatever carries them."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple, TypeVar

import msgspec

from mafia.rooms.venue import Venue
from mafia.rules import Refusal
from mafia.runtime.answers.finished import Document

T = TypeVar("T")


class Reply(NamedTuple):
    status: int
    document: Document


def json_reply(value: Any, status: int = 200) -> Reply:
    return Reply(status, Document(msgspec.json.encode(value).decode(), "application/json"))


class Refused(Exception):
    """Raise it in a route to answer with this status and the refusal, or its code."""

    def __init__(self, status: int, refusal: Refusal | str) -> None:
        super().__init__(status, refusal)
        self.reply = json_reply(Refusal(refusal) if isinstance(refusal, str) else refusal, status)


def decode(body: bytes | None, type: type[T]) -> T:
    try:
        return msgspec.json.decode(body or b"", type=type)
    except (ValueError, RecursionError):
        raise Refused(400, "bad-request") from None


class Inquiry(NamedTuple):
    venue: Venue
    address: str
    values: Mapping[str, str]
    """The path's parts and the query's, by name."""
    body: bytes | None
    """None for a `GET`."""
    may_make_rooms: bool = True


class Route(NamedTuple):
    path: str
    """Each `{name}` stands for one part."""
    methods: tuple[str, ...]
    handle: Callable[[Inquiry], Awaitable[Reply]]
    lasting: bool = False
    """Its answer is the same for everyone, and may be kept."""
    largest: int = 0
    """Bytes of body, for a route that takes a file. Any other takes one frame's."""

    async def answer(self, asked: Inquiry) -> Reply:
        try:
            if len(asked.body or b"") > (self.largest or asked.venue.limits.frame_bytes):
                raise Refused(413, "bad-request")
            return await self.handle(asked)
        except Refused as refused:
            return refused.reply
