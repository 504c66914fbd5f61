"""What is wrong with a sheet, and where."""

import json
import re

from msgspec import Struct

from mafia.locales import Language, words
from mafia.rules import Refusal

LONGEST_QUOTE = 60
# Control codes, line separators, direction overrides and halves of characters.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Somebody's text, with whatever could steer a terminal spelled out."""
    return UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def shorten(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"


def quote(value: object) -> str:
    """A value much as it was typed."""
    try:
        return shorten(json.dumps(value, ensure_ascii=False, default=str))
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        return "…"


class SheetError(Struct, frozen=True):
    message: str
    """The id of the message that states the rule."""
    arguments: dict[str, str | int] = {}
    round: int | None = None
    key: str = ""
    seat: int | None = None
    """The player whose move it was."""

    def text(self, language: Language = "en", file: str = "") -> str:
        """One line: the file, the round, the key and the rule."""
        place = [
            file,
            words(language, "sheet-at-round", n=self.round) if self.round else "",
            self.key,
            words(language, "sheet-at-seat", n=self.seat) if self.seat else "",
        ]
        where = ", ".join(filter(None, place))
        rule = words(language, self.message, **self.arguments)
        return printable(f"{where}: {rule}" if where else rule)


class Fault(Exception):
    """Carries a `SheetError` out of the reader."""

    def __init__(self, error: SheetError) -> None:
        self.error = error


class Place(Struct, frozen=True):
    """A key of a sheet. `place / "votes"` is a key inside it."""

    round: int | None = None
    key: str = ""

    def __truediv__(self, key: str) -> "Place":
        return Place(self.round, f"{self.key}.{key}" if self.key else key)

    def fault(self, name: str, /, **arguments: str | int) -> Fault:
        return Fault(SheetError(f"sheet-{name}", arguments, self.round, self.key))

    def refusal(self, refusal: Refusal) -> Fault:
        arguments: dict[str, str | int] = {"seat": refusal.seat, "n": refusal.n}
        message = f"refusal-{refusal.code}"
        return Fault(SheetError(message, arguments, self.round, self.key, refusal.seat or None))
