"""What a room's owner can set: the rules, the deck, the timers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from mafia.locales import Language
from mafia.rules import CLASSIC, PRESETS, HouseRules, PresetName, Role, fill_deck

Way = Literal["table", "device", "console", "online", "telegram"]
NightStyle = Literal["together", "called"]
Seconds = Annotated[int, Meta(ge=0, le=3600)]


class Timers(Struct, frozen=True, forbid_unknown_fields=True):
    """Seconds for each step. 0 is no timer, except that it is no last word at all."""

    deal: Seconds = 0
    night: Seconds = 60
    call: Seconds = 30
    discussion: Seconds = 240
    poll: Seconds = 45
    vote: Seconds = 45
    defence: Seconds = 60
    arbiter: Seconds = 45
    last_word: Seconds = 0


class Settings(Struct, frozen=True):
    preset: PresetName = "classic"
    rules: HouseRules = CLASSIC.rules
    cards: dict[Role, int] | None = None
    """The table's own deck, less the citizens who fill it up. None follows the preset."""
    maniac: bool = False
    """Whether the preset's deck gets a maniac where it has none."""
    timers: Timers = Timers()
    night: NightStyle = "together"
    real_cards: bool | None = None
    """Whether a human host deals physical cards. None: yes, if nobody plays from a phone."""
    language: Language = "ru"
    """Of the voice, and of a Telegram group."""
    idle_rounds: int = 0
    """A player who does nothing for this many rounds is removed. 0: never."""

    @property
    def amended(self) -> tuple[str, ...]:
        return tuple(PRESETS[self.preset].amendments(self.rules))

    def deck(self, players: int) -> dict[Role, int]:
        if self.cards is not None:
            return fill_deck(self.cards, players)
        cards = PRESETS[self.preset].deck(players)
        return fill_deck({**cards, Role.MANIAC: 1}, players) if self.maniac else cards


def default_settings(way: Way, language: Language) -> Settings:
    settings = Settings(language=language)
    match way:
        case "device":
            # One person enters everybody's hands, which no timer should cut short.
            return replace(settings, night="called", timers=Timers(poll=0, vote=0))
        case "console":
            return replace(settings, night="called")
        case "telegram":
            timers = Timers(deal=60, night=90, poll=90, vote=90, arbiter=90)
            return replace(settings, timers=timers, idle_rounds=2)
    return settings
