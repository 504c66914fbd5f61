"""The maniac attacks alone."""

from mafia.rules.game import Game
from mafia.rules.powers.power import Outcome, Power
from mafia.rules.roles import Pair, Role


class Maniac(Power):
    roles = (Role.MANIAC,)

    def has_turn(self, game: Game) -> bool:
        return not game.rules.alternate_nights or game.round % 2 == 1

    def act(self, game: Game, picks: list[Pair], night: Outcome) -> None:
        for _, target in picks:
            night.attack(target, "maniac")
