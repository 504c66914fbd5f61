"""Pictures. Everyone sees when a card arrives, so all cards take as long to send."""

import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from mafia.locales.themes import known
from mafia.rules import Card, Role

Scene = Literal["day", "night"]

FOLDER = Path(__file__).parents[1] / "cards"
SCENES = FOLDER.with_name("scenes")
END = 12
"""The bytes of a PNG's last chunk, and of any that is empty."""


@cache
def _files(theme: str, usual: Path = FOLDER) -> dict[str, bytes]:
    """A theme with no pictures of its own has the usual ones."""
    folder = usual / theme if (usual / theme).is_dir() else usual
    return {path.stem: path.read_bytes() for path in folder.glob("*.png")}


def scenery(scene: Scene, theme: str = "") -> bytes:
    return _files(known(theme), SCENES)[scene]


def picture(card: Card, theme: str = "", drawn: Mapping[Role, bytes] | None = None) -> bytes:
    """The group's `drawn` one, the library's, or a card's back, filled to the size of the largest."""
    files, drawn = _files(known(theme)), drawn or {}
    size = max(map(len, (*files.values(), *drawn.values()))) + END
    if card.id in drawn:
        return drawn[card.id].ljust(size, b"\0")
    png = files.get(card.face.picture.rpartition("/")[2] if card.face else card.id) or files["back"]
    # Readers skip this chunk.
    missing = size - len(png) - END
    chunk = b"paDd" + bytes(missing)
    return png[:-END] + missing.to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + png[-END:]
