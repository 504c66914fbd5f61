"""The messages of one connection. docs/protocol.md describes them for people who write a client."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from mafia.host import Way
from mafia.host.commands import Command, Token
from mafia.host.people.call import Earshot
from mafia.host.views.feed import FeedPart
from mafia.host.views.guide import Guide
from mafia.host.views.view import Me, Table
from mafia.locales import Language
from mafia.rules import Refusal
from mafia.runtime.patches import Patch


class NewRoom(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/rooms`, which answers with `RoomMade`. The token's holder is the owner."""

    way: Way
    token: Token
    language: Language = "ru"


class Visitor(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of a `POST` for a game or a picture, which a locked room gives only to those it knows."""

    token: Token


class RoomMade(Struct, frozen=True):
    code: str


class MediaFile(Struct, frozen=True):
    """A picture or a sound. It goes inside JSON, which every transport carries and no browser runs."""

    type: str
    data: bytes


class ServerInfo(Struct, frozen=True):
    """The answer to `GET /api/server`."""

    addresses: tuple[str, ...]
    """Base URLs at which guests may reach this server, the likeliest first."""
    public: bool
    """Whether it is a public address, so that no advice on Wi-Fi applies."""


class FormerAddress(Struct, frozen=True):
    address: str
    at: int
    """When the last device came to it."""
    proofs: tuple[str, ...]
    """One for each device that is still there, by which it knows the new address for its own room's."""


class Move(Struct, frozen=True):
    """The answer to `GET /api/rooms/CODE/move`."""

    address: str
    """The tunnel's, while it is open."""
    former: tuple[FormerAddress, ...]


class _Message(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    pass


class Hello(_Message, frozen=True):
    """The first message on `/ws`."""

    room: Annotated[str, Meta(max_length=32)]
    token: Token
    patches: bool = False
    """After the first update, send only what has changed in `table` and `me`."""


class Request(_Message, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    """Made by the client, and never used twice with one token. Sending it again is harmless."""
    command: Command


class Ping(_Message, frozen=True):
    pass


class Dial(_Message, frozen=True):
    """Join the call for as long as this connection lasts, or with no `nonce` leave it."""

    nonce: Annotated[str, Meta(min_length=1, max_length=64)] | None = None
    """The same one on the next connection keeps the caller's `peer`, and so the links."""


class Signal(_Message, frozen=True):
    """For one other caller, who gets it as a `Letter`. It is neither stored nor acknowledged."""

    to: Annotated[str, Meta(max_length=32)]
    text: Annotated[str, Meta(max_length=8_000)]


class Letter(Struct, frozen=True):
    peer: str
    text: str


class Caller(NamedTuple):
    member: int
    peer: str


class IceServer(Struct, frozen=True, omit_defaults=True):
    urls: str
    username: str = ""
    credential: str = ""


Cutoff = Literal["full", "moved", "closed"]


class CallView(Struct, frozen=True, omit_defaults=True):
    """For a room's members. The fields from `own` on are for its callers alone."""

    callers: tuple[Caller, ...] = ()
    muted: tuple[int, ...] = ()
    link: str = ""
    cutoff: Cutoff | None = None
    """Why this connection has just been refused, or put out of the call."""
    own: Earshot | None = None
    ice: tuple[IceServer, ...] = ()
    turn_only: bool = False


class Ack(Struct, frozen=True):
    id: str
    refusal: Refusal | None = None


class Update(_Message, frozen=True):
    """Only the parts that changed. The first has the whole view; the answer to a ping has none."""

    now: int
    """The server's clock, in milliseconds."""
    table: Table | None = None
    me: Me | None = None
    feed: FeedPart | None = None
    acks: tuple[Ack, ...] = ()
    guide: Guide | None = None
    call: CallView | None = None
    letter: Letter | None = None
    table_patch: Patch | None = None
    me_patch: Patch | None = None
    """In place of `table` and `me`, for a client that has asked for `patches`."""


ByeReason = Literal["no-room", "shut", "locked", "damaged", "bad-message", "too-many", "busy", "restart"]


class Bye(_Message, frozen=True):
    """The server closes the connection. After `busy`, `restart` and `locked`, try again."""

    reason: ByeReason


ForTheRoom = Request | Dial | Signal
ClientMessage = Hello | Ping | ForTheRoom
ServerMessage = Update | Bye
