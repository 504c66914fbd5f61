"""Which of a night's choices take effect: blocks, and each gang's victim."""

from collections.abc import Iterable, Sequence

from mafia.rules.cards import Ability
from mafia.rules.effects import Block
from mafia.rules.game import Game
from mafia.rules.moves import Action
from mafia.rules.night.limits import actions_of
from mafia.rules.roles import Pair, Seat

Use = tuple[Seat, Seat, Ability]
"""An action, with its ability looked up."""


def uses_of(game: Game, actions: Iterable[Action]) -> list[Use]:
    hands, size = game.hands, len(game.hands)
    return [(a, seat, one) for a, seat, id in actions if 0 < a <= size and (one := hands[a - 1].ability(id))]


def _blocked(uses: Sequence[Use]) -> dict[Seat, Seat]:
    blocked: dict[Seat, Seat] = {}
    for _, actor, target in sorted([(one.wakes, a, t) for a, t, one in uses if type(one.effect) is Block]):
        if actor not in blocked:
            blocked.setdefault(target, actor)
    return blocked


def unblocked(uses: list[Use]) -> list[Use]:
    for _, _, ability in uses:
        if type(ability.effect) is Block:
            blocked = _blocked(uses)
            return [use for use in uses if use[0] not in blocked]
    return uses


def blocked_by(game: Game, choices: Iterable[Pair | Action]) -> set[Seat]:
    """The players whom these choices block."""
    return set(blockers(game, choices))


def blockers(game: Game, choices: Iterable[Pair | Action]) -> dict[Seat, Seat]:
    """Each blocked player's blocker."""
    return _blocked(uses_of(game, actions_of(game, choices)))


def _shot(game: Game, picks: list[Use]) -> Use | None:
    shooter, target, shot = picks[0]
    if shot.blind:
        gang = sum(game.team(seat) == game.team(shooter) for seat in game.alive)
        return picks[0] if target in game.alive and [pick[1] for pick in picks] == [target] * gang else None
    counts: dict[Seat, int] = {}
    for pick in picks:
        if game.hands[pick[0] - 1].last_say:
            return pick
        counts[pick[1]] = counts.get(pick[1], 0) + 1
    if len(counts) == 1:
        return picks[0]
    most = max(counts.values())
    leading = [pick for pick in picks if counts[pick[1]] == most]
    return leading[0] if len(leading) == most else None


def victim(game: Game, picks: Iterable[Pair]) -> Seat | None:
    """Whom one gang's picks come to."""
    shot = visits(game, [(member, target, game.card(member).abilities[0]) for member, target in picks])
    return shot[0][1] if shot else None


def visits(game: Game, uses: Iterable[Use]) -> list[Use]:
    """The unblocked `uses`, with each gang's picks as one: that of the member who goes to its victim."""
    made: list[Use] = []
    picks: dict[str, list[Use]] = {}
    for use in uses:
        (picks.setdefault(use[2].call, []) if use[2].of_gang else made).append(use)
    for gang in picks.values():
        if shot := _shot(game, gang):
            made.append(shot)
    return made
