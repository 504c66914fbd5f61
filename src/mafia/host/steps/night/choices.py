"""Tonight's choices: who is asked for which, which are settled, and which fall with a removal."""

from collections.abc import Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from mafia.host.state import Draft, Room, ev
from mafia.host.steps.question import Question, split
from mafia.rules import Ability, Action, Card, Refusal, Seat
from mafia.rules.knowledge import teammates
from mafia.rules.night import abilities_of, answered_at_once, refuse_night_choice

Made = Mapping[str, tuple[Seat, ...]]
"""One player's answers, by ability."""


SECOND = "-2"
"""Ends the id of the question for an ability's second target. One tap is one answer, whatever the card."""


def id_of(asked: str) -> str:
    """The id of the ability behind a question."""
    return asked.removesuffix(SECOND)


def until_chosen(card: Card, abilities: Iterable[Ability], made: Made) -> list[Ability]:
    """Of abilities that exclude each other, the first with a pick closes the rest.

    An ability with two targets is there twice, once the first is picked.
    """
    still_open = []
    for ability in abilities:
        still_open.append(ability)
        if ability.targets == 2 and made.get(ability.id):
            still_open.append(replace(ability, id=ability.id + SECOND))
        if card.excludes(ability) and made.get(ability.id):
            break
    return still_open


def open_abilities(room: Room, seat: Seat) -> list[Ability]:
    return until_chosen(room.game.card(seat), abilities_of(room.game, seat), room.play.night.get(seat, {}))


def targets_of(made: Made, ability: Ability) -> tuple[Seat, ...]:
    """None at all for a question that lacks one."""
    id = id_of(ability.id)
    targets = made.get(id, ())
    if targets and ability.targets == 2:
        targets += made.get(id + SECOND, ())
    return () if ability.learns and len(targets) < ability.targets else targets


def night_actions(room: Room) -> tuple[Action, ...]:
    """Tonight's use of abilities so far, without the sleepers' guesses."""
    return tuple(
        Action(seat, pick, ability.id)
        for seat, made in sorted(room.play.night.items())
        if seat and room.game.hands[seat - 1].abilities
        for ability in open_abilities(room, seat)
        if not ability.id.endswith(SECOND)
        for pick in targets_of(made, ability)
    )


def fixed_choice(room: Room, seat: Seat, ability: Ability) -> tuple[Seat, ...] | None:
    """A choice that can no longer change: an answered question, or one that could sway an answer.

    Whether a question was put is a secret, so those are fixed as soon as its role has been called.
    """
    play, game = room.play, room.game
    if ability.learns and (check := play.check_of(seat)):
        return (check.other if ability.id.endswith(SECOND) else check.seat,)
    if seat not in play.lost and seat not in play.answers and (called := play.called):
        calls = {role for role, _ in called} - {ability.call}
        used = (one for card in game.cards for one in card.abilities if one.call in calls)
        if any(one.learns and one.swayed_by(ability) and answered_at_once(game, one) for one in used):
            return play.night.get(seat, {}).get(ability.id, ())
    return None


def refuse_pick(room: Room, seat: Seat, asked: str, target: Seat) -> Refusal | None:
    id = id_of(asked)
    if id != asked and target in room.play.night.get(seat, {}).get(id, ()):
        return Refusal("named-twice", seat, target)
    return refuse_night_choice(room.game, seat, target, id)


def as_it_stands(
    room: Room, question: Question, actors: tuple[Seat, ...], ability: Ability | None
) -> Question:
    """The question, given what an interruption of the night has done to these players' choices."""
    fixed = fixed_choice(room, actors[0], ability) if actors and ability else None
    if fixed is None:
        stands = room.play.lost.isdisjoint(actors) or (question.seat and question.picked is not None)
        return question if stands else replace(question, lost=True)
    alive = room.game.alive
    barred = {seat: Refusal("choice-final") for seat in alive if seat not in fixed}
    options = tuple(seat for seat in fixed if seat in alive)
    return replace(question, options=options, picked=fixed, barred=barred, fixed=True)


def ask(room: Room, seat: Seat, ability: Ability, final: bool = False) -> Question:
    """A player's own question for an ability."""
    game, picked = room.game, room.play.night.get(seat, {}).get(ability.id)
    options, barred = split(game, partial(refuse_pick, room, seat, ability.id))
    team = teammates(game, seat) if ability.of_gang else {}
    confirm = tuple(option for option in options if team and (option in team or option == seat))
    asked = Question(
        seat, "power", options, picked, ability.call, barred, confirm, final=final, ability=ability.id
    )
    return as_it_stands(room, asked, (seat,), ability)


def note_choice(draft: Draft, seat: Seat, id: str, picks: tuple[Seat, ...]) -> None:
    """A pick also takes back the choices that it closes, or one could return when it falls."""
    draft.emit(ev.Answered(seat, picks, id))
    made, still_open = draft.room.play.night[seat], [one.id for one in open_abilities(draft.room, seat)]
    for asked, its_picks in made.items():
        doubled = asked == id + SECOND and its_picks == picks
        if doubled or (asked not in still_open and draft.room.game.card(seat).ability(id_of(asked))):
            draft.emit(ev.Answered(seat, None, asked))


def void_choices(draft: Draft, by: frozenset[Seat] = frozenset()) -> None:
    """Drop tonight's answers `by` these players, and those that a removal or a correction made illegal."""
    play, game, fallen = draft.room.play, draft.room.game, set(by)
    for seat, made in play.night.items():
        for id, picks in made.items() if seat else ():
            ability = game.card(seat).ability(id_of(id))
            if seat in by or (ability and ability.learns and play.check_of(seat)):
                stands = seat not in by
            elif ability and picks:
                stands = refuse_night_choice(game, seat, picks[0], ability.id) is None
            else:
                stands = all(one in game.alive for one in (seat, *picks))
            if not stands:
                fallen.add(seat)
                draft.emit(ev.Answered(seat, None, id))
        if seat in by and play.check_of(seat):
            draft.emit(ev.Unchecked(seat))
    if lost := sorted(fallen.intersection(game.alive)):
        draft.emit(ev.Voided(tuple(lost)))
