"""A room's small pictures and sounds: what they may be, and those that it holds."""

import hashlib
import struct

from msgspec import Struct

LARGEST = 65_536
"""Bytes in one of them."""
SIDE = 1_024
"""Pixels. A small file can unpack to a picture that would stall a phone."""
RATE = 16_000

_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_JPEG = b"\xff\xd8\xff"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)


def _jpeg_sides(data: bytes) -> tuple[int, ...]:
    at = 2
    while data[at] == 0xFF and data[at + 1] not in _JPEG_FRAMES:
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
    return struct.unpack_from(">HH", data, at + 5) if data[at] == 0xFF else (0,)


def _wav_head(size: int) -> bytes:
    """Mono 16-bit samples, which every browser decodes. At one rate, the size limits the length too."""
    form = struct.pack("<IHHIIHH", 16, 1, 1, RATE, 2 * RATE, 2, 16)
    return b"RIFF%bWAVEfmt %bdata%b" % (struct.pack("<I", size - 8), form, struct.pack("<I", size - 44))


def type_of(data: bytes) -> str | None:
    """By the content alone. None for all else, and so for whatever could hold a script."""
    try:
        if data.startswith(_PNG):
            kind, sides = "image/png", struct.unpack_from(">II", data, len(_PNG))
        elif data.startswith(_JPEG):
            kind, sides = "image/jpeg", _jpeg_sides(data)
        else:
            return "audio/wav" if len(data) > 44 and data.startswith(_wav_head(len(data))) else None
    except (IndexError, struct.error):
        return None
    return kind if all(0 < side <= SIDE for side in sides) else None


def id_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


class Media(Struct, frozen=True):
    files: dict[str, bytes] = {}
    """By id."""
    unfinished: dict[int, bytes] = {}
    """What has come so far from each member."""
    latest: dict[int, str] = {}
    """The id of each member's last upload, once it is whole."""
    senders: frozenset[tuple[int, str]] = frozenset()
    """Each member with each id that they have uploaded."""

    def holds(self, id: str, kind: str) -> bool:
        """`kind` is `image` or `audio`."""
        return (type_of(self.files.get(id, b"")) or "").startswith(kind)

    def joined(self, member: int, at: int, piece: bytes) -> bytes:
        return self.unfinished.get(member, b"")[:at] + piece

    def with_piece(self, member: int, at: int, piece: bytes, id: str) -> "Media":
        data = self.joined(member, at, piece)
        files = {**self.files, id: data} if id else self.files
        senders = self.senders | {(member, id)} if id else self.senders
        unfinished = {**self.unfinished, member: b"" if id else data}
        return Media(files, unfinished, {**self.latest, member: id}, senders)
