"""How fair a deck is, and which decks close to it are fairer."""

from collections.abc import Callable, Iterator
from itertools import islice, product
from typing import NamedTuple

from msgspec import Struct

from mafia.bots.abilities import attacks
from mafia.bots.chance import chance
from mafia.bots.estimate import PLAY, Doubt, doubts, estimate, rough_cards
from mafia.rules import (
    TEAMS,
    TOWN,
    Ability,
    Card,
    Deck,
    HouseRules,
    Level,
    Role,
    Winner,
    fill_deck,
    library,
    refuse_deck,
)

FAIR_GAP = 0.25
"""A deck is fair when neither the town nor the strongest gang leads the other by more: five wins to three."""
WORTH_A_CHANGE = 0.1
"""By how much an unfair deck must narrow that gap to be suggested."""
MOST_SUGGESTIONS = 3


class SelfPlay(Struct, frozen=True):
    games: int
    wins: dict[Winner, int]
    shares: dict[Winner, float]
    intervals: dict[Winner, tuple[float, float]]
    """95%."""
    personal_wins: dict[Role, int] = {}
    """For each card that can win by itself: the games in which a holder did."""


class Rating(Struct, frozen=True):
    deck: dict[Role, int]
    estimate: dict[Winner, float]
    chance: dict[Winner, float]
    """In blind play."""
    bots: SelfPlay | None
    """Only the command line has them play."""


class Advice(Rating, frozen=True):
    level: Level
    fair: bool
    favours: Winner | None
    """None for a fair deck."""
    fairer: tuple[Rating, ...]
    """The best first: the nearest deck that is fair, or else the fairest."""
    rough: tuple[Role, ...]
    """The cards whose worth is a rule of thumb."""
    doubts: tuple[Doubt, ...]


class BalanceQuery(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/balance`."""

    rules: HouseRules
    deck: dict[Role, int]
    own: tuple[Card, ...] = ()
    """The table's own cards."""
    level: Level = "novice"


class BalanceAnswer(Struct, frozen=True):
    chance: dict[Winner, float]
    advice: Advice
    pending: bool = False
    """Never true, nor is `cut_short`: the first answer is the whole one."""
    cut_short: bool = False


class Tried(NamedTuple):
    deck: dict[Role, int]
    shares: dict[Winner, float]

    @property
    def rival(self) -> Winner:
        """The strongest gang."""
        gangs = (side for side in self.shares if side in TEAMS and TEAMS[side].gang)
        return max(gangs, key=self.shares.__getitem__)

    @property
    def lean(self) -> float:
        """The town's lead over it, among the games that one of the two wins."""
        town, rival = self.shares[TOWN], self.shares[self.rival]
        return (town - rival) / (town + rival or 1)

    @property
    def fair(self) -> bool:
        return abs(self.lean) <= FAIR_GAP


class _Search:
    """It swaps the town's plain card for others, or back, so the table keeps its size."""

    def __init__(self, query: BalanceQuery) -> None:
        self._query, self._cards = query, library(query.rules, query.own)
        self.given = self._tried(fill_deck(query.deck, sum(query.deck.values())))

    def _tried(self, deck: dict[Role, int]) -> Tried:
        query = self._query
        return Tried(deck, estimate(query.rules, deck, PLAY[query.level], query.own))

    def _changed(self, deck: Deck, counts: Deck) -> Tried | None:
        players = sum(deck.values())
        changed = fill_deck({**deck, **counts}, players)
        legal = sum(changed.values()) == players and not refuse_deck(changed, self._query.own)
        return self._tried(changed) if legal else None

    def _helper(self, fits: Callable[[Ability], bool]) -> list[Deck]:
        """As the deck has such a town card, and with one fewer, or with one where it has none."""
        able = [role for role, card in self._cards.items() if card.of_town and any(map(fits, card.abilities))]
        dealt = [{role: self.given.deck[role] - 1} for role in able if role in self.given.deck]
        return [{}, *(dealt or [{role: 1} for role in able])[:1]]

    def _disarmed(self) -> list[Deck]:
        """As the deck is, and with a gang's plain card for one that has a gun of its own."""
        deck, swaps = self.given.deck, []
        for card in map(self._cards.__getitem__, deck):
            if card.gang and any(attacks(one) and not one.of_gang for one in card.abilities):
                plain = TEAMS[card.team].card
                swaps.append({card.id: deck[card.id] - 1, plain: deck.get(plain, 0) + 1})
        return [{}, *swaps[:1]]

    def _regunned(self, tried: Tried, more: int) -> Tried | None:
        """Of two gangs, the larger loses a member and the smaller gains one."""
        members = [role for role in tried.deck if self._cards[role].gang]
        sizes = {self._cards[role].team: 0 for role in members}
        for role in members:
            sizes[self._cards[role].team] += tried.deck[role]
        gang = min(sizes, key=lambda team: more * sizes[team])
        role = TEAMS[gang].card
        if more < 0 and role not in tried.deck:
            theirs = (role for role in members if self._cards[role].team == gang)
            role = min(theirs, key=lambda role: self._cards[role].unique)
        return self._changed(tried.deck, {role: tried.deck.get(role, 0) + more})

    def nearby(self) -> Iterator[Tried]:
        """With and without a detective, a healer and a gun, the gangs grow or shrink until it is even."""
        detectives, healers = self._helper(lambda one: one.checks), self._helper(lambda one: one.heals)
        helpers = product(detectives, healers, self._disarmed())
        gangs = {self._cards[role].team for role in self.given.deck if self._cards[role].gang}
        # Between two gangs a helper changes little, and each deck takes long to sum.
        for detective, healer, gun in islice(helpers, 1 if len(gangs) > 1 else None):
            tried = self._changed(self.given.deck, {**detective, **healer, **gun})
            more = 1 if tried and tried.lean > 0 else -1
            while tried:
                yield tried
                tried = None if more * tried.lean <= FAIR_GAP else self._regunned(tried, more)

    def _rank(self, tried: Tried) -> tuple[bool, int, int, float]:
        if not tried.fair:
            return True, 0, 0, abs(tried.lean)
        was, deck = self.given.deck, tried.deck
        changes = sum(
            abs(deck.get(role, 0) - was.get(role, 0)) for role in {*deck, *was} - {TEAMS[TOWN].card}
        )
        # Of two fair decks, the one with more roles is more fun.
        return False, changes, -len(deck), abs(tried.lean)

    def fairer(self) -> list[Tried]:
        if self.given.fair:
            return []
        enough = abs(self.given.lean) - WORTH_A_CHANGE
        better = (tried for tried in self.nearby() if tried.fair or abs(tried.lean) <= enough)
        distinct = {tuple(tried.deck.items()): tried for tried in better}
        return sorted(distinct.values(), key=self._rank)[:MOST_SUGGESTIONS]


def advise(query: BalanceQuery) -> Advice:
    """For a legal deck, with own cards from `own_cards`. The same query always gets the same advice."""
    search, rules, own = _Search(query), query.rules, query.own
    given = search.given
    return Advice(
        given.deck,
        given.shares,
        chance(rules, given.deck, own),
        None,
        query.level,
        given.fair,
        None if given.fair else TOWN if given.lean > 0 else given.rival,
        tuple(Rating(deck, shares, chance(rules, deck, own), None) for deck, shares in search.fairer()),
        rough_cards(rules, given.deck, own),
        doubts(rules, given.deck),
    )
