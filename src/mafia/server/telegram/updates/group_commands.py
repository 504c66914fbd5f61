"""The commands of a group."""

from collections.abc import Hashable

from aiogram import types

from mafia.host import commands as cmd
from mafia.host.staging import first_settings
from mafia.locales import LANGUAGES, Language
from mafia.server.telegram.api.buttons import Button
from mafia.server.telegram.api.client import Address
from mafia.server.telegram.mail.replies import Notice
from mafia.server.telegram.sittings import calls
from mafia.server.telegram.sittings.desk import STALE
from mafia.server.telegram.sittings.groups import Groups
from mafia.server.telegram.sittings.registration import EXTENSION
from mafia.server.telegram.sittings.sitting import Sitting
from mafia.server.telegram.texts.names import names_for
from mafia.server.telegram.texts.rulebook import BOOKS
from mafia.server.telegram.texts.wording import word_refusal
from mafia.server.telegram.updates import either_chat, fouls, membership, standings

FOULS = {"foul": 1, "unfoul": -1}
NO_STEP = -1
NEVER_STALE = frozenset({"pause", "stop", "leave"})
"""In a game. It has waited for the bot too, and these only hold it or ask a question."""


def _has_room(groups: Groups, here: Address, aside: Hashable) -> bool:
    """While a table is open, the group's allowance is the game's."""
    return groups.sitting_in(here.chat) is None or groups.desk.api.pace(here.chat).admits((here.topic, aside))


def _answer_place(groups: Groups, here: Address, aside: Hashable, user: int | None) -> Address | None:
    """The asker's own chat, if the group has no room."""
    return here if _has_room(groups, here, aside) else Address(user) if user else None


def _answer(groups: Groups, here: Address, asked: str, message: str, *buttons: Button) -> None:
    if _has_room(groups, here, (asked, message)):
        text = groups.desk.words(groups.tongue_in(here.chat), message, command=asked)
        groups.desk.replies.post(Notice(here, text, (buttons,) if buttons else ()))


async def obey(groups: Groups, message: types.Message, name: str, rest: str, update: int) -> None:
    here, user = either_chat.address_of(message), either_chat.author_of(message)
    group, sitting = groups.by_chat.get(here.chat), groups.sitting_in(here.chat)
    language = groups.tongue_in(here.chat).language
    chair = sitting.chairs.get(user or 0) if sitting else None
    still_meant = name == "nocall" or (sitting and sitting.in_game and name in NEVER_STALE)
    if groups.desk.age(message) > STALE and not still_meant:
        if name == "game":
            _answer(groups, here, name, "tg-while-away")
        return
    match name:
        case "game":
            chosen = next((known for known in LANGUAGES if known == rest.lower()), None)
            await open_table(groups, message.chat, here, user, chosen, update)
        case "start" if rest:
            membership.greet(groups, here)
        case "help" | "start":
            _answer(groups, here, "help", "tg-help")
        case "me" | "call" | "nocall" if user is None:
            _answer(groups, here, name, "tg-anonymous-here")
        case "rules" | "roles" if to := _answer_place(groups, here, name, user):
            settings = (group and group.settings) or first_settings("telegram", language)
            for text in BOOKS[name](settings, sitting.table if sitting else None):
                groups.desk.replies.post(Notice(to, text))
        case "top" | "me":
            whose = user if name == "me" else None
            if to := _answer_place(groups, here, (name, whose), user):
                standings.ask(groups, standings.Query(here.chat, to, whose), update)
        case "call" | "nocall" if author := message.from_user:
            if name == "nocall" and group:
                calls.sign_off(groups.desk, group, author.id)
            said = ask_for_calls(groups, message.chat, author) if name == "call" else "tg-calls-off"
            if to := _answer_place(groups, here, said, user):
                groups.desk.replies.post(Notice(to, groups.desk.words(groups.tongue_in(here.chat), said)))
        case "extend" if sitting and sitting.table.phase == "lobby":
            if not (chair or await _is_in_charge(sitting, message)):
                _answer(groups, here, name, "tg-extend-sit-first")
            elif answer := await sitting.registration.extend(update):
                _answer(groups, here, name, answer)
        case "role" | "leave" | "extend" | "next" | "pause" | "settings" | "stop" | "takeover" if (
            sitting is None
        ):
            _answer(groups, here, name, "tg-no-game")
        case "settings" if sitting:
            button = Button(sitting.wording("tg-button-settings"), url=sitting.urls.settings)
            _answer(groups, here, name, "tg-settings-where", button)
        case "role" | "leave" if chair is None:
            _answer(groups, here, name, "tg-not-playing" if user else "tg-anonymous")
        case "role" if chair and not either_chat.show_card(chair):
            chair.tell("tg-no-card-yet")
        case "leave" if chair:
            await either_chat.leave(chair, here if _has_room(groups, here, (name, user)) else chair.address)
        case "takeover" if sitting:
            if await _is_in_charge(sitting, message):
                _answer(groups, here, name, "tg-in-charge-already")
            elif chair is None:
                _answer(groups, here, name, "tg-sit-down-first")
            elif not sitting.charge.bid(chair.user):
                _answer(groups, here, name, "tg-bid-later")
        case "extend" | "next" | "pause" | "stop" | "here" | "foul" | "unfoul" if sitting:
            if not await _is_in_charge(sitting, message):
                _answer(groups, here, name, "tg-not-in-charge")
            elif name == "here":
                sitting.charge.refuse_bid()
            elif name in FOULS:
                await fouls.give(sitting, message, rest, FOULS[name], update)
            elif answer := await _control(sitting, here, name, groups.desk.has_waited(message), update):
                groups.desk.replies.post(Notice(here, answer))


