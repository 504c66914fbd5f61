"""A press of a button, and the ways to answer it."""

from typing import NamedTuple

from aiogram import types

from mafia.rules import Refusal
from mafia.server.telegram.api.buttons import Keyboard, Press
from mafia.server.telegram.api.client import Address
from mafia.server.telegram.mail.replies import Notice
from mafia.server.telegram.sittings.sitting import Sitting

STALE = Refusal("too-late")


class Toast(NamedTuple):
    text: str = ""
    alert: bool = False
    """It stays until it is dismissed."""


class Pressed(NamedTuple):
    press: Press
    user: int
    message: types.Message | types.InaccessibleMessage | None
    update: int


def rewrite(sitting: Sitting, pressed: Pressed, text: str, keyboard: Keyboard = ()) -> None:
    """Change the message that was pressed on. The data may be forged, so never one of the game's own."""
    message, chair = pressed.message, sitting.chairs.get(pressed.user)
    if not isinstance(message, types.Message) or not message.reply_markup:
        return
    private = message.chat.id == pressed.user
    own = sitting.box.recent if not private else chair.box.recent if chair else []
    # Menus are private: in the group a question only loses its button.
    if message.message_id not in own and (private or not keyboard):
        sitting.desk.replies.post(Notice(Address(message.chat.id), text, keyboard, message.message_id))
