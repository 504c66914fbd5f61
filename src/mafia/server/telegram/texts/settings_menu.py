"""The settings as pages of buttons, in a private chat so that they use none of the group's allowance.

A page is `<topic>` or `<topic>.<key>`. A setting is `<topic>.<key>.<value>`, safe to press twice.
"""

from typing import get_args

from msgspec.structs import asdict

from mafia import content
from mafia.host import Command, Table
from mafia.host import commands as cmd
from mafia.host.views.guide import TIMERS, guide_of
from mafia.locales import LANGUAGES, words
from mafia.rules import PRESETS, TEAMS, as_written
from mafia.rules.deck import MOST_PLAYERS
from mafia.rules.house import HOUSE_RULE_VALUES
from mafia.rules.presets import CHOSEN_THEMES
from mafia.runtime.answers.card_file import CardFile
from mafia.runtime.answers.library import CardFacts, facts_of
from mafia.server.telegram.api.buttons import Button, Keyboard, brief, rows
from mafia.server.telegram.api.markup import escape, lines, paragraphs
from mafia.server.telegram.mail.memory import Group, Hush
from mafia.server.telegram.texts.deck_menu import deck_page, deck_with, group_page, on_offer
from mafia.server.telegram.texts.panels import rules_name
from mafia.server.telegram.texts.wording import Wording

# Nobody is woken in turn here, so the order of calls means nothing.
RULES = {
    key: {str(value).lower(): value for value in values}
    for key, values in HOUSE_RULE_VALUES.items()
    if key != "call_order"
}
SECONDS = (30, 45, 60, 90, 120, 180, 240, 300, 600, 0)
BOOKS = tuple(dict.fromkeys(("chat", *PRESETS)))
"""The presets, from the one that a group is likeliest to know."""
THEMES = {brief(theme): theme for theme in ("", *CHOSEN_THEMES)}
HUSHES: dict[str, Hush] = {f"hush.{one}": one for one in get_args(Hush)}
"""By their settings. It is the group's own, and none of the room's."""

Page = tuple[str, Keyboard]


def read_setting(table: Table, setting: str) -> tuple[Command, str] | None:
    """What a button asks for, and the page to show afterwards."""
    match setting.split("."):
        case ["preset", name] if preset := next((known for known in PRESETS if known == name), None):
            return cmd.Configure(preset), ""
        case ["language", name] if language := next((known for known in LANGUAGES if known == name), None):
            return cmd.Configure(language=language), ""
        case ["rule", key, value] if value in RULES.get(key, ()):
            return cmd.Configure(rules={key: RULES[key][value]}), "rules"
        case ["timer", key, value] if key in TIMERS and value in map(str, SECONDS):
            return cmd.Configure(timers={key: int(value)}), "timers"
        case ["card", "auto"]:
            return cmd.Configure(cards=None, maniac=False), "deck"
        case ["card", id, count] if count in map(str, range(MOST_PLAYERS)) and (
            card := on_offer(table).get(id)
        ):
            return _with_cards(table, card, int(count)), f"cards.{card.group}"
        case ["own", "none"]:
            return cmd.Configure(own=()), "cards.own"
        case ["theme", id] if id in THEMES:
            return cmd.Configure(theme=THEMES[id]), ""
        case ["remove", member] if member in (str(player.member) for player in table.players):
            return cmd.Remove(int(member)), "players"
    return None


def _with_cards(table: Table, card: CardFacts, count: int) -> cmd.Configure:
    """The book's optional card leaves the rest following the number of players."""
    settings, preset, deck = table.settings, PRESETS[table.settings.preset], deck_with(table, card, count)
    on_top = card.id == preset.optional and card.id not in preset.deck(len(table.players))
    if on_top and settings.cards is None and count <= 1 and not any(map(table.deck.get, card.rivals)):
        return cmd.Configure(maniac=count > 0)
    return cmd.Configure(cards=deck)


def with_file(table: Table, file: CardFile) -> cmd.Configure:
    """Its cards join the group's. Its timers were set for people who sit together, so they are left out."""
    own = tuple({card.id: card for card in (*map(as_written, table.settings.own), *file.cards)}.values())
    if (deck := file.deck) is None:
        return cmd.Configure(own=own)
    rules = asdict(deck.rules)
    return cmd.Configure(deck.preset, rules, deck.cards, maniac=deck.optional, own=own, theme=deck.theme)


