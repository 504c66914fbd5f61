"""Making the night's move from its answers."""

from mafia import rules
from mafia.host.state import Draft, Guess, Room, ev
from mafia.host.steps.agenda import follow_game
from mafia.host.steps.moves import play_answers
from mafia.host.steps.night.choices import night_actions
from mafia.rules import Action, Seat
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


def dawn(draft: Draft) -> None:
    room, game = draft.room, draft.room.game
    if guesses := _guesses(room):
        draft.emit(ev.Guessed(guesses))
    made = night_actions(room)
    actions = [action for action in made if not _stays_unanswered(room, blocked_by(game, made), action)]
    told = tuple(
        seat for seat in game.seats if (check := room.play.check_of(seat)) and check.answer is not None
    )
    if not any(out.round == game.round for out in game.outs):
        # A corrected card can make a new blocker after the answer, which the block must not take back.
        actions = [action for action in actions if blocked_by(game, [action]).isdisjoint(told)]
    play_answers(draft, rules.Night(tuple(actions), told))
    follow_game(draft)
