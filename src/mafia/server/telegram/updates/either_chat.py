"""Commands that mean the same in the group and in a private chat."""

from aiogram import types

from mafia.host import commands as cmd
from mafia.locales import Language
from mafia.server.telegram.api.client import Address
from mafia.server.telegram.api.markup import lines, paragraphs
from mafia.server.telegram.mail.memory import Note
from mafia.server.telegram.mail.replies import Notice
from mafia.server.telegram.sittings.chair import Chair
from mafia.server.telegram.texts.night import check_answer, team
from mafia.server.telegram.texts.tidings import card_caption
from mafia.server.telegram.texts.wording import word_refusal


def read_command(message: types.Message, bot: str) -> tuple[str, str] | None:
    """A command's name and what follows it. None for plain text, and for another bot's command."""
    text = message.text or ""
    if not text.startswith("/"):
        return None
    head, *rest = text.split(maxsplit=1)
    name, _, addressee = head[1:].lower().partition("@")
    return (name, "".join(rest)) if addressee in ("", bot.lower()) else None


def address_of(message: types.Message) -> Address:
    return Address(message.chat.id, message.message_thread_id if message.is_topic_message else None)


def author_of(message: types.Message) -> int | None:
    """Anonymous admins and channels come under a placeholder user, who is nobody's seat."""
    return message.from_user.id if message.from_user and not message.sender_chat else None


def language_of(user: types.User | None) -> Language:
    """For someone who is in no game."""
    return "en" if user and (user.language_code or "").startswith("en") else "ru"


def show_card(chair: Chair) -> bool:
    """Send a player their card and all that they know. False if they hold none."""
    me = chair.me
    if me.role is None or not chair.sitting.in_game:
        return False
    w = chair.wording
    chair.unblocked()
    if not any(note.card for note in chair.box.notes):
        known = paragraphs(team(w, me), lines(*(check_answer(w, check) for check in me.checks)))
        # Not through the mailbox as a card: the game waits for those.
        caption = paragraphs(chair.heading(), card_caption(w, me, me.role))
        chair.sitting.desk.replies.post(Notice(chair.address, caption, card=chair.picture(me.role)))
        chair.courier.post([Note(known, wait=1)])
    return True


async def leave(chair: Chair, asked_in: Address) -> None:
    """Ask first, the dead too, who may have to arbitrate: a tap on "/leave" in a message sends it."""
    sitting, me = chair.sitting, chair.me
    w, replies = sitting.wording, sitting.desk.replies
    if sitting.in_game and me.seat:
        sure = w.button(w("tg-button-leave-game"), "leave", f"{chair.user}-{w.table.games}")
        text = paragraphs(
            chair.heading() if asked_in == chair.address else "", w("tg-leave-sure", player=w.bold(me.seat))
        )
        replies.post(Notice(asked_in, text, ((sure,),)))
    elif refusal := await chair.link.ask(cmd.Leave()):
        replies.post(Notice(asked_in, word_refusal(w.tongue, refusal)))
