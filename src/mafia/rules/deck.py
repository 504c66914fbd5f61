"""Decks: which are legal, and how one is dealt."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random, SystemRandom

from mafia.rules.refusal import Refusal
from mafia.rules.roles import TEAM, Role

Deck = Mapping[Role, int]
"""How many of each card there are."""

FEWEST_PLAYERS = 3
MOST_PLAYERS = 30
PLURAL_ROLES = frozenset({Role.CITIZEN, Role.MAFIA})


def deck_of(roles: Sequence[Role]) -> dict[Role, int]:
    """Count the cards, in an order that says nothing about the seats."""
    counts = Counter(roles)
    return {role: counts[role] for role in Role if counts[role]}


def fill_deck(cards: Deck, players: int) -> dict[Role, int]:
    """Give citizens to the seats that the other cards leave."""
    others = {role: cards[role] for role in Role if cards.get(role)}
    others.pop(Role.CITIZEN, None)
    citizens = players - sum(others.values())
    return {Role.CITIZEN: citizens, **others} if citizens > 0 else others


def refuse_deck(deck: Deck) -> Refusal | None:
    if any(count < 0 for count in deck.values()):
        return Refusal("deck-negative")
    players = sum(deck.values())
    if players < FEWEST_PLAYERS:
        return Refusal("too-few-players", n=FEWEST_PLAYERS)
    if players > MOST_PLAYERS:
        return Refusal("too-many-players", n=MOST_PLAYERS)
    if any(count > 1 and role not in PLURAL_ROLES for role, count in deck.items()):
        return Refusal("deck-second-copy")
    mafia = sum(count for role, count in deck.items() if TEAM[role] == "mafia")
    if not mafia:
        return Refusal("deck-no-mafia")
    if sum(count for role, count in deck.items() if TEAM[role] == "town") <= mafia:
        return Refusal("deck-town-outnumbered")
    return None


def shuffle(deck: Deck, chance: Random | None = None) -> tuple[Role, ...]:
    """The cards by seat. Pass `chance` only for tests and simulations: the default cannot be predicted."""
    cards = [role for role, count in deck.items() for _ in range(count)]
    (chance or SystemRandom()).shuffle(cards)
    return tuple(cards)
