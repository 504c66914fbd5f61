"""`simple`: a fair script, as a yardstick.

The detective comes out on a hit. The town follows an uncontested claim, and jails a claimant whom the
cards have disproved; the healer guards that detective. The gang kills claimants and votes as a bloc.
"""

from collections.abc import Sequence

from mafia.bots.abilities import alternatives, asked_for, attacks, is_welcome
from mafia.bots.agent import Agent, Picks
from mafia.bots.blind import planned_victim, proposal
from mafia.bots.notes import Notes
from mafia.host import Question
from mafia.host.commands import State
from mafia.host.items import Item
from mafia.host.people.talk import STATEMENTS_A_DAY
from mafia.rules import FILLER, TOWN, Ability, Card, Seat


class Simple(Agent):
    notes: Notes

    def hear(self, news: Sequence[Item]) -> None:
        if not hasattr(self, "notes"):
            self.notes = Notes(self.table)
        self.notes.note(self.table, news)

    def speak(self) -> list[State]:
        notes, seat = self.notes, self.me.seat
        if not (self._card.of_town and any(one.checks for one in self._card.abilities)):
            return []
        reported = notes.checks.get(seat, {})
        news = {t: hit for t, hit in notes.found.items() if t in notes.alive and t not in reported}
        if not reported and not any(news.values()) and self.table.phase != "dying-word":
            return []
        left = STATEMENTS_A_DAY - sum(said.seat == seat for said in notes.today)
        hits_first = sorted(news.items(), key=lambda check: not check[1])
        return [State("check", target, mafia=hit) for target, hit in hits_first[:left]]

    def show(self, question: Question) -> Seat | None:
        """A townsman takes a gift for himself at once, and turns anything else on the guilty."""
        shows = self._card.shows
        if not (shows and self._card.of_town):
            return None
        if is_welcome(shows.effect):
            return next((s for s in question.options if s in (self.me.seat, self._detective())), None)
        return next(iter(self._guilty(question.options)), None)

    def choose(self, question: Question) -> Picks | None:
        ability = asked_for(self._card, question)
        if not question.options:
            return ()
        if question.kind == "confirm":
            return tuple(seat for seat in question.options if seat not in self._friends())
        if question.kind == "lift":
            return () if {self.me.seat, *self._friends()} & {*question.options} else question.options[:1]
        if question.kind == "plan":
            return proposal(self.notes, self.me, question, self.chance)
        wanted = self._at_night(question, ability) if ability else self._by_day(question)
        if not (wanted or question.may_pass):
            return None
        if question.picked and question.picked[0] in wanted:
            return None
        return (self.chance.choice(wanted),) if wanted else ()

    @property
    def _card(self) -> Card:
        return self.notes.parts.cards[self.me.role or FILLER]

    def _claimants(self) -> list[Seat]:
        return [seat for seat, claim in self.notes.claims.items() if claim in self.notes.parts.detectives]

    def _liars(self) -> list[Seat]:
        notes = self.notes
        return [
            seat
            for seat in self._claimants()
            if seat != (real := notes.shown(notes.claims[seat]))
            and (real or seat in notes.cards or notes.disproved(seat))
        ]

    def _detective(self) -> Seat:
        """The latest claimant, if nobody contests a card; or 0."""
        if self.me.role in self.notes.parts.detectives:
            return self.me.seat
        liars = self._liars()
        standing = [seat for seat in self._claimants() if seat not in liars]
        contested = len({self.notes.claims[seat] for seat in standing}) < len(standing)
        return standing[-1] if standing and not contested else 0

    def _checks(self) -> dict[Seat, bool]:
        detective = self._detective()
        return self.notes.found if detective == self.me.seat else self.notes.checks.get(detective, {})

    def _guilty(self, options: Sequence[Seat]) -> list[Seat]:
        checks, liars = self._checks(), self._liars()
        return [seat for seat in options if seat != self.me.seat and (checks.get(seat) or seat in liars)]

    def _team(self) -> list[Seat]:
        cards, team = self.notes.parts.cards, self._card.team
        return [self.me.seat, *(seat for seat, card in self.me.cards.items() if cards[card].team == team)]

    def _friends(self) -> list[Seat]:
        if self._card.gang:
            return self._team()
        return [self._detective(), *(seat for seat, hit in self._checks().items() if not hit)]

    def _by_day(self, question: Question) -> Sequence[Seat]:
        others = [seat for seat in question.options if seat != self.me.seat]
        if self._card.gang:
            team = self._team()
            outsiders = [seat for seat in others if seat not in team]
            bloc = [target for seat, target in self.table.picks if seat in team and target in outsiders]
            return bloc[:1] or outsiders or others
        cleared = (self._detective(), *self._checks())
        return self._guilty(others)[:1] or [seat for seat in others if seat not in cleared] or others

    def _at_night(self, question: Question, ability: Ability) -> Sequence[Seat]:
        """The players to pick from. With none it passes."""
        notes, card, options, team = self.notes, self._card, question.options, self._team()
        outsiders = [seat for seat in options if seat not in team and seat not in notes.outs]
        if ability.blind:
            return [victim] if (victim := planned_victim(notes, team, options)) else []
        if ability.of_gang:
            return question.picked or self._victims(outsiders)
        if attacks(ability):
            return self._guilty(options) if card.team == TOWN else outsiders
        if any(
            attacks(one) and self._at_night(asked, one)
            for one, asked in alternatives(card, self.me, question)
        ):
            return ()
        if ability.learns:
            return [seat for seat in outsiders if seat not in {*notes.found, *notes.sought}] or options
        if card.team != TOWN:
            return [seat for seat in options if seat in team] if is_welcome(ability.effect) else outsiders
        detective = self._detective()
        if is_welcome(ability.effect):
            return [detective] if detective in options else options
        return [seat for seat in options if seat != detective] or options

    def _victims(self, outsiders: list[Seat]) -> list[Seat]:
        notes = self.notes
        found = [seat for seat in outsiders if notes.sought.get(seat)]
        agreed = [target for seat, target in self.me.night[:1] if seat != self.me.seat]
        if found and (self._card.last_say or not agreed):
            return found
        claimants = ([s for s in notes.claimants(role) if s in outsiders] for role in notes.parts.powers)
        return agreed or next(filter(None, claimants), outsiders)
