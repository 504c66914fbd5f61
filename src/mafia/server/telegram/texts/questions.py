"""What a player should have before them in their private chat: a question, or the floor."""

from collections.abc import Sequence

from mafia.host import Me, Question, Table
from mafia.rules import Seat
from mafia.server.telegram.api.buttons import Button, Keyboard, brief, rows
from mafia.server.telegram.api.markup import lines, paragraphs
from mafia.server.telegram.mail.memory import Panel
from mafia.server.telegram.texts import night
from mafia.server.telegram.texts.ballots import MOTIONS, NO, aye_or_no
from mafia.server.telegram.texts.wording import Wording

SHOWING = -1
"""The place of the page on which a card is turned face up."""


def has_last_word(table: Table, me: Me) -> bool:
    return table.phase in ("last-word", "dying-word") and table.floor == me.seat


def player_panel(w: Wording, me: Me, place: int) -> Panel | None:
    """`place`: which of their questions to show."""
    table = w.table
    question = me.questions[place] if me.questions else None
    if question and question.kind == "best-move":
        asked = paragraphs(w("tg-ask-best-move"), _standing(w, question))
        return Panel(table.step, asked, _options(w, question, w("tg-button-named")))
    if table.traits.time == "night":
        awake = me.seat in (player.seat for player in w.alive)
        return _my_night(w, me, place) if question else _my_sleep(w, me) if awake else None
    title = w("tg-title-day", round=table.round)
    if me.may_ready and (table.traits.talk == "floor" or has_last_word(table, me)):
        finished = w.button(w("tg-button-speech-over"), "ready", 1)
        return _my_floor(w, me, title, finished, question)
    if me.shows and place == SHOWING:
        return _my_showing(w, me.shows[0])
    if me.may_ready and table.traits.picks == "nominations":
        return _my_discussion(w, me, title, question)
    if question is None:
        return None
    if question.kind in MOTIONS:
        return _my_confirmation(w, title, question)
    default = w("tg-default-vote", players=w.player(table.default_vote)) if table.default_vote else ""
    asked = lines(f"{title} {w(f'tg-ask-{question.kind}')}", default, _secrecy(w))
    text = paragraphs(asked, _standing(w, question))
    # The day's answers are on record in the group, so nothing of this is kept.
    label = w("tg-pass-vote" if question.kind == "vote" else "tg-pass-poll")
    return Panel(table.step, text, _options(w, question, label))


def _my_floor(w: Wording, me: Me, title: str, finished: Button, question: Question | None) -> Panel:
    table = w.table
    asked = w(f"tg-ask-{table.phase}" if has_last_word(table, me) else "tg-ask-speech")
    mine = [whom for who, whom in table.picks if who == me.seat]
    text = lines(
        f"{title} {w('ask-silent') if table.penalty == 'silence' else asked}",
        w("tg-your-nominee", player=w.players(mine)) if mine else w("tg-ask-nominate") if question else "",
    )
    options = _options(w, question, w("tg-pass-poll")) if question else ()
    return Panel(table.step, text, (*options, *rows([finished, *_claim(w, me)], 1)))


def _secrecy(w: Wording) -> str:
    return w("tg-secret-ballot") if w.table.traits.picks == "ballots" else ""


def _my_confirmation(w: Wording, title: str, question: Question) -> Panel:
    accused, named = question.options[0], ", ".join(map(w.bold, question.options))
    asked = lines(f"{title} {w(f'line-{question.kind}', players=named)}", _secrecy(w))
    answers = {accused: question.picked == (accused,), NO: question.picked == ()}
    buttons = [w.button("✅ " * mine + aye_or_no(w, seat), "pick", seat) for seat, mine in answers.items()]
    return Panel(w.table.step, paragraphs(asked, _standing(w, question)), rows(buttons))


def _my_showing(w: Wording, offer: Question) -> Panel:
    if offer.options == (offer.seat,):
        text, buttons = "", [w.button(w("tg-button-show-sure"), "show", offer.seat)]
    else:
        text, buttons = w("tg-show-whom"), [w.button(w.label(seat), "show", seat) for seat in offer.options]
    back = w.button(w("tg-button-back"), "show", 0)
    return Panel(w.table.step, lines(w("tg-show-sure"), text), (*rows(buttons), (back,)))


