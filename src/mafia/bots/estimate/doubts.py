"""Where the estimate goes beyond the people's games that it was fitted to."""

from typing import Literal

from msgspec.structs import replace

from mafia.rules import TEAMS, Card, Deck, HouseRules, Role, library

Doubt = Literal["large", "parity", "closed"]

LARGEST_SEEN = 13


def _is_familiar(card: Card) -> bool:
    """A plain card of the town or of the first gang, or one that only checks, heals or seeks as theirs do."""
    gang = next(name for name, team in TEAMS.items() if team.gang)
    own = [one for one in card.abilities if not one.of_gang]
    traits = replace(card, abilities=(), tags=(), only_one="", last_say=False, face=None)
    usual = all(
        (one.checks or one.heals if card.of_town else one.asks == "is")
        and (one.uses, one.nights, one.targets) == (None, "all", 1)
        for one in own
    )
    bare = traits == Card(card.id, card.team, gang=card.gang)
    return (card.of_town or card.team == gang) and bare and usual and len(own) < 2 and not card.leads_to


def rough_cards(rules: HouseRules, deck: Deck, own: tuple[Card, ...] = ()) -> tuple[Role, ...]:
    """Those whose worth is a rule of thumb."""
    cards = library(rules, own)
    return tuple(role for role, count in deck.items() if count and not _is_familiar(cards[role]))


def doubts(rules: HouseRules, deck: Deck) -> tuple[Doubt, ...]:
    found: dict[Doubt, bool] = {
        "large": sum(deck.values()) > LARGEST_SEEN,
        "parity": rules.mafia_wins == "wipeout",
        "closed": not rules.reveal and not rules.in_turn,
    }
    return tuple(doubt for doubt, holds in found.items() if holds)
