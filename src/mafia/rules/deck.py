"""Decks: which are legal, and how one is dealt."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random, SystemRandom

from mafia.rules.cards import Card
from mafia.rules.catalogue import library
from mafia.rules.refusal import Refusal
from mafia.rules.roles import FILLER, Role, Team, in_order

Deck = Mapping[Role, int]
"""How many of each card there are."""

FEWEST_PLAYERS = 3
MOST_PLAYERS = 30


def deck_of(roles: Sequence[Role]) -> dict[Role, int]:
    """Count the cards, in an order that says nothing about the seats."""
    counts = Counter(roles)
    return {role: counts[role] for role in in_order(counts)}


def fill_deck(cards: Deck, players: int) -> dict[Role, int]:
    """Give the town's plain card to the seats that the others leave."""
    others = {role: cards[role] for role in in_order(cards) if cards[role] and role != FILLER}
    left = players - sum(others.values())
    return {FILLER: left, **others} if left > 0 else others


def refuse_deck(deck: Deck, own: tuple[Card, ...] = ()) -> Refusal | None:
    if any(count < 0 for count in deck.values()):
        return Refusal("deck-negative")
    players = sum(deck.values())
    if players < FEWEST_PLAYERS:
        return Refusal("too-few-players", n=FEWEST_PLAYERS)
    if players > MOST_PLAYERS:
        return Refusal("too-many-players", n=MOST_PLAYERS)
    known = library(None, own)
    if any(count and role not in known for role, count in deck.items()):
        return Refusal("no-such-card")
    cards = [(known[role], count) for role, count in deck.items() if count]
    groups = [card.only_one for card, _ in cards if card.only_one]
    if any(count > 1 and card.unique for card, count in cards):
        return Refusal("deck-second-copy")
    if len(set(groups)) < len(groups):
        return Refusal("deck-rivals")
    for tag in {card.succeeds for card, _ in cards if card.succeeds}:
        if sum(count for card, count in cards if card.answers_to(tag)) != 1:
            return Refusal("deck-heir")
    gangs: Counter[Team] = Counter()
    for card, count in cards:
        gangs[card.team] += count * card.gang
    if not gangs.total():
        return Refusal("deck-no-mafia")
    town = sum(count for card, count in cards if card.of_town)
    return Refusal("deck-town-outnumbered") if town <= max(gangs.values()) else None


def shuffle(deck: Deck, chance: Random | None = None) -> tuple[Role, ...]:
    """The cards by seat. Pass `chance` only for tests and simulations: the default cannot be predicted."""
    cards = [role for role, count in deck.items() for _ in range(count)]
    (chance or SystemRandom()).shuffle(cards)
    return tuple(cards)