def _my_sleep(w: Wording, me: Me) -> Panel:
    """The group is told whom the night's message has not reached, so everyone must get one."""
    title = w("tg-title-night", round=w.table.round)
    # Someone with a power, or with a gang to meet, is not simply asleep.
    resting = me.role and w.card(me.role).abilities
    text = paragraphs(f"{title} {w('tg-night-off' if resting else 'tg-night-asleep')}", night.gang(w, me))
    return Panel(w.table.step, text, after=_kept(w, me, w("tg-no-move")))


def _kept(w: Wording, me: Me, outcome: str) -> str:
    """Every card's night leaves something, so that dawn costs each the same call."""
    round = w.table.round
    return paragraphs(
        f"{w('tg-title-night', round=round)} {outcome}", night.team(w, me) if round == 1 else ""
    )


def _my_night(w: Wording, me: Me, place: int) -> Panel:
    """One message for all the questions."""
    table, questions = w.table, me.questions
    question, title = questions[place], w("tg-title-night", round=table.round)
    number = w("tg-question-of", n=place + 1, all=len(questions)) if len(questions) > 1 else ""
    made = {
        at: f"{night.ask(w, me, one)} {choice(w, one, one.picked)}"
        for at, one in enumerate(questions)
        if one.picked is not None
    }
    text = paragraphs(
        lines(
            " ".join(filter(None, (title, number, night.ask(w, me, question)))), night.hint(w, me, question)
        ),
        night.gang(w, me),
        lines(_standing(w, question), w("tg-until-dawn") if len(made) == len(questions) else ""),
        lines(*(f"{at + 1}. {answer}" for at, answer in made.items() if at != place)),
    )
    others = [
        w.button(w("tg-button-change" if at in made else "tg-button-question", n=at + 1), "turn", at)
        for at in range(len(questions))
        if at != place
    ]
    after = _kept(w, me, lines(*made.values()) or w("tg-no-choice"))
    keyboard = (*_options(w, question, night.pass_label(w, me, question)), *rows(others))
    return Panel(table.step, text, keyboard, after)


def choice(w: Wording, question: Question, picks: Sequence[Seat]) -> str:
    if question.kind in MOTIONS:
        return w("tg-your-choice", players=aye_or_no(w, picks[0] if picks else NO))
    return w("tg-your-choice", players=w.players(picks)) if picks else w("tg-your-pass")


def _standing(w: Wording, question: Question) -> str:
    if question.picked is not None:
        return choice(w, question, question.picked)
    seconds = w.table.timer.total // 1000
    return w("tg-time-given", time=w.time(seconds)) if seconds else ""


def _options(w: Wording, question: Question, pass_label: str) -> Keyboard:
    def button(label: str, seat: Seat) -> Button:
        return w.button(label, "pick", f"{seat}.{brief(question.ability)}" if question.ability else seat)

    # That nobody picks themselves needs no button to explain it.
    barred = [seat for seat, why in question.barred.items() if why.code != "not-yourself"]
    buttons = []
    for seat in sorted((*question.options, *barred)) if barred else question.options:
        mark = "🚫 " if seat in barred else "✅ " if seat in (question.picked or ()) else ""
        buttons.append(button(mark + w.label(seat), seat))
    if not question.may_pass:
        return rows(buttons)
    return (*rows(buttons), (button(f"✅ {pass_label}" if question.picked == () else pass_label, 0),))


def _claim(w: Wording, me: Me) -> list[Button]:
    heard = "state" in me.controls and any(player.kind == "bot" for player in w.alive)
    return [w.button(w("tg-button-claim"), "claim")] if heard else []


def _my_discussion(w: Wording, me: Me, title: str, question: Question | None) -> Panel:
    table = w.table
    mine = [whom for who, whom in table.picks if who == me.seat]
    nominated = w("tg-your-nominee", player=w.players(mine)) if mine else ""
    text = lines(f"{title} {w('tg-ask-discussion')}", w("tg-ask-nominate") if question else nominated)
    ready = table.players[me.seat - 1].ready
    done = w.button(("✅ " if ready else "") + w("tg-button-ready"), "ready", int(not ready))
    options = _options(w, question, w("tg-pass-poll")) if question else ()
    show = [w.button(w("tg-button-show"), "show")] if me.shows else []
    return Panel(table.step, text, (*options, *rows([done, *show, *_claim(w, me)], 1)))
