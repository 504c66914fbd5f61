"""The pages of the settings on which the deck is chosen."""

from typing import get_args

from mafia.host import Table
from mafia.rules import FILLER, Role
from mafia.runtime.answers.library import CardFacts, Group, facts_of
from mafia.server.telegram.api.buttons import Button, Keyboard, brief, rows
from mafia.server.telegram.api.markup import lines, paragraphs
from mafia.server.telegram.texts.rulebook import gists
from mafia.server.telegram.texts.wording import Wording, word_refusal

MOST_COPIES = 14


def on_offer(table: Table) -> dict[str, CardFacts]:
    """By the id that a button has for it."""
    return {brief(card.id): card for card in facts_of(table.settings.own).cards if card.id != FILLER}


def deck_with(table: Table, card: CardFacts, count: int) -> dict[Role, int]:
    """A card takes its rival's place, and an heir comes and goes with the card that he follows."""
    deck = {**table.deck, **dict.fromkeys(card.rivals if count else (), 0), card.id: count}
    if count and card.needs and not any(map(deck.get, card.needs)):
        deck[card.needs[0]] = 1
    cards = on_offer(table).values()
    return deck | {heir.id: 0 for heir in cards if heir.needs and not any(map(deck.get, heir.needs))}


def _standing(w: Wording) -> str:
    table = w.table
    own = table.settings.cards is not None
    return lines(
        w.deck(),
        w("tg-settings-deck-own" if own else "tg-settings-deck-auto"),
        word_refusal(w.tongue, table.cannot_start) if own and table.cannot_start else "",
    )


def deck_page(w: Wording) -> tuple[str, Keyboard]:
    cards, buttons = on_offer(w.table).values(), []
    for group in get_args(Group):
        if group == "own" or any(card.group == group for card in cards):
            count = sum(w.table.deck.get(card.id, 0) for card in cards if card.group == group)
            label = w(f"card-group.{group}") + (f" · {count}" if count else "")
            buttons.append(w.button(label, "menu", f"cards.{group}"))
    auto = "✅ " * (w.table.settings.cards is None) + w("tg-button-deck-auto")
    return _standing(w), (*rows(buttons), (w.button(auto, "set", "card.auto"),))


def _buttons(w: Wording, card: CardFacts, count: int) -> tuple[Button, ...]:
    def setting(label: str, count: int) -> Button:
        return w.button(label, "set", f"card.{brief(card.id)}.{count}")

    name = w("card-name", role=card.id)
    if not count:
        return (setting(name, 1),)
    if card.unique:
        return (setting(f"✅ {name}", 0),)
    return setting(f"− {name} ×{count}", count - 1), setting(f"+ {name}", min(count + 1, MOST_COPIES))


def group_page(w: Wording, group: str) -> tuple[str, Keyboard]:
    counts = {
        card: w.table.deck.get(card.id, 0) for card in on_offer(w.table).values() if card.group == group
    }
    gist = gists(w.table, (card.id for card in counts))
    listed = (
        f"{'✅ ' * bool(count)}<b>{w.said_of(card.id, 'name')}</b>. {gist[card.id]}"
        for card, count in counts.items()
    )
    keyboard = tuple(_buttons(w, card, count) for card, count in counts.items())
    if group != "own":
        return paragraphs(lines(*listed), _standing(w)), keyboard
    forget = [w.button(w("tg-button-forget-own"), "set", "own.none")] if counts else []
    return paragraphs(lines(*listed), w("tg-settings-own"), _standing(w)), (*keyboard, *rows(forget))
