"""The story's voice: the sheet's own telling, with players left as mentions."""

from mafia.locales import words
from mafia.rules import Seat
from mafia.sheet.telling import Teller
from mafia.story.model import mention


class StoryTeller(Teller):
    def who(self, seat: Seat) -> str:
        return mention(seat)

    def word(self, message: str, /, **arguments: str | int) -> str:
        return words(self.language, f"story-{message}", **arguments)
