"""The mafia votes for a victim, and the gangster has the last say."""

from mafia.rules.game import Game
from mafia.rules.powers.power import Outcome, Power
from mafia.rules.refusal import Refusal
from mafia.rules.roles import Pair, Role, Seat


def victim(game: Game, picks: list[Pair]) -> Seat | None:
    counts: dict[Seat, int] = {}
    for member, target in picks:
        if game.roles[member - 1] is Role.GANGSTER:
            return target
        counts[target] = counts.get(target, 0) + 1
    most = max(counts.values(), default=0)
    leaders = [target for target, count in counts.items() if count == most]
    return leaders[0] if len(leaders) == 1 else None


class Mafia(Power):
    roles = (Role.MAFIA, Role.GANGSTER)

    def refuse(self, game: Game, actor: Seat, target: Seat) -> Refusal | None:
        return None

    def act(self, game: Game, picks: list[Pair], night: Outcome) -> None:
        if seat := victim(game, picks):
            night.attack(seat, "mafia")
