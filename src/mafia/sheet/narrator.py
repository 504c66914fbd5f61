"""How a telling names players and cards."""

from collections.abc import Iterable

from mafia.locales import Language, Tongue, gender_of, words
from mafia.rules import TEAMS, Card, Game, Pair, Role, Seat
from mafia.rules import events as ev
from mafia.sheet.error import printable, shorten
from mafia.sheet.night import is_reprieved, saviour_of
from mafia.sheet.read import Sheet

GANGS = tuple(side.card for side in TEAMS.values() if side.gang)
"""Each gang's plain card. A check's answer is the name of the first."""


class Narrator:
    def __init__(self, sheet: Sheet, language: Language) -> None:
        self.sheet = sheet
        self.language = language
        self.tongue = Tongue(language, sheet.game.own, sheet.told_in)
        self.game = Game.dealt(sheet.game.deal)
        """The game just before the event that is being told."""
        self._players = [
            self.words("player", seat=seat, name=printable(shorten(name))).strip()
            for seat, name in enumerate(sheet.names or [""] * len(self.game.roles), 1)
        ]

    def words(self, message: str, /, **arguments: str | int) -> str:
        return words(self.tongue, message, **arguments)

    def say(self, message: str, /, **arguments: str | int) -> str:
        return self.words(f"telling-{message}", **arguments)

    def listing(self, message: str, players: str) -> str:
        return self.say(message, players=players)

    def who(self, seat: Seat) -> str:
        return self._players[seat - 1]

    def noun(self, role: Role) -> str:
        return self.words("card-noun", role=role)

    def side(self, card: Card) -> str:
        """The noun of its team's plain card."""
        return self.noun(TEAMS[card.team].card)

    def card(self, seat: Seat, role: Role | None = None) -> str:
        return f"{self.who(seat)} ({self.noun(role or self.game.role(seat))})"

    def about(self, role: Role, blocker: Card | None = None, holder: Seat = 0) -> dict[str, str]:
        """The arguments of a sentence about a card, and about whoever blocked it.

        `copy` follows the card's noun, and says which of several holders is meant.
        """
        return {
            "role": role,
            "gender": gender_of(self.tongue, role),
            "by": self.say("blocker", role=blocker.id) if blocker else "",
            "copy": f" ({self.who(holder)})" if holder and self.game.roles.count(role) > 1 else "",
        }

    def rescue(self, dusk: Game, dawn: ev.Dawned, seat: Seat) -> dict[str, str]:
        """The arguments of a sentence about how an attacked player lived."""
        if guard := saviour_of(dusk, dawn, seat):
            how = "heal" if guard.ability.heals else "take"
            return {"how": how, **self.about(guard.card.id, holder=guard.actor)}
        return {"how": "ruling" if is_reprieved(dusk, dawn, seat) else "own", **self.about(dusk.role(seat))}

    def several(self, seats: Iterable[Seat]) -> str:
        return ", ".join(map(self.who, seats))

    def arrows(self, pairs: Iterable[Pair]) -> str:
        return "; ".join(f"{self.who(who)} → {self.who(whom)}" for who, whom in pairs)
