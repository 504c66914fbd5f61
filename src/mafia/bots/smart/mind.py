"""What a smart bot knows and believes, and whom it therefore wants out."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from mafia.bots.abilities import marks
from mafia.bots.agent import is_talking
from mafia.bots.notes import Notes
from mafia.bots.smart.belief import Belief, Odds
from mafia.bots.smart.crowd import scatters
from mafia.host.views.view import Me, Table
from mafia.rules import FILLER, Pair, Role, Seat

HUNCH = 0.04
"""The size of a day's private leaning for or against each player."""
FIRST_HUNCH = 0.12
"""The same before any vote, when there is little else and a table should not agree too soon."""
WORD_GIVEN = 0.05
"""What it is worth to vote as one has spoken."""
PULL = 0.6
"""What the whole town's agreement on a candidate is worth, against certainty of his guilt."""
PERSON_VOICE = 2.0
COURTESY = 0.1
"""People came to play: on a mere hunch, bots start with one of their own."""
LOYALTY = 0.1
BLOC_LOYALTY = 0.5
"""At a table that scatters. It is still less than the guilt of a teammate who has been found out."""
UNSEEN_LOYALTY = 2.0
"""In a secret vote, to give up a teammate earns no trust."""
WARY = 1.0
RIVALRY = 0.5
"""What a gang adds for a player whom it knows to be of the other gang."""
ALIBI = 0.3


