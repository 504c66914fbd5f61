"""What a pressed button does. Each press is answered with a few words that only the presser sees."""

from collections.abc import Sequence
from typing import NamedTuple

from aiogram import types
from msgspec.structs import replace

from mafia.host import Me, Question
from mafia.host import commands as cmd
from mafia.host.steps.day.penalties import LAST_FOUL
from mafia.locales import LANGUAGES, words
from mafia.rules import Refusal, Seat
from mafia.server.telegram.api.buttons import Keyboard, Press, brief, read_press
from mafia.server.telegram.api.client import Address
from mafia.server.telegram.api.markup import TOAST, cut, lines, plain
from mafia.server.telegram.mail.replies import Notice
from mafia.server.telegram.sittings import calls
from mafia.server.telegram.sittings.chair import Chair
from mafia.server.telegram.sittings.groups import Groups
from mafia.server.telegram.sittings.sitting import Sitting
from mafia.server.telegram.texts.ballots import MOTIONS
from mafia.server.telegram.texts.claim_menu import claim_page, read_claim
from mafia.server.telegram.texts.night import check_answer, team
from mafia.server.telegram.texts.panels import seat_requests
from mafia.server.telegram.texts.questions import SHOWING, choice
from mafia.server.telegram.texts.settings_menu import HUSHES, read_setting, settings_page
from mafia.server.telegram.texts.wording import Wording, word_refusal
from mafia.server.telegram.updates.either_chat import address_of, language_of
from mafia.server.telegram.updates.group_commands import ask_for_calls, open_table

FOR_THOSE_IN_CHARGE = frozenset({"start", "bots", "next", "stop", "menu", "set", "foul"})
BEGINNINGS = frozenset({"open", "start", "again", "extend"})
STALE = Refusal("too-late")
ANSWERED, BARRED = Refusal("no-such-claim"), Refusal("not-allowed")


class Toast(NamedTuple):
    text: str = ""
    alert: bool = False
    """It stays until it is dismissed."""


class Pressed(NamedTuple):
    press: Press
    user: int
    message: types.MaybeInaccessibleMessage | None
    update: int


async def handle(groups: Groups, query: types.CallbackQuery, update: int) -> None:
    press = read_press(query.data or "")
    sitting = groups.sittings.get(press.code) if press else None
    toast = Toast(words(language_of(query.from_user), "tg-stale-button"))
    if press and press.action in BEGINNINGS and groups.desk.was_long_away:
        pass  # Whoever pressed it may have gone to bed.
    elif press and press.action == "open":
        toast = Toast() if await _open(groups, query, press) else toast
    elif press and press.action in ("call", "nocall"):
        toast = _calls(groups, query, press) or toast
    elif press and sitting and sitting.link.has_view:
        answer = await _act(sitting, Pressed(press, query.from_user.id, query.message, update))
        if isinstance(answer, Refusal):
            answer = Toast(word_refusal(sitting.group.tongue, answer), True)
        toast = answer or Toast()
    groups.desk.tasks.start(groups.desk.api.answer(query.id, cut(plain(toast.text), TOAST), toast.alert))


async def _open(groups: Groups, query: types.CallbackQuery, press: Press) -> bool:
    """The greeting's buttons, which are `/game` in each language."""
    message = query.message
    language = next((known for known in LANGUAGES if known == press.value), None)
    if not isinstance(message, types.Message) or message.chat.type not in ("group", "supergroup"):
        return False
    await open_table(groups, message.chat, address_of(message), query.from_user.id, language)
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
    if press.action == "again" and sitting.registration.counting and chair is None:
        return Toast(sitting.wording("tg-sign-up-again"), True)
    if press.action == "extend":
        return await _extend(sitting, pressed)
    if press.action in FOR_THOSE_IN_CHARGE or (press.action in ("again", "hurry") and chair is None):
        if not await sitting.charge.includes(user):
            return Toast(sitting.wording("tg-not-in-charge"), True)
    elif chair is None or not chair.link.has_view:
        return Toast(sitting.wording("tg-not-playing"), True)
    elif press.action != "again":
        return await _play(sitting, chair, pressed)
    return await _run(sitting, pressed)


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