def ask_for_calls(groups: Groups, chat: types.Chat, user: types.User) -> str:
    """Gives the message to answer with."""
    group = groups.group_in(chat)
    name = next(names_for(user, groups.desk.words(group.tongue, "tg-nameless")))
    return "tg-calls-on" if calls.sign_up(groups.desk, group, user.id, name) else "tg-calls-full"


async def _is_in_charge(sitting: Sitting, message: types.Message) -> bool:
    if user := either_chat.author_of(message):
        return await sitting.charge.includes(user)
    # An anonymous admin writes as the group itself.
    return message.sender_chat is not None and message.sender_chat.id == message.chat.id


async def open_table(
    groups: Groups, chat: types.Chat, here: Address, user: int | None, language: Language | None, update: int
) -> None:
    sitting = groups.sitting_in(chat.id)
    if sitting and here != sitting.address and sitting.table.phase == "over":
        sitting.stop(None)
        sitting = None
    if sitting is None:
        if sitting := await groups.open(chat, here.topic, user, language):
            calls.call(sitting, user)
        else:
            _answer(groups, here, "game", "refusal-no-answer")
    elif here != sitting.address and sitting.courier.barred:
        sitting.move_to(here.topic)
    elif here != sitting.address:
        _answer(groups, here, "game", "tg-other-topic")
    elif sitting.in_game:
        join = Button(sitting.wording("tg-button-join"), url=sitting.urls.join)
        _answer(groups, here, "game", "tg-game-is-on", join)
    else:
        await _invite_again(groups, sitting, user, language, update)


async def _invite_again(
    groups: Groups, sitting: Sitting, user: int | None, language: Language | None, update: int
) -> None:
    """The same room, so that the evening's score is kept."""
    here, over = sitting.address, sitting.table.phase == "over"
    if (refusal := await sitting.again(sitting.table.step, user, update)) and over:
        _answer(groups, here, "game", "refusal-no-answer")
        return
    if language and user and await sitting.charge.includes(user):
        await sitting.link.ask(cmd.Configure(language=language))
    calls.call(sitting, user)
    await sitting.registration.start()
    if refusal and _has_room(groups, here, "game"):
        sitting.courier.repost()


async def _control(sitting: Sitting, here: Address, name: str, waited: bool, update: int) -> str | None:
    w, link = sitting.wording, sitting.link
    table = w.table
    if name == "stop":
        if sitting.in_game:
            sure = w.button(w("tg-button-stop"), "stop", table.games)
            sitting.desk.replies.post(Notice(here, w("tg-stop-sure"), ((sure,),)))
        else:
            sitting.stop("tg-closed")
        return None
    if name != "pause" and waited:
        # It may have worked just before a crash. The room acknowledges a repeat, and refuses this otherwise.
        again = cmd.AddTime(NO_STEP, EXTENSION) if name == "extend" else cmd.Next(NO_STEP)
        if not await link.ask(again, update):
            return w("tg-extended") if name == "extend" else None
    if not sitting.in_game:
        return w("tg-not-started")
    if name != "pause" and waited:
        return w("tg-while-away", command=name)
    if name == "next" and sitting.just_changed("step"):
        return w("tg-step-just-began")
    if name == "extend":
        refusal = await link.ask(cmd.AddTime(table.step, EXTENSION), update)
        done = w("tg-extended")
    elif name == "pause":
        paused = "pause" in table.holds
        # Asking twice, because the bot was away or with someone else, must not undo it.
        pause = waited or (paused if sitting.just_changed("pause") else not paused)
        refusal = await link.ask(cmd.Pause(pause), update)
        done = w("tg-paused" if pause else "tg-resumed")
    else:
        refusal, done = await link.ask(cmd.Next(table.step), update), ""
    return word_refusal(w.tongue, refusal) if refusal else done
