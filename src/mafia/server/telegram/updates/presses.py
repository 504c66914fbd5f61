"""What a pressed button does. Each press is answered with a few words that only the presser sees."""

from aiogram import types

from mafia.host import commands as cmd
from mafia.host.steps.day.penalties import LAST_FOUL
from mafia.locales import LANGUAGES, words
from mafia.rules import Refusal
from mafia.server.telegram.api.buttons import Press, read_press
from mafia.server.telegram.api.markup import TOAST, cut, plain
from mafia.server.telegram.sittings import calls
from mafia.server.telegram.sittings.bookmark import DOUBLE_TAP
from mafia.server.telegram.sittings.groups import Groups, Tap
from mafia.server.telegram.sittings.sitting import Sitting
from mafia.server.telegram.tasks import now
from mafia.server.telegram.texts.panels import seat_requests
from mafia.server.telegram.texts.settings_menu import HUSHES, read_setting, settings_page
from mafia.server.telegram.texts.wording import word_refusal
from mafia.server.telegram.updates import moves
from mafia.server.telegram.updates.either_chat import address_of, language_of
from mafia.server.telegram.updates.group_commands import ask_for_calls, open_table
from mafia.server.telegram.updates.pressed import STALE, Pressed, Toast, rewrite

FOR_THOSE_IN_CHARGE = frozenset({"start", "bots", "next", "stop", "menu", "set", "foul"})
BEGINNINGS = frozenset({"open", "start", "again", "extend"})
PRESSED_AGAIN = frozenset({"bots", "menu", "set"})
"""These are meant to be pressed in a quick row."""
ANSWERED, BARRED = Refusal("no-such-claim"), Refusal("not-allowed")


async def handle(groups: Groups, query: types.CallbackQuery, update: int) -> None:
    """The second half of a double tap gets the first one's answer, and does nothing."""
    press, user = read_press(query.data or ""), query.from_user.id
    groups.taps = {who: tap for who, tap in groups.taps.items() if now() < tap.at + DOUBLE_TAP}
    tap = groups.taps.get(user)
    if tap is None or tap.data != query.data or (press and press.action in PRESSED_AGAIN):
        toast = await _answer(groups, query, press, update)
        tap = groups.taps[user] = Tap(query.data, now(), cut(plain(toast.text), TOAST), toast.alert)
    groups.desk.tasks.start(groups.desk.api.answer(query.id, tap.answer, tap.alert))


async def _answer(groups: Groups, query: types.CallbackQuery, press: Press | None, update: int) -> Toast:
    sitting = groups.sittings.get(press.code) if press else None
    toast = Toast(words(language_of(query.from_user), "tg-stale-button"))
    if press and press.action in BEGINNINGS and groups.desk.was_long_away:
        pass  # Whoever pressed it may have gone to bed.
    elif press and press.action == "open":
        toast = Toast() if await _open(groups, query, press, update) else toast
    elif press and press.action in ("call", "nocall"):
        toast = _calls(groups, query, press) or toast
    elif press and sitting and sitting.link.has_view:
        answer = await _act(sitting, Pressed(press, query.from_user.id, query.message, update))
        if isinstance(answer, Refusal):
            answer = Toast(word_refusal(sitting.group.tongue, answer), True)
        toast = answer or Toast()
    return toast


async def _open(groups: Groups, query: types.CallbackQuery, press: Press, update: int) -> bool:
    """The greeting's buttons, which are `/game` in each language."""
    message = query.message
    language = next((known for known in LANGUAGES if known == press.value), None)
    if not isinstance(message, types.Message) or message.chat.type not in ("group", "supergroup"):
        return False
    await open_table(groups, message.chat, address_of(message), query.from_user.id, language, update)
    return True


def _calls(groups: Groups, query: types.CallbackQuery, press: Press) -> Toast | None:
    """A button in the group asks for calls, and one under each call stops them."""
    chat, desk = query.message and query.message.chat, groups.desk
    if press.action == "call" and chat and chat.id in groups.by_chat:
        return Toast(
            desk.words(groups.tongue_in(chat.id), ask_for_calls(groups, chat, query.from_user)), True
        )
    if press.action == "nocall" and (
        group := next((g for g in groups.by_chat.values() if g.id == press.code), None)
    ):
        calls.sign_off(desk, group, query.from_user.id)
        return Toast(desk.words(group.tongue, "tg-calls-off"), True)
    return None


