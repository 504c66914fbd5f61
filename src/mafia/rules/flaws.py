"""What makes a card unplayable, beyond what its types allow."""

from collections.abc import Collection, Iterator, Mapping

from mafia.content import ANSWERS_WAKE
from mafia.rules.cards import Ability, Card, Showing
from mafia.rules.effects import Attack, Disguise, Learn
from mafia.rules.roles import TEAMS, TOWN, Role

YES_OR_NO = ("side", "same_side", "is", "team")
FLAWS = {
    "ability-ids": "two abilities have one id, or one is called guess",
    "two-questions": "only one ability of a card may learn",
    "no-such-team": f"a card can look like, or ask about, one of {', '.join(TEAMS)}",
    "wrong-side": "last_say and tells_gang are for a gang's cards, and wins for the town's",
    "no-such-card": "it refers to a card or a tag that does not exist",
    "cannot-become": "a change needs a yes or a gang's shot, and a card that may repeat and does not change",
    "showing": "shows takes an attack on another, or in the discussion a mark other than bond",
    "shot": "a gang's shot belongs on its plain card",
    "wakes": f"blocks and disguises wake before {ANSWERS_WAKE}, and questions do not",
    "tag": 'a tag goes with what = "is" or "team"',
    "targets": "same_side takes two targets, and every other question one",
}
"""For whoever writes a card's file. Players get `refusal-card-<flaw>`."""


def sought_by(card: Card) -> list[str]:
    """The tags by which a card refers to others."""
    asked = (one.effect.tag for one in card.abilities if type(one.effect) is Learn and one.asks == "is")
    return [tag for tag in (card.knows, card.hears, card.succeeds, *asked) if tag]


def flaws(card: Card, cards: Mapping[Role, Card], absent: Collection[str] = ()) -> Iterator[str]:
    """`cards`, and the tags in `absent`: all that it may refer to."""
    abilities = card.abilities
    ids = [ability.id for ability in abilities]
    disguises = [one.effect.team for one in abilities if type(one.effect) is Disguise]
    if len(set(ids)) < len(ids) or "guess" in ids:
        yield "ability-ids"
    if sum(ability.learns for ability in abilities) > 1:
        yield "two-questions"
    if not {card.looks or card.team, *disguises} <= TEAMS.keys():
        yield "no-such-team"
    if (card.wins != "team" and card.team != TOWN) or (card.last_say and not card.gang):
        yield "wrong-side"
    for ability in abilities:
        yield from _ability_flaws(card, ability)
    tags = (tag for tag in sought_by(card) if tag not in absent)
    if not all(any(other.answers_to(tag) for other in cards.values()) for tag in tags):
        yield "no-such-card"
    for role in card.leads_to:
        if role not in cards:
            if role not in absent:
                yield "no-such-card"
        elif cards[role].unique or cards[role].leads_to or (role == card.turns and not cards[role].gang):
            yield "cannot-become"
    if card.shows and not _can_show(card.shows):
        yield "showing"


def _ability_flaws(card: Card, ability: Ability) -> Iterator[str]:
    effect = ability.effect
    if ability.of_gang and ability.call != TEAMS[card.team].card:
        yield "shot"
    if ability.sways if ability.wakes >= ANSWERS_WAKE else ability.learns:
        yield "wakes"
    if type(effect) is Learn:
        if (effect.what in ("is", "team")) != bool(effect.tag):
            yield "tag"
        elif effect.what == "team" and effect.tag not in TEAMS:
            yield "no-such-team"
        if (effect.what == "same_side") != (ability.targets == 2):
            yield "targets"
        if effect.becomes and effect.what not in YES_OR_NO:
            yield "cannot-become"
        if effect.tells_gang and not card.gang:
            yield "wrong-side"


def _can_show(showing: Showing) -> bool:
    if isinstance(showing.effect, Attack):
        return not (showing.effect.gang or showing.oneself)
    return showing.when == "discussion" and "bond" not in showing.effect.marks
