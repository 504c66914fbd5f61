"""A table's own cards, as the `[[card]]` tables of a sheet."""

from collections.abc import Iterable

from msgspec import ValidationError, convert

from mafia.rules import Card, Refusal, library, own_cards
from mafia.rules.catalogue import MOST_OWN
from mafia.rules.flaws import sought_by
from mafia.sheet import values
from mafia.sheet.error import Place, shorten

KEYS = tuple(key for key in Card.__struct_fields__ if key != "gang")
DEEPEST = 5
"""A mark, in the list of an effect, of an ability, in the list of a card."""


def absent_from(own: Iterable[Card]) -> list[str]:
    """What these cards say of others of their table, which took no part in the game."""
    cards = (*library().values(), *own)
    named = {str(tag) for card in cards if card.face for tag in (*sought_by(card), *card.leads_to)}
    return sorted(tag for tag in named if not any(card.answers_to(tag) for card in cards))


def _folded(value: object, place: Place, depth: int = 0) -> object:
    """Letter case matters only on the face."""
    if depth > DEEPEST:
        raise place.fault("too-deep")
    if isinstance(value, dict):
        table = values.table(value, place, KEYS if depth == 0 else [*map(values.fold, value)])
        return {
            key: _face(item, place / key) if key == "face" else _folded(item, place, depth + 1)
            for key, item in table.items()
        }
    if isinstance(value, list):
        return [_folded(item, place, depth + 1) for item in value]
    return values.fold(value) if isinstance(value, str) else value


def _face(value: object, place: Place) -> object:
    return values.table(value, place, ("name", "wake", "picture"))


def _card(value: object, place: Place) -> Card:
    try:
        card = convert(_folded(value, place), Card)
    except ValidationError as error:
        complaint, _, path = str(error).partition(" - at `$")
        at = Place(None, place.key + shorten(path.rstrip("`")))
        raise at.fault("bad-card", detail=shorten(complaint)) from None
    if any(ability.of_gang for ability in card.abilities):
        raise (place / "abilities").fault("own-shot")
    return card


def read_own(written: object, absent: object) -> tuple[Card, ...]:
    top, at = Place(None, "card"), Place(None, "absent")
    if not isinstance(written, list):
        raise top.fault("not-cards")
    if len(written) > MOST_OWN:
        raise top.refusal(Refusal("cards-too-many", n=MOST_OWN))
    cards = [_card(value, top / str(n)) for n, value in enumerate(written, 1)]
    own = own_cards(cards, {values.fold(values.text(tag, at)) for tag in values.array(absent, at)})
    if isinstance(own, Refusal):
        raise (top / str(own.n)).refusal(own)
    return own
