"""What a night's questions learn."""

from collections.abc import Iterable, Sequence

from mafia.rules.effects import Disguise, Learn
from mafia.rules.events import Answer
from mafia.rules.game import Game
from mafia.rules.moves import Action
from mafia.rules.night.limits import actions_of
from mafia.rules.night.uses import Use, blocked_by, unblocked, uses_of, visits
from mafia.rules.roles import TEAMS, Pair, Seat, Team


def _look(game: Game, made: Sequence[Use], seat: Seat) -> Team:
    worn = {one.effect.team for _, target, one in made if target == seat and type(one.effect) is Disguise}
    card = game.hands[seat - 1]
    return worn.pop() if len(worn) == 1 else card.looks or card.team


def answer(game: Game, made: Sequence[Use], question: Learn, asker: Seat, about: Sequence[Seat]) -> Answer:
    """`made`: the night's visits."""
    card = game.hands[about[0] - 1]
    match question.what:
        case "side":
            return TEAMS[_look(game, made, about[0])].gang
        case "same_side":
            return len({_look(game, made, seat) for seat in about}) == 1
        case "is":
            return card.answers_to(question.tag)
        case "team":
            return card.team == question.tag and card.wins == "team"
        case "card":
            return card.id
        case "visitors":
            return tuple(sorted({actor for actor, target, _ in made if target == about[0]} - {asker}))


def answer_check(
    game: Game, choices: Iterable[Pair | Action], asker: Seat, target: Seat, *more: Seat
) -> Answer | None:
    """What a player's card learns about the target, after `choices`. None when they are blocked."""
    actions = actions_of(game, choices)
    if asker in blocked_by(game, actions):
        return None
    asked = (one.effect for one in game.card(asker).abilities if type(one.effect) is Learn)
    made = visits(game, unblocked(uses_of(game, actions)))
    return answer(game, made, next(asked, Learn("side")), asker, (target, *more))
