"""The Bot API through aiogram, within its rate limits.

aiogram's own exceptions never leave this module: their text may hold the token or a player's card.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from typing import Any, NamedTuple, TypeVar

from aiogram import Bot, exceptions, methods, types
from aiogram.client.default import DefaultBotProperties
from aiogram.utils.token import TokenValidationError
from aiohttp import ClientError

from mafia.server.telegram.api.buttons import TELEGRAM, Keyboard
from mafia.server.telegram.api.errors import (
    ApiError,
    BadLink,
    Barred,
    Busy,
    Missing,
    Moved,
    Rejected,
    Unanswered,
    Unchanged,
    WrongToken,
    bad_request,
    forbidden,
)
from mafia.server.telegram.api.network import PROXY_ERRORS, Session, cause_of
from mafia.server.telegram.api.pace import MINUTE, OverallPace, Pace
from mafia.server.telegram.config import TelegramConfig, logger
from mafia.server.telegram.tasks import now

T = TypeVar("T")

PATIENCE = 15
RETRY = 3.0
"""Seconds between attempts while Telegram does not answer."""


class Address(NamedTuple):
    chat: int
    topic: int | None = None


class Letter(NamedTuple):
    text: str
    keyboard: Keyboard = ()
    photo: bytes | None = None
    """With one, the text is its caption."""
    secret: bool = False
    """It cannot be forwarded as proof of a card."""


class _GetUpdates(methods.TelegramMethod[list[dict[str, Any]]]):
    """aiogram's own fails whole, and so for ever, on one update of a shape that it does not know."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


def _read_update(sent: dict[str, Any]) -> types.Update:
    try:
        return types.Update.model_validate(sent)
    except ValueError:
        logger.error("A Telegram update could not be read, and is skipped. A newer aiogram may read it.")
        return types.Update(update_id=sent["update_id"])


