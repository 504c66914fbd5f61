"""Names and chat as people type them."""

import unicodedata

import regex

from mafia.rules import Refusal

NAME_LENGTH = 20
CHAT_LENGTH = 500

# The joiner and the variation selector stay: emoji are made of them. U+2800 is a blank that is not a space.
_INVISIBLE = regex.compile(r"(?![\u200d\ufe0f])[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}\u2800]")
_STACKED_MARKS = regex.compile(r"(\p{M}{2})\p{M}+")
_NOT_COMPARED = regex.compile(r"[\p{Default_Ignorable_Code_Point}\s\u0300\u0301]")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}]")
_LOOKALIKES = str.maketrans("ABCEHKMOPTXYЁІΑΒΕΗΚΜΟΡΤΧΥΙ", "АВСЕНКМОРТХУЕIАВЕНКМОРТХУI")
_NUMBER = r"(?:[№#]\s*\d+[.):]?|\d+\s*[.):]|\d+\s+[-–—](?=\s))"
_SEPARATOR = regex.compile(rf"[\n\r\t,;\u2028]|(?<!\S){_NUMBER}(?=\s*[^\s\d,;])")
_BULLET = regex.compile(rf"^\s*(?:[-–—•*·]\s|{_NUMBER}|\d+\s+(?=\S))")


def plain_text(text: str) -> str:
    """One line of visible text."""
    text = _INVISIBLE.sub("", " ".join(text.split()))
    return " ".join(_STACKED_MARKS.sub(r"\1", unicodedata.normalize("NFC", text)).split())


def clean_name(text: str) -> str | Refusal:
    name = plain_text(text)
    if not _VISIBLE.search(name):
        return Refusal("name-empty")
    # Count what is seen, but joined emoji must not make one letter of any size.
    if len(name) > 4 * NAME_LENGTH or len(regex.findall(r"\X", name)) > NAME_LENGTH:
        return Refusal("name-long", n=NAME_LENGTH)
    return name


def likeness(name: str) -> str:
    """The same for names that a table could not tell apart."""
    return _NOT_COMPARED.sub("", unicodedata.normalize("NFKC", name)).upper().translate(_LOOKALIKES)


def split_names(text: str) -> list[str]:
    """The names in a list: one a line, or with commas, numbers or bullets."""
    parts = (plain_text(_BULLET.sub("", plain_text(part))) for part in _SEPARATOR.split(text))
    names = [part for part in parts if _VISIBLE.search(part)]
    # "Аня, Борис и Вера."
    if len(names) > 1 and "," in text and "\n" not in text.strip():
        names[-1:] = regex.split(r"\s(?:и|and)\s", names[-1].removesuffix("."), maxsplit=1)
    return names
