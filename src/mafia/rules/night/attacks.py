"""What comes of a night's attacks."""

from collections.abc import Sequence

from mafia.rules.effects import Attack, Guard
from mafia.rules.game import Game
from mafia.rules.night.uses import Use
from mafia.rules.roles import Role, Seat

Blows = dict[Seat, list[Use]]


def struck(game: Game, made: Sequence[Use]) -> tuple[Blows, set[Seat]]:
    """Who is hit and by what, after healing and guarding; and all who were attacked, guards too."""
    attacks: Blows = {}
    guards = []
    for use in made:
        if type(effect := use[2].effect) is Attack:
            attacks.setdefault(use[1], []).append(use)
        elif type(effect) is Guard:
            guards.append((use[0], use[1], effect))

    def is_enough(heal: Guard, by: list[Use]) -> bool:
        if heal.stops == "gang":
            return all(game.hands[actor - 1].gang for actor, _, _ in by)
        return heal.stops == "any" or len(by) == 1

    def is_hit(seat: Seat, by: list[Use]) -> bool:
        for _, client, guard in guards:
            if client == seat and guard.how == "heal" and is_enough(guard, by):
                return False
        return game.hands[seat - 1].survives != "always"

    met = attacks
    if shields := {client: actor for actor, client, guard in reversed(guards) if guard.how == "take"}:
        met = {}
        for seat, by in attacks.items():
            met.setdefault(shields.get(seat, seat) if is_hit(seat, by) else seat, []).extend(by)
    return {seat: by for seat, by in met.items() if is_hit(seat, by)}, {*attacks, *met}


def turned(game: Game, seat: Seat, by: Sequence[Use]) -> Role | None:
    """The card that a player takes instead of dying."""
    card, (shooter, _, blow) = game.hands[seat - 1], by[0]
    if card.turns and len(by) == 1 and blow.of_gang:
        gang = game.team(shooter)
        return next((one.id for one in game.after(card) if (one.id, one.team) == (card.turns, gang)), None)
    return None