class Api:
    def __init__(self, config: TelegramConfig) -> None:
        self.session = Session(config)
        defaults = DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True)
        try:
            self._bot = Bot(config.token.strip(), self.session, defaults)
        except (TokenValidationError, ValueError):
            raise WrongToken from None
        self.id = self._bot.id
        self._overall = OverallPace()
        self._paces: dict[int, Pace] = {}
        self._swept_at = now()
        self._site_refused = False

    async def close(self) -> None:
        await self.session.close()

    def pace(self, chat: int) -> Pace:
        if now() > self._swept_at + MINUTE:
            self._paces = {other: pace for other, pace in self._paces.items() if not pace.is_as_new()}
            self._swept_at = now()
        return self._paces.get(chat) or self._paces.setdefault(chat, Pace(group=chat < 0))

    async def call(self, method: methods.TelegramMethod[T], patience: int = PATIENCE) -> T:
        error: ApiError
        try:
            return await self._bot(method, patience)
        except exceptions.TelegramRetryAfter as limit:
            error = Busy(limit.retry_after)
        except exceptions.TelegramMigrateToChat as move:
            error = Moved(move.migrate_to_chat_id)
        except exceptions.TelegramForbiddenError as refusal:
            error = forbidden(refusal.message)
        except (exceptions.TelegramUnauthorizedError, exceptions.TelegramNotFound):
            error = WrongToken()
        except exceptions.TelegramConflictError:
            error = Busy(RETRY, "rival")
        except exceptions.TelegramBadRequest as bad:
            error = bad_request(bad.message)
        except (exceptions.AiogramError, OSError, EOFError, UnicodeError, *PROXY_ERRORS) as failure:
            error = Unanswered(RETRY, cause_of(failure))
        raise error

    async def updates(self, offset: int | None, wait: int, patience: int) -> list[types.Update]:
        kinds = ["message", "edited_message", "callback_query", "my_chat_member", "chat_member"]
        request = _GetUpdates(offset=offset, timeout=wait, allowed_updates=kinds)
        return [_read_update(sent) for sent in await self.call(request, patience)]

    @asynccontextmanager
    async def turn(self, chat: int) -> AsyncIterator[None]:
        """For one message or edit. The caller has waited for the chat's `free_at`."""
        pace = self.pace(chat)
        with pace.turn():
            try:
                async with self._overall.turn():
                    yield
            except Busy as busy:
                pace.rest(busy.seconds)
                raise
            except BadLink:
                if self._site_refused:
                    raise
                self._site_refused = True
                raise Busy(0) from None

    def _markup(self, keyboard: Keyboard) -> types.InlineKeyboardMarkup | None:
        """Once Telegram has refused the server's address on a button, messages go without that button."""
        rows = [
            [types.InlineKeyboardButton(text=b.label, callback_data=b.data, url=b.url) for b in row]
            for row in keyboard
            if not self._site_refused or all(b.url.startswith(TELEGRAM) for b in row if b.url)
        ]
        return types.InlineKeyboardMarkup(inline_keyboard=rows) if rows else None

    async def send(self, to: Address, letter: Letter, file: str | None = None) -> types.Message:
        """Within a `turn`. `file` is Telegram's id for the letter's photo, which then is not uploaded."""
        common: dict[str, Any] = {
            "chat_id": to.chat,
            "message_thread_id": to.topic,
            "reply_markup": self._markup(letter.keyboard),
            "protect_content": letter.secret or None,
        }
        if letter.photo is None:
            return await self.call(methods.SendMessage(text=letter.text, **common))
        photo = file or types.BufferedInputFile(letter.photo, "picture.png")
        return await self.call(methods.SendPhoto(photo=photo, caption=letter.text, **common))

    async def _rewrite(self, chat: int, message: int, text: str, keyboard: Keyboard, caption: bool) -> None:
        common: dict[str, Any] = {
            "chat_id": chat,
            "message_id": message,
            "reply_markup": self._markup(keyboard),
        }
        with suppress(Unchanged):
            await self.call(
                methods.EditMessageCaption(caption=text, **common)
                if caption
                else methods.EditMessageText(text=text, **common)
            )

    async def edit(
        self, chat: int, message: int, text: str, keyboard: Keyboard = (), caption: bool = False
    ) -> None:
        async with self.turn(chat):
            await self._rewrite(chat, message, text, keyboard, caption)

    async def probe(
        self, chat: int, message: int, text: str, keyboard: Keyboard, caption: bool
    ) -> bool | None:
        """Whether it is the bot's own message, which is then made to say this. None: there is no such one."""
        try:
            async with self._overall.turn():
                await self._rewrite(chat, message, text, keyboard, caption)
        except (Missing, Barred):
            return None
        except Rejected:
            return False
        except ApiError as error:
            self.pace(chat).rest(error.seconds if isinstance(error, Busy) else RETRY)
            raise
        return True

    async def delete(self, chat: int, message: int) -> None:
        try:
            await self.call(methods.DeleteMessage(chat_id=chat, message_id=message))
        except Busy as busy:
            self.pace(chat).rest(busy.seconds)
            raise

    async def pin(self, chat: int, message: int) -> None:
        """It rings no phone. Telegram writes a notice of it, so it counts as a message."""
        method = methods.PinChatMessage(chat_id=chat, message_id=message, disable_notification=True)
        async with self.turn(chat):
            await self.call(method)

    async def insist(self, method: methods.TelegramMethod[T], attempts: int) -> None:
        """For a call whose failure changes nothing."""
        for _ in range(attempts):
            try:
                await self.call(method)
            except Busy as busy:
                await asyncio.sleep(busy.seconds)
                continue
            except ApiError:
                pass
            return

    async def answer(self, query: str, text: str, alert: bool) -> None:
        """Only the presser sees it. It is of no use late, so it gets one attempt."""
        with suppress(ApiError):
            await self.call(methods.AnswerCallbackQuery(callback_query_id=query, text=text, show_alert=alert))

    async def download(self, file: str, most: int) -> bytes | None:
        """It stops soon after `most` bytes, since Telegram need not tell a size. None if it does not come."""
        data = bytearray()
        with suppress(ApiError, ClientError, OSError, *PROXY_ERRORS):
            if path := (await self.call(methods.GetFile(file_id=file))).file_path:
                url = self.session.api.file_url(self._bot.token, path)
                async with aclosing(self.session.stream_content(url)) as chunks:
                    async for chunk in chunks:
                        data += chunk
                        if len(data) > most:
                            break
                return bytes(data)
        return None

    async def member(self, chat: int, user: int) -> types.ChatMember | None:
        """None if Telegram does not say. Every update waits for this, so it does not wait long."""
        with suppress(ApiError):
            return await self.call(methods.GetChatMember(chat_id=chat, user_id=user), patience=3)
        return None
