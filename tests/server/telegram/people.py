"""People and groups in the stand-in Telegram, and what they can do there."""

import asyncio
import itertools
from math import inf

from tests.server.telegram.chats import Chat, unix_time
from tests.server.telegram.stand_in import BOT, ME, USERNAME, member, wire

ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
MOMENT = 0.05
REREADING = 1.1
_queries = itertools.count(1)


def new_group(telegram, id=-100, title="Друзья", bot="administrator", type="supergroup"):
    return telegram.chats.setdefault(id, Chat(id, type, title, bot))


def upgrade(telegram, group, id, announce=True):
    """The group becomes a supergroup: a new chat, into which the bot is first told that it has come."""
    new = new_group(telegram, id, group.title, group.bot)
    new.members, group.moved_to = group.members, id
    if announce:
        change = {"old_chat_member": member(ME, "left"), "new_chat_member": member(ME, new.bot)}
        notice = {"message_id": 0, "from": ANONYMOUS, "date": unix_time()}
        telegram.push(my_chat_member={**notice, "chat": new.wire(), **change})
        telegram.push(message={**notice, "chat": new.wire(), "migrate_from_chat_id": group.id})
        telegram.push(message={**notice, "chat": group.wire(), "migrate_to_chat_id": id})
    return new


def reaches_bot(message):
    """Privacy mode: a bot that is no admin gets its own commands, and bare ones if no bot spoke since."""
    chat, (command, _, addressee) = message.chat, message.text.partition(" ")[0].partition("@")
    if chat.type == "private" or chat.bot == "administrator":
        return True
    return command.startswith("/") and (addressee == USERNAME if addressee else chat.last_bot == BOT)


class Person:
    def __init__(self, telegram, id, name, *groups, status="member", **more):
        self.telegram, self.id, self.name = telegram, id, name
        self.user = {"id": id, "is_bot": False, "first_name": name, **more}
        self.chat = telegram.private(id)
        self.toasts, self.pressed = [], {}
        self.last_update = self.delayed = None
        for group in groups:
            group.members[id] = status

    async def _push(self, **update):
        if self.delayed is None:
            self.last_update = self.telegram.push(**update)
        else:
            self.delayed.append(update)
        await asyncio.sleep(MOMENT)

    def delay(self):
        """From now on what they do is kept from the bot, until `deliver`."""
        self.delayed = []

    async def deliver(self, older=0):
        """`older`: as if so many more seconds had passed."""
        updates, self.delayed = self.delayed, None
        for update in updates:
            if "message" in update:
                update["message"]["date"] -= older
            await self._push(**update)

    async def write(self, text, chat=None, topic=None, anonymous=False, reply_to=None, **content):
        """No text is a dice, to stand for all that is not text, or else the `content`."""
        chat = chat or self.chat
        message = chat.add(self.id, text or "🎲", topic=topic)
        sent = wire(message) | {"from": self.user}
        if not text:
            sent |= {"text": None, **(content or {"dice": {"emoji": "🎲", "value": 6}})}
        if anonymous:
            sent |= {"from": ANONYMOUS, "sender_chat": chat.wire()}
        if reply_to:
            sent["reply_to_message"] = {"from": self.user | {"id": reply_to.sender}} | wire(reply_to)
        if chat is self.chat:
            chat.bot = "member"
        if reaches_bot(message):
            await self._push(message=sent)
        return message

    async def send_file(self, data, name="колода.mafia.json", tells_size=True):
        """None is a file that Telegram then fails to hand over."""
        id = f"file_{len(self.telegram.files)}"
        self.telegram.files[id] = data
        size = {"file_size": len(data or b"")} if tells_size else {}
        return await self.write(
            None, document={"file_id": id, "file_unique_id": id, "file_name": name, **size}
        )

    async def edit(self, message, text):
        message.text = text
        if reaches_bot(message):
            await self._push(edited_message=wire(message) | {"from": self.user, "edit_date": unix_time()})

    async def cause(self, chat, topic=None, **notice):
        """A service message, which reaches every bot."""
        sent = wire(chat.add(self.id, "", topic=topic)) | {"from": self.user, "text": None}
        await self._push(message=sent | notice)

    async def leave(self, group, notice=True):
        """A large group writes no notice, and only a bot that is an admin is told otherwise."""
        change = {
            "old_chat_member": member(self.user, "member"),
            "new_chat_member": member(self.user, "left"),
        }
        del group.members[self.id]
        if group.bot == "administrator":
            await self._push(
                chat_member={"chat": group.wire(), "from": self.user, "date": unix_time(), **change}
            )
        if notice:
            await self.cause(group, left_chat_member=self.user)

    async def close_topic(self, group, topic):
        group.closed_topics.add(topic)
        await self.cause(group, topic, forum_topic_closed={})

    async def press(self, label, chat=None, hasty=False):
        """Press the newest button with these words. Gives the toast, or None if there was none."""
        chat = chat or self.chat
        message = chat.with_button(label)
        assert message, f"no button {label!r} in:\n{chat.text[-1500:]}"
        button = message.button(label)
        if "url" not in button:
            return await self.send_data(message, button["callback_data"], hasty)
        await self.write(f"/start {button['url'].removeprefix(f'https://t.me/{USERNAME}?start=')}")
        return None

    async def send_data(self, message, data, hasty=False):
        """Unless they are `hasty`, they read a button's answer before they press it again."""
        loop = asyncio.get_running_loop()
        if not hasty and (wait := self.pressed.get(data, -inf) + REREADING - loop.time()) > 0:
            await asyncio.sleep(wait)
        self.pressed[data] = loop.time()
        id = str(next(_queries))
        query = {"id": id, "from": self.user, "chat_instance": "1", "message": wire(message), "data": data}
        await self._push(callback_query=query)
        self.toasts.append(self.telegram.toasts.get(id))
        return self.toasts[-1]

    async def make_bot(self, status, chat=None):
        """Add, promote or kick the bot; in the private chat, block ("kicked") or unblock ("member") it."""
        chat = chat or self.chat
        change = {"old_chat_member": member(ME, chat.bot), "new_chat_member": member(ME, status)}
        added, chat.bot = chat.bot in ("left", "kicked") and status != "kicked", status
        await self._push(
            my_chat_member={"chat": chat.wire(), "from": self.user, "date": unix_time(), **change}
        )
        if added and chat is not self.chat:
            await self.cause(chat, new_chat_members=[ME])

    async def add_bot(self, label, group):
        """Follow a button's link. One that asks for rights offers only groups in which one is an admin."""
        payload, _, rights = (
            self.chat.with_button(label).button(label)["url"].partition("=")[2].partition("&")
        )
        if not rights or group.members[self.id] == "administrator":
            await self.make_bot("administrator" if rights else "member", group)
            await self.write(f"/start@{USERNAME} {payload}", group)