def _replace(sitting: Sitting, pressed: Pressed, text: str, keyboard: Keyboard = ()) -> None:
    """Change the message that was pressed on. The data may be forged, so never one of the game's own."""
    message, chair = pressed.message, sitting.chairs.get(pressed.user)
    if not isinstance(message, types.Message) or not message.reply_markup:
        return
    private = message.chat.id == pressed.user
    own = sitting.box.recent if not private else chair.box.recent if chair else []
    # Menus are private: in the group a question only loses its button.
    if message.message_id not in own and (private or not keyboard):
        sitting.desk.replies.post(Notice(Address(message.chat.id), text, keyboard, message.message_id))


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
        case "again" if table.phase == "over":
            if not (refusal := await sitting.again(press.step, pressed.user)):
                calls.call(sitting, pressed.user)
            return refusal
        case "bots" if table.phase == "lobby":
            bots = [player.member for player in table.players if player.kind == "bot"]
            if press.value == "add" or bots:
                command = cmd.AddBots() if press.value == "add" else cmd.Remove(bots[-1])
                refusal = await link.ask(command, pressed.update)
                return refusal or Toast(sitting.wording("tg-lobby-players", n=len(sitting.table.players)))
        case "stop" if sitting.in_game and press.number == table.games:
            _replace(sitting, pressed, sitting.wording("tg-stop-sure"))
            sitting.stop("tg-stopped")
            return None
        case "foul" if press.step > table.since and press.number > 0:
            if not (refusal := await link.ask(cmd.Foul(press.number, LAST_FOUL))):
                w = sitting.wording
                _replace(sitting, pressed, w("foul-last", player=w.bold(press.number), n=LAST_FOUL))
            return refusal
        case "menu":
            _replace(sitting, pressed, *settings_page(sitting.wording, sitting.group, press.value))
            return None
        case "set" if press.value in HUSHES:
            sitting.group.hush = HUSHES[press.value]
            sitting.desk.remember(sitting.group)
            _replace(sitting, pressed, *settings_page(sitting.wording, sitting.group, "hush"))
            return None
        case "set" if setting := read_setting(table, press.value):
            change, page = setting
            # A list from the lobby must not take a player out of the game that has begun since.
            if isinstance(change, cmd.Remove) and press.step != table.step:
                return STALE
            refusal = await link.ask(change, pressed.update)
            _replace(sitting, pressed, *settings_page(sitting.wording, sitting.group, page))
            return refusal
    return STALE


async def _play(sitting: Sitting, chair: Chair, pressed: Pressed) -> Toast | Refusal | None:
    press, link, me, w = pressed.press, chair.link, chair.me, chair.wording
    if press.action == "card":
        return await _card(chair)
    if press.action == "leave":
        meant = f"{chair.user}-{w.table.games}" if sitting.in_game else ""
        if press.value != meant:
            return Toast(w("tg-not-yours"), True) if press.value else STALE
        if press.value:
            _replace(sitting, pressed, w("tg-leave-sure", player=w.bold(me.seat)))
        refusal = await link.ask(cmd.Leave())
        return refusal or Toast(w("tg-you-left"))
    # It is for the whole game, and bots' speeches may pass faster than a button is renewed.
    if press.action == "hurry" and press.step > w.table.since:
        return await link.ask(cmd.Hurry())
    if press.step != w.table.step:
        return STALE
    match press.action:
        case "pick":
            return await _pick(chair, press, pressed.update)
        case "turn" if 0 <= press.number < len(me.questions):
            if not chair.bookmark.is_slip(press.step):
                chair.bookmark.turn_to(press.step, press.number)
                chair.courier.wake()
            return None
        case "show" if me.shows:
            return await _show(chair, press, pressed.update)
        case "ready" if me.may_ready:
            on = bool(press.number) if press.value else not w.table.players[me.seat - 1].ready
            refusal = await link.ask(cmd.Ready(press.step, me.seat, on), pressed.update)
            said = w("tg-ready-on" if on else "tg-ready-off") if not w.table.floor else ""
            return refusal or Toast(said)
        case "ready" if w.table.floor:
            return Toast(w("tg-not-your-floor"), True)
        case "affirm":
            return await _affirm(sitting, chair, pressed)
        case "claim" if "state" in me.controls:
            return await _claim(sitting, chair, pressed)
    return Refusal("no-question")


async def _card(chair: Chair) -> Toast:
    """For someone whom private messages do not reach."""
    me, w = chair.me, chair.wording
    if me.role is None:
        return Toast(w("tg-no-card-yet"), True)
    if w.table.traits.time == "deal":
        await chair.link.ask(cmd.Ready(w.table.step, me.seat))
    card = w("tg-your-card", player=w.player(me.seat), card=w.role(me.role))
    text = lines(card, team(w, me), *(check_answer(w, check) for check in reversed(me.checks)))
    if len(plain(text)) > TOAST and team(w, me):
        text = lines(card, team(w, me, seats_only=True))
    return Toast(text, True)


