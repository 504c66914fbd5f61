"""One seat's notes on a game, taken from its view and feed alone."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from math import inf

from mafia.bots.parts import parts_of
from mafia.host.items import Ballot, Chat, Check, Item, Line, Plan, Statement, Turned
from mafia.host.views.view import Table
from mafia.rules import FILLER, TEAMS, Out, Pair, Role, Seat

MOST_MISLED = 0.7
"""However well a card hides, a check is taken to say something."""
TURNED_SINCE = 0.5
"""That a player who has joined a gang did so only after a check."""


def _accuses(said: Statement) -> bool:
    return said.kind == "suspect" or said.mafia


class Notes:
    """All of it is public but `found`, `sought`, `seen`, `clues`, `turned` and `plan`."""

    def __init__(self, table: Table) -> None:
        self.rules, self.deck, self.size = table.settings.rules, table.deck, len(table.players)
        self.parts = parts_of(self.rules, self.deck, table.settings.own)
        self.version = 0
        """Grows with every card, claim, report and finished vote."""
        self.claims: dict[Seat, Role] = {}
        self.claimed_on: dict[Seat, int] = {}
        self.cornered: set[Seat] = set()
        """Who claimed their card only after a check had named them."""
        self.pressed: set[Seat] = set()
        """Who claimed theirs with the day going against them, by a check or by the table's voices."""
        self.waverers: set[Seat] = set()
        """Who gave up a claim to a power, or reported two answers for one player."""
        self.overcounted: set[Seat] = set()
        """Who reported more checks than there had been nights, or a heal before the first."""
        self.checks: dict[Seat, dict[Seat, bool]] = {}
        """By who reported them: whether each player was called mafia."""
        self.checked_on: dict[Seat, int] = {}
        self.pointed: dict[Seat, Seat] = {}
        """Whom each informer suspected in the same breath as the claim."""
        self.heals: list[Statement] = []
        self.opinions: dict[tuple[Seat, Seat], Statement] = {}
        """The last suspicion or trust of each player towards each other."""
        self.led: dict[Seat, Seat] = {}
        """Who was the first to accuse each player, on the last day that anyone did."""
        self.votes: list[Ballot] = []
        self.first_nominees: list[Seat] = []
        """Of the first day, in order."""
        self.struck: set[Seat] = set()
        """Who was killed by day."""
        self.saved: list[Pair] = []
        """(round, seat), where the rules announce it."""
        self.muted: set[Pair] = set()
        """(round, seat) for each silence."""
        self.spoken: set[Seat] = set()
        self.statements: list[Statement] = []
        self.today: list[Statement] = []
        self.opener: Statement | None = None
        """Today's first statement by a bot."""
        self.accusing: dict[Seat, Seat] = {}
        """Whom each player last suspected today."""
        self.backing: dict[Seat, Seat] = {}
        """Whom each player last trusted today."""
        self.had_spoken: dict[Seat, set[Seat]] = {}
        """For each claimant, whose one speech of that day was over by then."""
        self.asked: dict[Seat, Seat] = {}
        """Who owes an answer about their card, and to whom."""
        self.found: dict[Seat, bool] = {}
        """The checks that this seat has made or overheard."""
        self.sought: dict[Seat, tuple[Role, ...]] = {}
        """This seat's own questions about cards: what a player may hold after a yes; none after a no."""
        self.seen: dict[Seat, Role] = {}
        """The cards that this seat has been told."""
        self.clues: list[Check] = []
        """Its answers about two players' sides, and about visitors."""
        self.turned: set[Seat] = set()
        """Whose change of card it has been told of."""
        self.plan: Seat = 1
        """Where its gang, if that shoots blind, has agreed to begin."""
        self.outs: dict[Seat, Out] = {}
        self.cards: dict[Seat, Role] = {}
        """The open cards, of the living too. An heir's is the one that he was dealt."""
        self._look(table)

    def _look(self, table: Table) -> None:
        self.round = table.round
        self.quiet_start = table.quiet_start
        before = len(self.outs), len(self.cards)
        self.outs = {p.seat: p.out for p in table.players if p.out}
        self.alive = [p.seat for p in table.players if not p.out]
        self.cards = {p.seat: p.card for p in table.players if p.card}
        self.version += before != (len(self.outs), len(self.cards))
        for role, heir in self.parts.heirs.items():
            holders = sorted((seat for seat, card in self.cards.items() if card == role), key=self._left_at)
            self.cards.update(dict.fromkeys(holders[1:], heir))
        self._holders = {card: seat for seat, card in self.cards.items()}
        self.people = {p.seat for p in table.players if p.kind != "bot"}
        self.silenced = [p.seat for p in table.players if p.silenced]

    def _left_at(self, seat: Seat) -> float:
        """The round in which a player went out, and a half more if it was by day."""
        out = self.outs.get(seat)
        return out.round + 0.5 * (out.fate != "killed") if out else inf

    def note(self, table: Table, news: Sequence[Item]) -> None:
        announced = False
        for item in news:
            if isinstance(item, Statement):
                self._statement(item)
            elif isinstance(item, Line):
                announced = True
                self._line(item)
            elif isinstance(item, Ballot):
                if item.kind in ("vote", "revote") and item.pairs and not self._is_split(item):
                    self.votes.append(item)
                    self.version += 1
                elif item.kind == "nominations" and item.round == 1:
                    self.first_nominees = list(dict.fromkeys(target for _, target in item.pairs))
            elif isinstance(item, Check):
                self._check(item)
            elif isinstance(item, Turned):
                self.turned.add(item.seat)
            elif isinstance(item, Plan):
                self.plan = item.seat
            elif isinstance(item, Chat) and item.channel == "all":
                self.spoken.add(item.seat)
        if announced:
            self._look(table)

    def _is_split(self, ballot: Ballot) -> bool:
        """A first day's tie by halves is arranged, and says nothing of whom anybody suspects."""
        counts = list(Counter(target for _, target in ballot.pairs).values())
        arranged = self.rules.few_nominees == "lone" and not self.nights(ballot.round)
        return arranged and counts == [len(ballot.pairs) / 2] * 2

    def _check(self, check: Check) -> None:
        if check.mafia is not None:
            self.found[check.seat] = check.mafia
        elif check.card:
            self.see(check.seat, check.card)
        elif check.other or check.visitors:
            self.clues += [check] * (check.answer is not None)
        elif check.tagged is not None and check.role and check.seat not in self.seen:
            self.sought[check.seat] = self.parts.sought_by(check.role) if check.tagged else ()
        self.version += check.answer is not None

    def see(self, seat: Seat, role: Role) -> None:
        if self.seen.get(seat) != role:
            self.seen[seat], self.sought[seat] = role, (role,)
            self.version += 1

    def _line(self, line: Line) -> None:
        match line.code:
            case "morning":
                self.today, self.accusing, self.backing, self.asked = [], {}, {}, {}
                self.opener = None
                self.version += 1
            case "saved":
                self.saved.append((line.round, line.seats[0]))
            case "silenced":
                self.muted.add((line.round, line.seats[0]))
            case "jailed" | "removed":
                self.version += 1
            case "struck":
                self.struck.add(line.seats[0])
            case "corrected":
                # The answers were about cards that the host has since put right.
                self.found, self.sought, self.seen, self.clues = {}, {}, {}, []
                self.version += 1

    def _statement(self, said: Statement) -> None:
        seat, target = said.seat, said.target
        if _accuses(said) and not any(_accuses(s) and s.target == target for s in self.today):
            self.led[target] = seat
        if said.kind == "suspect" and self.claims.get(seat) in self.parts.informers:
            self._point(said)
        self.statements.append(said)
        self.today.append(said)
        self.spoken.add(seat)
        if self.opener is None and seat not in self.people:
            self.opener = said
        match said.kind:
            case "suspect":
                self._accuse(seat, target)
                self.opinions[seat, target] = said
            case "trust":
                self.backing[seat] = target
                self.opinions[seat, target] = said
                if self.accusing.get(seat) == target:
                    del self.accusing[seat]
            case "ask":
                self.asked[target] = seat
            case "claim":
                self._claim(said, said.role or FILLER)
            case "heal":
                self._imply(said, self.parts.healers)
                self.heals.append(said)
                if not self.nights(said.round):
                    self.overcounted.add(seat)
            case "check":
                self._imply(said, self.parts.detectives)
                reported = self.checks.setdefault(seat, {})
                if reported.get(target, said.mafia) != said.mafia and not (
                    self.parts.disguises or self.parts.recruits
                ):
                    self.waverers.add(seat)
                reported[target] = said.mafia
                self.checked_on[seat] = said.round
                if len(reported) > self.nights(said.round):
                    self.overcounted.add(seat)
                if said.mafia:
                    self._accuse(seat, target)

    def _accuse(self, seat: Seat, target: Seat) -> None:
        self.accusing[seat] = target
        if self.backing.get(seat) == target:
            del self.backing[seat]

    def _point(self, said: Statement) -> None:
        last = next((one for one in reversed(self.today) if one.seat == said.seat), None)
        if last and last.kind == "claim":
            self.pointed[said.seat] = said.target
            self.version += 1

    def _imply(self, said: Statement, cards: tuple[Role, ...]) -> None:
        """A report is a claim to a card that could make it."""
        if cards:
            before = self.claims.get(said.seat)
            self._claim(said, before if before in cards else cards[0])

    def _claim(self, said: Statement, role: Role) -> None:
        before = self.claims.get(said.seat)
        self.asked.pop(said.seat, None)
        heir, holder = self.parts.heirs.get(role), self.shown(role)
        if heir and holder != said.seat and self._left_at(holder) <= said.round:
            role = heir
        if before != role:
            # To hide behind a plain card for a while is common, and held against nobody.
            if before in self.parts.powers:
                self.waverers.add(said.seat)
            if self.named(said.seat):
                self.cornered.add(said.seat)
            if self.named(said.seat) or list(self.accusing.values()).count(said.seat) > 1:
                self.pressed.add(said.seat)
            self.had_spoken[said.seat] = {one.seat for one in self.today if self.rules.in_turn}
            # Claimants stand in the order of their latest claims.
            self.claims.pop(said.seat, None)
            self.claims[said.seat] = role
            self.claimed_on[said.seat] = said.round
        # A claim to the plain card changes too little to think again.
        self.version += role is not FILLER or before in self.parts.powers

    def nights(self, round: int) -> int:
        """How many nights of action there have been by that day."""
        return round - self.quiet_start

    def claimants(self, role: Role) -> list[Seat]:
        return [seat for seat, claim in self.claims.items() if claim == role]

    def named(self, seat: Seat) -> bool:
        """Whether anyone has reported this player as mafia."""
        return any(reported.get(seat) for reported in self.checks.values())

    def forestalled(self, seat: Seat) -> Seat:
        """Whose claim to the same card this player let stand for a day when they could speak, or 0."""
        day = self.claimed_on[seat]
        for rival in self.claimants(self.claims[seat]):
            since = self.claimed_on[rival] + (seat in self.had_spoken[rival])
            if any((round, seat) not in self.muted for round in range(since, day)):
                return rival
        return 0

    def could_object(self, seat: Seat, claimant: Seat) -> bool:
        """Whether the real holder, in this seat, would have had a word by now. A last word is one."""
        if out := self.outs.get(seat):
            return self.rules.last_words == "all" or (self.rules.last_words, out.fate) == ("jailed", "jailed")
        too_late = self.claimed_on[claimant] == self.round and seat in self.had_spoken[claimant]
        return seat not in self.silenced and not too_late

    def vouched_by(self, seat: Seat) -> set[Seat]:
        """Whom a player has trusted since the last news, or cleared by a check that leaves no doubt."""
        doubts = self.parts.deceives or any(map(self.hidden, self.parts.loners))
        cleared = {target for target, hit in self.checks.get(seat, {}).items() if not hit and not doubts}
        since_news = takewhile(
            lambda said: said.kind != "check" and said.role in (None, FILLER), self.today[::-1]
        )
        return cleared | {said.target for said in since_news if (said.seat, said.kind) == (seat, "trust")}

    def victims_votes(self) -> list[Seat]:
        """Whom each of the nights' victims had voted against the day before."""
        days = {ballot.round: ballot.pairs for ballot in reversed(self.votes)}
        return [
            target for day, pairs in days.items() for voter, target in pairs if self._fell(voter, day + 1)
        ]

    def _fell(self, seat: Seat, night: int) -> bool:
        return self.outs.get(seat) == Out(seat, "killed", night) and seat not in self.struck

    def shown(self, role: Role) -> Seat:
        """Who was shown to hold a single card, or 0."""
        return self._holders.get(role, 0)

    def shown_gang(self, seat: Seat) -> bool:
        return seat in self.cards and self.parts.cards[self.cards[seat]].gang

    def hidden(self, role: Role) -> int:
        """How many of a card have not been shown."""
        return max(0, self.deck.get(role, 0) - list(self.cards.values()).count(role))

    def known_recruits(self) -> int:
        """How many more of the gangs' cards have been shown than were dealt."""
        shown = Counter(card for card in self.cards.values() if self.parts.cards[card].gang)
        return (shown - Counter(self.deck)).total()

    def about(self, roles: tuple[Role, ...], round: int) -> bool:
        """Whether, for all that is public, one of these cards was in play on that night."""
        lately = (card for seat, card in self.cards.items() if self._left_at(seat) >= round)
        return any(map(self.hidden, roles)) or any(card in roles for card in lately)

    def misled(self, seat: Seat, hit: bool, known: Role | None = None) -> float:
        """The chance that a real check gives this answer about a player of whom it is false."""
        parts = self.parts
        if not parts.deceives:
            return 0.0
        wronged = [parts.cards[role] for role in self.deck if parts.cards[role].gang != hit]
        # To own up to a false look is an excuse only before the check.
        claim = self.claims.get(seat)
        excuse = claim if claim and parts.cards[claim].looks and seat not in self.cornered else None
        if known := known or self.cards.get(seat) or excuse:
            pool = [parts.cards[known]]
        else:
            pool = [card for card in wronged for _ in range(self.hidden(card.id))]
        looks = sum(TEAMS[card.looks or card.team].gang == hit != card.gang for card in pool) / max(
            1, len(pool)
        )
        late = 0 if hit else TURNED_SINCE * sum(map(self.hidden, parts.recruits))
        fooled = (parts.disguises[hit] + late) / sum(self.deck[card.id] for card in wronged)
        return min(MOST_MISLED, looks + fooled)

    def disproved(self, seat: Seat) -> Seat:
        """A player whose card showed one of this seat's reported checks to be false, or 0."""
        for target, hit in self.checks.get(seat, {}).items():
            if target in self.cards and self.shown_gang(target) != hit and not self.misled(target, hit):
                return target
        return 0

    def killed_on(self, round: int) -> list[Seat]:
        """That night's victims."""
        outs = (out for out in self.outs.values() if out.round == round and out.seat not in self.struck)
        return [out.seat for out in outs if out.fate == "killed"]
