"""The cards that a table can deal: the library in `content/cards`, and its own."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from mafia import content
from mafia.rules.cards import Ability, Card
from mafia.rules.flaws import FLAWS, flaws
from mafia.rules.house import HOUSE_RULE_VALUES, HouseRules
from mafia.rules.refusal import Refusal
from mafia.rules.roles import OWN_ID, TEAMS, Role, in_order

MOST_OWN = 12
MOST_ABILITIES = 3


def _ability(written: dict[str, Any], call: str, rules: HouseRules | None) -> dict[str, Any]:
    ability = {**written, "call": call}
    for rule, patches in ability.pop("house", {}).items():
        if unknown := patches.keys() - {str(value).lower() for value in HOUSE_RULE_VALUES.get(rule, ())}:
            raise ValueError(f"there is no house rule {rule} = {min(unknown)}")
        ability |= patches.get(str(getattr(rules, rule, None)).lower(), {})
    return ability | {"wakes": content.wakes(ability)}


def _card(role: Role, rules: HouseRules | None) -> Card:
    files = content.read_all("cards")
    written = {key: value for key, value in files[role].items() if key not in content.NOT_RULES}
    try:
        side = TEAMS.get(written.get("team", ""))
        if side is None:
            raise ValueError(f"team is one of {', '.join(TEAMS)}")
        calls = dict.fromkeys([side.card, role] if side.gang else [role])
        abilities = [_ability(one, call, rules) for call in calls for one in files[call].get("abilities", ())]
        return convert({**written, "id": role, "gang": side.gang, "abilities": abilities}, Card)
    except (ValueError, TypeError, AttributeError) as error:
        raise ValueError(f"cards/{role}.toml: {error}") from None


@cache
def _patched() -> frozenset[Role]:
    files = content.read_all("cards")
    return frozenset(
        role
        for role, card in library().items()
        if any("house" in one for ability in card.abilities for one in files[ability.call]["abilities"])
    )


@lru_cache(maxsize=256)
def library(rules: HouseRules | None = None, own: tuple[Card, ...] = ()) -> dict[Role, Card]:
    """Every card, as these house rules have it or as it is written; then those from `own_cards`."""
    if own:
        return library(rules) | {card.id: card for card in own}
    fresh = {role: _card(role, rules) for role in (Role if rules is None else _patched())}
    cards = fresh if rules is None else library() | fresh
    for role, card in fresh.items():
        for flaw in flaws(card, cards):
            raise ValueError(f"cards/{role}.toml: {FLAWS[flaw]}")
    return cards


def as_written(card: Card) -> Card:
    """A card without what the library fills in: the form in which a person copies, edits and saves one."""
    own = (replace(one, call=Ability("", one.effect).call) for one in card.abilities if not one.of_gang)
    return replace(card, abilities=tuple(own), gang=False)


def _filled_in(card: Card) -> Card:
    side, late = TEAMS[card.team], content.ANSWERS_WAKE

    def placed(one: Ability) -> Ability:
        wakes = min(one.wakes, late - 5) if one.sways else max(one.wakes, late) if one.learns else one.wakes
        return replace(one, call=card.id, wakes=wakes)

    shot = library()[side.card].abilities if side.gang else ()
    return replace(card, gang=side.gang, abilities=(*shot, *map(placed, as_written(card).abilities)))


def own_cards(written: Sequence[Card], absent: Collection[str] = ()) -> tuple[Card, ...] | Refusal:
    """A table's own cards, ready to deal. A refusal's `n` is the faulty one's place, from 1.

    `absent`: the ids and tags of the table's other cards, which a game that is over has not kept.
    """
    if len(written) > MOST_OWN:
        return Refusal("cards-too-many", n=MOST_OWN)
    cards = dict(library())
    for n, card in enumerate(written, 1):
        if not OWN_ID.fullmatch(card.id) or card.id in cards:
            return Refusal("card-id", n=n)
        if not (card.face and card.face.name.strip() and (card.face.name + card.face.wake).isprintable()):
            return Refusal("card-name", n=n)
        if card.team not in TEAMS:
            return Refusal("card-no-such-team", n=n)
        if sum(not one.of_gang for one in card.abilities) > MOST_ABILITIES:
            return Refusal("card-abilities", n=n)
        cards[card.id] = _filled_in(card)
    for n, card in enumerate(written, 1):
        for flaw in flaws(cards[card.id], cards, absent):
            return Refusal(f"card-{flaw}", n=n)
    return tuple(cards[card.id] for card in written)


def cards_in(rules: HouseRules, roles: Iterable[Role], own: tuple[Card, ...] = ()) -> tuple[Card, ...]:
    """The cards of these names, each once, and those that they can become. Nobody joins an undealt gang."""
    cards, names = library(rules, own), set(roles)
    teams = {cards[role].team for role in names}
    later = (cards[to] for role in names for to in cards[role].leads_to if to in cards)
    names |= {card.id for card in later if not card.gang or card.team in teams}
    return tuple(cards[role] for role in in_order(names))


TEAM = {role: card.team for role, card in library().items()}
"""Of the library's cards."""
