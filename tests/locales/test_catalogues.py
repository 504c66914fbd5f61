"""No message is missing, unused or untranslated, in either language."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import FluentParser, ast

from mafia.host.items import LineCode, StatementKind
from mafia.locales import FOLDER, LANGUAGES, words
from mafia.locales.cards import card_messages
from mafia.rules import DRAW, PRESETS, TEAMS, Role
from mafia.rules.effects import Effect

ROOT = Path(__file__).parents[2]
SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for pattern in ("src/mafia/**/*.py", "scripts/*.py", "frontend/src/**/*.ts", "frontend/src/**/*.tsx")
    for path in ROOT.glob(pattern)
)
LITERALS = set(re.findall(r"""(?<=["'`])[\w.-]+(?=["'`])""", SOURCE)) | set(re.findall(r"(\w+):", SOURCE))
LITERALS |= {"true", "false", *TEAMS, *(kind.__name__.lower() for kind in get_args(Effect))}
SIGNPOSTS = {"home-other-language", "tg-hello"}
"""They lead to the other language, in that language."""
HOLE = r"\$?\{[^{}]*\}"
TEMPLATES = {
    re.compile("(.+)".join(map(re.escape, re.split(HOLE, template))))
    for template in re.findall(rf"""(?:f["']|`)((?:[a-z_.-]|{HOLE})+)["'`]""", SOURCE)
    if "{" in template and re.search(r"[a-z]", re.sub(HOLE, "", template))
}


def nodes(node):
    yield node
    for value in vars(node).values():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.BaseNode):
                yield from nodes(child)


@cache
def entries(language):
    parser = FluentParser(with_spans=False)
    return [
        (path.name, entry)
        for path in sorted((FOLDER / language).glob("*.ftl"))
        for entry in parser.parse(
            path.read_text("utf-8") + (card_messages(language) if path.stem == "cards" else "")
        ).body
        if not isinstance(entry, ast.BaseComment)
    ]


@cache
def messages(language):
    """Every pattern, by `message` or `message.attribute`, with its file."""
    found = {}
    for file, entry in entries(language):
        if isinstance(entry, ast.Message):
            parts = {"": entry.value, **{f".{one.id.name}": one.value for one in entry.attributes}}
            found |= {entry.id.name + suffix: (file, pattern) for suffix, pattern in parts.items() if pattern}
    return found


def inside(language, id, kind):
    return [node for node in nodes(messages(language)[id][1]) if isinstance(node, kind)]


def text(language, id):
    return " ".join(node.value for node in inside(language, id, ast.TextElement))


@cache
def spelled_in_source(id):
    """Whether the source has this id, whole or as a template whose holes it can fill."""
    if id in LITERALS or id.isdigit() or id.replace("-", "_") in LITERALS:
        return True
    found = (template.fullmatch(id) for template in TEMPLATES)
    return any(match and all(map(spelled_in_source, match.groups())) for match in found)


def is_used(id):
    # The voice may have a phrase for one copy of a card.
    id = re.sub(r"^(wake-\w+)-\d$", r"\1", id)
    role = id.rpartition("-")[2]
    spoken = (*get_args(LineCode), *get_args(StatementKind))
    return spelled_in_source(id) or (
        (role in set(Role) or role.isdigit()) and id.removesuffix(f"-{role}") in spoken
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogues_parse_and_define_each_message_once(language):
    assert [entry.content for _, entry in entries(language) if isinstance(entry, ast.Junk)] == []
    names = Counter((type(entry), entry.id.name) for _, entry in entries(language))
    assert [name for (_, name), count in names.items() if count > 1] == []


def test_both_languages_have_the_same_messages_in_the_same_files():
    ru, en = ({(id, file) for id, (file, _) in messages(language).items()} for language in LANGUAGES)
    assert ru ^ en == set()


def test_both_languages_show_the_same_arguments():
    def shown(language, id):
        places = inside(language, id, ast.Placeable)
        return {at.expression.id.name for at in places if isinstance(at.expression, ast.VariableReference)}

    assert [id for id in messages("ru") if shown("ru", id) != shown("en", id)] == []


def test_nothing_is_left_untranslated():
    def has(letters, language, id):
        return bool(re.search(letters, text(language, id), re.IGNORECASE))

    english_in_russian = [
        id for id in messages("ru") if has("[a-z]+ [a-z]+", "ru", id) and not has("[а-я]", "ru", id)
    ]
    same = [id for id in messages("ru") if has("[a-z]{3}", "ru", id) and text("ru", id) == text("en", id)]
    russian_in_english = [id for id in messages("en") if has("[а-я]", "en", id)]
    assert {*english_in_russian, *same, *russian_in_english} == SIGNPOSTS


def test_a_russian_plural_has_every_form_that_a_count_can_need():
    def forms(choice):
        return {variant.key.name for variant in choice.variants if isinstance(variant.key, ast.Identifier)}

    choices = [(id, forms(one)) for id in messages("ru") for one in inside("ru", id, ast.SelectExpression)]
    assert [id for id, keys in choices if "few" in keys and not ("one" in keys and len(keys) > 2)] == []


def test_no_message_is_missing():
    literal = r"""\b(?:t|rich)\(\s*"([\w.-]+)"|\bwords\(\s*[\w."]+,\s*"([\w.-]+)"[,)]"""
    asked = {page or server for page, server in re.findall(literal, SOURCE)}
    asked |= {f"refusal-{code}" for code in re.findall(r'Refusal\(\s*"([\w-]+)"', SOURCE)}
    asked |= {f"line-{code}" for code in get_args(LineCode)}
    families = {
        "team": TEAMS,
        "usual-team": TEAMS,
        "say-side": TEAMS,
        "winner": (*TEAMS, DRAW),
        "preset": PRESETS,
    }
    asked |= {f"{family}-{name}" for family, names in families.items() for name in names}
    asked |= {
        node.id.name + (f".{node.attribute.name}" if node.attribute else "")
        for language in LANGUAGES
        for id in messages(language)
        for node in inside(language, id, ast.MessageReference)
    }
    assert sorted(asked - messages("ru").keys()) == []


def test_the_page_always_has_words_for_a_refused_command():
    def read(*patterns):
        return "".join(path.read_text(encoding="utf-8") for each in patterns for path in ROOT.glob(each))

    code = read(*(f"src/mafia/{each}/*.py" for each in ("rules/**", "host/**", "runtime", "rooms/quotas")))
    loaded = read("src/mafia/locales/ru/game.ftl", "src/mafia/locales/ru/host.ftl")
    refusals = set(re.findall(r'Refusal\(\s*"([\w-]+)"', code))
    assert sorted(refusals - set(re.findall(r"^refusal-([\w-]+) =", loaded, re.M))) == []


def test_no_message_is_unused():
    quoted = {node.id.name for id in messages("ru") for node in inside("ru", id, ast.MessageReference)}
    # A phrase of the voice is asked for without its prefix, and its attributes are wordings of it.
    names = [id.split(".")[0].removeprefix("say-") if id.startswith("say-") else id for id in messages("ru")]
    # The usual words wait for cards that need them, and test_card_words.py shows that each can be reached.
    unused = [id for id in names if id.split(".")[0] not in quoted and not is_used(id)]
    # tests/voice shows that those which begin with "each-" are rendered.
    assert [id for id in unused if not id.startswith(("usual-", "each-"))] == []


def test_the_search_for_unused_messages_can_fail():
    assert is_used("line-dusk")
    assert not is_used("line-that-nobody-says")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_catalogue_of_the_page_chooses_by_card(language):
    """A card that is left out of a choice would silently get another's words."""
    files = {f"{name}.ftl" for name in ("game", "host", "page", "lobby", "rules", "console", "device")}
    choosing = [
        id
        for id, (file, _) in messages(language).items()
        for choice in inside(language, id, ast.SelectExpression)
        if file in files and isinstance(choice.selector, ast.VariableReference)
        if choice.selector.id.name == "role"
    ]
    assert choosing == []


def test_an_argument_of_any_length_is_kept_whole():
    assert "ж" * 9000 in words("ru", "serve-bad-url", url="ж" * 9000)
