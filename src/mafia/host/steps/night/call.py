"""One role's turn on a called night: on its own phone, the shared device or the console."""

from msgspec.structs import replace

from mafia.host.items import Check
from mafia.host.state import Draft, Grant, Room, Step, ev
from mafia.host.steps.clock import SECOND_CHANCE, after_the_call, fixed_length
from mafia.host.steps.night.called import Awake
from mafia.host.steps.night.choices import (
    SECOND,
    as_it_stands,
    ask,
    choices_for,
    id_of,
    night_actions,
    note_choice,
    open_abilities,
    refuse_pick,
    targets_of,
    until_chosen,
)
from mafia.host.steps.night.turns import awake, is_known_awake
from mafia.host.steps.question import Question
from mafia.rules import Ability, Refusal, Seat
from mafia.rules.night import answer_check, answered_at_once, call_order, calls


def _abilities(room: Room, seat: Seat) -> list[Ability]:
    return [ability for ability in open_abilities(room, seat) if ability.call == room.step.role]


def _at_once(room: Room, ability: Ability) -> bool:
    return answered_at_once(room.game, replace(ability, id=id_of(ability.id)))


def _is_final(room: Room, ability: Ability) -> bool:
    """Whether its pick brings the answer."""
    return _at_once(room, ability) and (ability.targets == 1 or ability.id.endswith(SECOND))


def _answerers(room: Room, grant: Grant) -> tuple[Seat, ...]:
    """Whom an answer for the woken role is entered for. With only bots awake, the device enters none."""
    actors = awake(room)
    return actors if grant.console or any(room.player(seat).kind != "bot" for seat in actors) else ()


def _on_console(room: Room, actors: tuple[Seat, ...], ability: Ability) -> Question:
    play, id = room.play, ability.id
    options, barred = choices_for(room, actors[0], ability)
    picks = {play.night.get(actor, {}).get(id) for actor in actors}
    picked = picks.pop() if len(picks) == 1 else None
    asked = Question(0, "power", options, picked, ability.call, barred, actors * ability.of_gang, ability=id)
    # A slip may be mended during the call in which it was made.
    return asked if play.answers else as_it_stands(room, asked, actors, ability)


def _on_device(room: Room, actors: tuple[Seat, ...]) -> tuple[Question, ...]:
    """The device in the middle shows the same whoever holds the card, alive or not: no seat is barred."""
    game, night, role = room.game, room.play.night, room.step.role
    card = next(card for card in game.cards if any(one.call == role for one in card.abilities))
    abilities = [one for one in card.abilities if one.call == role and one.has_turn(game.round)]
    people = [night[seat] for seat in actors if seat in night and room.player(seat).kind != "bot"]
    made = dict(night.get(0, {}))
    for id in {id for own in people for id in own}:
        made[id] = tuple(sorted({pick for own in people for pick in own.get(id, ())}))
    asked = []
    for one in until_chosen(card, abilities, made):
        # A pick that was made on a phone, before the night moved here, has had no answer.
        heard = targets_of(night.get(0, {}), one) or any(map(room.play.check_of, actors))
        if not (_at_once(room, one) and targets_of(made, one) and heard):
            final, picked = _is_final(room, one), made.get(one.id)
            picked = None if final and picked else picked
            seats = tuple(game.seats) if one.the_out and one.learns else game.alive
            question = Question(0, "power", seats, picked, role, final=final, ability=one.id)
            asked.append(as_it_stands(room, question, actors, one))
    return tuple(asked)


def _give_answer(draft: Draft, actor: Seat, ability: Ability) -> None:
    room, game = draft.room, draft.room.game
    if about := targets_of(room.play.night[actor], ability):
        answer = answer_check(game, night_actions(room), actor, *about)
        draft.tell(Check.of(game, actor, about, answer), [actor])
    elif room.play.check_of(actor):
        draft.emit(ev.Unchecked(actor))


class Call(Awake, kind="call"):
    timer = "call"
    settles = True

    def open(self, draft: Draft) -> bool:
        game = draft.room.game
        return self.wake_next(draft, "wake", call_order(game.cards), calls(game))

    def length(self, room: Room, step: Step | None) -> int:
        if step and (step.role, step.copy) in room.play.called:
            return max(SECOND_CHANCE, fixed_length(room, self.timer))
        known = is_known_awake(room.game, (step or room.step).role)
        return after_the_call(room, super().length(room, step) if known else fixed_length(room, self.timer))

    def questions(self, room: Room, grant: Grant) -> tuple[Question, ...]:
        seat, on_device = grant.seat, room.night_form == "device"
        if grant.console:
            actors = _answerers(room, grant)
            return (
                tuple(_on_console(room, actors, one) for one in _abilities(room, actors[0])) if actors else ()
            )
        if grant.shared and on_device:
            return _on_device(room, _answerers(room, grant))
        if seat not in awake(room) or (on_device and room.player(seat).kind != "bot"):
            return ()
        unanswered = (one for one in _abilities(room, seat) if not (one.learns and room.play.check_of(seat)))
        return tuple(ask(room, seat, one, _is_final(room, one)) for one in unanswered)

    def take(self, draft: Draft, grant: Grant, question: Question, picks: tuple[Seat, ...]) -> Refusal | None:
        room, id = draft.room, question.ability
        if not question.seat:
            if picks and id != id_of(id) and picks == room.play.night.get(0, {}).get(id_of(id)):
                return Refusal("named-twice", n=picks[0])
            draft.emit(ev.Answered(0, picks, id))
        for actor in (question.seat,) if question.seat else _answerers(room, grant):
            ability = room.game.card(actor).ability(id_of(id))
            if picks and (refusal := refuse_pick(room, actor, id, picks[0])):
                return Refusal(refusal.code, 0, refusal.n)
            if ability and ability.learns and not picks and room.play.check_of(actor):
                return Refusal("choice-final")
            note_choice(draft, actor, id, picks)
            if ability and _at_once(room, ability):
                _give_answer(draft, actor, ability)
        return None

    def complete(self, room: Room) -> bool:
        step = room.step
        # A repeated call takes its whole time, or its length would tell whose choice had fallen.
        if not is_known_awake(room.game, step.role) or room.play.called.count((step.role, step.copy)) > 1:
            return False
        return all(self._has_chosen(room, seat) for seat in awake(room))

    def _has_chosen(self, room: Room, seat: Seat) -> bool:
        picks = [room.play.night.get(seat, {}).get(ability.id) for ability in _abilities(room, seat)]
        return None not in picks or (room.game.card(seat).either and bool(picks[-1]))
