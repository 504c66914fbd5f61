"""The rules in force, in the same words as the page gives them."""

from collections.abc import Iterable, Mapping

from mafia.host import Table
from mafia.host.settings import Settings
from mafia.host.staging import STAGINGS
from mafia.host.views.guide import guide_for, guide_of
from mafia.locales import Tongue, words
from mafia.rules import TEAMS, Role
from mafia.rules.deck import FEWEST_PLAYERS
from mafia.server.telegram.api.markup import TEXT, escape, length, lines, paragraphs, pieces


def _passage(settings: Settings, message: str, facts: Mapping[str, str | int]) -> str:
    tongue = Tongue(settings.language, settings.own, settings.theme)
    return lines(*map(str.strip, escape(words(tongue, message, **facts)).split("\n")))


def about_role(table: Table, role: Role) -> str:
    """What its holder is told. Its paragraph in the rules would say the same again."""
    return _passage(table.settings, "card-about", {**guide_of(table).facts, "role": role})


def gists(table: Table, roles: Iterable[Role]) -> dict[Role, str]:
    """Each card's line under the table's house rules."""
    facts = guide_of(table).facts
    return {role: _passage(table.settings, "card-gist", {**facts, "role": role}) for role in roles}


def roles_text(settings: Settings, table: Table | None = None) -> list[str]:
    """The deck as it stands, side by side, with a line for each card."""
    guide = guide_for(settings, STAGINGS["telegram"], table)

    def say(message: str, **arguments: str) -> str:
        return _passage(settings, message, {**guide.facts, **arguments})

    sides: dict[str, list[str]] = {say("tg-side", team=team): [] for team in TEAMS}
    for role, count in guide.cards.items():
        card = settings.library[role]
        number = f" ×{count}" if count > 1 else "" if count else f" ({say('tg-roles-become')})"
        side = sides.setdefault(say("tg-side", team=card.team if card.wins == "team" else ""), [])
        side.append(f"<b>{say('card-name', role=role)}</b>{number}. {say('card-gist', role=role)}")
    title = say("tg-roles" if table and len(table.players) >= FEWEST_PLAYERS else "tg-roles-possible")
    listed = (lines(f"<u>{side}</u>", *cards) for side, cards in sides.items() if cards)
    return pieces(paragraphs(f"<b>{title}</b>", *listed))


def rules_text(settings: Settings, table: Table | None = None) -> list[str]:
    """One message or more. All but the gist is folded, so that it does not flood a group."""
    # A message stays as it was sent, while more players may still change the deck.
    guide = guide_for(settings, STAGINGS["telegram"], table if table and table.phase != "lobby" else None)

    def say(message: str, role: str = "") -> str:
        return _passage(settings, message, {**guide.facts, "role": role})

    def folded(title: str, body: str) -> str:
        return f"<b>{title}</b>\n<blockquote expandable>{body}</blockquote>"

    roles = (f"<b>{say('card-name', role)}.</b> {say('card-rules', role)}" for role in guide.cards)
    parts = [
        *(folded(say("tg-rules-roles"), some) for some in pieces(paragraphs(*roles), TEXT - 100)),
        *(folded(say(f"rules-{section}.title"), say(f"rules-{section}")) for section in guide.sections),
    ]
    messages = [f"<b>{say('rules-title')}: {say(f'preset-{settings.preset}')}</b>\n{say('rules-short')}"]
    for part in parts:
        longer = paragraphs(messages[-1], part)
        messages[-1:] = [longer] if length(longer) <= TEXT else [messages[-1], part]
    return messages


BOOKS = {"rules": rules_text, "roles": roles_text}
"""By the command that asks for it."""
