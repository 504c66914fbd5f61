"""The bot and people come into chats and go from them."""

from aiogram import methods, types

from mafia.host import commands as cmd
from mafia.locales import LANGUAGES
from mafia.server.telegram.api.buttons import Press, rows
from mafia.server.telegram.api.client import Address
from mafia.server.telegram.mail.replies import Notice
from mafia.server.telegram.sittings import calls
from mafia.server.telegram.sittings.desk import is_in, may_delete
from mafia.server.telegram.sittings.groups import Groups
from mafia.server.telegram.updates.either_chat import address_of


def bot_changed(groups: Groups, change: types.ChatMemberUpdated) -> None:
    """The bot was added, promoted, muted, removed, or in a private chat blocked or unblocked."""
    chat, member = change.chat, change.new_chat_member
    if chat.type == "private":
        for chair in groups.chairs_of(chat.id) if is_in(member) else ():
            chair.unblocked()
        # Whoever blocks the bot does not want to be named in the group instead.
        for known in () if is_in(member) else groups.by_chat.values():
            calls.sign_off(groups.desk, known, chat.id)
    elif group := groups.by_chat.get(chat.id):
        group.may_delete = may_delete(member)
        groups.desk.remember(group)
        if group.code and not is_in(member):
            groups.sittings[group.code].expelled()
        elif group.code and member.status == "restricted":
            groups.sittings[group.code].courier.repost()


async def take_notice(groups: Groups, message: types.Message) -> None:
    """Follow what Telegram itself writes in a group."""
    here, sitting = address_of(message), groups.sitting_in(message.chat.id)
    added = any(user.id == groups.desk.api.id for user in message.new_chat_members or ())
    if old := message.migrate_from_chat_id or (message.migrate_to_chat_id and here.chat):
        if group := groups.by_chat.get(old):
            groups.move(group, message.migrate_to_chat_id or here.chat)
    elif added or message.group_chat_created:
        # Not when the bot's status changes: to the bot, an upgrade begins as an invitation to a new chat.
        greet(groups, here)
    elif message.left_chat_member:
        await person_left(groups, here.chat, message.left_chat_member.id)
    elif message.pinned_message and message.from_user and message.from_user.id == groups.desk.api.id:
        # The notice would outlive the invitation, and point at nothing.
        if here.chat in groups.by_chat and groups.by_chat[here.chat].may_delete:
            deletion = methods.DeleteMessage(chat_id=here.chat, message_id=message.message_id)
            groups.desk.tasks.start(groups.desk.api.insist(deletion, attempts=3))
    elif sitting and message.forum_topic_closed and here == sitting.address:
        # Only a new message shows whether the bot may still write there.
        sitting.courier.repost()


async def person_left(groups: Groups, chat: int, user: int) -> None:
    """Whoever is out of the group is out of its game. A large group tells only a bot that is an admin."""
    sitting = groups.sitting_in(chat)
    if group := groups.by_chat.get(chat):
        calls.sign_off(groups.desk, group, user)
    if sitting is None or (user not in sitting.chairs and user not in sitting.charge.keepers):
        return
    # The news may have waited for the bot, and they may be back.
    if (member := await groups.desk.api.member(chat, user)) and is_in(member):
        return
    sitting.charge.dismiss(user)
    if chair := sitting.chairs.get(user):
        await chair.link.ask(cmd.Leave())


def greet(groups: Groups, here: Address) -> None:
    """With buttons, which reach the bot even where privacy mode keeps a typed command from it."""
    if groups.desk.api.pace(here.chat).admits("hello"):
        buttons = [
            Press("", 0, "open", each).button(groups.desk.words(each, "tg-button-open")) for each in LANGUAGES
        ]
        groups.desk.replies.post(
            Notice(here, groups.desk.words(groups.tongue_in(here.chat), "tg-hello"), rows(buttons, 1))
        )
