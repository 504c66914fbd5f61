"""A night on which everyone chooses at once. Decoy questions, or else a fixed length, hide who has a move."""

from functools import partial

from msgspec.structs import replace

from mafia.host.state import Draft, Grant, Room, Step
from mafia.host.steps.agenda import begin
from mafia.host.steps.clock import fixed_length, leave_time
from mafia.host.steps.night.choices import (
    PLAN,
    as_it_stands,
    ask,
    id_of,
    note_choice,
    open_abilities,
    void_choices,
)
from mafia.host.steps.night.dawn import dawn
from mafia.host.steps.night.turns import rival_gangs
from mafia.host.steps.question import Question, split
from mafia.host.steps.routine import Routine, Traits
from mafia.rules import Card, Game, Refusal, Seat
from mafia.rules.day import refuse_naming
from mafia.rules.knowledge import cards_about
from mafia.rules.night import is_spent

MEETING = 30_000
"""Without decoys, the longest night on which nobody has a choice."""
BOTS_CHOOSE = 20_000
"""Bots have long made all their moves by then, however many they have."""


def _questions_each(game: Game) -> int:
    def asked(card: Card) -> int:
        return sum(one.targets for one in card.abilities if one.has_turn(game.round))

    # Most decks have no such card, and this runs for every view.
    if not any(card.abilities[1:] or one.targets > 1 for card in game.cards for one in card.abilities):
        return 1
    return max([1, *map(asked, () if game.quiet_night else cards_about(game))])


def _questions(room: Room, seat: Seat) -> tuple[Question, ...]:
    game, made = room.game, room.play.night.get(seat, {})
    asked, undecided = [], False
    if seat in room.play.expelled:
        return ()
    if game.quiet_night and game.rules.shooting == "blind" and game.card(seat).gang:
        options, barred = split(game, partial(refuse_naming, game, seat))
        return (Question(seat, "plan", options, made.get(PLAN), barred=barred, ability=PLAN),)
    for ability in open_abilities(room, seat):
        if ability.uses and is_spent(game, seat, replace(ability, id=id_of(ability.id))):
            continue
        asked.append(ask(room, seat, ability))
        # Everyone taps something on every question, so only a deliberate pass may open a rival move.
        if undecided:
            barred = asked[-1].barred | dict.fromkeys(asked[-1].options, Refusal("pass-first"))
            asked[-1] = replace(asked[-1], options=(), barred=barred)
        undecided = undecided or (game.card(seat).excludes(ability) and ability.id not in made)
    each = _questions_each(game) if room.step.decoys else 0
    for number in range(len(asked) + 1, each + 1):
        id, (options, barred) = f"guess-{number}", split(game, partial(refuse_naming, game, seat))
        guess = Question(seat, "suspect", options, made.get(id), barred=barred, ability=id)
        asked.append(as_it_stands(room, guess, (seat,), None))
    return (
        tuple(_with_the_out(game, one) for one in asked) if game.rules.checks == "any_seat" else tuple(asked)
    )


def _with_the_out(game: Game, question: Question) -> Question:
    """If some card may pick an empty seat, every question lists those, or a screen would tell the card."""
    empty = (out.seat for out in game.outs if out.seat not in question.options)
    barred = {seat: Refusal("target-out", question.seat, seat) for seat in empty}
    return replace(question, barred=barred | question.barred)


def _may_end_early(room: Room) -> bool:
    """Without decoys an early dawn would say that whoever is away has no move, unless nobody can be away."""
    if room.step.decoys:
        return True
    people = [seat for seat, member in enumerate(room.seated, 1) if member.kind != "bot"]
    return len(people) == 1 or not any(seat in room.game.alive for seat in people)


class Together(Routine, kind="night"):
    traits = Traits("night", talk="gang")
    timer = "night"
    settles = True

    def open(self, draft: Draft) -> bool:
        room, round = draft.room, draft.room.game.round
        if room.night_form != "together":
            return False
        draft.say("dusk-together", round=round, n=int(not room.staging.decoys))
        # The game's own call keeps the night's secrets by itself.
        on_a_call = room.staging.call and not draft.context.presence.in_call
        if on_a_call and round == 1 and sum(member.kind != "bot" for member in room.seated) > 1:
            draft.say("mute-call", round=round)
        if room.game.quiet_night:
            draft.say("quiet-night", round=round, n=rival_gangs(room.game))
        return begin(draft, self.kind, round=round, decoys=room.staging.decoys)

    def length(self, room: Room, step: Step | None) -> int:
        if (step or room.step).decoys:
            return super().length(room, step)
        whole, game = fixed_length(room, self.timer), room.game
        return min(whole, MEETING) if game.quiet_night and game.rules.shooting != "blind" else whole

    def shortest(self, room: Room) -> int:
        return 10_000 if room.step.decoys else BOTS_CHOOSE

    def questions(self, room: Room, grant: Grant) -> tuple[Question, ...]:
        return _questions(room, grant.seat) if grant.seat in room.game.alive else ()

    def take(self, draft: Draft, grant: Grant, question: Question, picks: tuple[Seat, ...]) -> None:
        note_choice(draft, question.seat, question.ability, picks)

    def complete(self, room: Room) -> bool:
        if not _may_end_early(room):
            return False
        # Those who have not begun come first, since most often one of them settles it.
        seats = sorted(room.game.alive, key=room.play.night.__contains__)
        return all(asked.picked is not None for seat in seats for asked in _questions(room, seat))

    def close(self, draft: Draft) -> None:
        dawn(draft)

    def mend(self, draft: Draft, seat: Seat, before: Room) -> None:
        void_choices(draft)
        leave_time(draft)
