"""The estimate for a deck, and for any moment of a game."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from mafia.bots.estimate.course import AT_TOWN, RESULTS, Course, Play, Shares, blend
from mafia.bots.estimate.powers import powers_of, recruits
from mafia.bots.simulation import sides_of
from mafia.rules import TEAMS, TOWN, Card, Deck, Game, HouseRules, Out, Role, Winner, cards_in, fill_deck
from mafia.rules.ending import starts_quietly, winner_now

Cards = tuple[tuple[Role, int], ...]

_course = lru_cache(maxsize=4)(Course)


def roughly(share: float) -> str:
    """No finer than the model knows it. The lobby's bar rounds alike."""
    near = 5 * int(20 * share + 0.5)
    return "<5%" if near == 0 else ">95%" if near == 100 else f"≈{near}%"


def _shares(
    rules: HouseRules,
    table: Sequence[Card],
    cards: Sequence[Card],
    play: Play,
    moment: tuple[bool, bool, bool],
) -> Shares:
    course, teams = _course(rules, powers_of(table), play), [card.team for card in table]
    gang, joining = recruits(table, cards)

    def with_recruits(joined: int) -> Shares:
        heads = (teams.count(team) + joined * ((team == gang) - (team == TOWN)) for team in TEAMS)
        return course.shares(tuple(heads), *moment)

    whole, part = int(joining), joining % 1
    if not part:
        return with_recruits(whole)
    return blend((1 - part, part), (with_recruits(whole), with_recruits(whole + 1)))


@lru_cache(maxsize=2048)
def _at_the_deal(rules: HouseRules, deck: Cards, own: tuple[Card, ...], play: Play) -> Shares:
    cards = {card.id: card for card in cards_in(rules, dict(deck), own)}
    table = [cards[role] for role, count in deck for _ in range(count)]
    return _shares(rules, table, tuple(cards.values()), play, (True, True, starts_quietly(rules, table)))


def _milder(deck: Deck) -> Iterator[Cards]:
    """The deck itself first, then with the gangs' plain cards swapped for the town's, or the first's gone."""
    plain = [team.card for team in TEAMS.values() if team.gang]
    most, *rivals = (deck.get(role, 0) for role in plain)
    for gone in range(most + 1):
        for counts in product(*(range(count, -1, -1) for count in (most - gone, *rivals))):
            fewer = {**deck, **dict(zip(plain, counts, strict=True))}
            yield tuple(fill_deck(fewer, sum(deck.values()) - gone).items())


def _unrivalled(deck: Deck, cards: Sequence[Card]) -> Iterator[Cards]:
    """Of two gangs, the second by itself, since the first's member with a power may be its only one."""
    first = next(name for name, team in TEAMS.items() if team.gang)
    theirs = [card.id for card in cards if card.gang and card.team == first and deck.get(card.id)]
    if any(card.gang and card.team != first and deck.get(card.id) for card in cards):
        for gone in range(sum(deck[role] for role in theirs) + 1):
            yield from _milder(fill_deck({**deck, **dict.fromkeys(theirs, 0)}, sum(deck.values()) - gone))


def _by_side(shares: Shares, cards: Sequence[Card]) -> dict[Winner, float]:
    return {side: shares[RESULTS.index(side)] for side in sides_of(cards)}


def estimate(rules: HouseRules, deck: Deck, play: Play, own: tuple[Card, ...] = ()) -> dict[Winner, float]:
    """For a legal deck. The town never gets more than it would with fewer of a gang's plain cards.

    By the sums alone it could, where one more makes the first night quiet, shoots at a third side or
    evens the table's numbers.
    """
    cards = cards_in(rules, (role for role in deck if deck[role]), own)
    shares, *milder = (
        _at_the_deal(rules, one, own, play) for one in (*_milder(deck), *_unrivalled(deck, cards))
    )
    town = min(other[AT_TOWN] for other in (shares, *milder))
    if town < shares[AT_TOWN]:
        rest = (1 - town) / (1 - shares[AT_TOWN])
        shares = tuple(town if at == AT_TOWN else share * rest for at, share in enumerate(shares))
    return _by_side(shares, cards)


def estimate_from(game: Game, play: Play) -> dict[Winner, float]:
    """It goes by the living players' cards, and not by what any of them has learnt."""
    if decided := game.winner or winner_now(game):
        return {**dict.fromkeys(sides_of(game.cards), 0.0), decided: 1.0}
    day_is_done = bool(game.blasts) and Out(game.blasts[0], "jailed", game.round) in game.outs
    moment = day_is_done or game.phase == "night", game.round == 1 and not day_is_done, game.quiet_start
    table = sorted(map(game.card, game.alive), key=lambda card: card.id)
    return _by_side(_shares(game.rules, table, game.cards, play, moment), game.cards)
