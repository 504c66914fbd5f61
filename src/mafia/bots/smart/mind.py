"""What a smart bot knows and believes, and how it sees the day going."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from mafia.bots.agent import is_talking
from mafia.bots.notes import Notes
from mafia.bots.smart.belief import Belief, Odds
from mafia.bots.smart.crowd import scatters
from mafia.bots.smart.split import spares_the_day
from mafia.bots.smart.styles import Style
from mafia.bots.wording import WORDINGS
from mafia.host.views.view import Me, Table
from mafia.rules import FILLER, Role, Seat

NEARLY_SURE = 0.8
"""The guilt at which a town card shoots, and a gang gives a teammate up."""


class Mind:
    table: Table
    me: Me

    def __init__(self, notes: Notes, seat: Seat, role: Role, style: Style, chance: Random) -> None:
        self.notes, self.seat, self.style, self.chance = notes, seat, style, chance
        self.card = notes.parts.cards[role]
        self.role = notes.parts.heirs.get(role, role) if seat in notes.turned else role
        """The card that the table would know it by: an heir's is the one that he was dealt."""
        self.in_gang = self.card.gang
        self._drawn_from = ""
        self.visited: dict[tuple[int, str], Seat] = {}
        """Its own night choices by round and ability, for as long as it has had the seat."""
        self._belief = Belief(notes, seat, chance, cover=self.in_gang)
        self._inside = Belief(notes, seat, chance)
        self._onlooker = Belief(notes, 0, chance, cover=True)
        self._day = self._ballots = -1
        self._guilt_from: Odds | None = None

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
        return self._belief.odds(role)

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

    def public_guilt(self) -> list[float]:
        """The same for an onlooker, who has no card."""
        odds = self._onlooker.odds(FILLER)
        return [gang + loner for gang, loner in zip(odds.gang, odds.loner, strict=True)]

    def trusts(self, seat: Seat) -> bool:
        """Whether a player is less than half as likely as the average to be the town's enemy."""
        return self.guilt()[seat] < self._doubtful

    def has_cause(self, seats: Iterable[Seat]) -> bool:
        """Whether one of these is far likelier than the average to be the town's enemy."""
        guilt = self.guilt()
        return any(guilt[seat] > 4.5 * self._doubtful for seat in seats)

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

    def opening(self) -> int | None:
        """The wording that it will begin with, while no bot has spoken today."""
        if self.notes.opener or not self.talking:
            return None
        last = next((said.wording for said in self.notes.statements[::-1] if said.kind == "suspect"), None)
        ways = [way for way in range(WORDINGS) if way != last]
        return ways[int(len(ways) * self.luck()[0])]

    def lot(self) -> list[float]:
        """Dice that fall alike for every bot. The first bot to speak throws them, so that no person can."""
        notes = self.notes
        if notes.opener:
            thrown = [(notes.opener.seat, notes.opener.wording)]
        elif (opening := self.opening()) is not None:
            thrown = [(self.seat, opening)]
        else:
            thrown = [(said.seat, said.target) for said in notes.today[:1]]
        seed = f"{self.table.code} {self.table.games} {notes.round} {thrown}"
        if seed != self._drawn_from:
            # Cubed, so that one name tends to stand well clear of the next.
            chance = Random(seed)
            self._drawn_from, self._lot = seed, [chance.random() ** 3 for _ in range(notes.size + 1)]
        return self._lot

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
        # The table will split a forced vote, which would otherwise be a way to flush out the powers.
        if spares_the_day(notes):
            return False
        # A nomination is only a place on the ballot.
        targets = list((self.stances() if voting else notes.accusing).values())
        mine = targets.count(self.seat)
        enough = 2 if self.seat in notes.asked else min(3, len(notes.alive) // 2)
        # With one speech a day, there is no later moment to answer.
        on_trial = table.floor == self.seat and (
            not self.talking or (notes.rules.in_turn and self.seat in table.candidates)
        )
        on_trial |= table.phase == "confirm" and self.seat in table.candidates
        if not on_trial and (mine < max(2, enough) or mine < max(map(targets.count, targets))):
            return False
        if not (voting and self.in_gang):
            return True
        # A lie will be found out some day, so he waits to see whether the team's votes can save him.
        return 4 * len(targets) >= 3 * len(notes.alive) and not self.scapegoat(table.candidates, False)

    def scapegoat(self, candidates: Iterable[Seat], wary: bool) -> Seat:
        """Whom the gang's votes can jail, or 0. `wary`: even if all the undecided go against it."""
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
