"""From a file's bytes to TOML values, whatever the letter case."""

import io
import re
import tomllib

from mafia.sheet.error import Fault, Place, shorten

LARGEST_KB = 512
LARGEST = LARGEST_KB * 1024

# Strings and comments. One that is never closed runs to its end, so that nothing is scanned twice.
TEXT = re.compile(
    r'("""(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z)'
    r"|'''[\s\S]*?(?:'{3,5}|\Z)"
    r'|"(?:\\.|[^"\\\n])*"?'
    r"|'[^'\n]*'?"
    r"|#.*)"
)
# The parser's memory grows with the square of a dotted key's length.
ENDLESS_KEY = re.compile(r"(?:\.[\w \t-]*+){64}")
ROUND_HEADER = re.compile(r"\s*\[\[\s*round\s*\]\]")
KEY = re.compile(r'\s*([\w."-]+)\s*=')
POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
# TOML wants such a key in quotes, which nobody would guess.
RUSSIAN_KEY = re.compile(r"(?<!\w)[а-яё]++(?=[ \t]*=)")
DOUBLED = ("Cannot overwrite", "Cannot declare", "Duplicate")


def load(data: bytes) -> dict[str, object]:
    if len(data) > LARGEST:
        raise Place().fault("too-large", n=LARGEST_KB)
    try:
        pieces = TEXT.split(io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read())
    except UnicodeDecodeError:
        raise Place().fault("not-utf8") from None
    # Folded before parsing: `[[Round]]` must keep its place among the `[[round]]`s, and `True` is not TOML.
    pieces[::2] = [piece.lower().replace("\N{NO-BREAK SPACE}", " ") for piece in pieces[::2]]
    if ENDLESS_KEY.search("".join(pieces[::2])):
        raise Place().fault("too-deep")
    pieces[::2] = [RUSSIAN_KEY.sub(r'"\g<0>"', piece) for piece in pieces[::2]]
    text = "".join(pieces)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Place().fault("too-deep") from None
    except ValueError as error:
        raise _syntax_fault(text, str(error)) from None


def _syntax_fault(text: str, complaint: str) -> Fault:
    position = POSITION.search(complaint)
    if not position:
        return Place().fault("long-number")
    lines = text.rstrip().split("\n")[: int(position[1]) if position[1] else None]
    key = KEY.match(lines[-1])
    place = Place(sum(bool(ROUND_HEADER.match(line)) for line in lines), shorten(key[1]) if key else "")
    if complaint.startswith(DOUBLED):
        return place.fault("doubled-line", line=str(len(lines)))
    return place.fault("syntax", line=str(len(lines)), detail=shorten(complaint[: position.start()]))
