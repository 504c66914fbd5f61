"""When a game ends, and who has won."""

from collections.abc import Sequence

from mafia.rules.game import Game
from mafia.rules.house import HouseRules
from mafia.rules.roles import TEAM, Role, Winner

IDLE_ROUNDS = 3


def winner_among(rules: HouseRules, town: int, mafia: int, maniac: int) -> Winner | None:
    """The result for these numbers of living players, or None while the game goes on."""
    others = town + mafia
    if not mafia and not maniac:
        return "town" if town else "draw"
    if maniac and (others == 0 or (others == 1 and rules.maniac_wins == "duel")):
        return "maniac"
    if maniac and mafia == 1 and not town:
        return "draw"
    if not mafia or (maniac and rules.mafia_wins != "parity"):
        return None
    won = not town if rules.mafia_wins == "wipeout" else mafia >= town
    return "mafia" if won else None


def winner_now(game: Game) -> Winner | None:
    roles = game.roles
    teams = [TEAM[roles[seat - 1]] for seat in game.alive]
    return winner_among(game.rules, teams.count("town"), teams.count("mafia"), teams.count("maniac"))


def stalled(game: Game) -> bool:
    """At the end of a day: whether nobody has gone out for too many rounds."""
    return game.round - (game.outs[-1].round if game.outs else 0) >= IDLE_ROUNDS


def starts_quietly(rules: HouseRules, roles: Sequence[Role]) -> bool:
    """Whether night 1 is quiet. It is also where a full one could end the game before anyone spoke."""
    if rules.first_night == "quiet":
        return True
    teams = [TEAM[role] for role in roles]
    town, mafia, maniac = teams.count("town"), teams.count("mafia"), teams.count("maniac")
    most_lost = 1 + maniac + (rules.mistress == "alibi" and Role.MISTRESS in roles)
    return any(winner_among(rules, max(0, town - lost), mafia, maniac) for lost in range(1, most_lost + 1))
