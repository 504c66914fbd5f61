"""Whom an ability may be used on."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import itemgetter

from mafia.rules.cards import Ability
from mafia.rules.game import Game
from mafia.rules.moves import Action
from mafia.rules.refusal import Refusal
from mafia.rules.roles import Pair, Seat

_ACTOR = itemgetter(0)


def actions_of(game: Game, choices: Iterable[Pair | Action]) -> list[Action]:
    """The choices in seat order, each with its ability's id where the card has any."""
    hands, actions = game.hands, []
    for choice in choices:
        if type(choice) is not Action or not choice.ability:
            actor, target, ability = choice if len(choice) == 3 else (*choice, "")
            if not ability and 0 < actor <= len(hands) and (abilities := hands[actor - 1].abilities):
                ability = abilities[0].id
            choice = Action(actor, target, ability)
        actions.append(choice)
    actions.sort(key=_ACTOR)
    if len({*map(_ACTOR, actions)}) < len(actions):
        actions.sort(key=partial(_place, game))
    return actions


def _place(game: Game, action: Action) -> tuple[Seat, Seat, str]:
    """Two who are compared stay in the order in which they were named."""
    actor, target, id = action
    ability = game.card(actor).ability(id) if actor in game.seats else None
    return actor, 0 if ability and ability.asks == "same_side" else target, id


def refuse_night_choice(game: Game, actor: Seat, target: Seat, ability: str = "") -> Refusal | None:
    """Why a player may not use this ability of theirs, by default the first, on the target."""
    if actor not in game.alive:
        return Refusal("actor-out", actor)
    if game.round == 1 and game.quiet_night:
        return Refusal("quiet-night", actor)
    card = game.hands[actor - 1]
    used = card.ability(ability) if ability else card.abilities[0] if card.abilities else None
    if used is None:
        return Refusal("no-power", actor)
    if not used.has_turn(game.round):
        return Refusal("not-first-night" if game.round == 1 else "night-off", actor)
    if target not in (game.seats if used.the_out else game.alive):
        return Refusal("target-out", actor, target)
    return refuse_target(game, actor, target, used)


def refuse_target(game: Game, actor: Seat, target: Seat, ability: Ability) -> Refusal | None:
    """The ability's own limits, for a living actor whose turn it is and a living target."""
    if target == actor:
        if ability.oneself == "never":
            return Refusal("no-self-heal" if ability.heals else "not-yourself", actor)
        if ability.oneself == "once" and game.left_by(actor, "self", ability.id):
            return Refusal("self-heal-spent" if ability.heals else "self-spent", actor)
    if not ability.repeat and target in game.left_by(actor, "chosen", ability.id):
        return Refusal("healed-last-night" if ability.heals else "chosen-last-night", actor, target)
    return Refusal("power-spent", actor) if ability.uses and is_spent(game, actor, ability) else None


def is_spent(game: Game, actor: Seat, ability: Ability) -> bool:
    return ability.uses is not None and len(game.left_by(actor, "used", ability.id)) >= ability.uses


def refuse_victim(
    game: Game, actor: Seat, targets: Sequence[Seat], actions: Sequence[Action]
) -> Refusal | None:
    """For an ability that is kept off the first victim. It goes by the actor's own shot, which he knows."""
    shots = [
        one.id for one in game.card(actor).abilities if one.of_gang and game.round == game.first_shooting
    ]
    shot_at = (target for who, target, id in actions if who == actor and id in shots and target in targets)
    return next((Refusal("first-victim", actor, target) for target in shot_at), None)


def refuse_together(game: Game, actor: Seat, actions: Sequence[Action]) -> Refusal | None:
    """Why a player may not make all these choices in one night."""
    card = game.card(actor)
    used = {one.id: one for action in actions if (one := card.ability(action.ability))}
    for id, ability in used.items():
        targets = [action.target for action in actions if action.ability == id]
        if len(targets) > ability.targets:
            return Refusal("chose-twice", actor)
        if len(set(targets)) < len(targets):
            return Refusal("named-twice", actor, targets[0])
        if ability.learns and len(targets) < ability.targets:
            return Refusal("two-targets", actor)
        if not ability.first_victim and (refusal := refuse_victim(game, actor, targets, actions)):
            return refusal
    return Refusal("chose-twice", actor) if sum(map(card.excludes, used.values())) > 1 else None
