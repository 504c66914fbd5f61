"""Taking in an exported file. A log only ever grows: nothing that this device holds is replaced."""

from typing import Literal

import msgspec
from msgspec import Struct

from mafia.rooms.clubs.log import CLUB_ID, replay_club
from mafia.rooms.registry import CODE, Registry
from mafia.runtime.log import Damaged, read, replay
from mafia.runtime.storage import FORMAT, Log, Row, StoreError


class _Label(Struct):
    kind: Literal["mafia-pocket"]
    format: int


class _File(_Label):
    """As `frontend/src/pocket/luggage.ts` writes it."""

    rooms: dict[str, list[str]]
    values: dict[str, str]


class Unpacked(Struct):
    refused: Literal["not-ours", "cut", "newer", "damaged", "not-saved"] | None = None
    """Then nothing was changed."""
    room: str = ""
    """The damaged one."""
    taken: list[str] = []
    """Rooms and clubs that were new here, or had gone further."""
    known: list[str] = []
    """This device has all that the file has of them."""
    differing: list[str] = []
    """Each side has moves that the other lacks. This device's are kept."""


async def _is_sound(code: str, rows: list[Row]) -> bool:
    try:
        if CLUB_ID.fullmatch(code):
            return bool(await replay_club(rows))
        saved = await replay(code, rows)
    except Damaged:
        return False
    return saved is not None and saved.room.code == code and bool(CODE.fullmatch(code))


async def _check(file: str) -> dict[str, list[Row]] | Unpacked:
    try:
        if msgspec.json.decode(file, type=_Label).format > FORMAT:
            return Unpacked("newer")
        rooms = msgspec.json.decode(file, type=_File).rooms
    except (ValueError, RecursionError):
        return Unpacked("cut" if "mafia-pocket" in file[:100] else "not-ours")
    logs = {code: [Row(code, seq, data) for seq, data in enumerate(log)] for code, log in rooms.items()}
    for code, rows in logs.items():
        if not await _is_sound(code, rows):
            return Unpacked("damaged", code[:21])
    return logs


async def unpack(file: str, log: Log, rooms: Registry) -> Unpacked:
    if isinstance(logs := await _check(file), Unpacked):
        return logs
    outcome = Unpacked()
    added: list[Row] = []
    try:
        for code, theirs in logs.items():
            await rooms.put_away(code)
            ours = await read(log, code)
            if any(one != other for one, other in zip(ours, theirs, strict=False)):
                outcome.differing.append(code)
            elif len(ours) >= len(theirs):
                outcome.known.append(code)
            else:
                outcome.taken.append(code)
                added += theirs[len(ours) :]
        if added:
            await log.append(added)
    except (StoreError, Damaged):
        return Unpacked("not-saved")
    return outcome
