"""What to call a Telegram user at a table."""

from collections.abc import Iterator
from itertools import count

from aiogram import types

from mafia.host.people.names import NAME_LENGTH, clean_name, letters, plain_text
from mafia.rules import Refusal


def _shortened(name: str, most: int) -> str:
    kept = letters(plain_text(name))[:most]
    while len("".join(kept)) > 3 * most:
        kept.pop()
    return "".join(kept).strip()


def names_for(user: types.User, fallback: str) -> Iterator[str]:
    """Ever less natural ways to call someone, for a table where the better ones are taken."""
    first, last = user.first_name, user.last_name or ""
    usable = [name for name in (first, last, user.username or "", fallback) if isinstance(_usable(name), str)]
    base = usable[0]
    yield _shortened(base, NAME_LENGTH)
    if base == first and last in usable:
        yield f"{_shortened(base, NAME_LENGTH - 3)} {_shortened(last, 1)}."
        yield _shortened(f"{first} {last}", NAME_LENGTH)
    yield from (f"{_shortened(base, NAME_LENGTH - 3)} {number}" for number in count(2))


def _usable(name: str) -> str | Refusal:
    return clean_name(_shortened(name, NAME_LENGTH - 3))
