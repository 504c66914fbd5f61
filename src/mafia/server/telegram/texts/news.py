"""Turning a feed's items into notes: the public ones for the group, a player's own for their private chat."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from mafia.bots.wording import word_statement
from mafia.host import Me
from mafia.host.items import Ballot, Chat, Check, Item, Line, Statement, Visits
from mafia.host.state.room import Record
from mafia.host.views.view import Player
from mafia.locales import catalogue
from mafia.rules import Pair, Role, Seat
from mafia.server.telegram.api.markup import CAPTION, cut, escape, length, lines, paragraphs, plain
from mafia.server.telegram.mail.memory import Note
from mafia.server.telegram.texts.night import all_nights, check_answer, watched
from mafia.server.telegram.texts.rulebook import about_role
from mafia.server.telegram.texts.wording import NAME, Wording
from mafia.story import in_short, story_of

CHAT_WAIT = 2.0
WHISPER_WAIT = 0.1
BOTS_WAIT = 12.0
HEADING = 70
"""What a caption leaves for the name of the group."""
# The step's panel says these, and they go away with it.
UNSAID = frozenset(
    {
        "speech",
        "discussion",
        "discussion-nominate",
        "poll",
        "vote",
        "revote",
        "vote-default",
        "candidates",
        "all-candidates",
    }
)
CALLING = frozenset({"defence", "last-word", "arbiter", "vote-missing", "vote-stalled", "silenced"})
NEW_PARAGRAPH = frozenset({"dusk-together", "morning", "idle"})


def group_news(w: Wording, items: Sequence[Item], told: set[str]) -> Iterator[Note]:
    for said_by_host, run in groupby(items, lambda item: isinstance(item, (Line, Ballot))):
        if not said_by_host:
            yield from (note for item in run if (note := _talk(w, item)))
        elif text := "".join(_announcement(w, item) for item in run).strip():
            yield Note(re.sub("\n{3,}", "\n\n", text))
    if w.table.phase == "over" and _first(told, "over"):
        yield Note(_all_cards(w))
        yield Note(all_nights(w, [item for item in items if isinstance(item, Visits)]))


def _first(told: set[str], what: str) -> bool:
    new = what not in told
    told.add(what)
    return new


def _announcement(w: Wording, item: Item) -> str:
    """It begins with what parts it from the one before: a space, a new line or an empty one."""
    if isinstance(item, Ballot):
        counts = tally(w, item.pairs, dict(item.counts), numbers=item.kind != "nominations")
        return "\n\n" + lines(w(f"tg-ballot-{item.kind}"), *counts) + "\n" if counts else ""
    if not isinstance(item, Line) or item.code in UNSAID:
        return ""
    own = f"tg-line-{item.code}"
    text = w(
        own if catalogue(w.language).has_message(own) else f"line-{item.code}",
        players=", ".join(map(w.mention if item.code in CALLING else w.bold, item.seats)),
        count=len(item.seats),
        role=item.role.value if item.role else "",
        card=w.role(item.role) if item.role else "",
        name=escape(item.name),
        round=item.round,
        n=item.n,
    )
    if item.code == "deal":
        idle = w.table.settings.idle_rounds
        primer = w.deck(), w("tg-primer", goal=w("deal-goal"), idle=idle) if not w.table.games else ""
        return "\n\n" + paragraphs(text, lines(*(w.mention(p.seat) for p in w.table.players)), *primer)
    if item.code.startswith("winner-"):
        return f"\n\n🏆 <b>{text}</b>"
    return (" " if item.code == "card" else "\n\n" if item.code in NEW_PARAGRAPH else "\n") + text


def tally(w: Wording, pairs: Sequence[Pair], counts: dict[Seat, int], numbers: bool = True) -> list[str]:
    """A line for each player named, with who named them. `counts` may include votes that nobody cast."""
    voters = {
        seat: [who for who, whom in pairs if whom == seat] for seat in (*counts, *(p[1] for p in pairs))
    }
    totals = {seat: counts.get(seat, len(names)) for seat, names in voters.items()}
    order = sorted(voters, key=lambda seat: -totals[seat]) if numbers else list(voters)
    rows = []
    for seat in order:
        names = [escape(w.name(w.table.players[who - 1])) for who in voters[seat]]
        if silent := totals[seat] - len(names):
            names.append(w("tg-votes-not-cast", n=silent))
        if names:
            message = "tg-tally-row" if numbers else "tg-nomination-row"
            rows.append(w(message, player=w.bold(seat), n=totals[seat], names=", ".join(names)))
    return rows


def _talk(w: Wording, item: Item) -> Note | None:
    if isinstance(item, Statement):
        said = escape(word_statement(w.language, item, w.label))
        by_bot = w.table.players[item.seat - 1].kind == "bot"
        return Note(f"{w.bold(item.seat)}: {said}", wait=BOTS_WAIT if by_bot else CHAT_WAIT)
    # What was said in the group is there already.
    if isinstance(item, Chat) and item.channel == "all" and item.member not in w.users:
        return Note(f"💬 {_chat(w, item)}", wait=CHAT_WAIT)
    return None


def _chat(w: Wording, chat: Chat) -> str:
    name = escape(cut(chat.name, NAME))
    return f"<b>{w('player', seat=chat.seat, name=name) if chat.seat else name}</b>: {escape(chat.text)}"


def _all_cards(w: Wording) -> str:
    def row(player: Player, card: Role) -> str:
        fate = f" · {w(f'tg-fate-{player.out.fate}', round=player.out.round)}" if player.out else ""
        return f"{w.player(player.seat)} — <b>{w.role(card)}</b>{fate}"

    table = w.table
    cards = [(player, player.card) for player in table.players if player.card]
    won = [row(player, card) for player, card in cards if player.seat in table.winners]
    rest = [row(player, card) for player, card in cards if player.seat not in table.winners]
    if not won:
        return lines(w("tg-all-cards"), *rest)
    return paragraphs(lines(w("tg-winners"), *won), lines(w("tg-others"), *rest))


def story_note(w: Wording, record: Record, site: str | None) -> Note:
    """The turning point and the awards. It takes long enough to be worth a thread."""
    told = (
        f"<b>{escape(title)}.</b> {escape(text)}" for title, text in in_short(story_of(record, w.language))
    )
    url = f"{site}/api/rooms/{w.table.code}/games/{w.table.games}/story.html"
    return Note(paragraphs(*told, w("tg-story", url=escape(url)) if site else ""))


def card_caption(w: Wording, me: Me, role: Role) -> str:
    """It always fits: a refused caption would make its card arrive later than the others."""
    card = w("tg-your-card", player=w.player(me.seat), card=w.role(role))
    gist, rules = about_role(w.table, role)
    whole = lines(card, gist, f"<blockquote expandable>{rules}</blockquote>")
    return whole if length(whole) <= CAPTION - HEADING else escape(cut(plain(whole), CAPTION - HEADING))


def player_news(w: Wording, me: Me, items: Sequence[Item], told: set[str]) -> Iterator[Note]:
    table = w.table
    if not me.seat or not me.role:
        return
    if table.phase == "over":
        if "card" in told and _first(told, "over"):
            result = "draw" if table.winner == "draw" else "won" if me.seat in table.winners else "lost"
            yield Note(w(f"tg-you-{result}", result=w(f"winner-{table.winner}")))
        return
    if _first(told, "card"):
        yield Note(card_caption(w, me, me.role), me.role)
    player = table.players[me.seat - 1]
    if player.out and player.out.fate != "removed":
        yield from _afterlife(w, me, player.out.fate, told)
    for item in items:
        if isinstance(item, Check):
            yield Note(check_answer(w, item))
        elif isinstance(item, Visits):
            yield Note(watched(w, me, item))
        elif isinstance(item, Chat) and item.channel != "all" and item.member != me.member:
            yield Note(f"{w(f'tg-channel-{item.channel}')} {_chat(w, item)}", wait=WHISPER_WAIT)
        elif isinstance(item, Line) and item.code == "silenced" and me.seat in item.seats:
            yield Note(w("tg-you-are-silenced"))
    if me.idle and _first(told, f"idle-{table.round}"):
        yield Note(w("tg-you-are-idle"))


def _afterlife(w: Wording, me: Me, fate: str, told: set[str]) -> Iterator[Note]:
    if _first(told, "out"):
        yield Note(lines(w(f"tg-you-are-{fate}"), w("tg-you-are-arbiter") if me.arbiter else ""))
    if me.watching and _first(told, "watching"):
        yield Note(lines(w("tg-watching"), *w.cards(me.cards)))
    if me.channel == "dead" and _first(told, "dead-chat"):
        yield Note(w("tg-dead-chat"))
