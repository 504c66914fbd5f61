"""A deck as `smart` bots play it: the only measured figure about one."""

from mafia.bots.balance import SelfPlay
from mafia.bots.simulation import Setup, Spread, simulate
from mafia.bots.smart import Smart
from mafia.rules import TEAMS, Card, Deck, HouseRules


def self_play(
    rules: HouseRules, deck: Deck, games: int, seed: int, spread: Spread = map, own: tuple[Card, ...] = ()
) -> SelfPlay:
    tally = simulate(Setup(rules, dict(deck), dict.fromkeys(TEAMS, Smart), own), games, seed, spread)
    shares = {side: wins / games for side, wins in tally.wins.items()}
    return SelfPlay(
        games, tally.wins, shares, {side: tally.interval(side) for side in shares}, tally.personal_wins
    )
