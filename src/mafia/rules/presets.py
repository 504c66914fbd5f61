"""The rulebooks of `content/presets`: each is a value of the house rules and a recommended deck."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct, convert, field
from msgspec.structs import asdict

from mafia import content
from mafia.rules.deck import fill_deck
from mafia.rules.house import HOUSE_RULE_VALUES, OF_A_FORMAT, Choices, HouseRules
from mafia.rules.roles import Role

PresetName = Literal["classic", "gangster", "chat", "party", "sport"]
Level = Literal["novice", "experienced"]
"""How well a table plays. It changes no rule, only the estimate of each side's chances."""


class Preset(Struct, frozen=True):
    rules: HouseRules
    ladder: dict[Role, tuple[int, ...]] = field(name="deck")
    """For each card, the numbers of players from which the deck has one more of it."""
    optional: Role | None = None
    """The card that a table may add."""
    players: int | None = None
    """The only size of table that it is for."""
    theme: str = ""
    options: tuple[str, ...] = ()
    """For a format of its own: the only house rules to offer with it."""
    timers: dict[str, int] = {}
    """Seconds, where the book has its own."""
    points: bool = False
    """Its games are scored."""
    level: Level = "novice"
    """Of those who usually play it."""

    def deck(self, players: int, optional: bool = False) -> dict[Role, int]:
        players = self.players or players
        cards = {role: sum(players >= rung for rung in rungs) for role, rungs in self.ladder.items()}
        return fill_deck({**cards, self.optional: 1} if optional and self.optional else cards, players)

    @property
    def choices(self) -> Choices:
        """The house rules to offer with it, each with its values."""
        return {key: HOUSE_RULE_VALUES[key] for key in self.options} or PARTY_CHOICES

    def amendments(self, rules: HouseRules) -> dict[str, str | bool]:
        """The house rules that differ from the book's."""
        if rules == self.rules:
            return {}
        return {key: value for key, value in asdict(rules).items() if value != getattr(self.rules, key)}


PRESETS: dict[PresetName, Preset] = convert(content.read_all("presets"), dict[PresetName, Preset])
CLASSIC, GANGSTER = PRESETS["classic"], PRESETS["gangster"]

PARTY_CHOICES: Choices = {
    key: offered
    for key, values in HOUSE_RULE_VALUES.items()
    if len(offered := tuple(value for value in values if value != OF_A_FORMAT.get(key))) > 1
    and not any(key in book.options for book in PRESETS.values())
}


@lru_cache(maxsize=256)
def is_formal(preset: PresetName, rules: HouseRules) -> bool:
    """Whether a table plays a format, or by any rule that a party is not offered."""
    unusual = CLASSIC.amendments(rules).items()
    return bool(PRESETS[preset].options) or any(
        value not in PARTY_CHOICES.get(key, ()) for key, value in unusual
    )


CHOSEN_THEMES = tuple(
    theme for theme in content.read_all("themes") if all(book.theme != theme for book in PRESETS.values())
)
"""Those that a table may choose. A preset's own comes only with it."""
