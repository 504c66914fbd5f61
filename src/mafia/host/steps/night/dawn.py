"""Making the night's move from its answers."""

from collections.abc import Iterator

from mafia import rules
from mafia.host.items import Plan
from mafia.host.state import Draft, Guess, Room, ev
from mafia.host.steps.agenda import follow_game
from mafia.host.steps.moves import play_answers
from mafia.host.steps.night.choices import night_actions, plans
from mafia.rules import TEAMS, Action, Game, Seat
from mafia.rules.night import blocked_by


def _guesses(room: Room) -> tuple[Guess, ...]:
    """Each player's first: the others were asked only to match the busiest card."""
    guesses = []
    for seat, made in sorted(room.play.night.items()):
        suspects = [pick for id in sorted(made) if id.startswith("guess-") for pick in made[id]]
        guesses += [Guess(room.game.round, seat, suspect) for suspect in suspects[:1]]
    return tuple(guesses)


def _stays_unanswered(room: Room, blocked: set[Seat], action: Action) -> bool:
    """A blocked question gets no answer, though a removal has taken the block or the target away."""
    game, check = room.game, room.play.check_of(action.actor)
    ability = game.card(action.actor).ability(action.ability)
    if not (check and check.answer is None and ability and ability.learns):
        return False
    return action.actor not in blocked or not {action.actor, *check.about}.issubset(game.alive)


def _plans(room: Room) -> Iterator[tuple[Plan, tuple[Seat, ...]]]:
    """The leader's pick, or else the first member's."""
    game = room.game
    for gang in map(game.members, TEAMS) if game.quiet_night else ():
        for plan in sorted(plans(room, gang), key=lambda plan: not game.card(plan.actor).last_say)[:1]:
            yield Plan(game.round, plan.target), gang


def _expelled(room: Room) -> list[Seat]:
    return [seat for seat in room.play.expelled if seat in room.game.alive]


def _with_the_expelled(room: Room, made: tuple[Action, ...]) -> tuple[Action, ...]:
    """A blind gang does not miss for want of the shot of a member who was removed before he made it."""
    game = room.game
    for seat in _expelled(room):
        shots = [one for one in made if game.team(one.actor) == game.team(seat) and _is_shot(game, one)]
        if shots and all(shot.actor != seat for shot in shots):
            made = (*made, shots[0]._replace(actor=seat))
    return made


def _is_shot(game: Game, action: Action) -> bool:
    return any(one.of_gang and one.id == action.ability for one in game.card(action.actor).abilities)


def dawn(draft: Draft) -> None:
    room, game = draft.room, draft.room.game
    if guesses := _guesses(room):
        draft.emit(ev.Guessed(guesses))
    for plan, gang in _plans(room):
        draft.tell(plan, gang)
    made = _with_the_expelled(room, night_actions(room))
    actions = [action for action in made if not _stays_unanswered(room, blocked_by(game, made), action)]
    told = tuple(
        seat for seat in game.seats if (check := room.play.check_of(seat)) and check.answer is not None
    )
    if not any(out.round == game.round for out in game.outs):
        # A corrected card can make a new blocker after the answer, which the block must not take back.
        actions = [action for action in actions if blocked_by(game, [action]).isdisjoint(told)]
    play_answers(draft, rules.Night(tuple(actions), told), *map(rules.Removal, _expelled(room)))
    follow_game(draft)
