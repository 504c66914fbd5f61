"""Turning a feed's public items into notes for the group."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from mafia.bots.wording import word_statement
from mafia.host.items import Ballot, Chat, Item, Line, LineCode, Statement, Visits
from mafia.host.state.room import Record
from mafia.host.views.view import Player
from mafia.locales import catalogue
from mafia.rules import Role, Seat
from mafia.server.telegram.api.markup import cut, escape, lines, paragraphs
from mafia.server.telegram.api.pictures import Scene
from mafia.server.telegram.mail.memory import Note
from mafia.server.telegram.texts import ballots
from mafia.server.telegram.texts.night import all_nights
from mafia.server.telegram.texts.wording import NAME, Wording
from mafia.story import in_short, story_of

CHAT_WAIT = 2.0
BOTS_WAIT = 12.0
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
        "confirm",
        "lift",
        "candidates",
        "all-candidates",
    }
)
CALLING = frozenset(
    {
        "defence",
        "last-word",
        "arbiter",
        "vote-missing",
        "blast",
        "vote-stalled",
        "silenced",
        "no-vote",
        "foul",
        "best-move",
    }
)
NEW_PARAGRAPH = frozenset({"dusk-together", "morning", "idle"})
SCENES: dict[LineCode, Scene] = {"dusk-together": "night", "morning": "day"}


def group_news(w: Wording, items: Sequence[Item], told: set[str]) -> Iterator[Note]:
    # Whoever is killed by day has the same fate as by night, and the ending tells them apart.
    told.update(f"struck-{seat}" for seat in named_in(items, "struck"))
    for said_by_host, run in groupby(items, lambda item: isinstance(item, (Line, Ballot))):
        if not said_by_host:
            yield from (note for item in run if (note := _talk(w, item)))
        elif note := _announcements(w, list(run)):
            yield note
    if w.table.phase == "over" and is_first(told, "over"):
        yield Note(_all_cards(w, told))
        yield Note(all_nights(w, [item for item in items if isinstance(item, Visits)]))


def named_in(items: Sequence[Item], code: LineCode) -> list[Seat]:
    return [seat for item in items if isinstance(item, Line) and item.code == code for seat in item.seats]


def is_first(told: set[str], what: str) -> bool:
    new = what not in told
    told.add(what)
    return new


def _announcements(w: Wording, run: Sequence[Item]) -> Note | None:
    text = "".join(_announcement(w, *pair) for pair in pairwise((None, *run))).strip()
    scenes = (SCENES.get(item.code) for item in reversed(run) if isinstance(item, Line))
    return Note(re.sub("\n{3,}", "\n\n", text), scene=next(filter(None, scenes), None)) if text else None


def _announcement(w: Wording, before: Item | None, item: Item | None) -> str:
    """It begins with what parts it from the one before: a space, a new line or an empty one."""
    if isinstance(item, Ballot):
        return f"\n\n{text}\n" if (text := ballots.result(w, item)) else ""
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
    if item.code != "card":
        return ("\n\n" if item.code in NEW_PARAGRAPH else "\n") + text
    # After a dying word a card comes alone.
    if item.role is None or (isinstance(before, Line) and before.seats == item.seats):
        return f" {text}"
    return "\n" + w("tg-card-alone", player=w.bold(item.seats[0]), card=w.role(item.role))


def _talk(w: Wording, item: Item) -> Note | None:
    if isinstance(item, Statement) and not item.typed:
        said = escape(word_statement(w.tongue, item, w.label))
        by_bot = w.table.players[item.seat - 1].kind == "bot"
        return Note(f"{w.bold(item.seat)}: {said}", wait=BOTS_WAIT if by_bot else CHAT_WAIT)
    # What was said in the group is there already.
    if isinstance(item, Chat) and item.channel == "all" and item.member not in w.users:
        return Note(f"💬 {chat_line(w, item)}", wait=CHAT_WAIT)
    return None


def last_words(w: Wording, seat: Seat, text: str) -> Note:
    """What a player who is going out has written to the bot."""
    return Note(f"💬 {w.bold(seat)}: {escape(text)}", wait=CHAT_WAIT)


def chat_line(w: Wording, chat: Chat) -> str:
    name = escape(cut(chat.name, NAME))
    return f"<b>{w('player', seat=chat.seat, name=name) if chat.seat else name}</b>: {escape(chat.text)}"


def _all_cards(w: Wording, told: set[str]) -> str:
    def row(player: Player, card: Role) -> str:
        fate = ""
        if out := player.out:
            how = "struck" if f"struck-{player.seat}" in told else out.fate
            fate = f" · {w(f'tg-fate-{how}', round=out.round)}"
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
