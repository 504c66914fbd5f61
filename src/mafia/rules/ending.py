"""When a game ends, and who has won: by the endings in `content`."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from msgspec import Struct, convert

from mafia import content
from mafia.rules import events as ev
from mafia.rules.cards import Card
from mafia.rules.effects import Attack, Mark
from mafia.rules.game import Game
from mafia.rules.house import HouseRules
from mafia.rules.roles import TEAMS, TOWN, Team, Winner

IDLE_ROUNDS = 3
_NOBODY = dict.fromkeys(TEAMS, 0)


class Ending(Struct, frozen=True, forbid_unknown_fields=True):
    winner: Winner
    alive: tuple[Team, ...] = ()
    gone: tuple[Team, ...] = ()
    left: int | None = None
    matches: Team | None = None
    house: dict[str, str | bool] = {}

    def holds(self, rules: HouseRules, heads: Counter[Team]) -> bool:
        return (
            all(getattr(rules, key) == value for key, value in self.house.items())
            and all(heads[team] for team in self.alive)
            and not any(heads[team] for team in self.gone)
            and (self.left is None or heads.total() <= self.left)
            and (self.matches is None or heads[self.winner] >= heads[self.matches])
        )


ENDINGS = convert(content.read("endings")["endings"], tuple[Ending, ...])


@lru_cache(maxsize=16384)
def winner_among(rules: HouseRules, *heads: int) -> Winner | None:
    """The result for these numbers of living players, in the order of `TEAMS`. None: the game goes on."""
    counted = Counter(dict(zip(TEAMS, heads, strict=True)))
    return next((ending.winner for ending in ENDINGS if ending.holds(rules, counted)), None)


def _winner(rules: HouseRules, teams: list[Team]) -> Winner | None:
    return winner_among(rules, *map(teams.count, TEAMS))


def winner_now(game: Game) -> Winner | None:
    hands, heads = game.hands, _NOBODY.copy()
    for seat in game.alive:
        heads[hands[seat - 1].team] += 1
    return winner_among(game.rules, *heads.values())


def stalled(game: Game, by: str) -> bool:
    """Whether nobody has gone out for too many `rounds`, at the end of a day, or `nights`, at dawn."""
    if game.rules.stalemate != by:
        return False
    since = game.outs[-1].round if game.outs else 0
    if by == "nights":
        early = {event.seat for event in game.history if isinstance(event, ev.Removed) and event.evening}
        since = max([game.quiet_start, *(out.round - (out.seat in early) for out in game.outs)])
    return game.round - since >= IDLE_ROUNDS


def _own_victims(card: Card) -> int:
    victims = [
        one.targets
        for one in card.abilities
        if one.first_night
        and not one.of_gang
        and (type(one.effect) is Attack or (type(one.effect) is Mark and "bond" in one.effect.marks))
    ]
    return max(victims, default=0) if card.either else sum(victims)


def starts_quietly(rules: HouseRules, cards: Sequence[Card]) -> bool:
    """Whether night 1 is quiet. It is also where a full one could end the game before anyone spoke."""
    if rules.first_night == "quiet":
        return True
    most_lost = max(1, len({card.team for card in cards if card.gang})) + sum(map(_own_victims, cards))
    others = [card.team for card in cards if card.team != TOWN]
    town = len(cards) - len(others)
    return any(_winner(rules, others + [TOWN] * (town - lost)) for lost in range(1, most_lost + 1))


def falls_quietly(game: Game) -> bool:
    """Whether night 1 is quiet for those whom the deal has left.

    The answer must not tell a closed card, so then it is yes if it would be whichever cards had gone.
    """
    if game.rules.reveal:
        return starts_quietly(game.rules, [game.card(seat) for seat in game.alive])
    # One card stands for all that are alike here, or a large deck would have too many subsets.
    alike: dict[tuple[Team, int], Card] = {}
    deck = Counter(
        alike.setdefault((card.team, _own_victims(card)), card) for card in map(game.first_card, game.seats)
    )
    counts = product(*(range(count + 1) for count in deck.values()))
    tables = (Counter(dict(zip(deck, kept, strict=True))) for kept in counts if sum(kept) == len(game.alive))
    return any(
        starts_quietly(game.rules, cards)
        for cards in (list(table.elements()) for table in tables)
        if not _winner(game.rules, [card.team for card in cards])
    )
