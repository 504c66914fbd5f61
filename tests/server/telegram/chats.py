"""What the stand-in Telegram holds: chats, their messages, and the checks that a message must pass."""

import asyncio
import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import urlsplit

TAGS = {"b", "i", "u", "s", "a", "code", "pre", "blockquote", "tg-spoiler"}
_TOKEN = re.compile(r'<(/?)([a-z-]+)(?: href="[^"<>]+"| expandable)?>|&(?:lt|gt|amp|quot|#\d+);|[<>&]')
_DEEP_LINK = re.compile(
    r"https://t\.me/\w+(\?(start=[\w-]{1,64}|startgroup=[\w-]{1,64}(&admin=[\w+]+)?))?", re.A
)


class Refused(Exception):
    def __init__(self, status, description, **parameters):
        self.status, self.description, self.parameters = status, description, parameters


class Misuse(Refused):
    """A refusal that a correct bot never earns. It fails the test even if the bot recovers."""

    def __init__(self, description, status=400, **parameters):
        super().__init__(status, description, **parameters)


def unix_time():
    """Telegram's clock, which is years away from the server's: a laptop's may be wrong too."""
    return 1_500_000_000 + int(asyncio.get_running_loop().time())


def units(text):
    return len(text.encode("utf-16-le")) // 2


def parse(markup, most):
    """The text that people see."""
    opened, entities = [], 0
    for token in _TOKEN.finditer(markup):
        closing, tag = token[1], token[2]
        if token[0] in "<>&" or (tag and tag not in TAGS) or (closing and opened[-1:] != [tag]):
            raise Misuse(f"Bad Request: can't parse entities: {token[0]!r} in {markup!r}")
        if tag:
            opened.pop() if closing else opened.append(tag)
            entities += not closing
    text = html.unescape(re.sub("<[^>]*>", "", markup)).strip()
    if opened:
        raise Misuse(f"Bad Request: can't parse entities: can't find end tag in {markup!r}")
    if not text:
        raise Misuse("Bad Request: message text is empty")
    if units(text) > most or entities > 100:
        raise Misuse("Bad Request: message is too long")
    return text


def check_keyboard(keyboard):
    if any(not 0 < len(row) <= 8 for row in keyboard) or sum(map(len, keyboard)) > 100:
        raise Misuse("Bad Request: reply markup is too long")
    for button in (button for row in keyboard for button in row):
        data, url = button.get("callback_data"), button.get("url")
        if not button["text"].strip() or bool(data) == bool(url):
            raise Misuse("Bad Request: text buttons are unallowed in the inline keyboard")
        if data and len(data.encode()) > 64:
            raise Misuse("Bad Request: BUTTON_DATA_INVALID")
        if url and not (_DEEP_LINK.fullmatch(url) if "//t.me/" in url else re.match(r"https?://\S+$", url)):
            raise Misuse("Bad Request: BUTTON_URL_INVALID")
        if url and "." not in urlsplit(url).hostname:
            raise Refused(400, f"Bad Request: inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")


@dataclass(eq=False)
class Message:
    chat: "Chat"
    id: int
    sender: int
    text: str
    markup: str = ""
    keyboard: list = field(default_factory=list)
    topic: int | None = None
    photo: bytes | None = None
    protected: bool = False
    deleted: bool = False
    date: int = field(default_factory=unix_time)

    @property
    def buttons(self):
        return [] if self.deleted else [button for row in self.keyboard for button in row]

    def button(self, label):
        return next((button for button in self.buttons if label in button["text"]), None)


@dataclass(eq=False)
class Chat:
    id: int
    type: str
    title: str = ""
    bot: str = "member"
    """The bot's status. In a private chat it is "left" until started and "kicked" while blocked."""
    members: dict = field(default_factory=dict)
    """Each person's status."""
    topics: set = field(default_factory=set)
    closed_topics: set = field(default_factory=set)
    """None is a forum's General topic."""
    refusal: tuple | None = None
    """The status and the description that every message and edit gets."""
    photo_refusal: tuple | None = None
    numbering: Iterator | None = None
    """Of its messages, if it shares one with other chats, as all but supergroups really do."""
    last_bot: int | None = None
    """The last bot to have written here."""
    moved_to: int | None = None
    messages: list = field(default_factory=list)
    received: list = field(default_factory=list)
    """(time, method, message id, markup, keyboard, photo) of all that the bot has done here."""
    limited_until: float = 0
    may_pin: bool = True
    """If the bot is an admin."""
    pins: set = field(default_factory=set)
    pinned_at: list = field(default_factory=list)

    def wire(self):
        return {"id": self.id, "type": self.type, **({"title": self.title} if self.title else {})}

    def add(self, sender, text, **more):
        for id in range(len(self.messages) + 1, next(self.numbering) if self.numbering else 0):
            self.messages.append(Message(self, id, 0, "", deleted=True))
        self.messages.append(Message(self, len(self.messages) + 1, sender, text, **more))
        return self.messages[-1]

    @property
    def shown(self):
        """The bot's messages, as they are now."""
        return [message for message in self.messages if message.markup and not message.deleted]

    @property
    def text(self):
        return "\n\n".join(message.text for message in self.shown)

    def with_button(self, label):
        return next((message for message in reversed(self.shown) if message.button(label)), None)
