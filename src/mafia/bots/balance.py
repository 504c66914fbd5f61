"""How fair a deck is, and which decks close to it are fairer."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from mafia.bots.chance import chance
from mafia.bots.parts import parts_of
from mafia.bots.simulation import Setup, Spread, simulate
from mafia.bots.smart import Smart
from mafia.rules import CLASSIC, TEAMS, TOWN, Card, Deck, HouseRules, Role, Winner, fill_deck, refuse_deck

FAIR_GAP = 0.25
"""A deck is fair when the town's and the strongest gang's shares of the wins are no further apart."""
MOST_CHANGES = 3
"""How far to search by self-play, where each deck costs seconds."""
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
    chance: dict[Winner, float]
    bots: SelfPlay | None

    @property
    def shares(self) -> dict[Winner, float]:
        """By self-play, where there was any."""
        return self.bots.shares if self.bots else self.chance

    @property
    def strongest_gang(self) -> Winner:
        shares = self.shares
        return max((side for side in shares if side in TEAMS and TEAMS[side].gang), key=shares.__getitem__)

    @property
    def lean(self) -> float:
        """The town's lead over the strongest gang."""
        return self.shares[TOWN] - self.shares[self.strongest_gang]

    @property
    def is_fair(self) -> bool:
        return abs(self.lean) <= FAIR_GAP

    @property
    def doubt(self) -> float:
        """About one standard error of `lean`."""
        return self.bots.games**-0.5 if self.bots else 1e-9


class Advice(Rating, frozen=True):
    fair: bool
    fairer: tuple[Rating, ...]
    """The best first: the nearest deck that is fair, or else the fairest."""


class BalanceQuery(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/balance`."""

    rules: HouseRules
    deck: dict[Role, int]
    own: tuple[Card, ...] = ()
    """The table's own cards."""


class BalanceAnswer(Struct, frozen=True):
    chance: dict[Winner, float]
    advice: Advice | None
    pending: bool
    """The bots are still playing, and `advice` may grow: ask again in a second or two, or they stop."""
    cut_short: bool = False
    """The bots ran out of time or failed, so there may be fairer decks than `advice` names."""


def rate(
    rules: HouseRules, deck: Deck, games: int, seed: int, spread: Spread = map, own: tuple[Card, ...] = ()
) -> Rating:
    cards, bots = fill_deck(deck, sum(deck.values())), None
    if games:
        tally = simulate(Setup(rules, cards, dict.fromkeys(TEAMS, Smart), own), games, seed, spread)
        shares = {side: wins / games for side, wins in tally.wins.items()}
        intervals = {side: tally.interval(side) for side in shares}
        bots = SelfPlay(games, tally.wins, shares, intervals, tally.personal_wins)
    return Rating(cards, chance(rules, cards, own), bots)


def _neighbours(deck: Deck, help_town: bool, own: tuple[Card, ...]) -> Iterator[dict[Role, int]]:
    """The legal decks with one card swapped for the plain one, or back, in one side's favour."""
    step = 1 if help_town else -1
    # No house rule changes a card's part.
    parts, players = parts_of(CLASSIC.rules, deck, own), sum(deck.values())
    # Of two gangs, the larger loses a member and the smaller gains one.
    gang = max(parts.gangs, key=lambda team: step * parts.gangs[team])
    gunman = TEAMS[gang].card
    if help_town and not deck.get(gunman):
        gunman = next(role for role in deck if parts.cards[role].team == gang)
    helpers = (*parts.detectives[:1], *parts.healers[:1])
    for role, more in ((gunman, -step), *((helper, step) for helper in helpers)):
        changed = fill_deck({**deck, role: deck.get(role, 0) + more}, players)
        if sum(changed.values()) == players and not refuse_deck(changed, own):
            yield changed


def _advice(given: Rating, fairer: list[tuple[int, Rating]]) -> Advice:
    def rank(suggestion: tuple[int, Rating]) -> tuple[bool, int, int, float]:
        changes, other = suggestion
        if not other.is_fair:
            return True, 0, 0, abs(other.lean)
        # Of two fair decks, the one with more roles is more fun.
        return False, changes, -len(other.deck), abs(other.lean)

    chosen = tuple(other for _, other in sorted(fairer, key=rank)[:MOST_SUGGESTIONS])
    return Advice(given.deck, given.chance, given.bots, given.is_fair, chosen)


def advise(deck: Deck, rate_deck: Callable[[Deck], Rating], own: tuple[Card, ...] = ()) -> Iterator[Advice]:
    """Rate a deck, then walk one card at a time towards an even game. Each advice replaces the last."""
    best = given = rate_deck(deck)
    fairer: list[tuple[int, Rating]] = []
    yield _advice(given, fairer)
    for changes in range(1, (MOST_CHANGES if given.bots else sum(deck.values())) + 1):
        if best.is_fair or best.lean * given.lean < 0:
            return
        near = [rate_deck(other) for other in _neighbours(best.deck, given.lean < 0, own)]
        if not given.bots:
            # Chance is blind to the town's powers, so adding one only seems to change nothing.
            near = [other for other in near if other.chance != best.chance]
        if not near:
            return
        fairer += [(changes, other) for other in near if abs(other.lean) < abs(given.lean) - given.doubt]
        # Of equally hopeless decks the first is best: it has one gun fewer or more.
        best = min(near, key=lambda other: (not other.is_fair, round(abs(other.lean) / given.doubt)))
        yield _advice(given, fairer)
