"""Turning a player's own items into notes for their private chat."""

from collections.abc import Iterator, Sequence

from mafia.host import Me
from mafia.host.items import Chat, Check, Item, Plan, Turned, Visits
from mafia.host.views.guide import guide_of
from mafia.rules import Role
from mafia.server.telegram.api.markup import CAPTION, cut, escape, length, lines, plain
from mafia.server.telegram.api.pace import OVERALL
from mafia.server.telegram.mail.memory import Note
from mafia.server.telegram.texts.news import chat_line, is_first, named_in
from mafia.server.telegram.texts.night import check_answer, team, watched
from mafia.server.telegram.texts.rulebook import about_role
from mafia.server.telegram.texts.wording import Wording

WHISPER_WAIT = 0.1
RIDE = 3600.0
"""The wait of a note that goes with the next question."""
HEADING = 70
"""What a caption leaves for the name of the group."""


def card_caption(w: Wording, me: Me, role: Role) -> str:
    """It always fits: a refused caption would make its card arrive later than the others."""
    whole = lines(w("tg-your-card", player=w.player(me.seat), card=w.role(role)), about_role(w.table, role))
    return whole if length(whole) <= CAPTION - HEADING else escape(cut(plain(whole), CAPTION - HEADING))


def player_news(w: Wording, me: Me, items: Sequence[Item], told: set[str]) -> Iterator[Note]:
    table = w.table
    if not me.seat or not me.role:
        return
    if table.phase == "over":
        if "card" in told and is_first(told, "over"):
            yield Note(w(f"tg-you-{_result(w, me, me.role)}", result=w(f"winner-{table.winner}")))
        return
    if is_first(told, "card"):
        yield Note(card_caption(w, me, me.role), me.role)
    out = table.players[me.seat - 1].out
    if out and out.fate != "removed":
        how = "content" if out.fate == w.card(me.role).wins else out.fate
        yield from _afterlife(w, me, "struck" if me.seat in named_in(items, "struck") else how, told)
    notes = [note for item in items if (note := _tell(w, me, item))]
    if me.seat in named_in(items, "silenced"):
        notes.append(Note(w("tg-you-are-silenced")))
    if me.seat in named_in(items, "no-vote"):
        notes.append(Note(w("tg-you-have-no-vote")))
    dawn = table.phase == "morning" and not out and is_first(told, f"dawn-{table.round}")
    yield from notes or ([Note(w("tg-no-tidings", round=table.round))] if dawn and _tells_all(w) else [])
    if me.idle and is_first(told, f"idle-{table.round}"):
        yield Note(w("tg-you-are-idle"))


def _tells_all(w: Wording) -> bool:
    """Whether the number of a dawn's private messages could be a secret. Then everyone gets one.

    Only at a table so large that its chats queue for their turns does one message move the others.
    """
    if len(w.table.players) < OVERALL:
        return False
    guide = guide_of(w.table)
    askers = sum(n for role, n in guide.cards.items() if any(one.learns for one in w.card(role).abilities))
    return guide.tidings or askers > (1 if w.table.settings.rules.reveal else 0)


def _result(w: Wording, me: Me, role: Role) -> str:
    if me.seat in w.table.winners:
        return "won" if w.card(role).wins == "team" else "won-apart"
    return "draw" if w.table.winner == "draw" else "lost"


def _tell(w: Wording, me: Me, item: Item) -> Note | None:
    match item:
        case Plan():
            return Note(w("plan", seat=item.seat), wait=0 if w.table.phase == "morning" else RIDE)
        case Check():
            return Note(check_answer(w, item))
        case Visits():
            return Note(watched(w, me, item))
        case Turned():
            # It has no picture, and by day no message of its own: either would be a call that others lack.
            return Note(_turned(w, me, item), wait=0 if w.table.phase == "morning" else RIDE)
        case Chat() if item.channel != "all" and item.member != me.member:
            return Note(f"{w(f'tg-channel-{item.channel}')} {chat_line(w, item)}", wait=WHISPER_WAIT)
    return None


def _turned(w: Wording, me: Me, turned: Turned) -> str:
    card = w.role(turned.role)
    if turned.seat != me.seat:
        return w("tg-turned-mate", player=w.bold(turned.seat), card=card)
    return lines(w("tg-turned", card=card), about_role(w.table, turned.role), team(w, me))


def _afterlife(w: Wording, me: Me, fate: str, told: set[str]) -> Iterator[Note]:
    if is_first(told, "out"):
        yield Note(lines(w(f"tg-you-are-{fate}"), w("tg-you-are-arbiter") if me.arbiter else ""))
    if me.watching and is_first(told, "watching"):
        yield Note(lines(w("tg-watching"), *w.cards(me.cards)))
    if me.channel == "dead" and is_first(told, "dead-chat"):
        yield Note(w("tg-dead-chat"))
