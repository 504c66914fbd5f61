"""The words in a card's file, and those that it gets without asking."""

import re
from itertools import product
from typing import get_args

import pytest
from fluent.syntax import ast, parse

from mafia import content, locales
from mafia.host.settings import Settings
from mafia.host.staging import STAGINGS
from mafia.host.views.guide import guide_for
from mafia.locales import FOLDER, LANGUAGES, Tongue, card_files, cards, usual_words, words
from mafia.locales.usual_words import ABILITY_KEYS, CARD_KEYS, questions
from mafia.rules import TEAMS
from mafia.rules.effects import MarkKind
from tests.locales.kit import content_with_dropped_cards

FACTS = guide_for(Settings(night="called"), STAGINGS["table"]).facts
NAMED = '\n[words.ru]\nname = "Гость"\n[words.en]\nname = "Guest"\n'
EFFECTS = [
    'type = "attack"',
    'type = "attack", gang = true',
    'type = "block"',
    'type = "guard", how = "take"',
    *(f'type = "guard", how = "heal", stops = "{stops}"' for stops in ("any", "one_attack", "gang")),
    'type = "learn", what = "side"',
    *(f'type = "learn", what = "is", tag = "{tag}"' for tag in ("detective", "unheard_of")),
    *(f'type = "disguise", as = "{team}"' for team in ("town", "mafia")),
    *(f'type = "mark", marks = {list(get_args(MarkKind))}, lasts = "{lasts}"' for lasts in ("day", "game")),
    *(f'type = "learn", what = "team", tag = "{team}", becomes = "witch"' for team in TEAMS),
    *(f'type = "learn", what = "{what}", tells_gang = true' for what in ("same_side", "card", "visitors")),
    'type = "note"',
]
LIMITS = [
    'oneself = "once"\nrepeat = false\nnights = "odd"\nuses = 1',
    'oneself = "unlimited"\nfirst_night = false\nnights = "even"\nuses = 5\ntargets = 2',
]
TRAITS = [
    'team = "town"\nlooks = "mafia"\nsurvives = 1',
    'team = "mafia"\nlooks = "town"\nsurvives = "always"\nlast_say = true',
    'team = "maniac"\nsurvives = 3\nshows = { when = "out", effect = { type = "attack" } }',
    'team = "yakuza"\nshows = { when = "discussion", effect = { type = "mark", marks = ["silent"] } }',
    'team = "town"\nwins = "never"\nknows = "witch"\nhears = "detective"\nturns = "mafia"',
]


def forget():
    files = content.read, content.read_all, card_files.given
    for cached in (*files, cards.card_messages, locales._shared, locales.catalogue):
        cached.cache_clear()


@pytest.fixture
def library(tmp_path, monkeypatch):
    """A folder of cards that a test may add to, before it asks for a word."""
    monkeypatch.setattr(content, "FOLDER", content_with_dropped_cards(tmp_path / "content"))
    forget()
    yield content.FOLDER / "cards"
    forget()


def say(language, key, role, ability="", **facts):
    deck = {f"n_{card}": 0 for card in content.read_all("cards")}
    return words(language, f"card-{key}", **{**deck, **FACTS, **facts}, role=role, ability=ability)


def test_a_name_is_enough(library):
    assert [say("ru", key, "pickpocket") for key in ("turn", "who", "wake", "sleep", "prompt", "about")] == [
        "Ходит воровка",
        "Кто воровка?",
        "Просыпается воровка. Кому мешаем?",
        "Воровка засыпает.",
        "Кому мешает воровка?",
        "Вы за город. Ночью можно лишить одного игрока его хода.",
    ]
    assert words("en", "line-card", players="Bob", role="pickpocket") == "Bob turns out to be the pickpocket."
    assert [say("ru", key, "witch") for key in ("yes", "no")] == ["комиссар", "не комиссар"]