class Mind:
    table: Table
    me: Me

    def __init__(self, notes: Notes, seat: Seat, role: Role, chance: Random) -> None:
        self.notes, self.seat, self.chance = notes, seat, chance
        self.card = notes.parts.cards[role]
        self.role = notes.parts.heirs.get(role, role) if seat in notes.turned else role
        """The card that the table would know it by: an heir's is the one that he was dealt."""
        self.in_gang = self.card.gang
        self.open_votes: tuple[Pair, ...] = ()
        """The vote under way, as it stood when the bot last weighed it."""
        self.visited: dict[tuple[int, str], Seat] = {}
        """Its own night choices by round and ability, for as long as it has had the seat."""
        self._belief = Belief(notes, seat, chance, cover=self.in_gang)
        self._inside = Belief(notes, seat, chance)
        self._day = self._ballots = -1
        self._guilt_from: Odds | None = None
        self._scored_for: object = None

    @property
    def claim(self) -> Role | None:
        return self.notes.claims.get(self.seat)

    @property
    def voting(self) -> bool:
        return self.table.phase in ("vote", "revote")

    @property
    def dying(self) -> bool:
        """Where nobody speaks out of turn, a last word is the last chance to be heard at all."""
        phase = self.table.phase
        return phase == "dying-word" or (phase == "last-word" and self.notes.rules.in_turn)

    @property
    def courts_jail(self) -> bool:
        return self.card.wins == "jailed"

    @property
    def talking(self) -> bool:
        return is_talking(self.table) or self.dying

    @property
    def team(self) -> list[Seat]:
        """The whole gang for one of its members; empty for everyone else."""
        if not self.in_gang:
            return []
        cards, gang = self.notes.parts.cards, self.card.team
        mates = (seat for seat, card in self.me.cards.items() if cards[card].team == gang)
        return [self.seat, *(seat for seat in mates if seat != self.seat)]

    @property
    def closes_ranks(self) -> bool:
        """For a mafioso: whether the table splits its votes so much that a bloc can rule it."""
        if self._ballots != len(self.notes.votes):
            self._ballots = len(self.notes.votes)
            self._scattered = self.in_gang and scatters(self.notes, self.team)
        return self._scattered

    def odds(self) -> Odds:
        """The belief that it acts on by day. A mafioso's is that of the card that he pretends to hold."""
        role = self.role
        if self.in_gang:
            role = self.claim if self.claim and self.notes.parts.cards[self.claim].of_town else FILLER
        return self._belief.odds(role, open_votes=self.open_votes)

    def true_odds(self) -> Odds:
        return self._inside.odds(self.role, self.team) if self.in_gang else self.odds()

    def guilt(self) -> list[float]:
        """By seat, the chance of being the town's enemy."""
        odds = self.odds()
        if odds is not self._guilt_from:
            self._guilt_from = odds
            self._guilt = [gang + loner for gang, loner in zip(odds.gang, odds.loner, strict=True)]
            self._enemies = sum([self._guilt[seat] for seat in self.notes.alive])
            self._doubtful = max(self._enemies / max(1, len(self.notes.alive)) / 2, 1e-9)
        return self._guilt

    def trusts(self, seat: Seat) -> bool:
        """Whether a player is less than half as likely as the average to be the town's enemy."""
        return self.guilt()[seat] < self._doubtful

    def rivalry(self, seat: Seat) -> float:
        """For a member of one of two gangs: the chance that a player is of the other."""
        rivals = self.in_gang and len(self.notes.parts.gangs) > 1 and seat not in self.team
        return self.true_odds().gang[seat] if rivals else 0.0

    def margin(self) -> float:
        """By how many the town outnumbers its enemies, as the table sees it."""
        self.guilt()
        return len(self.notes.alive) - 2 * self._enemies - 2 * (self.role in self.notes.parts.loners)

    def luck(self) -> list[float]:
        """Today's dice, one for each seat. Thinking twice must not roll them twice."""
        if self._day != self.notes.round:
            self._day = self.notes.round
            self._luck = [self.chance.random() for _ in range(self.notes.size + 1)]
        return self._luck

    def stances(self) -> dict[Seat, Seat]:
        """Whom each player is against today: by their vote or nomination, or else by their word."""
        table, accusing = self.table, self.notes.accusing
        if self.talking:
            return {**dict(table.picks), **accusing}
        if table.phase == "poll":
            return {**accusing, **dict(reversed(table.picks))}
        stances = {seat: target for seat, target in accusing.items() if target in table.candidates}
        stances.update(table.picks)
        return stances

    def in_danger(self) -> bool:
        """Whether the day is going against this seat."""
        table, notes, voting = self.table, self.notes, self.voting
        # A nomination is only a place on the ballot.
        targets = list((self.stances() if voting else notes.accusing).values())
        mine = targets.count(self.seat)
        enough = 2 if self.seat in notes.asked else min(3, len(notes.alive) // 2)
        on_trial = table.floor == self.seat and not self.talking
        on_trial |= table.phase == "confirm" and self.seat in table.candidates
        if not on_trial and (mine < max(2, enough) or mine < max(map(targets.count, targets))):
            return False
        if not (voting and self.in_gang):
            return True
        # A lie will be found out some day, so he waits to see whether the team's votes can save him.
        return 4 * len(targets) >= 3 * len(notes.alive) and not self._scapegoat(table.candidates, 0.0)

    def scores(self, options: Iterable[Seat]) -> dict[Seat, float]:
        """How much it wants each of these jailed: their guilt, and the support that there is for it."""
        others = [seat for seat in options if seat != self.seat]
        table, notes = self.table, self.notes
        asked = (table.step, table.picks, notes.version, len(notes.statements), self.open_votes, others)
        if asked != self._scored_for:
            self._scored_for, self._scores = asked, self._score(others)
        return self._scores

    def _score(self, others: list[Seat]) -> dict[Seat, float]:
        notes, guilt, luck = self.notes, self.guilt(), self.luck()
        hunch = HUNCH if notes.has_voted else FIRST_HUNCH
        scores = {seat: guilt[seat] + hunch * luck[seat] for seat in others}
        if (named := notes.accusing.get(self.seat, 0)) in scores:
            scores[named] += WORD_GIVEN
        voice = PULL / max(3, min(len(notes.alive) - 1, 9))
        for seat, target in self.stances().items():
            if seat != self.seat and target in scores:
                weight = (1 - guilt[seat]) * (PERSON_VOICE if seat in notes.people else 1)
                # No crowd talks it into jailing someone whom it has good cause to trust.
                scores[target] += voice * weight * min(1.0, guilt[target] / self._doubtful)
        if self.courts_jail:
            # Nothing draws suspicion like hounding a player whom the town trusts.
            scores = {seat: hunch * luck[seat] - guilt[seat] for seat in others}
        if notes.round == 1:
            for seat in notes.people.intersection(scores):
                scores[seat] -= COURTESY
        if self.in_gang:
            self._serve_the_team(scores)
        for ability in self.card.abilities:
            guest = self.visited.get((notes.round, ability.id), 0)
            if guest in scores and marks(ability, "alibi"):
                scores[guest] -= ALIBI
        return scores

    def _serve_the_team(self, scores: dict[Seat, float]) -> None:
        """Go with the town, against a teammate too, unless the team's votes can choose the verdict."""
        loyalty, wary = (BLOC_LOYALTY, 0.0) if self.closes_ranks else (LOYALTY, WARY)
        if self.voting and self.notes.rules.secret_ballot:
            loyalty = UNSEEN_LOYALTY
        team = self.team
        for seat in scores:
            scores[seat] += -loyalty if seat in team else RIVALRY * self.rivalry(seat)
        if self.voting and (victim := self._scapegoat(scores, wary)):
            scores[victim] += 2.0

    def _scapegoat(self, candidates: Iterable[Seat], wary: float) -> Seat:
        """Whom the gang's votes can jail if this share of the undecided goes against it; or 0."""
        team = [seat for seat in self.team if seat not in self.notes.outs]
        votes = {player.seat: player.votes for player in self.table.players}
        stances = self.stances().items()
        theirs = Counter([target for seat, target in stances if seat not in team for _ in range(votes[seat])])
        bloc = sum([votes[seat] for seat in team])
        ours = [target for seat, target in self.table.picks if seat in team]
        undecided = sum([votes[seat] for seat in self.notes.alive]) - bloc - theirs.total()
        first, second, *_ = *sorted(theirs.values(), reverse=True), 0, 0
        leads = {
            seat: theirs[seat] + bloc - (second if theirs[seat] == first else first) - wary * undecided
            for seat in candidates
            if seat not in team
        }
        # A tie spares a teammate, or gives him a second vote.
        least = 0 if any(theirs[seat] == first for seat in team) else 1
        spared, luck = self.witnesses(), self.luck()
        return max(
            (seat for seat, lead in leads.items() if lead >= least),
            key=lambda seat: (
                leads[seat] > 0,
                seat not in spared,
                theirs[seat],
                ours.count(seat),
                luck[seat],
            ),
            default=0,
        )

    def witnesses(self) -> set[Seat]:
        """For a mafioso: the players whose open card would show up a living teammate's story."""
        notes, team = self.notes, self.team
        if not notes.rules.reveal or self.last_push():
            return set()
        liars = [
            seat for seat in team if seat not in notes.outs and notes.claims.get(seat) in notes.parts.powers
        ]
        rivals = {rival for liar in liars for rival in notes.claimants(notes.claims[liar])}
        framed = {seat for liar in liars for seat, hit in notes.checks.get(liar, {}).items() if hit}
        return (rivals | framed).difference(team)

    def last_push(self) -> bool:
        """For a mafioso: whether a wrong verdict and a night would put the game out of the town's reach."""
        notes = self.notes
        parts, gang = notes.parts, sum(seat not in notes.outs for seat in self.team)
        # Where the game goes on at parity, the town's arbiter breaks the tie against a known liar.
        arbitrated = not parts.winner(2, 2, 0) and notes.rules.second_tie == "arbiter"
        # And a loner or the other gang may shoot the majority away.
        hunted = not parts.winner(2, 2, 1) and notes.about(parts.loners, notes.round + 1)
        hunted |= len(parts.gangs) > 1 and sum(map(self.rivalry, notes.alive)) > 0.5
        return len(notes.alive) - 2 * gang <= 2 - arbitrated - 2 * hunted
