"""What people write in a group: talk, and talk out of turn."""

from aiogram import methods, types

from mafia.server.telegram.sittings.chair import Chair
from mafia.server.telegram.sittings.groups import Groups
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


def _writer(groups: Groups, message: types.Message) -> Chair | None:
    sitting = groups.sitting_in(message.chat.id)
    if sitting and message.content_type in SPEECH and either_chat.address_of(message) == sitting.address:
        return sitting.chairs.get(either_chat.author_of(message) or 0)
    return None


def _is_command(message: types.Message) -> bool:
    return (message.text or "").startswith("/")


async def handle(groups: Groups, message: types.Message, update: int) -> None:
    await membership.take_notice(groups, message)
    chair = _writer(groups, message)
    if chair and not _hush(chair, message) and not _is_command(message):
        await _hear(chair, message, update)
    if command := either_chat.read_command(message, groups.desk.username):
        await group_commands.obey(groups, message, *command, update)


def edited(groups: Groups, message: types.Message) -> None:
    """An edit says something new, so it breaks a silence. It is never passed on, nor obeyed."""
    chair = _writer(groups, message)
    if chair and message.edit_date and message.edit_date - message.date.timestamp() < IN_SIGHT:
        _hush(chair, message)


def _hush(chair: Chair, message: types.Message) -> bool:
    """Whether its author must keep quiet now."""
    sitting, desk = chair.sitting, chair.sitting.desk
    why = sitting.silence_of(chair.user)
    # What was written while the bot was away is ordinary talk: the game was not going on.
    if why and sitting.group.may_delete and not desk.has_waited(message):
        deletion = methods.DeleteMessage(chat_id=message.chat.id, message_id=message.message_id)
        desk.tasks.start(desk.api.insist(deletion, attempts=20))
        if not _is_command(message) and f"hushed-{why}" not in chair.box.told:
            chair.box.told.add(f"hushed-{why}")
            chair.tell(f"tg-hushed-{why}")
    return why is not None


async def _hear(chair: Chair, message: types.Message, update: int) -> None:
    sitting, text = chair.sitting, message.text or message.caption
    # The group's talk is its own, unless a player in a browser has no other way to hear it.
    if text and any(player.kind == "phone" for player in sitting.table.players):
        await chair.say(text, "all", sitting.desk.age(message), update)
    elif chair.playing:
        await chair.show_life(update, "" if message.forward_origin else text or "", sitting.desk.age(message))
