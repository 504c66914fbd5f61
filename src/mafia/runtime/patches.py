"""What has changed in a view, as paths into its JSON and their new values. docs/protocol.md has the form.

A patch follows from the values of two views that its viewer may see, and never from which objects they
share, so it tells no more than they do.
"""

from functools import cache
from itertools import compress
from operator import ne
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

Patch = dict[str, Any]


def patch_of(old: Struct, new: Struct) -> Patch:
    patch: Patch = {}
    _fields(old, new, "", patch)
    return patch


@cache
def _names(kind: type[Struct]) -> tuple[str, ...]:
    """Empty unless its JSON is an object with every field: any other struct is replaced whole."""
    config = kind.__struct_config__
    return () if config.omit_defaults or config.array_like else kind.__struct_encode_fields__


def _fields(old: Struct, new: Struct, path: str, patch: Patch) -> None:
    before, after, names = astuple(old), astuple(new), _names(type(new))
    # Few of some forty fields differ, and this finds them with no loop in Python.
    for at in compress(range(len(names)), map(ne, before, after)):
        _value(before[at], after[at], path + names[at], patch)


def _value(old: Any, new: Any, path: str, patch: Patch) -> None:
    if type(new) is tuple and old and new:
        _items(old, new, path, patch)
    elif isinstance(new, Struct) and type(old) is type(new) and _names(type(new)):
        _fields(old, new, path + "/", patch)
    else:
        patch[path] = new


def _items(old: tuple[Any, ...], new: tuple[Any, ...], path: str, patch: Patch) -> None:
    if len(old) == len(new) and isinstance(new[0], Struct):
        for at in compress(range(len(new)), map(ne, old, new)):
            _value(old[at], new[at], f"{path}/{at}", patch)
        return
    head = _alike(old, new)
    tail = _alike(old[head:][::-1], new[head:][::-1])
    if head + tail > 1:
        patch[f"{path}/{head}:{len(old) - tail}"] = new[head : len(new) - tail]
    else:
        patch[path] = new


def _alike(one: tuple[Any, ...], other: tuple[Any, ...]) -> int:
    """How many items they begin with in common."""
    most = min(len(one), len(other))
    return next(compress(range(most), map(ne, one, other)), most)
