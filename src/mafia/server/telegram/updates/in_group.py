"""What people write in a group: talk, and talk out of turn."""

from aiogram import types

from mafia.locales import catalogue
from mafia.server.telegram.sittings.chair import Chair
from mafia.server.telegram.sittings.groups import Groups
from mafia.server.telegram.sittings.sitting import Sitting
from mafia.server.telegram.texts.news import is_first
from mafia.server.telegram.updates import either_chat, group_commands, membership

# What someone can type or send, as opposed to the notices that Telegram writes in their name.
# "unknown" is whatever Telegram has added since aiogram's release.
SPEECH = frozenset(
    {
        "text", "animation", "audio", "checklist", "checklist_tasks_added", "contact", "dice", "document",
        "game", "giveaway", "giveaway_winners", "invoice", "live_photo", "location", "paid_media", "photo",
        "poll", "poll_option_added", "rich_message", "sticker", "story", "venue", "video", "video_note",
        "voice", "unknown",
    }
)  # fmt: skip
IN_SIGHT = 3600
"""Seconds. An older message has scrolled away from the game, and is not deleted for an edit."""


def _table_talk(groups: Groups, message: types.Message) -> tuple[Sitting, int] | None:
    """The table at which it was said, and by whom."""
    sitting, user = groups.sitting_in(message.chat.id), either_chat.author_of(message)
    if (
        sitting
        and user
        and message.content_type in SPEECH
        and either_chat.address_of(message) == sitting.address
    ):
        return sitting, user
    return None


def _is_command(message: types.Message) -> bool:
    return (message.text or "").startswith("/")


async def handle(groups: Groups, message: types.Message, update: int) -> None:
    await membership.take_notice(groups, message)
    talk = _table_talk(groups, message)
    chair = talk[0].chairs.get(talk[1]) if talk else None
    if talk and not await _hush(*talk, message) and chair and not _is_command(message):
        await _hear(chair, message, update)
    if command := either_chat.read_command(message, groups.desk.username):
        await group_commands.obey(groups, message, *command, update)


async def edited(groups: Groups, message: types.Message) -> None:
    """An edit says something new, so it breaks a silence. It is never passed on, nor obeyed."""
    talk = _table_talk(groups, message)
    if talk and message.edit_date and message.edit_date - message.date.timestamp() < IN_SIGHT:
        await _hush(*talk, message)


def _only_commands(message: types.Message, bot: str) -> bool:
    """One of the bot's own, with no word after it. A command with words is obeyed too, but they go."""
    name, rest = either_chat.read_command(message, bot) or ("", "")
    return not rest and (name == "here" or catalogue("en").has_message(f"tg-command-{name}"))


async def _hush(sitting: Sitting, user: int, message: types.Message) -> bool:
    """Whether its author must keep quiet now."""
    desk, group, why = sitting.desk, sitting.group, sitting.silence_of(user)
    # What was written while the bot was away is ordinary talk: the game was not going on.
    if not why or not group.may_delete or group.hush == "nobody" or desk.has_waited(message):
        return why is not None
    if why == "onlooker" and user not in sitting.moderators:
        sitting.moderators[user] = await sitting.charge.includes(user)
    if _only_commands(message, desk.username) or (why == "onlooker" and sitting.moderators.get(user)):
        return True
    desk.sweeper.delete(message.chat.id, message.message_id)
    # The bot may not write to an onlooker in private.
    hearer = sitting if why == "onlooker" else sitting.chairs[user]
    if not _is_command(message) and is_first(hearer.box.told, f"hushed-{why}"):
        hearer.tell(f"tg-hushed-{why}")
    return True


async def _hear(chair: Chair, message: types.Message, update: int) -> None:
    sitting, text = chair.sitting, message.text or message.caption
    # The group's talk is its own, unless a player in a browser has no other way to hear it.
    if text and any(player.kind == "phone" for player in sitting.table.players):
        await chair.say(text, "all", sitting.desk.age(message), update)
    elif chair.playing:
        await chair.show_life(update, "" if message.forward_origin else text or "", sitting.desk.age(message))
