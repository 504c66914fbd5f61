"""What a smart bot knows and believes, and whom it therefore wants out."""

from collections.abc import Iterable
from random import Random

from mafia.bots.record import Record
from mafia.bots.smart.belief import Belief, Odds
from mafia.host.view import Me, Table
from mafia.rules import TEAM, Pair, Role, Seat

HUNCH = 0.04
"""The size of a day's private leaning for or against each player."""
PULL = 0.6
"""What the whole town's agreement on a candidate is worth, against certainty of his guilt."""
PERSON_VOICE = 2.0
COURTESY = 0.1
"""People came to play: on a mere hunch, bots start with one of their own."""
LOYALTY = 0.1
WARY = 1.0
ALIBI = 0.3


class Mind:
    table: Table
    me: Me

    def __init__(self, record: Record, seat: Seat, role: Role, chance: Random) -> None:
        self.record, self.seat, self.role, self.chance = record, seat, role, chance
        self.is_mafia = TEAM[role] == "mafia"
        self.open_votes: tuple[Pair, ...] = ()
        """The vote under way, as it stood when the bot last weighed it."""
        self.visited: dict[int, Seat] = {}
        """Its own night choices by round, for as long as it has had the seat."""
        self._belief = Belief(record, seat, chance)
        self._inside = Belief(record, seat, chance)
        self._day = -1
        self._guilt_from: Odds | None = None

    @property
    def claim(self) -> Role | None:
        return self.record.claims.get(self.seat)

    @property
    def team(self) -> list[Seat]:
        """The whole mafia for one of its members; empty for everyone else."""
        if not self.is_mafia:
            return []
        return [
            self.seat,
            *(s for s, card in self.me.cards.items() if TEAM[card] == "mafia" and s != self.seat),
        ]

    def odds(self) -> Odds:
        """The belief that it acts on by day. A mafioso's is that of the card that he pretends to hold."""
        role = self.role
        if self.is_mafia:
            role = self.claim if self.claim and TEAM[self.claim] == "town" else Role.CITIZEN
        return self._belief.odds(role, open_votes=self.open_votes)

    def true_odds(self) -> Odds:
        return self._inside.odds(self.role, self.team) if self.is_mafia else self.odds()

    def guilt(self) -> list[float]:
        """By seat, the chance of being the town's enemy."""
        odds = self.odds()
        if odds is not self._guilt_from:
            self._guilt_from = odds
            self._guilt = [mafia + maniac for mafia, maniac in zip(odds.mafia, odds.maniac, strict=True)]
            self._enemies = sum([self._guilt[seat] for seat in self.record.alive])
        return self._guilt

    def margin(self) -> float:
        """By how many the town outnumbers its enemies, as the table sees it."""
        self.guilt()
        return len(self.record.alive) - 2 * self._enemies - 2 * (self.role is Role.MANIAC)

    def luck(self) -> list[float]:
        """Today's dice, one for each seat. Thinking twice must not roll them twice."""
        if self._day != self.record.round:
            self._day = self.record.round
            self._luck = [self.chance.random() for _ in range(self.record.size + 1)]
        return self._luck

    def stances(self) -> dict[Seat, Seat]:
        """Whom each player is against today: by their vote or nomination, or else by their word."""
        table, accusing = self.table, self.record.accusing
        if table.phase == "discussion":
            return {**dict(table.picks), **accusing}
        if table.phase == "poll":
            return {**accusing, **dict(reversed(table.picks))}
        stances = {seat: target for seat, target in accusing.items() if target in table.candidates}
        stances.update(table.picks)
        return stances

    def in_danger(self) -> bool:
        """Whether the day is going against this seat."""
        table = self.table
        if table.floor == self.seat:
            return True
        targets = list(self.stances().values())
        mine = targets.count(self.seat)
        enough = 2 if self.seat in self.record.asked else min(3, len(self.record.alive) // 2)
        return mine >= max(2, enough) and mine >= max(map(targets.count, targets))

    def scores(self, options: Iterable[Seat]) -> dict[Seat, float]:
        """How much it wants each of these jailed: their guilt, and the support that there is for it."""
        record, guilt, luck = self.record, self.guilt(), self.luck()
        scores = {seat: guilt[seat] + HUNCH * luck[seat] for seat in options if seat != self.seat}
        voice = PULL / max(3, min(len(record.alive) - 1, 9))
        for seat, target in self.stances().items():
            if seat != self.seat and target in scores:
                scores[target] += voice * (1 - guilt[seat]) * (PERSON_VOICE if seat in record.people else 1)
        if record.round == 1:
            for seat in record.people.intersection(scores):
                scores[seat] -= COURTESY
        if self.is_mafia:
            self._serve_the_team(scores)
        elif self.role is Role.MISTRESS and record.rules.mistress == "alibi":
            guest = self.visited.get(record.round, 0)
            if guest in scores:
                scores[guest] -= ALIBI
        return scores

    def _serve_the_team(self, scores: dict[Seat, float]) -> None:
        """Go with the town, against a teammate too, unless the team's votes can turn the verdict."""
        team = [seat for seat in self.team if seat not in self.record.outs]
        outsiders = [seat for seat in scores if seat not in team]
        for seat in team:
            if seat in scores:
                scores[seat] -= LOYALTY
        if not outsiders or self.table.phase not in ("vote", "revote"):
            return
        stances = self.stances()
        theirs = [target for seat, target in stances.items() if seat not in team]
        ours = [target for seat, target in self.table.picks if seat in team and seat != self.seat]
        victim = max(outsiders, key=lambda seat: (theirs.count(seat), ours.count(seat), scores[seat]))
        threat = max(map(theirs.count, team))
        undecided = len(self.record.alive) - len(team) - len(theirs)
        at_stake = threat >= theirs.count(victim) or self.last_push()
        if at_stake and theirs.count(victim) + len(team) > threat + WARY * undecided:
            scores[victim] += 2.0

    def last_push(self) -> bool:
        """For a mafioso: whether a wrong verdict and a night would leave the town no majority."""
        mafia = sum(seat not in self.record.outs for seat in self.team)
        return len(self.record.alive) - 2 * mafia <= 2
