"""A scoring's options, as people type them."""

import re
from typing import Any

from msgspec import convert, inspect, to_builtins

from mafia.club.amounts import read_amount
from mafia.club.scoring import Scoring

YES, NO = ("yes", "true", "on", "да", "1"), ("no", "false", "off", "none", "null", "нет", "0")
OPTIONS = Scoring.__struct_fields__


def _parts(text: str, count: int) -> list[str]:
    """A comma parts numbers unless something else does: 0,1/0,3/0,6 and 0.1,0.3,0.6 are the same."""
    text = text.strip("[]() ")
    parts = re.split(r"\s*[/;]\s*|,\s+|\s+", text)
    return parts if len(parts) == count else text.split(",")


def _value(text: str, kind: inspect.Type) -> Any:
    match kind:
        case inspect.BoolType() if text in YES + NO:
            return text in YES
        case inspect.UnionType():
            return None if text in NO and text != "0" else _value(text, kind.types[0])
        case inspect.TupleType():
            size = len(kind.item_types)
            parts = ["0"] * size if text in NO else _parts(text, size)
            return [_value(part, kind.item_types[0]) for part in parts]
        case inspect.DecimalType() if (amount := read_amount(text.removesuffix("%"))) is not None:
            return amount / 100 if text.endswith("%") else amount
        case inspect.IntType():
            return int(text)
        case inspect.LiteralType():
            return text
    raise ValueError(text)


def with_option(scoring: Scoring, key: str, text: str) -> Scoring | None:
    """None: the option, one of `OPTIONS`, takes no such value."""
    info = inspect.type_info(Scoring)
    assert isinstance(info, inspect.StructType)
    try:
        value = _value(text.strip().lower(), info.fields[OPTIONS.index(key)].type)
        return convert(to_builtins(scoring) | {key: value}, Scoring)
    except ValueError:
        return None


def spelled(value: object) -> str:
    """An option's value as `with_option` reads it."""
    if isinstance(value, tuple):
        return "/".join(map(spelled, value))
    return ("yes" if value else "no") if isinstance(value, bool) else str(value).lower()
