"""Words about one table, in Telegram's HTML.

The catalogues are trusted to be HTML. What people have typed is escaped before it goes into them, and so is
every `card-` message, which may hold the name of a table's own card.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from mafia.host import Table
from mafia.host.views.view import Player
from mafia.locales import Language, Tongue, words
from mafia.rules import Card, Refusal, Role, Seat
from mafia.server.telegram.api.buttons import Action, Button, Press
from mafia.server.telegram.api.markup import cut, escape, link_to

NAME = 32
"""In UTF-16. A name of twenty joined emoji is far longer, and thirty of those would not fit a message."""

# Every change at a table of thirty words thirty keyboards of thirty buttons again.
_words = lru_cache(maxsize=8192)(words)


def word_refusal(tongue: Tongue, refusal: Refusal) -> str:
    return words(tongue, f"refusal-{refusal.code}", seat=refusal.seat, n=refusal.n)


@dataclass(frozen=True)
class Wording:
    table: Table
    users: Mapping[int, int] = field(default_factory=dict)
    """Telegram's user ids by member, for mentions."""
    at: str = ""
    """The bot's @username, which follows each command."""

    @property
    def language(self) -> Language:
        return self.table.settings.language

    @cached_property
    def tongue(self) -> Tongue:
        return Tongue(self.language, self.table.settings.own, self.table.settings.theme)

    @property
    def alive(self) -> list[Player]:
        return [player for player in self.table.players if not player.out]

    def __call__(self, message: str, /, **arguments: str | int) -> str:
        return _words(self.tongue, message, at=self.at, **arguments)

    def time(self, seconds: int) -> str:
        if seconds % 60:
            return self("setting-seconds", seconds=seconds)
        return self("setting-minutes", minutes=seconds // 60)

    def name(self, player: Player) -> str:
        name = cut(player.name, NAME)
        return f"{name} 🤖" if player.kind == "bot" else name

    def label(self, seat: Seat) -> str:
        """In plain text, for a button."""
        return self("player", seat=seat, name=self.name(self.table.players[seat - 1]))

    def player(self, seat: Seat) -> str:
        return escape(self.label(seat))

    def players(self, seats: Iterable[Seat]) -> str:
        return ", ".join(self.player(seat) for seat in seats)

    def bold(self, seat: Seat) -> str:
        return f"<b>{self.player(seat)}</b>"

    def mention(self, seat: Seat) -> str:
        user = self.users.get(self.table.players[seat - 1].member)
        return link_to(user, self.player(seat)) if user else self.bold(seat)

    def role(self, role: Role) -> str:
        return self.said_of(role, "noun")

    def said_of(self, role: Role, key: str, ability: str = "") -> str:
        """A card's own words, which are plain text."""
        return escape(self(f"card-{key}", role=role, ability=ability))

    def card(self, role: Role) -> Card:
        return self.table.settings.library[role]

    def cards(self, cards: Mapping[Seat, Role]) -> list[str]:
        return [f"{self.player(seat)} — {self.role(role)}" for seat, role in sorted(cards.items())]

    def deck(self) -> str:
        deck = self.table.deck.items()
        cards = ", ".join(self.role(role) + (f" ×{count}" if count > 1 else "") for role, count in deck)
        return self("tg-deck", cards=cards)

    def button(self, label: str, action: Action, value: object = "") -> Button:
        return Press(self.table.code, self.table.step, action, str(value)).button(label)
