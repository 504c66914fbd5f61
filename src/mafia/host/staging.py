"""The ways of playing. Each is a value of `Staging`, and code asks only for its fields."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from mafia.content import Language
from mafia.host.settings import Settings, Timers

Way = Literal["table", "device", "console", "online", "telegram"]


class Staging(Struct, frozen=True):
    run_by: Literal["player", "device", "host", "group"]
    """Who has the controls. Only a player can hand them on."""
    night: Literal["together", "chosen", "device", "console"] = "together"
    """Where night choices are made. `chosen`: by the settings, and by who has a phone."""
    by_hand: bool = False
    """A human host closes each step and announces each outcome. Timers only advise."""
    undo: bool = False
    spoken: bool = False
    """One device speaks for the host, and one is shared by the people with no phone."""
    phones: bool = True
    """People may join from devices of their own."""
    guests: bool = False
    """People may play without one."""
    chat: bool = False
    """The players are apart, and write to each other."""
    countdown: bool = False
    """People sign up for each game, and the lobby deals when its timer runs out."""
    decoys: bool = True
    """At night those with no move are asked too, so that neither a screen nor a wait tells a card.
    Without decoys the night takes its whole time, and nothing done in it keeps a player from being idle."""
    narrated: bool = False
    """Each device says the host's lines to its own listener. The game never waits for it."""

    @property
    def call(self) -> bool:
        """They may talk aloud too: in the game's own call, or in one of theirs."""
        return self.chat and self.run_by == "player"


STAGINGS: dict[Way, Staging] = {
    "table": Staging("player", "chosen", spoken=True, guests=True),
    "device": Staging("device", "device", spoken=True, guests=True, phones=False),
    "console": Staging("host", "console", by_hand=True, undo=True, guests=True),
    "online": Staging("player", chat=True, narrated=True),
    "telegram": Staging("group", chat=True, countdown=True, decoys=False),
}

FIRST_SETTINGS: dict[Way, Settings] = {
    "table": Settings(),
    # One person enters everybody's hands, which no timer should cut short.
    "device": Settings(night="called", timers=Timers(poll=0, vote=0)),
    "console": Settings(night="called"),
    "online": Settings(),
    "telegram": Settings(
        timers=Timers(deal=60, night=45, poll=90, vote=90, arbiter=90), idle_rounds=2
    ).by_the_book("chat"),
}


def first_settings(way: Way, language: Language) -> Settings:
    return replace(FIRST_SETTINGS[way], language=language)
