"""Turning a card face up for its power."""

from functools import partial

from mafia import rules
from mafia.host import commands as cmd
from mafia.host.state import Draft, Grant, Room, ev, seats_of
from mafia.host.steps.moves import intervene
from mafia.host.steps.question import Question, split
from mafia.host.steps.routine import routine
from mafia.rules import Refusal
from mafia.rules.day import refuse_showing


def offers(room: Room, grant: Grant) -> tuple[Question, ...]:
    """The shared device offers it only while that card is being looked at, or it would tell the holder."""
    if not routine(room).showing or not any(card.shows for card in room.game.cards):
        return ()
    game, seats = room.game, seats_of(room, grant)
    seen = seats if grant.console else [seat for seat in seats if seat in (grant.seat, room.play.peek)]
    targets = ((seat, split(game, partial(refuse_showing, game, seat))[0]) for seat in seen)
    return tuple(Question(seat, "show", options, None, final=True) for seat, options in targets if options)


def show(draft: Draft, grant: Grant, command: cmd.Show) -> Refusal | None:
    if all(offer.seat != command.seat for offer in offers(draft.room, grant)):
        return Refusal("no-question")
    if draft.room.play.peek:
        draft.emit(ev.Peeked(0))
    draft.emit(ev.Closed(keep_lines=True))
    return intervene(draft, rules.Show(command.seat, command.target))
