"""Playing a move on the rules, and announcing what follows."""

from mafia import rules
from mafia.host import events as ev
from mafia.host.clock import begin
from mafia.host.narration import narrate
from mafia.host.room import Room
from mafia.host.turn import Turn
from mafia.rules import Refusal
from mafia.rules.day import refuse_speech
from mafia.rules.events import Jailed


def play_move(turn: Turn, move: rules.Move) -> Refusal | None:
    """Make a move. A jailing is held back, with the card and any ending, while there is a last word."""
    before = turn.room.game
    after = rules.play(before, move)
    if isinstance(after, Refusal):
        return after
    events = after.history[len(before.history) :]
    jailed = next((event for event in events if isinstance(event, Jailed)), None)
    if jailed and turn.room.settings.timers.last_word and not refuse_speech(before, jailed.seat):
        narrate(turn, before, events[: events.index(jailed)])
        turn.emit(ev.Deferred(events))
        turn.say("last-word", jailed.seat)
        begin(turn, "last-word", speaker=jailed.seat)
    else:
        turn.emit(ev.Played(events))
        narrate(turn, before, events)
    return None


def play_answers(turn: Turn, move: rules.Move) -> None:
    """Make a move from answers that were each checked when they were given."""
    if refusal := play_move(turn, move):
        raise RuntimeError(f"the rules refused accepted answers: {refusal.code}")


def news_is_unread(room: Room, ruling: rules.Move) -> bool:
    """A human host reads the morning's news in the discussion, so a ruling that lets it go on keeps them."""
    if room.way != "console" or room.step.kind != "discussion":
        return False
    after = rules.play(room.game, ruling)
    return isinstance(after, rules.Game) and not after.winner


def carry_out_verdict(turn: Turn) -> None:
    before, events = turn.room.game, turn.room.play.pending
    turn.emit(ev.Played(events))
    jailing = next(at for at, event in enumerate(events) if isinstance(event, Jailed))
    narrate(turn, before, events[jailing:])
