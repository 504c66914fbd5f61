"""What a player's own buttons do: their card, their answers and their claims."""

from collections.abc import Sequence

from msgspec.structs import replace

from mafia.host import Me, Question
from mafia.host import commands as cmd
from mafia.rules import Refusal, Seat
from mafia.server.telegram.api.buttons import Press, brief
from mafia.server.telegram.api.markup import TOAST, lines, plain
from mafia.server.telegram.mail.replies import Notice
from mafia.server.telegram.sittings.chair import Chair
from mafia.server.telegram.sittings.sitting import Sitting
from mafia.server.telegram.texts.ballots import MOTIONS
from mafia.server.telegram.texts.claim_menu import claim_page, read_claim
from mafia.server.telegram.texts.night import check_answer, team
from mafia.server.telegram.texts.questions import SHOWING, choice
from mafia.server.telegram.texts.wording import Wording
from mafia.server.telegram.updates.pressed import STALE, Pressed, Toast, rewrite


async def play(sitting: Sitting, chair: Chair, pressed: Pressed) -> Toast | Refusal | None:
    press, link, me, w = pressed.press, chair.link, chair.me, chair.wording
    if press.action == "card":
        return await _card(chair)
    if press.action == "leave":
        meant = f"{chair.user}-{w.table.games}" if sitting.in_game else ""
        if press.value != meant:
            return Toast(w("tg-not-yours"), True) if press.value else STALE
        if press.value:
            rewrite(sitting, pressed, w("tg-leave-sure", player=w.bold(me.seat)))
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
        rewrite(sitting, pressed, chair.wording("tg-affirmed"))
    return refusal


async def _claim(sitting: Sitting, chair: Chair, pressed: Pressed) -> Refusal | None:
    value, w = pressed.press.value, chair.wording
    if statement := read_claim(w, value):
        if refusal := await chair.link.ask(replace(statement, step=pressed.press.step), pressed.update):
            return refusal
        rewrite(sitting, pressed, w("tg-claim-made"), claim_page(w, chair.me, "")[1])
    elif value:
        rewrite(sitting, pressed, *claim_page(w, chair.me, value))
    else:
        sitting.desk.replies.post(Notice(chair.address, *claim_page(w, chair.me, "")))
    return None
