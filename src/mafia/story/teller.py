"""The story's voice: the sheet's own telling, with players left as mentions."""

import re

from msgspec.structs import replace

from mafia.locales import Language, Tongue
from mafia.rules import Card, Seat
from mafia.sheet import Sheet
from mafia.sheet.telling import Teller
from mafia.story.model import mention


def _unmentioning(card: Card) -> Card:
    """A card may be named `{3}`. An unseen joiner keeps that from being read as a player."""
    if not card.face:
        return card
    return replace(card, face=replace(card.face, name=re.sub(r"\{(?=\d+\})", "{\u2060", card.face.name)))


class StoryTeller(Teller):
    def __init__(self, sheet: Sheet, language: Language) -> None:
        super().__init__(sheet, language)
        self.tongue = Tongue(language, tuple(map(_unmentioning, sheet.game.own)), sheet.told_in)

    def who(self, seat: Seat) -> str:
        return mention(seat)

    def word(self, message: str, /, **arguments: str | int) -> str:
        return self.words(f"story-{message}", **arguments)
