"""Names and chat as people type them."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

import grapheme
from confusable_homoglyphs.confusables import is_confusable

from mafia.rules import Refusal

NAME_LENGTH = 20
TITLE_LENGTH = 60
CHAT_LENGTH = 500

# Unicode's Default_Ignorable_Code_Point, which neither `re` nor `unicodedata` knows.
_IGNORABLE = (
    r"\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    r"\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
# The joiner and the variation selector stay: emoji are made of them. U+2800 is a blank that is not a space.
_INVISIBLE = re.compile(rf"(?![\u200d\ufe0f])[{_IGNORABLE}\x00-\x1f\x7f-\x9f\ud800-\udfff\u2800]")
_NOT_COMPARED = re.compile(rf"[{_IGNORABLE}\s\u0300\u0301]|(?<=[еЕeE])\u0308")
_NUMBER = r"(?:[№#] ?\d+[.):]?|\d+ ?[.):]|\d+ [-–—](?= ))"
_SEPARATOR = re.compile(rf"[\t,;]|(?<!\S){_NUMBER}(?= *[^\s\d,;])")
_BULLET = re.compile(rf"^(?:[-–—•*·] |{_NUMBER}|\d+ (?=\S))")
_HEADING = re.compile(r"^[^:,;]+(?<! ): +(?=[^:]+$)")
_BARE_NUMBER = re.compile(r"(?<!\S)(\d+) +(?=[^\s\d])")
_QUOTED = re.compile(r'^["«“](.*)["»”]$')


@lru_cache(maxsize=4096)
def _kind(sign: str) -> str:
    """The first letter of its Unicode category. For a sign newer than this Python, a guess."""
    category = unicodedata.category(sign)
    if category != "Cn":
        return category[0]
    if grapheme.length(f"a{sign}") == 1:
        return "M"
    return "S" if "\U0001f000" <= sign <= "\U0001faff" else "L"


def _is_visible(text: str) -> bool:
    return any(_kind(sign) in "LNPS" for sign in text)


def letters(text: str) -> list[str]:
    """As the eye counts them: with their marks, and joined emoji as one."""
    return list(grapheme.graphemes(text))


def plain_text(text: str) -> str:
    """One line of visible text, with at most two marks on a letter."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", " ".join(text.split())))
    runs = ("".join(run)[: 2 if kind == "M" else None] for kind, run in groupby(text, _kind))
    return " ".join("".join(runs).split())


def fits(text: str, length: int) -> bool:
    """Count what is seen, but joined emoji must not make one letter of any size."""
    return len(text) <= 4 * length and len(letters(text)) <= length


def clean_name(text: str, length: int = NAME_LENGTH) -> str | Refusal:
    name = plain_text(text)
    if not _is_visible(name):
        return Refusal("name-empty")
    if not fits(name, length):
        return Refusal("name-long", n=length)
    return name


def _twins(sign: str) -> list[str]:
    return [twin["c"] for found in is_confusable(sign, greedy=True) or () for twin in found["homoglyphs"]]


@lru_cache(maxsize=1024)
def _prototype(sign: str) -> str:
    """What Unicode's confusables map a sign to. The library lists each pair in both directions."""
    twins = _twins(sign)
    if len(twins) != 1:
        return sign
    return twins[0] if len(twins[0]) > 1 or len(_twins(twins[0])) > 1 else min(sign, twins[0])


@lru_cache(maxsize=16_384)
def skeletons(name: str) -> tuple[str, ...]:
    """Letters are confusable in one case and not in the other: М and M, г and r, I and l."""
    name = _NOT_COMPARED.sub("", unicodedata.normalize("NFKD", name))
    typed, upper, lower = ("".join(map(_prototype, form)) for form in (name, name.upper(), name.lower()))
    return typed.lower(), upper, lower


def look_alike(one: str, other: str) -> bool:
    """Whether a table could take these two names for one."""
    return any(map(str.__eq__, skeletons(one), skeletons(other)))


def _unfold(line: str) -> list[str]:
    """A list on one line, less its heading: "Игроки: Аня, Борис", or "1 Аня 2 Борис"."""
    rest = _HEADING.sub("", line) if _kind(line[0]) == "L" else line
    before, *pieces = _BARE_NUMBER.split(rest)
    numbers = [int(number) for number in pieces[::2] if len(number) < 3]
    if len(numbers) > 1 and not plain_text(before) and numbers == list(range(1, len(pieces) // 2 + 1)):
        return pieces[1::2]
    return [rest if _SEPARATOR.search(rest) else line]


def split_names(text: str) -> list[str]:
    """The names in a list: one a line, or with commas, numbers or bullets."""
    lines = [line for line in text.splitlines() if plain_text(line)]
    if len(lines) > 1 and plain_text(lines[0]).endswith(":"):
        del lines[0]
    if len(lines) == 1:
        lines = _unfold(lines[0])
    parts = [plain_text(part) for line in lines for part in _SEPARATOR.split(line)]
    # "Аня, Борис и Вера."
    if len(lines) == 1 and "," in text:
        parts[-1:] = re.split(" (?:и|and) ", parts[-1].removesuffix("."), maxsplit=1)
    names = [_QUOTED.sub(r"\1", _BULLET.sub("", part).strip()) for part in parts]
    names = [name for name in names if _is_visible(name)]
    # A column of numbers beside the names is not a list of players.
    numbered = len(names) % 2 == 0 and all(n.isdigit() != bool(at % 2) for at, n in enumerate(names))
    return names[1::2] if numbered else names
