"""The bot's life: fetch updates and handle them one by one, in order.

aiogram's dispatcher is not used. It confirms updates before they are handled, so a crash would lose them.
"""

import asyncio
from contextlib import AsyncExitStack

from aiogram import methods, types

from mafia.locales import LANGUAGES, words
from mafia.runtime.faults import report
from mafia.server.registry import Rooms
from mafia.server.telegram.api.client import RETRY, Api
from mafia.server.telegram.api.errors import ApiError, Busy, WrongProxy, WrongToken
from mafia.server.telegram.config import TelegramConfig, logger
from mafia.server.telegram.sittings.desk import Desk, is_in
from mafia.server.telegram.sittings.groups import Groups
from mafia.server.telegram.updates import in_group, in_private, membership, presses, standings

POLL = 8
"""Seconds. Short, because a line that has silently died is noticed only when a poll is overdue."""
CLOSE_POLL = 1
"""While a step is about to close, which it must not do over a dead line."""
OVERDUE = 4
REMEMBERED = 300
GROUP_COMMANDS = (
    "game",
    "rules",
    "roles",
    "role",
    "top",
    "me",
    "call",
    "nocall",
    "leave",
    "extend",
    "next",
    "pause",
    "settings",
    "stop",
    "takeover",
    "help",
)
PRIVATE_COMMANDS = ("role", "roles", "rules", "leave", "nocall", "help")


async def serve(config: TelegramConfig, rooms: Rooms) -> None:
    async with AsyncExitStack() as closing:
        try:
            api = Api(config)
            closing.push_async_callback(api.close)
            await _run(Groups(Desk(config, rooms, api)))
        except WrongToken:
            logger.error(words(config.language, "tg-log-wrong-token"))
        except WrongProxy:
            fault = "tg-log-wrong-proxy" if config.proxy else "tg-log-wrong-system-proxy"
            logger.error(words(config.language, fault))
        except Exception as error:
            report("The Telegram bot has stopped.", error)


async def _run(groups: Groups) -> None:
    try:
        await groups.restore()
        await groups.settle()
        await standings.restore(groups)
        await _poll(groups)
    finally:
        await groups.desk.tasks.stop()
        await groups.desk.memory.save()


async def _poll(groups: Groups) -> None:
    # Ids, not a highest id: after a week of silence Telegram starts again from a random one.
    handled = (await groups.desk.memory.read("updates", list[int])).get("handled", [])
    groups.desk.heard_at = (await groups.desk.memory.read("heard", int)).get("at", 0)
    offset: int | None = None
    complaint: str | None = None
    while True:
        try:
            if not groups.desk.introduced.is_set():
                await _introduce(groups)
            # After a gap, everything that was pressed in it must count before the clocks run again.
            closing = any(sitting.closes_within(2 * POLL + OVERDUE) for sitting in groups.sittings.values())
            wait = 0 if not groups.desk.online else CLOSE_POLL if closing else POLL
            updates = await groups.desk.api.updates(offset, wait, wait + OVERDUE)
        except WrongToken:
            raise
        except ApiError as error:
            groups.set_online(False)
            busy = error if isinstance(error, Busy) else Busy(RETRY)
            if complaint != busy.cause:
                complaint, proxy = busy.cause, groups.desk.api.session.proxy_name
                logger.warning(words(groups.desk.config.language, f"tg-log-{complaint}", proxy=proxy))
            await asyncio.sleep(busy.seconds)
            continue
        if complaint and wait:
            logger.warning(words(groups.desk.config.language, "tg-log-back"))
            complaint = None
        for message in filter(None, (update.message for update in updates)):
            groups.desk.register.saw(message.chat.id, message.message_id)
        for update in updates:
            if update.update_id not in handled:
                await _handle(groups, update)
                handled = [*handled[-REMEMBERED:], update.update_id]
                groups.desk.memory.keep("updates/handled", handled)
        groups.set_online(groups.desk.online or len(updates) < 100)
        if groups.desk.online:
            groups.desk.heard_at = groups.desk.rooms.world.now()
        if updates:
            groups.desk.memory.keep("heard/at", groups.desk.heard_at)
            # The next poll makes Telegram forget them, so all that came of them must be on disk by then.
            if not await groups.desk.memory.save():
                # They come again with the newer ones, and are known by their ids.
                await asyncio.sleep(1)
                continue
        offset = updates[-1].update_id + 1 if updates else None


async def _introduce(groups: Groups) -> None:
    groups.desk.username = (await groups.desk.api.call(methods.GetMe())).username or ""
    groups.desk.memory.keep("bot/username", groups.desk.username)
    groups.desk.introduced.set()
    logger.info(words(groups.desk.config.language, "tg-log-started", username=groups.desk.username))
    groups.desk.tasks.start(_set_menus(groups.desk.api))


async def _set_menus(api: Api) -> None:
    scopes = (
        (types.BotCommandScopeAllGroupChats(), GROUP_COMMANDS),
        (types.BotCommandScopeAllPrivateChats(), PRIVATE_COMMANDS),
    )
    for language in LANGUAGES:
        for scope, names in scopes:
            menu = [
                types.BotCommand(command=n, description=words(language, f"tg-command-{n}")) for n in names
            ]
            # Russian is for every language that has no menu of its own.
            code = None if language == "ru" else language
            await api.insist(
                methods.SetMyCommands(commands=menu, scope=scope, language_code=code), attempts=20
            )


async def _handle(groups: Groups, update: types.Update) -> None:
    try:
        if update.callback_query:
            await presses.handle(groups, update.callback_query, update.update_id)
        elif update.my_chat_member:
            membership.bot_changed(groups, update.my_chat_member)
        elif (change := update.chat_member) and not is_in(change.new_chat_member):
            await membership.person_left(groups, change.chat.id, change.new_chat_member.user.id)
        elif update.edited_message:
            await in_group.edited(groups, update.edited_message)
        elif update.message and update.message.chat.type == "private":
            await in_private.handle(groups, update.message, update.update_id)
        elif update.message:
            await in_group.handle(groups, update.message, update.update_id)
    except Exception as error:
        # One update must not stop every group's game, nor come back for ever.
        report("A Telegram update could not be handled.", error)
