"""A strict stand-in for Telegram's Bot API on loopback. It keeps the event loop's time, real or virtual."""

import asyncio
import itertools
import json
import math
import zlib
from collections import deque
from contextlib import asynccontextmanager, suppress
from email.utils import formatdate

from aiogram.types import ChatMemberRestricted
from aiohttp import web

from tests.server.telegram.chats import Chat, Misuse, Refused, check_keyboard, parse, units, unix_time

BOT = 7_000_000_001
SECRET = "stand-in-secret_0123456789abcdefghi"
TOKEN = f"{BOT}:{SECRET}"
USERNAME = "stand_in_mafia_bot"
ME = {"id": BOT, "is_bot": True, "first_name": "Ведущий", "username": USERNAME}
RIGHTS = (
    "can_be_edited", "is_anonymous", "can_manage_chat", "can_manage_video_chats", "can_restrict_members",
    "can_promote_members", "can_change_info", "can_invite_users", "can_post_stories", "can_edit_stories",
    "can_delete_stories", "can_send_welcome_messages",
)  # fmt: skip
PERMISSIONS = [name for name in ChatMemberRestricted.model_fields if name.startswith("can_")]


def now():
    return asyncio.get_running_loop().time()


def member(user, status):
    admin = {**dict.fromkeys(RIGHTS, False), "can_delete_messages": True}
    more = {
        "administrator": admin,
        "creator": {"is_anonymous": False},
        "kicked": {"until_date": 0},
        "restricted": {**dict.fromkeys(PERMISSIONS, False), "is_member": True, "until_date": 0},
    }
    return {"user": user, "status": status, **more.get(status, {})}


def file_id(photo):
    return f"photo-{zlib.crc32(photo)}"


def wire(message):
    markup = {"reply_markup": {"inline_keyboard": message.keyboard}} if message.keyboard else {}
    sender = {"from": ME} if message.sender == BOT else {}
    topic = {"message_thread_id": message.topic, "is_topic_message": True} if message.topic else {}
    head = {"message_id": message.id, "date": message.date, "chat": message.chat.wire()}
    if message.photo:
        size = {"file_id": file_id(message.photo), "file_unique_id": "x", "width": 800, "height": 360}
        return {**head, "photo": [size], "caption": message.text, **markup, **sender, **topic}
    return {**head, "text": message.text, **markup, **sender, **topic}


