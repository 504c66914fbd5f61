"""The rules in force, in the same words as the page gives them."""

from collections.abc import Mapping

from mafia.host import Table
from mafia.host.settings import Settings
from mafia.host.staging import STAGINGS
from mafia.host.views.guide import guide_for, guide_of
from mafia.locales import Tongue, words
from mafia.rules import Role
from mafia.server.telegram.api.markup import TEXT, escape, length, lines, paragraphs, pieces


def _passage(settings: Settings, message: str, facts: Mapping[str, str | int]) -> str:
    tongue = Tongue(settings.language, settings.own, settings.theme)
    return lines(*map(str.strip, escape(words(tongue, message, **facts)).split("\n")))


def about_role(table: Table, role: Role) -> tuple[str, str]:
    """A card's gist, and its rules in full."""
    facts = {**guide_of(table).facts, "role": role}
    return _passage(table.settings, "card-about", facts), _passage(table.settings, "card-rules", facts)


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
