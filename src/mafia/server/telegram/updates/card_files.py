"""A file of cards that was saved on the page, and sent to the bot by someone who runs a table."""

import json
from base64 import b64decode
from typing import Any

from aiogram import types

from mafia.host.state.media import LARGEST, type_of
from mafia.rules import Card, Role
from mafia.runtime.answers.card_file import CardFile, FileFlaw, check_file
from mafia.server.telegram.api.client import Address
from mafia.server.telegram.api.markup import escape, lines
from mafia.server.telegram.mail.replies import Notice
from mafia.server.telegram.sittings.groups import Groups
from mafia.server.telegram.sittings.sitting import Sitting
from mafia.server.telegram.texts.settings_menu import settings_page, with_file
from mafia.server.telegram.texts.wording import Wording, word_refusal

MEGABYTE = 1024 * 1024
LARGEST_FILE = 2 * MEGABYTE
WORDIEST = 16 * 1024
"""Bytes, without its pictures and spaces."""
VERSION = 1


class Unfit(Exception):
    """It holds the cause, in plain text."""


def is_meant(groups: Groups, user: int, document: types.Document) -> bool:
    named = (document.file_name or "").lower().endswith(".json")
    return named or any(user in one.menus and not one.in_game for one in groups.sittings.values())


async def receive(groups: Groups, user: int, document: types.Document) -> str | None:
    """Begin to load it for the group whose settings were opened last, or give the id of why not."""
    opened = [sitting for sitting in groups.sittings.values() if user in sitting.menus]
    sitting = max(opened, key=lambda one: one.menus[user], default=None)
    if sitting is None:
        return "tg-file-where"
    if not await sitting.charge.includes(user):
        return "tg-not-in-charge"
    if sitting.table.phase != "lobby":
        return "refusal-settings-fixed"
    if sitting.loading:
        return "tg-file-wait"
    sitting.loading = True
    # Every group's updates would wait for a download.
    groups.desk.tasks.start(_answer(sitting, user, document))
    return None


async def _answer(sitting: Sitting, user: int, document: types.Document) -> None:
    try:
        file = await _load(sitting, document)
    except Unfit as unfit:
        notice = Notice(Address(user), lines(sitting.wording("own-import.refused"), escape(str(unfit))))
    else:
        w, title = sitting.wording, sitting.group.title
        text, keyboard = settings_page(w, sitting.group, "deck" if file.deck else "cards.own")
        notice = Notice(Address(user), f"{w('tg-file-taken', group=escape(title))}\n\n{text}", keyboard)
    finally:
        sitting.loading = False
    sitting.desk.replies.post(notice)


async def _load(sitting: Sitting, document: types.Document) -> CardFile:
    desk, w = sitting.desk, sitting.wording
    huge = Unfit(w("own-file.huge", n=LARGEST_FILE // MEGABYTE))
    if (document.file_size or 0) > LARGEST_FILE:
        raise huge
    data = await desk.api.download(document.file_id, LARGEST_FILE)
    if data is None:
        raise Unfit(w("tg-file-lost"))
    if len(data) > LARGEST_FILE:
        raise huge
    file, drawn = read_file(w, data)
    if refusal := await sitting.link.ask(with_file(sitting.table, file)):
        raise Unfit(word_refusal(w.tongue, refusal))
    new = {card.id for card in file.cards}
    kept = {role: old for role, old in desk.drawn.get(sitting.group.id, {}).items() if role not in new}
    desk.keep_pictures(sitting.group, kept | drawn)
    return file


def _parse(w: Wording, data: bytes) -> dict[str, Any]:
    """The standard reader takes a byte order mark, and UTF-16, as an editor may leave them."""
    ours = b"mafia-cards" in data.replace(b"\0", b"")
    try:
        written = json.loads(data)
    except UnicodeDecodeError:
        raise Unfit(w("own-file.encoding" if ours else "own-file.alien")) from None
    except (ValueError, RecursionError):
        raise Unfit(w("own-file.broken" if ours else "own-file.alien")) from None
    if not isinstance(written, dict) or written.get("format") != "mafia-cards":
        raise Unfit(w("own-file.alien"))
    if written.get("version", VERSION) != VERSION:
        raise Unfit(w("own-file.version", found=ascii(written["version"])[:20], n=VERSION))
    return written


def read_file(w: Wording, data: bytes) -> tuple[CardFile, dict[Role, bytes]]:
    """Its cards and deck, and the cards' pictures."""
    written = _parse(w, data)
    pictures = written.pop("pictures", {})
    body = json.dumps(written, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    if len(body) > WORDIEST:
        raise Unfit(w("own-file.wordy"))
    verdict = check_file(body)
    if flaw := verdict.flaw:
        raise Unfit(_word_flaw(w, flaw))
    if not (file := verdict.file) or not (file.cards or file.deck):
        raise Unfit(w("own-file.empty"))
    drawn = {
        card.id: _picture(w, card, pictures if isinstance(pictures, dict) else {}) for card in file.cards
    }
    return file, {role: picture for role, picture in drawn.items() if picture}


def _word_flaw(w: Wording, flaw: FileFlaw) -> str:
    if flaw.refusal:
        return word_refusal(w.tongue, flaw.refusal)
    why = w(f"own-file.{flaw.cause}", key=flaw.key)
    return w("tg-file-card", n=flaw.card, why=why) if flaw.card else why


def _picture(w: Wording, card: Card, pictures: dict[str, object]) -> bytes | None:
    if not (card.face and card.face.picture.startswith("media/")):
        return None
    address = pictures.get(card.face.picture.removeprefix("media/"))
    try:
        data = b64decode(str(address).partition(";base64,")[2])
    except ValueError:
        data = b""
    if address is None:
        why = w("own-file.picture-missing")
    elif len(data) > LARGEST:
        why = w("own-file.picture-large", n=LARGEST // 1024)
    elif not (type_of(data) or "").startswith("image/"):
        why = w("own-file.picture-kind")
    else:
        return data
    raise Unfit(w("own-fault", name=card.face.name, why=why))
