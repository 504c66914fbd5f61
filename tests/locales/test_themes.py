"""A theme leaves no word of the usual game, in any branch of any message that a table can meet."""

import re
from functools import cache

import pytest
from fluent.syntax import FluentParser, ast

from mafia import content
from mafia.locales import LANGUAGES, Tongue, gender_of, words
from mafia.locales.cards import card_messages
from mafia.locales.sources import catalogues
from mafia.locales.themes import replacements, reworded, themed_cards
from mafia.rules import PRESETS, Role
from tests.locales.test_catalogues import nodes

FORBIDDEN = {
    "ru": r"\bуб(и[йвтл]|ь)|гиб[нле]|погиб|жертв|тюр[ье]м|стрел(?!к)|любовниц|мафи|решётк|смерт|м[её]ртв"
    r"|кров[ьи]|\bпул[яеию]|патрон|взр[ыо]в|\bказн|преступ"
    r"|\bпосад(?!ите)[ия]|посажен|\bсажа|приговор|\bбанд|\bгород|\bмирн",
    "en": r"kill|jail|prison|\bsho+t|victim|mafi|murder|bullet|\bguns?\b|\bdie[sd]?\b|\bdead\b|death"
    r"|dying|blood|\bblast|blown|\bgang|\btown|\bcity",
}
NOT_AT_A_TABLE = ("server", "pocket", "peers", "club", "clubs", "tourney", "judge")
"""Catalogues of the command line, of a club's results and its judge, and of the program before any room."""
UNPLAYED = (*NOT_AT_A_TABLE, "own", "deck")
"""A format has no cards of one's own, and no deck to change."""
ALLOWED = ("allow mafia", "ёжик-доктор", "doctor hedgehog", "don't", "don’t")
"""The product's name in a firewall, a card of the theme's own, and a word that is no card."""
KEPT = ("product", "home-title", "sheet-", "simulate-", "tg-log-")


@cache
def parsed(source):
    return FluentParser(with_spans=False).parse(source).body


def said(entry):
    texts = (node.value for node in nodes(entry) if isinstance(node, ast.TextElement | ast.StringLiteral))
    plain = " ".join(texts).lower().replace("\u0301", "")
    return re.sub("|".join([r"/\w+", r"mafia[_ ](telegram|replay)", *ALLOWED]), "", plain)


def usual_names(language):
    """Each card's usual name, with any ending."""
    names = (words(language, "card-name", role=role).lower() for role in Role)
    stems = (re.sub("(ый|ая|ец|ень|[аяьй])$", "", name) for name in names)
    ending = "(ый|ая|ень|[аяьйуюеыи]|[оеё][мйв]|ого|ому|ым|ами)?" if language == "ru" else "s?"
    return rf"\b({'|'.join(stems)}){ending}\b"


def left_over(language, theme):
    changed = reworded(language, theme)
    files = (
        texts | changed.get(name, {})
        for name, texts in catalogues(language).items()
        if name not in NOT_AT_A_TABLE
    )
    source = "".join(text for texts in files for id, text in texts.items() if not id.startswith(KEPT))
    entries = parsed(source + card_messages(language, theme))
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    pattern = re.compile(rf"\w*({FORBIDDEN[language]}|{usual_names(language)})\w*")
    return {entry.id.name: found[0] for entry in entries if (found := pattern.search(said(entry)))}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_childrens_theme_has_no_killing_and_no_usual_card(language):
    """To mend it, add the word to the glossary in content/themes/kids.toml, or the message to its Fluent."""
    assert left_over(language, "kids") == {}
    assert {"line-jailed", "card-name", "say-killed", "tg-ask-vote"} <= left_over(language, "").keys()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("theme", content.read_all("themes"))
def test_a_theme_names_every_card_and_leaves_every_message_its_arguments(language, theme):
    def needs(text):
        found = list(nodes(parsed(text)[0]))
        named = {node.id.name for node in found if isinstance(node, ast.VariableReference)}
        return named | ({"seat"} if "{ say-list-item }" in text else set())

    def parts(id, text):
        # The voice's attributes are only further wordings.
        return [] if id.startswith("say-") else [one.id.name for one in parsed(text)[0].attributes]

    assert replacements(language, theme).keys() <= {
        id for file in catalogues(language).values() for id in file
    }
    # A preset's own theme meets only that preset's deck.
    decks = [book.deck(10) for book in PRESETS.values() if book.theme == theme]
    assert themed_cards(language, theme).keys() == set(decks[0] if decks else Role)
    assert len({words(Tongue(language, theme=theme), "card-name", role=role) for role in Role}) == len(Role)
    for name, texts in reworded(language, theme).items():
        for id, text in texts.items():
            usual = catalogues(language)[name][id]
            needed = set() if decks and id == "rules-short" else needs(usual)
            assert (parsed(text)[0].id.name, needs(text)) == (id.lstrip("-"), needed), text
            assert parts(id, text) == parts(id, usual), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sport_game_has_a_sheriff_and_no_jail(language):
    wrong = re.compile(r"тюр[ье]м|решётк|комиссар|\bгород|jail|behind bars|commissar|\btown|\bcity")
    changed, keeps = reworded(language, "sport"), tuple(content.read_all("themes")["sport"]["keeps"])
    files = (
        texts | changed.get(name, {}) for name, texts in catalogues(language).items() if name not in UNPLAYED
    )
    source = "".join(text for texts in files for id, text in texts.items() if not id.startswith(keeps))
    found = {entry.id.name for entry in parsed(source) if wrong.search(said(entry))}
    assert {id for id in found if not id.startswith(("say-", "usual-", "rule-"))} == set()


def test_the_sport_game_counts_nights_from_zero():
    sport = Tongue("ru", theme="sport")
    assert [words(sport, "night-number", round=round) for round in (1, 2)] == ["Нулевая ночь", "Ночь 1"]
    assert words(sport, "history-round", round=3) == "Ночь 2 и день 3"


def test_a_theme_changes_the_hosts_words_and_not_a_players():
    kids = Tongue("ru", theme="kids")
    # Its usual words have a no-break space.
    assert words(kids, "remark-check-clean") == "Проверка: не волк"
    assert words(kids, "line-jailed", players="№2 Мафия") == "Домой отправляется №2 Мафия."
    assert words(kids, "line-wake", role="commissar", n=0) == "Просыпается сова. Кого проверяем?"
    assert [gender_of(tongue, "commissar") for tongue in ("ru", kids)] == ["masculine", "feminine"]


def test_a_theme_whose_file_has_gone_is_no_theme():
    assert words(Tongue("en", theme="gone"), "card-name", role="don") == "Don"
