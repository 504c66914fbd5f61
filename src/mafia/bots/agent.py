"""What every computer player has in common: it sees one seat's view and feed, and sends commands."""

from collections.abc import Sequence
from random import Random

from mafia.host import Question
from mafia.host.commands import Answer, Show, State
from mafia.host.items import Item
from mafia.host.views.view import Me, Table
from mafia.rules import Seat

Picks = tuple[Seat, ...]
"""An answer to a question. Empty is a pass."""
Turn = Sequence[State | Answer | Show]


def is_talking(table: Table) -> bool:
    """Whether it is the day's talk before any ballot: a dying word, a speech in turn, or the discussion."""
    return table.phase == "dying-word" or table.traits.picks == "nominations"


class Agent:
    """Plays one seat of one game. Override `choose`, and `hear` and `speak` to take part in the talk."""

    table: Table
    me: Me

    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def hear(self, news: Sequence[Item]) -> None:
        """Take in the feed's new items. The first call brings all that the seat has heard so far."""

    def speak(self) -> list[State]:
        """What to say now. Called on every turn by day until it is empty, so say each thing once."""
        return []

    def choose(self, question: Question) -> Picks | None:
        """Answer, or change the answer in `question.picked`. None leaves things as they are."""
        raise NotImplementedError

    def show(self, question: Question) -> Seat | None:
        """One of `question.options`, to turn the card face up for its power now. None keeps it hidden."""
        return None

    def act(self, table: Table, me: Me, news: Sequence[Item]) -> Turn:
        """One turn: a card shown, or else a speech, or else an answer, or else nothing."""
        self.table, self.me = table, me
        if news:
            self.hear(news)
        for offer in me.shows:
            if target := self.show(offer):
                return [Show(table.step, offer.seat, target)]
        has_floor = table.traits.picks != "secret" or table.floor == me.seat
        if has_floor and "state" in me.controls and (speech := self.speak()):
            return speech
        # The unanswered come first, or a change of mind could keep them waiting for ever.
        for question in sorted(me.questions, key=lambda question: question.picked is not None):
            picks = self.choose(question)
            if picks is not None and picks != question.picked:
                return [Answer(table.step, question.seat, picks, question.ability or None)]
        return ()
