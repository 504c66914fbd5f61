"""What the bot keeps in the store, beside the rooms' logs, so that a restart loses nothing."""

import asyncio
from contextlib import suppress
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from mafia.host.items import Channel
from mafia.host.settings import Settings
from mafia.locales import Language, Tongue
from mafia.rules import Role
from mafia.server.store import Store, StoreError
from mafia.server.telegram.api.buttons import Keyboard
from mafia.server.telegram.api.markup import paragraphs
from mafia.server.telegram.api.pictures import Scene
from mafia.server.telegram.config import logger
from mafia.server.telegram.tasks import Bell

T = TypeVar("T")
Hush = Literal["players", "all", "nobody"]

PATIENCE = 2
"""Seconds that a reply or an update waits for the store."""


class Group(Struct):
    id: str
    """Random, so that an invitation cannot be guessed. Unlike `chat`, it never changes."""
    chat: int
    title: str = ""
    topic: int | None = None
    code: str | None = None
    """The room, while a lobby or a game is open."""
    starter: int | None = None
    settings: Settings | None = None
    may_delete: bool = False
    advised: bool = False
    """The group has been told what admin rights would add."""
    deputy: int | None = None
    """Who asked for the rematch, or has the controls since the starter went."""
    bidder: int | None = None
    """Who has asked for the controls, and waits for them."""
    unattended: bool = False
    """Whoever ran the table has left it, and nobody has taken over yet."""
    club: str = ""
    """The club that keeps its results."""
    pinned: tuple[int, int] | None = None
    """The chat and the message that the bot has pinned, or has tried to."""
    to_call: dict[int, str] = {}
    """The names of those who have asked to be called to its games, by user."""
    called_at: int | None = None
    counting_at: int | None = None
    """About when the bot last saw a countdown. Like `called_at`, in milliseconds on the server's clock."""
    hush: Hush = "players"
    """Whose messages the bot deletes in a game: of players who must be quiet, or of onlookers too."""
    calling: dict[int, bool] = {}
    """Those whom a round of calls has not reached yet, and whether their private chat has been tried."""
    asker: int | None = None
    """The member who is asking for the next game, and so needs no telling that it is coming."""

    @property
    def language(self) -> Language:
        return self.settings.language if self.settings else "ru"

    @property
    def tongue(self) -> Tongue:
        """For words that name no card."""
        return Tongue(self.language, theme=self.settings.theme if self.settings else "")


class Note(Struct, frozen=True, omit_defaults=True):
    """Something to tell a chat, in HTML. Notes that wait together go as one message."""

    text: str
    card: Role | None = None
    wait: float = 0
    """For talk, and for news that must cost no message: how many seconds it may wait for company."""
    scene: Scene | None = None
    """The picture that it has if its message fits a caption."""


class Panel(Struct, frozen=True):
    """The part of a message that follows the game: a question, a tally, the lobby."""

    step: int
    """Panels with the same number are one message, which is edited."""
    text: str
    keyboard: Keyboard = ()
    after: str = ""
    """What is left of it when the step is over."""


class Shown(Struct):
    message: int
    head: str
    """The notes above the panel."""
    panel: Panel
    caption: bool = False
    """It stands under a picture."""

    @property
    def leftover(self) -> str:
        """What the message says once its step is over. With nothing to say, it is deleted."""
        return paragraphs(self.head, self.panel.after)


class Parcel(Struct, frozen=True):
    """A message on its way, as a mailbox must remember it if it turns out to have arrived."""

    key: str
    notes: tuple[Note, ...]
    head: str
    panel: Panel | None
    caption: bool


class FeedPosition(Struct):
    """How much of a feed has been told. Chat is counted apart: a new connection gets only the latest."""

    items: int = 0
    outline: int | None = None
    """A checksum that tells feeds apart. Older notes have none, and their count is trusted."""
    chat_since: int = 0


class Outlet(Struct, frozen=True):
    """Where a player's words go, and since when. What they wrote earlier was meant for somewhere else."""

    lobby: int
    """The table's `since`, which tells its games apart."""
    channel: Channel | None
    opened: int
    """Milliseconds, on the server's clock."""


class Mailbox(Struct):
    """Where one chat stands in one room."""

    place: FeedPosition = msgspec.field(default_factory=FeedPosition)
    told: set[str] = set()
    """What is said once a game, and has been."""
    notes: list[Note] = []
    shown: Shown | None = None
    stale: list[Shown] = []
    """Panels of past steps that still have their buttons."""
    recent: list[int] = []
    """The last messages' ids, to know which game a reply is meant for."""
    blocked: bool = False
    member: int | None = None
    """The player's id in the room."""
    outlet: Outlet | None = msgspec.field(default=None, name="voice")
    parcel: Parcel | None = None


class Memory:
    """All that has changed is written at once, so the store always holds the bot as it was at one moment."""

    def __init__(self, store: Store, bot: int) -> None:
        self._store = store
        self._prefix = f"telegram/{bot}/"
        self._changed: dict[str, object] = {}
        self._written: dict[str, str] = {}
        self._writing = asyncio.Lock()
        self._bell = Bell()

    async def read(self, folder: str, kind: type[T]) -> dict[str, T]:
        prefix = f"{self._prefix}{folder}/"
        found = {}
        for key, text in (await self._notes(prefix)).items():
            try:
                found[key.removeprefix(prefix)] = msgspec.json.decode(text, type=kind)
            except msgspec.DecodeError:
                logger.error("The stored note %s is damaged, and is left out.", key)
        return found

    async def _notes(self, prefix: str) -> dict[str, str]:
        while True:
            with suppress(StoreError):
                return await self._store.notes(prefix)
            await asyncio.sleep(1)

    def keep(self, key: str, value: object) -> None:
        """None forgets."""
        self._changed[key] = value
        self._bell.ring()

    async def flush(self) -> bool:
        """Write what has changed. False: the store did not take it, and it is kept for the next time."""
        async with self._writing:
            changed, self._changed = self._changed, {}
            try:
                with suppress(StoreError):
                    await self._write(changed)
                    changed = {}
            finally:
                self._changed = changed | self._changed
            return not changed

    async def save(self) -> bool:
        """A `flush` for what must go on answering people while the store hangs."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                return await self.flush()
        return False

    async def _write(self, changed: dict[str, object]) -> None:
        texts: dict[str, str | None] = {}
        for key, value in changed.items():
            text = None if value is None else msgspec.json.encode(value).decode()
            if self._written.get(key, "") != text:
                self._written.pop(key, None)
                texts[key] = text
        if texts:
            await self._store.put_notes({self._prefix + key: text for key, text in texts.items()})
            self._written |= {key: text for key, text in texts.items() if text}

    async def run(self) -> None:
        while True:
            await self._bell.wait()
            await self.flush()
            if self._changed:
                await asyncio.sleep(0.2)
                self._bell.ring()
