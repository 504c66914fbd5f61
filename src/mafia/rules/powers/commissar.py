"""The commissar learns whether a player is mafia."""

from mafia.rules.game import Game
from mafia.rules.powers.power import Outcome, Power
from mafia.rules.roles import Pair, Role, Seat


def looks_like_mafia(game: Game, seat: Seat) -> bool:
    return game.team(seat) == "mafia"


class Commissar(Power):
    roles = (Role.COMMISSAR,)

    def act(self, game: Game, picks: list[Pair], night: Outcome) -> None:
        for _, target in picks:
            night.check = looks_like_mafia(game, target)