async def _act(sitting: Sitting, pressed: Pressed) -> Toast | Refusal | None:
    press, user = pressed.press, pressed.user
    chair = sitting.chairs.get(user)
    if press.action in ("admit", "refuse"):
        return await _answer_seat_request(sitting, press, user)
    if press.action == "again" and chair is None:
        return await _again_for_an_onlooker(sitting, pressed)
    if press.action == "extend":
        return await _extend(sitting, pressed)
    if press.action in FOR_THOSE_IN_CHARGE or (press.action == "hurry" and chair is None):
        if not await sitting.charge.includes(user):
            return Toast(sitting.wording("tg-not-in-charge"), True)
    elif chair is None or not chair.link.has_view:
        return Toast(sitting.wording("tg-not-playing"), True)
    elif press.action != "again":
        return await moves.play(sitting, chair, pressed)
    return await _run(sitting, pressed)


async def _again_for_an_onlooker(sitting: Sitting, pressed: Pressed) -> Toast | Refusal:
    """Whoever is in the group may, as with `/game`."""
    if not pressed.message or pressed.message.chat.id != sitting.group.chat:
        return STALE
    refusal = None if sitting.registration.counting else await _run(sitting, pressed)
    return refusal or Toast(sitting.wording("tg-sign-up-again"), True)


async def _extend(sitting: Sitting, pressed: Pressed) -> Toast | Refusal:
    if not (pressed.user in sitting.chairs or await sitting.charge.includes(pressed.user)):
        return Toast(sitting.wording("tg-extend-sit-first"), True)
    if pressed.press.step != sitting.table.step or sitting.table.phase != "lobby":
        return STALE
    return Toast(sitting.wording(await sitting.registration.extend(pressed.update) or "tg-restarted"))


async def _answer_seat_request(sitting: Sitting, press: Press, user: int) -> Toast | Refusal | None:
    """One press speaks for the group, if the presser runs the table, and for their own seat."""
    if press.number not in seat_requests(sitting.table, sitting.link.me.claims):
        return STALE
    chair, command = sitting.chairs.get(user), cmd.Approve(press.number, press.action == "admit")
    outcome: Toast | Refusal | None = Toast(sitting.wording("tg-seat-request-not-yours"), True)
    if await sitting.charge.includes(user) and (refusal := await sitting.link.ask(command)) != ANSWERED:
        outcome = refusal
    if chair and chair.link.has_view and (refusal := await chair.link.ask(command)) not in (ANSWERED, BARRED):
        outcome = refusal
    return outcome


async def _run(sitting: Sitting, pressed: Pressed) -> Toast | Refusal | None:
    press, link, table = pressed.press, sitting.link, sitting.table
    if press.action in ("menu", "set"):
        sitting.open_menu(pressed.user)
    match press.action:
        case "start":
            seatless = pressed.user not in sitting.chairs and press.step == table.step
            if seatless and not table.cannot_start and sitting.unsure != (press.step, pressed.user):
                sitting.unsure = press.step, pressed.user
                return Toast(sitting.wording("tg-sure-deal"), True)
            return await link.ask(cmd.Start(press.step))
        case "next":
            return await link.ask(cmd.Next(press.step))
        case "hurry" if press.step > table.since:
            return await link.ask(cmd.Hurry())
        case "again":
            if not (refusal := await sitting.again(press.step, pressed.user, pressed.update)):
                calls.call(sitting, pressed.user)
            return refusal if table.phase == "over" or not refusal else STALE
        case "bots" if table.phase == "lobby":
            bots = [player.member for player in table.players if player.kind == "bot"]
            if press.value == "add" or bots:
                command = cmd.AddBots() if press.value == "add" else cmd.Remove(bots[-1])
                refusal = await link.ask(command, pressed.update)
                return refusal or Toast(sitting.wording("tg-lobby-players", n=len(sitting.table.players)))
        case "stop" if sitting.in_game and press.number == table.games:
            rewrite(sitting, pressed, sitting.wording("tg-stop-sure"))
            sitting.stop("tg-stopped")
            return None
        case "foul" if press.step > table.since and press.number > 0:
            if not (refusal := await link.ask(cmd.Foul(press.number, LAST_FOUL))):
                w = sitting.wording
                rewrite(sitting, pressed, w("foul-last", player=w.bold(press.number), n=LAST_FOUL))
            return refusal
        case "menu":
            rewrite(sitting, pressed, *settings_page(sitting.wording, sitting.group, press.value))
            return None
        case "set" if press.value in HUSHES:
            sitting.group.hush = HUSHES[press.value]
            sitting.desk.remember(sitting.group)
            rewrite(sitting, pressed, *settings_page(sitting.wording, sitting.group, "hush"))
            return None
        case "set" if setting := read_setting(table, press.value):
            change, page = setting
            # A list from the lobby must not take a player out of the game that has begun since.
            if isinstance(change, cmd.Remove) and press.step != table.step:
                return STALE
            refusal = await link.ask(change, pressed.update)
            rewrite(sitting, pressed, *settings_page(sitting.wording, sitting.group, page))
            return refusal
    return STALE
