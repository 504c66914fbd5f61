"""What a room's owner can set: the rules, the deck, the timers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from mafia.club import Scoring
from mafia.content import Language
from mafia.rules import CLASSIC, PRESETS, Card, HouseRules, Level, PresetName, Role, fill_deck, library

NightStyle = Literal["together", "called"]
Seconds = Annotated[int, Meta(ge=0, le=3600)]
LAST_WORD = 30


class Timers(Struct, frozen=True, forbid_unknown_fields=True):
    """Seconds for each step. 0 is no timer, but no `last_word`, `signal` or `free_sitting` at all."""

    deal: Seconds = 0
    night: Seconds = 60
    call: Seconds = 30
    discussion: Seconds = 240
    poll: Seconds = 45
    vote: Seconds = 45
    defence: Seconds = 60
    arbiter: Seconds = 45
    last_word: Seconds = 0
    speech: Seconds = 60
    meet: Seconds = 0
    """0: just long enough for a look."""
    signal: Seconds = 0
    free_sitting: Seconds = 0
    best_move: Seconds = 20
    registration: Seconds = 180
    """Until the lobby deals by itself, where it has a countdown."""


class Heading(Struct, frozen=True, forbid_unknown_fields=True):
    """Of a protocol, in users' words."""

    table: str = ""
    game: str = ""
    """A number goes up with each game."""
    judge: str = ""


class Settings(Struct, frozen=True):
    preset: PresetName = "classic"
    rules: HouseRules = CLASSIC.rules
    cards: dict[Role, int] | None = None
    """The table's own deck, less the plain cards that fill it up. None follows the preset."""
    maniac: bool = False
    """Whether the preset's deck gets its optional card."""
    timers: Timers = Timers()
    night: NightStyle = "together"
    real_cards: bool | None = None
    """Whether a human host deals physical cards. None: yes, if nobody plays from a phone."""
    language: Language = "ru"
    """Of the voice, and of a Telegram group."""
    idle_rounds: int = 0
    """A player who does nothing for this many rounds is removed. 0: never."""
    own: tuple[Card, ...] = ()
    """The table's own cards, which `cards` may name."""
    theme: str = ""
    """One of `content/themes`, or none."""
    title: str = ""
    """The event's, for the shared screen."""
    scoring: Scoring | None = None
    """None: the format has no points."""
    heading: Heading | None = None
    level: Level = "novice"
    """Whom the advice on a deck, and the story, reckon with."""

    @property
    def library(self) -> dict[Role, Card]:
        return library(self.rules, self.own)

    @property
    def last_word(self) -> int:
        """Its seconds, or 0 for none. The rule that gives one to everyone keeps it on."""
        return self.timers.last_word or LAST_WORD * (self.rules.last_words == "all")

    @property
    def amended(self) -> tuple[str, ...]:
        return tuple(PRESETS[self.preset].amendments(self.rules))

    def by_the_book(self, preset: PresetName) -> "Settings":
        book, usual = PRESETS[preset], {name: getattr(Timers(), name) for name in PRESETS[self.preset].timers}
        timers = replace(self.timers, **usual | book.timers)
        theme = book.theme if book.theme or PRESETS[self.preset].theme else self.theme
        scoring = (self.scoring or Scoring()) if book.points else None
        level = self.level if book.level == PRESETS[self.preset].level else book.level
        return replace(
            self,
            preset=preset,
            rules=book.rules,
            cards=None,
            maniac=False,
            timers=timers,
            theme=theme,
            scoring=scoring,
            level=level,
        )

    def deck(self, players: int) -> dict[Role, int]:
        if self.cards is not None:
            return fill_deck(self.cards, players)
        return PRESETS[self.preset].deck(players, self.maniac)