def settings_page(w: Wording, group: Group, page: str) -> Page:
    back = ""
    match page.split("."):
        case ["deck"]:
            text, keyboard = deck_page(w)
        case ["cards", kind]:
            back, (text, keyboard) = "deck", group_page(w, kind)
        case ["hush"]:
            text = paragraphs(w("tg-settings-hush"), "" if group.may_delete else w("tg-settings-hush-rights"))
            choices = [_choice(w, w(f"tg-hush-{one}"), key, one == group.hush) for key, one in HUSHES.items()]
            keyboard = rows(choices, 1)
        case ["theme"]:
            text, worn = w("deck-theme"), w.table.settings.theme
            keyboard = rows(
                [_choice(w, _theme(w, t), f"theme.{id}", t == worn) for id, t in THEMES.items()], 1
            )
        case ["rules"]:
            text, keyboard = _rules(w)
        case ["rule", key] if key in RULES and (offered := guide_of(w.table).choices.get(key)):
            back, text = "rules", w(f"rule-{key}")
            values = [
                _choice(w, w(f"rule-{key}.{v}"), f"rule.{key}.{v}", v == _rule(w, key))
                for v, value in RULES[key].items()
                if value in offered
            ]
            keyboard = rows(values, 1)
        case ["timers"]:
            text, keyboard = _timers(w)
        case ["timer", key] if key in TIMERS:
            back, text, now = "timers", w(f"setting-timer-{key}"), asdict(w.table.settings.timers)[key]
            times = [s for s in SECONDS if s or key not in guide_of(w.table).fixed_timers]
            keyboard = rows([_choice(w, _time(w, key, s), f"timer.{key}.{s}", s == now) for s in times], 3)
        case ["players"]:
            text = w("tg-settings-remove-whom")
            there = [player for player in w.table.players if not player.out]
            keyboard = rows([w.button(w.label(p.seat), "menu", f"player.{p.member}") for p in there])
        case ["player", member] if player := next(
            (p for p in w.table.players if str(p.member) == member), None
        ):
            back, text = "players", w("tg-settings-remove-sure", player=w.bold(player.seat))
            keyboard = ((w.button(w("tg-button-remove"), "set", f"remove.{member}"),),)
        case _:
            return _overview(w, group.title)
    return text, (*keyboard, (w.button(w("tg-button-back"), "menu", back),))


def _choice(w: Wording, label: str, setting: str, chosen: bool) -> Button:
    return w.button(f"✅ {label}" if chosen else label, "set", setting)


def _theme(w: Wording, theme: str) -> str:
    return str(content.read_all("themes")[theme][w.language]["name"]) if theme else w("deck-theme.usual")


def _overview(w: Wording, title: str) -> Page:
    settings = w.table.settings
    text = paragraphs(
        w("tg-settings", group=escape(title)), lines(rules_name(w), w(f"setting-preset.{settings.preset}"))
    )
    presets = (_choice(w, w(f"preset-{name}"), f"preset.{name}", name == settings.preset) for name in BOOKS)
    # A format's deck and theme are not for changing.
    fixed = PRESETS[settings.preset].players is not None
    pages = [
        w.button(w(f"tg-page-{page}"), "menu", page)
        for page in ("deck", "rules", "timers", "hush", "players")[fixed:]
    ]
    theme = w.button(f"{w('deck-theme')}: {_theme(w, settings.theme)}", "menu", "theme")
    languages = (
        _choice(w, words(name, "tg-language"), f"language.{name}", name == w.language) for name in LANGUAGES
    )
    return text, (*rows([*presets]), *rows([*pages, *[theme][fixed:]]), tuple(languages))


def _rule(w: Wording, key: str) -> str:
    return str(getattr(w.table.settings.rules, key)).lower()


def rules_that_matter(table: Table) -> list[str]:
    """All but those about cards that the deck lacks. A table's own card counts as its team's plain one."""
    settings, cards = table.settings, {*guide_of(table).cards}
    cards |= {TEAMS[card.team].card for card in settings.own if card.id in cards}
    idle = {key for key, about in facts_of(settings.own).house.items() if cards.isdisjoint(about)}
    if settings.rules.ballot != "nominated":
        idle.add("few_nominees")
    offered = (key for key in guide_of(table).choices if key in RULES)
    return [key for key in offered if key not in idle or key in table.amended]


def _rules(w: Wording) -> Page:
    numbered = list(enumerate(rules_that_matter(w.table), 1))
    listed = (f"{n}. {w(f'rule-{key}')} <b>{w(f'rule-{key}.{_rule(w, key)}')}</b>" for n, key in numbered)
    buttons = [w.button(str(n), "menu", f"rule.{key}") for n, key in numbered]
    return paragraphs(lines(*listed), w("tg-settings-which-rule")), rows(buttons, 5)


def _time(w: Wording, key: str, seconds: int) -> str:
    if not seconds:
        return w("setting-no-last-word" if key == "last_word" else "setting-no-timer")
    return w.time(seconds)


def _timers(w: Wording) -> Page:
    timers = asdict(w.table.settings.timers) | {"last_word": w.table.settings.last_word}
    # The deal is over as soon as the cards have arrived.
    keys = [key for key in guide_of(w.table).timers if key != "deal"]
    labels = {key: f"{w(f'setting-timer-{key}')}: {_time(w, key, timers[key])}" for key in keys}
    return w("tg-page-timers"), rows([w.button(labels[key], "menu", f"timer.{key}") for key in keys], 1)
