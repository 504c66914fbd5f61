"""Buttons, and what a press says."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Literal

import msgspec
from msgspec import Struct

TELEGRAM = "https://t.me/"

Action = Literal[
    "pick", "turn", "ready", "card", "leave", "hurry", "again", "claim", "affirm", "show",
    "start", "bots", "next", "stop", "menu", "set", "admit", "refuse", "open", "foul",
    "extend", "call", "nocall",
]  # fmt: skip


class Button(Struct, frozen=True, omit_defaults=True):
    label: str
    data: str | None = None
    url: str | None = None


Keyboard = tuple[tuple[Button, ...], ...]


class Press(Struct, frozen=True, array_like=True):
    """A button names its room and step, so that it reaches its own game and does nothing later on.

    Anyone can send any data, so it grants nothing: who may do what is judged by who pressed.
    """

    code: str
    step: int
    action: Action
    value: str = ""

    def button(self, label: str) -> Button:
        return Button(label, f"{self.code}:{self.step}:{self.action}:{self.value}")

    @property
    def number(self) -> int:
        """The value, up to a dot, as a seat or a count; -1, which is neither, if it is no number."""
        digits = self.value.partition(".")[0]
        return int(digits) if digits.isdecimal() and len(digits) < 10 else -1

    @property
    def ability(self) -> str:
        """What a night's pick is for, made `brief`: it follows the dot."""
        return self.value.partition(".")[2]


def brief(id: str) -> str:
    """A card's or an ability's id, of any length, as it fits in a button's 64 bytes."""
    return id if len(id.encode()) <= 20 else f"~{blake2b(id.encode(), digest_size=8).hexdigest()}"


def read_press(data: str) -> Press | None:
    try:
        return msgspec.convert(data.split(":", 3), Press, strict=False)
    except msgspec.ValidationError:
        return None


def rows(buttons: Sequence[Button], across: int = 0) -> Keyboard:
    """Lay buttons out: by default two across, or three when there are many."""
    across = across or (2 if len(buttons) <= 14 else 3)
    return tuple(tuple(buttons[at : at + across]) for at in range(0, len(buttons), across))
