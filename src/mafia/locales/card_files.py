"""The words that a card's file gives it, or a theme's, checked."""

from functools import cache
from typing import Any, NamedTuple

from mafia import content
from mafia.content import Language
from mafia.locales.sources import Texts
from mafia.locales.themes import themed_cards
from mafia.locales.usual_words import ABILITY_KEYS, CARD_KEYS, message, questions
from mafia.rules import HOUSE_RULE_VALUES


class Given(NamedTuple):
    card: Texts
    abilities: dict[str, Texts]


def _arguments(key: str) -> set[str]:
    """What everyone who asks for this key passes."""
    deck = {f"n_{role}" for role in content.read_all("cards")}
    house = {*HOUSE_RULE_VALUES}
    return {"gist": house, "about": house, "rules": {*house, *deck, "night"}}.get(key, set())


def _check_text(key: str, text: object) -> None:
    # Imported here, as a live room runs without Fluent.
    from fluent.syntax import FluentParser, ast

    if not isinstance(text, str) or not text.strip():
        raise ValueError("must be some text")
    if not {*"{}\n"} & {*text} and text.lstrip()[0] not in "[*.":
        return
    body = FluentParser(with_spans=False).parse(message(key, text)).body
    if len(body) != 1 or not isinstance(body[0], ast.Message) or body[0].attributes:
        raise ValueError("is not Fluent: look at its braces, and at lines that begin with [ * or a dot")
    nodes: list[object] = [body[0]]
    for node in nodes:
        if isinstance(node, ast.VariableReference) and node.id.name not in _arguments(key):
            raise ValueError(f"cannot use ${node.id.name}")
        if isinstance(node, ast.MessageReference | ast.TermReference | ast.FunctionReference):
            raise ValueError(f"cannot refer to {node.id.name}")
        if isinstance(node, ast.BaseNode | list):
            nodes += node if isinstance(node, list) else vars(node).values()


def _checked(written: object, table: str, keys: tuple[str, ...], inner: tuple[str, ...] = ()) -> Texts:
    """The texts of one table of a file. `inner`: the tables that it may hold."""
    if not isinstance(written, dict):
        raise ValueError(f"[{table}] is missing")
    texts = {key: text for key, text in written.items() if not (key in inner and isinstance(text, dict))}
    for key, text in texts.items():
        try:
            if key not in keys:
                raise ValueError(f"is not one of {', '.join([*keys, *(f'[{table}.{id}]' for id in inner)])}")
            _check_text(key, text)
        except ValueError as error:
            raise ValueError(f"{table}.{key} {error}") from None
    return {key: text.strip() for key, text in texts.items()}


@cache
def given(role: str, language: Language, theme: str = "") -> Given:
    """A theme's words take the place of all the card's own, so that none is left by oversight."""
    card = content.read_all("cards")[role]
    words: Any
    if themed := themed_cards(language, theme).get(role):
        file, table = f"themes/{theme}", f"{language}.cards.{role}"
        words = {key: text for key, text in themed.items() if key != "gender"}
    else:
        file, table = f"cards/{role}", f"words.{language}"
        words = card["words"].get(language) if isinstance(card.get("words"), dict) else None
    try:
        ids = tuple(id for ability in card.get("abilities", ()) for id in questions(ability))
        own = _checked(words, table, CARD_KEYS, ids)
        if "name" not in own:
            raise ValueError(f"[{table}] needs a name")
        inner = {id: texts for id, texts in words.items() if id not in own}
        return Given(own, {id: _checked(inner.get(id, {}), f"{table}.{id}", ABILITY_KEYS) for id in ids})
    except ValueError as error:
        raise ValueError(f"{file}.toml: {error}") from None
