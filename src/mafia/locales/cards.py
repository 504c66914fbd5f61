"""The cards' words as Fluent messages: `name` becomes `card-name`, which chooses by `$role`.

An ability's words also choose by `$ability`. What a file leaves out comes from `usual_words`. For a role that
the library lacks, `card-name` asks `other-card-name`, which a table's own cards override.
"""

import re
from functools import cache
from typing import get_args

from msgspec import to_builtins

from mafia import content
from mafia.content import Language
from mafia.locales import usual_words
from mafia.locales.card_files import Given, given
from mafia.locales.sources import Texts, literal
from mafia.locales.themes import known, themed_cards
from mafia.locales.tongue import Tongue
from mafia.locales.usual_words import ABILITY_KEYS, CARD_KEYS, Box, choice, message
from mafia.rules import Card, Face, as_written

KEYS = (*CARD_KEYS, *ABILITY_KEYS)


def _noun(name: str) -> str:
    """A name with more capitals than its first keeps them. Sentences bring their own article."""
    name = re.sub(r"(?i)^the\s+", "", name)
    return name.lower() if name[1:] == name[1:].lower() else name


def _face(card: Card) -> Face:
    return card.face or Face(card.id)


def _box(tongue: Tongue) -> Box:
    files, theme = content.read_all("cards"), known(tongue.theme)
    words = {role: given(role, tongue.language, theme).card for role in files}
    names = {role: words[role]["name"] for role in files}
    names |= {card.id: _face(card).name.strip() for card in tongue.own}
    nouns = {role: words.get(role, {}).get("noun") or _noun(name) for role, name in names.items()}
    return Box(files | {card.id: to_builtins(as_written(card)) for card in tongue.own}, names, nouns)


def _own(card: Card) -> Given:
    name, wake = _face(card).name.strip(), _face(card).wake.strip()
    texts = {"name": name} | ({"wake": wake, "cue": wake} if wake else {})
    return Given({key: f"{{{literal(text)}}}" for key, text in texts.items()}, {})


def _abilities(box: Box, role: str, words: Given) -> dict[str, Texts]:
    usual = (usual_words.of_ability(one) for one in box.cards[role].get("abilities", ()))
    found = {id: texts | words.abilities.get(id, {}) for each in usual for id, texts in each.items()}
    # A second target has the words of the first, but for those of its own.
    return {id: found[id.removesuffix("-2")] | texts for id, texts in found.items()}


def _by_key(box: Box, tongue: Tongue, cards: dict[str, Given]) -> dict[str, Texts]:
    """For each key, each card's text."""
    by_key: dict[str, Texts] = {key: {} for key in KEYS}
    for role, words in cards.items():
        held = _abilities(box, role, words)
        asks = [texts["ask"] for texts in held.values()]
        for key, text in (usual_words.of_card(box, role, asks) | words.card).items():
            by_key[key][role] = text
        if gang := box.gang_of(role):
            held = _abilities(box, gang, given(gang, tongue.language, known(tongue.theme))) | held
        for key in ABILITY_KEYS if held else ():
            by_key[key][role] = choice("ability", {id: texts[key] for id, texts in reversed(held.items())})
    return by_key


@cache
def card_messages(language: Language, theme: str = "", only: tuple[str, ...] | None = None) -> str:
    """What words the library, or `only` these cards. A fault in any language raises ValueError."""
    box = {each: _box(Tongue(each, theme=theme)) for each in get_args(Language)}[language]
    roles = [role for role in box.cards if only is None or role in only]
    by_key = _by_key(box, Tongue(language, theme=theme), {one: given(one, language, theme) for one in roles})
    # A meeting that an older program stored names no gang, and is the first one's.
    meetings = dict(reversed(by_key.pop("meet").items()))
    return "".join(
        [
            message("card-calls", usual_words.calls(box, roles)),
            message("card-meet", choice("role", meetings)),
            *(
                message(f"card-{key}", choice("role", {**texts, "other": f"{{ other-card-{key} }}"}))
                for key, texts in by_key.items()
            ),
            *(f"other-card-{key} = {{ $role }}\n" for key in by_key),
        ]
    )


def own_messages(tongue: Tongue) -> str:
    """What words a table's own cards. It overrides some of `card_messages`."""
    box = _box(tongue)
    by_key = _by_key(box, tongue, {card.id: _own(card) for card in tongue.own})
    return message("card-calls", usual_words.calls(box, box.cards)) + "".join(
        message(f"other-card-{key}", choice("role", {**texts, "other": "{ $role }"}))
        for key, texts in by_key.items()
        if texts
    )


def gender_of(tongue: Language | Tongue, role: str) -> str:
    """Of the card's Russian name, for a sentence to agree with: masculine, feminine or unknown."""
    themed = {} if isinstance(tongue, str) else themed_cards("ru", tongue.theme)
    return str((themed.get(role) or content.read_all("cards").get(role, {})).get("gender", "unknown"))