def test_each_ability_has_its_own_words_and_a_gang_shares_its_shot(library):
    assert [say("ru", "mark", "witch", id) for id in ("scry", "hex")] == ["поиск", "визит"]
    assert [say("ru", "mark", "forger", id) for id in ("shot", "cover")] == ["цель мафии", "маскировка"]


def test_the_rules_tell_the_limits_as_the_house_rules_have_them(library):
    usual, alternating = (say("ru", "rules", "archer", alternate_nights=on) for on in ("false", "true"))
    assert "В первую ночь этого хода нет. Так можно сделать 2 раза за игру." in usual
    assert "по нечётным" in alternating and "по нечётным" not in usual


def test_a_dropped_card_is_called_in_its_place(library):
    deck = dict.fromkeys(("n_mafia", "n_maniac", "n_mistress"), 0) | {"n_pickpocket": 1, "n_forger": 1}
    assert say("en", "calls", "", **deck) == "pickpocket, mafia, forger, commissar, doctor, "


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_mix_of_effects_limits_and_traits_has_every_word_and_no_usual_word_is_idle(library, language):
    for at, effect in enumerate(EFFECTS):
        ability = f'[[abilities]]\nid = "act"\neffect = {{ {effect} }}\n{LIMITS[at % 2]}'
        (library / f"mix_{at}.toml").write_text(
            f"{TRAITS[at % len(TRAITS)]}\n{ability}{NAMED}", encoding="utf-8"
        )
    for role, card in content.read_all("cards").items():
        abilities = [id for ability in card.get("abilities", ()) for id in questions(ability)]
        for key, ability in (*product(CARD_KEYS, [""]), *product(ABILITY_KEYS, abilities)):
            text = say(language, key, role, ability)
            assert text.strip() and not re.search(r"[{}$]|  | [,.:]", text), (role, key, text)
            assert language == "en" or not re.search("[a-z]", text), (role, key, text)
    usual = parse((FOLDER / language / "cards.ftl").read_text(encoding="utf-8")).body
    ids = {
        entry.id.name + suffix
        for entry in usual
        if isinstance(entry, ast.Message)
        for suffix in [*([""] if entry.value else []), *(f".{one.id.name}" for one in entry.attributes)]
    }
    box = cards._box(Tongue(language))
    said = [usual_words.of_card(box, role, ()) for role in box.cards]
    said += [usual_words.of_ability(one) for card in box.cards.values() for one in card.get("abilities", ())]
    assert {id for id in ids if f"{{ {id} }}" not in str(said)} == set()


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ("", "[words.ru] is missing"),
        ('[words.ru]\nname = "Гость"', "[words.en] is missing"),
        (NAMED.replace('name = "Guest"', 'noun = "guest"'), "[words.en] needs a name"),
        (NAMED + 'nmae = "x"', "words.en.nmae is not one of name, noun"),
        (NAMED + 'shoot.ask = "x"', "words.en.shoot is not one of"),
        (NAMED + 'act.asks = "x"', "words.en.act.asks is not one of ask, hint"),
        (NAMED + "short = 3", "words.en.short must be some text"),
        (NAMED + 'short = " "', "words.en.short must be some text"),
        (NAMED + 'about = "a { brace"', "words.en.about is not Fluent"),
        (NAMED + 'wake = "{ $mistress }"', "words.en.wake cannot use $mistress"),
        (NAMED + 'rules = "{ $n_nobody }"', "words.en.rules cannot use $n_nobody"),
        (NAMED + 'noun = "{ card-noun }"', "words.en.noun cannot refer to card-noun"),
    ],
)
def test_bad_words_name_their_file_and_their_fault_in_any_language(library, written, fault):
    rules = 'team = "town"\n[[abilities]]\nid = "act"\neffect = { type = "block" }\n'
    (library / "guest.toml").write_text(rules + written, encoding="utf-8")
    with pytest.raises(ValueError, match=re.escape(f"cards/guest.toml: {fault}")):
        words("ru", "product")
