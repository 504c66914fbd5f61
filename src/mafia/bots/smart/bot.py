"""The smart bot's turn: listen, speak, answer."""

from collections.abc import Sequence
from math import inf
from random import Random

from msgspec.structs import replace

from mafia.bots.agent import Agent, Picks
from mafia.bots.blind import proposal
from mafia.bots.notes import Notes
from mafia.bots.smart.claims import disclosures
from mafia.bots.smart.day import confirms, foe, lifts, showing, split_vote, suspects
from mafia.bots.smart.mind import Mind
from mafia.bots.smart.night import night_choice
from mafia.bots.smart.opinions import TRUSTED, opinions
from mafia.bots.smart.reasons import FIRM
from mafia.bots.smart.replies import Debts
from mafia.bots.smart.split import spares_the_day
from mafia.bots.smart.styles import draw_style
from mafia.bots.smart.verdict import scores, viable
from mafia.bots.wording import WORDINGS
from mafia.host import Question
from mafia.host.commands import State
from mafia.host.items import Item
from mafia.host.people.talk import STATEMENTS_A_DAY
from mafia.rules import FILLER, Seat

SECOND_THOUGHT = 0.3
"""How much better another candidate must look before a vote is moved."""
MOST_MOVES = 2


class Smart(Agent):
    """Whatever it must stay true to is in the feed, so it can take over a seat at any moment."""

    mind: Mind
    _debts: Debts
    _step = -1
    _moved = 0
    _vote_cast: Picks = ()
    _spoken_for: object = None

    def __init__(self, chance: Random) -> None:
        super().__init__(chance)
        self.style = draw_style(chance)

    def hear(self, news: Sequence[Item]) -> None:
        before: Mind | None = getattr(self, "mind", None)
        notes, role = before.notes if before else Notes(self.table), self.me.role or FILLER
        notes.note(self.table, news)
        self._debts = self._debts if before else Debts()
        self._debts.note(self.table, self.me.seat, news)
        # A new card may be a new side.
        if before is None or before.card.id != role:
            self.mind = Mind(notes, self.me.seat, role, self.style, self.chance)
        for seat, known in self.me.cards.items() if self.mind.card.knows else ():
            notes.see(seat, known)

    def _look(self) -> Mind:
        mind, table = self.mind, self.table
        mind.table, mind.me = table, self.me
        if table.step != self._step:
            self._step, self._moved = table.step, 0
        return mind

    def speak(self) -> list[State]:
        mind, table = self._look(), self.table
        today = mind.notes.today
        speech = disclosures(mind)
        # Opinions change only when something new has been said.
        heard = (table.step, len(today), table.picks if mind.voting else ())
        if (
            not speech
            and (mind.talking or mind.voting or table.phase in ("defence", "respeech"))
            and heard != self._spoken_for
        ):
            speech = opinions(mind)
            self._spoken_for = None if speech else heard
        left = STATEMENTS_A_DAY - sum(said.seat == mind.seat for said in today)
        if not (speech := self._debts.paid_with(mind, speech, left)):
            return []
        return self._worded(speech[:left])

    def _worded(self, speech: list[State]) -> list[State]:
        """Put each statement in a way that has not been heard lately."""
        heard = [(said.kind, said.wording) for said in self.mind.notes.statements[-4 * WORDINGS :]]
        worded: list[State] = []
        for statement in speech:
            firm = statement.reason and statement.reason.code in FIRM
            ways = range(0, WORDINGS, 2 if firm else 1)
            recent = [wording for kind, wording in heard if kind == statement.kind][-2 * len(ways) // 3 :]
            wording = self.chance.choice([way for way in ways if way not in recent])
            # It has already gone by the lot that this wording gives.
            if not worded and (opening := self.mind.opening()) is not None and opening in ways:
                wording = opening
            heard.append((statement.kind, wording))
            worded.append(replace(statement, wording=wording))
        return worded

    def show(self, question: Question) -> Seat | None:
        return showing(self._look(), question.options)

    def choose(self, question: Question) -> Picks | None:
        mind = self._look()
        if question.kind in ("power", "suspect"):
            target = night_choice(mind, question)
            if target and question.kind == "power":
                mind.visited[self.table.round, question.ability] = target
            return (target,) if target else ()
        if question.kind == "vote":
            return self._vote(question)
        if question.kind == "confirm":
            return self._confirmation(question)
        if question.kind == "plan":
            return proposal(mind.notes, self.me, question, self.chance)
        if question.picked is not None:
            return None
        if question.kind == "lift":
            return question.options[:1] if lifts(mind, question.options) else ()
        if question.kind == "best-move":
            return suspects(mind, question.options, question.most)
        if question.kind == "blast":
            return (target,) if (target := foe(mind, question.options)) else ()
        # In turn, those who stand already are no options, but may be the ones that it wants.
        standing = self.table.candidates if question.kind == "nominate" else ()
        wanted = scores(mind, dict.fromkeys((*question.options, *standing)))
        ranked = sorted(wanted, key=wanted.__getitem__, reverse=True)
        if question.kind == "nominate":
            return self._nomination(ranked)
        return tuple(ranked[: question.most])

    def _nomination(self, ranked: list[int]) -> Picks | None:
        """Only a candidate who is missing from the ballot: a nomination cannot be taken back."""
        mind, candidates = self.mind, self.table.candidates
        if (
            self.table.vote_cancelled
            or not ranked
            or (spares_the_day(mind.notes) and not mind.has_cause(ranked))
        ):
            return None
        if mind.closes_ranks:
            # Every new name thins out a scattered vote.
            return next(((s,) for s in ranked if s not in candidates and s not in mind.team), None)
        if ranked[0] not in candidates:
            return (ranked[0],)
        # A second name spares the table a poll, or a day with no vote.
        leaves_alone = mind.notes.rules.few_nominees == "lone" and self.table.round > 1
        if len(candidates) + leaves_alone > 1 and not self._wants_decoy():
            return None
        guilt = mind.guilt()
        others = (s for s in ranked if s not in candidates and s not in mind.team and guilt[s] > TRUSTED)
        return next(((seat,) for seat in others), None)

    def _wants_decoy(self) -> bool:
        """One more name draws votes off a teammate, but stands out unless others nominate without a word."""
        mind, team = self.mind, self.mind.team
        picks, accusing = self.table.picks, mind.notes.accusing
        wordless = sum(seat not in team and target not in accusing.values() for seat, target in picks)
        return wordless > 1 and any(target in team for _, target in picks)

    def _stands(self, question: Question) -> bool:
        """A vote that a human host has entered stands, as does one that has been moved enough."""
        entered = self.table.staging.by_hand and question.picked != self._vote_cast
        return question.picked is not None and (entered or self._moved == MOST_MOVES)

    def _confirmation(self, question: Question) -> Picks | None:
        """The accused may still name a card, so it can change its mind."""
        if self._stands(question):
            return None
        self._vote_cast = question.options if confirms(self.mind, question.options[0]) else ()
        self._moved += question.picked not in (None, self._vote_cast)
        return self._vote_cast

    def _vote(self, question: Question) -> Picks | None:
        mind = self.mind
        if self._stands(question):
            return None
        if mind.courts_jail and mind.seat in question.options:
            self._vote_cast = (mind.seat,)
            return self._vote_cast
        if half := split_vote(mind, question.options):
            self._vote_cast = question.picked or (half,)
            return self._vote_cast
        wanted = scores(mind, viable(mind, question.options))
        best = max(wanted, key=wanted.__getitem__)
        if question.picked:
            if wanted[best] - wanted.get(question.picked[0], -inf) < SECOND_THOUGHT:
                return None
            self._moved += 1
        self._vote_cast = (best,)
        return self._vote_cast