async def _show(chair: Chair, press: Press, update: int) -> Toast | Refusal | None:
    """With no value it opens the page that asks, with 0 it leaves it, and with a seat it is done."""
    if chair.bookmark.is_slip(press.step):
        return Toast(chair.wording("tg-another-question")) if press.number > 0 else None
    if press.number > 0:
        return await chair.link.ask(cmd.Show(press.step, chair.me.seat, press.number), update)
    chair.bookmark.turn_to(press.step, 0 if press.value else SHOWING)
    chair.courier.wake()
    return None


def _why_not_asked(w: Wording, me: Me) -> Toast | Refusal:
    table = w.table
    player = table.players[me.seat - 1] if me.seat else None
    if table.phase == "confirm" and me.seat in table.candidates:
        return Toast(w("tg-you-are-accused"), True)
    if player and not player.votes and table.phase in ("vote", "revote", "confirm"):
        return Refusal("no-vote", me.seat)
    if player and player.silenced:
        return Refusal("silenced", me.seat)
    nominated = table.traits.picks == "nominations" and any(who == me.seat for who, _ in table.picks)
    return Toast(w("tg-nominated-already"), True) if nominated else Refusal("no-question")


def _place_of(questions: Sequence[Question], press: Press) -> int | None:
    """Which question a button answers. One that names no ability is good only where there is no doubt."""
    if not press.ability:
        return 0 if len(questions) == 1 else None
    return next((at for at, one in enumerate(questions) if brief(one.ability) == press.ability), None)


async def _pick(chair: Chair, press: Press, update: int) -> Toast | Refusal | None:
    me, w, seat = chair.me, chair.wording, press.number
    table = w.table
    if not me.questions:
        return _why_not_asked(w, me)
    place = _place_of(me.questions, press)
    if place is None or not 0 <= seat <= len(table.players):
        return STALE
    if chair.bookmark.is_slip(table.step, place):
        return Toast(w("tg-another-question"))
    question = me.questions[place]
    if question.kind == "best-move":
        return await _name_suspects(chair, question, seat, update)
    allowed = seat in question.options if seat else question.may_pass
    doubtful = seat in question.confirm or (question.final and allowed)
    if doubtful and chair.unsure != (table.step, question.ability, seat):
        chair.unsure = (table.step, question.ability, seat)
        about = "motion" if question.kind in MOTIONS else question.kind if seat else "pass"
        sure = w(f"tg-sure-{about}", player=w.player(seat) if seat else "")
        return Toast(sure, True)
    chair.unsure = None
    picks: tuple[int, ...] = (seat,) if seat else ()
    if seat and question.most > 1:
        others = [pick for pick in question.picked or () if pick != seat]
        picks = tuple(others if seat in (question.picked or ()) else [*others, seat][-question.most :])
    if seat not in question.barred:
        chair.bookmark.answer(table.step, place)
    refusal = await chair.link.ask(cmd.Answer(table.step, me.seat, picks, question.ability), update)
    # The same answer again changes no view, but it does turn the page.
    chair.courier.wake()
    return refusal or Toast(choice(w, question, picks))


async def _name_suspects(chair: Chair, question: Question, seat: Seat, update: int) -> Toast | Refusal:
    """The answer is final, so the names wait here for the last of them, or for the button that ends it."""
    w, step = chair.wording, chair.wording.table.step
    named = chair.named[1] if chair.named[0] == step else ()
    if seat:
        named = tuple(one for one in named if one != seat) if seat in named else (*named, seat)
        chair.named = step, named
    if seat and len(named) < question.most:
        return Toast(choice(w, question, named))
    refusal = await chair.link.ask(cmd.Answer(step, question.seat, named), update)
    return refusal or Toast(choice(w, question, named))


async def _affirm(sitting: Sitting, chair: Chair, pressed: Pressed) -> Refusal | None:
    refusal = await chair.link.ask(cmd.Affirm(pressed.press.number, pressed.press.step), pressed.update)
    if refusal is None:
        _replace(sitting, pressed, chair.wording("tg-affirmed"))
    return refusal


async def _claim(sitting: Sitting, chair: Chair, pressed: Pressed) -> Refusal | None:
    value, w = pressed.press.value, chair.wording
    if statement := read_claim(w, value):
        if refusal := await chair.link.ask(replace(statement, step=pressed.press.step), pressed.update):
            return refusal
        _replace(sitting, pressed, w("tg-claim-made"), claim_page(w, chair.me, "")[1])
    elif value:
        _replace(sitting, pressed, *claim_page(w, chair.me, value))
    else:
        sitting.desk.replies.post(Notice(chair.address, *claim_page(w, chair.me, "")))
    return None