class StandIn:
    """`trouble` may be "down" (502), "silent" (no answer), "rival" (409), "flood" (429, but to polls),
    or "no pictures"."""

    def __init__(self):
        self.url, self.token, self.trouble = "", TOKEN, None
        self.chats, self.menus, self.toasts = {}, {}, {}
        self.updates, self.misuses, self._repeats = [], [], []
        self.polls = self.conflicts = self.parked = 0
        self._ids = itertools.count(1000)
        self._sent = deque(maxlen=30)
        self._news = asyncio.Event()
        self._kinds = None
        self.tells_time = True
        self.files, self.downloads = {}, []
        self.photos, self.uploads, self.sweeps = {}, [], []
        self.doubts = False
        """Whether the bot has had cause to look for a message, by editing what may be somebody else's."""

    def private(self, user):
        return self.chats.setdefault(user, Chat(user, "private", bot="left"))

    def push(self, **update):
        update = {"update_id": next(self._ids), **update}
        if self._kinds is None or set(update) & set(self._kinds):
            self.updates.append(update)
            self._news.set()
        return update

    def repeat(self, update):
        """Hand an update over again, whatever the offset says."""
        self._repeats.append(update)
        self._news.set()

    async def _park(self, waiting):
        """A virtual clock moves on only while every open request is parked."""
        self.parked += 1
        try:
            await waiting
        finally:
            self.parked -= 1

    async def handle(self, request):
        form, name = dict(await request.post()), request.match_info["method"]
        try:
            await self._admit(request.match_info["token"], name)
            result = await self._poll(form) if name == "getUpdates" else getattr(self, f"_{name}")(form)
        except Refused as refused:
            if isinstance(refused, Misuse):
                self.misuses.append(f"{name}: {refused.description}")
            error = {"error_code": refused.status, "description": refused.description}
            more = {"parameters": refused.parameters} if refused.parameters else {}
            return web.json_response({"ok": False, **error, **more}, status=refused.status)
        return web.json_response({"ok": True, "result": result})

    async def date(self, request, response):
        del response.headers["Date"]
        if self.tells_time:
            response.headers["Date"] = formatdate(unix_time(), usegmt=True)

    async def _admit(self, token, name):
        self.doubts |= self.trouble in ("silent", "down")
        if self.trouble == "silent":
            await self._park(asyncio.Future())
        if self.trouble == "down":
            # As a gateway in between would, it quotes the address.
            raise web.HTTPBadGateway(text=f"<html>No answer for /bot{token}/{name}</html>")
        if token != self.token:
            raise Refused(401, "Unauthorized")
        if self.trouble == "rival" and name == "getUpdates":
            raise Refused(409, "Conflict: terminated by other getUpdates request")
        if self.trouble == "flood" and name != "getUpdates":
            raise Refused(429, "Too Many Requests: retry after 5", retry_after=5)
        if name != "getUpdates" and not hasattr(self, f"_{name}"):
            raise Misuse("Not Found: method not found", 404)

    async def _poll(self, form):
        self.polls += 1
        mine, self._kinds = self.polls, json.loads(form.get("allowed_updates", "null"))
        self.updates = [u for u in self.updates if u["update_id"] >= int(form.get("offset", 0))]
        self._news.set()
        self._news = asyncio.Event()
        if not self.updates and not self._repeats:
            with suppress(TimeoutError):
                async with asyncio.timeout(int(form.get("timeout", 0))):
                    await self._park(self._news.wait())
        if self.polls != mine:
            self.conflicts += 1
            raise Refused(409, "Conflict: terminated by other getUpdates request")
        await self._admit(self.token, "getUpdates")
        repeats, self._repeats = self._repeats, []
        return [*repeats, *self.updates][:100]

    def _chat(self, form):
        chat = self.chats.get(int(form["chat_id"]))
        if chat is None:
            raise Refused(400, "Bad Request: chat not found")
        if chat.moved_to:
            raise Refused(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=chat.moved_to)
        if chat.bot in ("left", "kicked"):
            raise Refused(403, "Forbidden: bot was blocked by the user or kicked from the chat")
        return chat

    def _count(self, chat):
        """One message or edit a second in a chat, twenty a minute in a group, thirty a second in all."""
        if chat.refusal:
            raise Refused(*chat.refusal)
        if chat.limited_until > now():
            raise Refused(429, "Too Many Requests", retry_after=math.ceil(chat.limited_until - now()))
        times = sorted([event[0] for event in chat.received if event[1] != "delete"] + chat.pinned_at)
        for sent, most, span in ((times, 1, 1), (times if chat.id < 0 else [], 20, 60), (self._sent, 30, 1)):
            if len(sent) >= most and now() - sent[-most] < span:
                raise Misuse(f"Too Many Requests: over {most} in {span} s", 429, retry_after=span)
        self._sent.append(now())

    def _content(self, form, key="text", most=4096):
        if form.get("parse_mode") != "HTML":
            raise Misuse("Bad Request: the stand-in reads only HTML")
        keyboard = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
        check_keyboard(keyboard)
        return parse(form.get(key, ""), most), form[key], keyboard

    def _record(self, method, message):
        content = (message.markup, message.keyboard, message.photo) if method != "delete" else ("", [], None)
        message.chat.received.append((now(), method, message.id, *content))
        return wire(message)

    def _send(self, form, text, markup, keyboard, photo=None):
        chat, topic = self._chat(form), int(form.get("message_thread_id", 0)) or None
        if topic and topic not in chat.topics:
            raise Refused(400, "Bad Request: message thread not found")
        if topic in chat.closed_topics:
            raise Refused(400, "Bad Request: TOPIC_CLOSED")
        self._count(chat)
        chat.last_bot = BOT
        more = {"topic": topic, "photo": photo, "protected": "protect_content" in form}
        return self._record("send", chat.add(BOT, text, markup=markup, keyboard=keyboard, **more))

    def _message(self, form, verb):
        messages, id = self._chat(form).messages, int(form["message_id"])
        if not 0 < id <= len(messages) or messages[id - 1].deleted:
            raise Refused(400, f"Bad Request: message to {verb} not found")
        return messages[id - 1]

    def _sendMessage(self, form):
        return self._send(form, *self._content(form))

    def _sendPhoto(self, form):
        if form["photo"].startswith("attach://"):
            with form[form["photo"].removeprefix("attach://")].file as file:
                photo = file.read()
            self.uploads.append(photo)
        elif not (photo := self.photos.get(form["photo"])):
            raise Refused(400, "Bad Request: wrong file identifier/HTTP URL specified")
        if not photo.startswith((b"\x89PNG", b"\xff\xd8\xff")):
            raise Misuse("Bad Request: IMAGE_PROCESS_FAILED")
        if self.trouble == "no pictures":
            raise Refused(400, "Bad Request: IMAGE_PROCESS_FAILED")
        if refusal := self._chat(form).photo_refusal:
            raise Refused(*refusal)
        self.photos[file_id(photo)] = photo
        return self._send(form, *self._content(form, "caption", 1024), photo)

    def _editMessageText(self, form):
        return self._edit(form, "text", 4096)

    def _editMessageCaption(self, form):
        return self._edit(form, "caption", 1024)

    def _edit(self, form, key, most):
        message, (text, markup, keyboard) = self._message(form, "edit"), self._content(form, key, most)
        if message.sender != BOT or not message.markup:
            words = "Bad Request: message can't be edited"
            raise Refused(400, words) if self.doubts else Misuse(words)
        if bool(message.photo) != (key == "caption"):
            raise Misuse(f"Bad Request: there is no {key} in the message to edit")
        if (markup, keyboard) == (message.markup, message.keyboard):
            raise Refused(400, "Bad Request: message is not modified")
        self._count(message.chat)
        message.text, message.markup, message.keyboard = text, markup, keyboard
        return self._record("edit", message)

    def _deleteMessage(self, form):
        message = self._message(form, "delete")
        if message.sender != BOT and message.chat.bot != "administrator":
            raise Misuse("Bad Request: message can't be deleted")
        message.deleted = True
        message.chat.pins.discard(message.id)
        self._record("delete", message)
        return True

    def _deleteMessages(self, form):
        ids = json.loads(form["message_ids"])
        if not 0 < len(ids) <= 100:
            raise Misuse("Bad Request: too many message identifiers specified")
        self._chat(form)
        self.sweeps.append(now())
        for id in ids:
            try:
                self._message(form | {"message_id": id}, "delete")
            except Refused:
                continue
            self._deleteMessage(form | {"message_id": id})
        return True

    def _to_pin(self, form, verb):
        chat = self._chat(form)
        if "message_id" not in form:
            raise Misuse("Bad Request: with no id, the group's own pin would go")
        if chat.bot != "administrator" or not chat.may_pin:
            raise Refused(400, "Bad Request: not enough rights to manage pinned messages in the chat")
        return self._message(form, verb)

    def _pinChatMessage(self, form):
        """Telegram writes a notice in the bot's name. It is counted as a message, to be safe."""
        message = self._to_pin(form, "pin")
        chat = message.chat
        if form.get("disable_notification") != "true":
            raise Misuse("Bad Request: it would ring every member's phone")
        self._count(chat)
        chat.pins.add(message.id)
        chat.pinned_at.append(now())
        notice = wire(chat.add(BOT, "", topic=message.topic))
        self.push(message=notice | {"text": None, "pinned_message": wire(message)})
        return True

    def _unpinChatMessage(self, form):
        message = self._to_pin(form, "unpin")
        message.chat.pins.discard(message.id)
        return True

    def _answerCallbackQuery(self, form):
        text, query = form.get("text", ""), form["callback_query_id"]
        if units(text) > 200:
            raise Misuse("Bad Request: MESSAGE_TOO_LONG")
        if query in self.toasts:
            raise Refused(400, "Bad Request: query is too old or query ID is invalid")
        self.toasts[query] = text
        return True

    def _getFile(self, form):
        id = form["file_id"]
        if id not in self.files:
            raise Refused(400, "Bad Request: wrong file_id or the file is temporarily unavailable")
        return {"file_id": id, "file_unique_id": id, "file_path": f"documents/{id}"}

    async def download(self, request):
        self.downloads.append(request.match_info["id"])
        data = self.files[request.match_info["id"]]
        if data is None or request.match_info["token"] != self.token:
            raise web.HTTPNotFound
        return web.Response(body=data)

    def _getMe(self, form):
        return ME

    def _getChatMember(self, form):
        chat, user = self._chat(form), int(form["user_id"])
        status = chat.bot if user == BOT else chat.members.get(user, "left")
        return member({"id": user, "is_bot": user == BOT, "first_name": "?"}, status)

    def _setMyCommands(self, form):
        menu = {each["command"]: each["description"] for each in json.loads(form["commands"])}
        if not all(
            name.islower() and len(name) <= 32 and 0 < len(text) <= 256 for name, text in menu.items()
        ):
            raise Misuse("Bad Request: BOT_COMMAND_INVALID")
        self.menus[json.loads(form["scope"])["type"], form.get("language_code")] = menu
        return True


@asynccontextmanager
async def stand_in(tls=None):
    """Give the bot its `url` as the API's address."""
    telegram, app = StandIn(), web.Application()
    app.router.add_post("/bot{token}/{method}", telegram.handle)
    app.router.add_get("/file/bot{token}/documents/{id}", telegram.download)
    app.on_response_prepare.append(telegram.date)
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
    telegram.url = f"{'https' if tls else 'http'}://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield telegram
    finally:
        await runner.cleanup()
    assert not telegram.misuses, telegram.misuses
