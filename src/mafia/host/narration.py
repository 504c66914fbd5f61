"""What the host says about each thing that happens in the game."""

from collections.abc import Sequence
from typing import cast

from mafia.host import events as ev
from mafia.host.items import Ballot, LineCode, Visits
from mafia.host.turn import Turn
from mafia.rules import Game, Seat
from mafia.rules import events as happened
from mafia.rules.ending import winner_now
from mafia.rules.knowledge import watchers


def narrate(turn: Turn, before: Game, events: Sequence[happened.Event]) -> None:
    """Announce events that followed the game `before`."""
    round = before.round
    for event in events:
        match event:
            case happened.Dawned():
                _morning(turn, event)
            case happened.Nominated() if event.pairs:
                turn.emit(ev.Said(Ballot(round, "nominations", event.pairs)))
            case happened.Polled():
                turn.emit(ev.Said(Ballot(round, "poll", event.pairs)))
            case happened.Voted():
                revote = before.phase == "revote"
                turn.emit(ev.Said(Ballot(round, "revote" if revote else "vote", event.pairs, event.counts)))
            case happened.Tied():
                turn.say("tie" if event.then == "revote" else "second-tie", *event.candidates)
            case happened.Ruled():
                turn.say("ruling")
            case happened.Jailed():
                _goodbye(turn, "jailed", event.seat)
            case happened.Spared():
                turn.say(cast(LineCode, f"spared-{event.why}"), *([event.seat] if event.seat else []))
            case happened.Removed():
                _goodbye(turn, "removed", event.seat)
            case happened.Restarted():
                turn.say("restarted")
            case happened.Corrected():
                turn.say("corrected")
            case happened.Ended():
                _ending(turn, event)


def _goodbye(turn: Turn, code: LineCode, seat: Seat) -> None:
    game = turn.room.game
    turn.say(code, seat)
    if game.rules.reveal:
        turn.say("card", seat, role=game.role(seat))


def _morning(turn: Turn, dawn: happened.Dawned) -> None:
    game = turn.room.game
    turn.say("morning")
    for seat in dawn.killed:
        _goodbye(turn, "killed", seat)
    if game.rules.announce_saved:
        for seat in dawn.saved:
            turn.say("saved", seat)
    if not dawn.killed and not game.quiet_night:
        turn.say("nobody-killed")
    if dawn.marks.silenced and not game.winner:
        turn.say("silenced", dawn.marks.silenced)
    if dawn.choices and not game.winner:
        turn.tell(Visits(game.round, dawn.choices, dawn.saved), watchers(game))


def _ending(turn: Turn, ending: happened.Ended) -> None:
    game = turn.room.game
    if winner_now(game) is None:
        turn.say("stalemate")
    turn.say(cast(LineCode, f"winner-{ending.winner}"))
    dawns = (event for event in game.history if isinstance(event, happened.Dawned))
    for round, dawn in enumerate(dawns, 1):
        if dawn.choices:
            turn.emit(ev.Said(Visits(round, dawn.choices, dawn.saved)))
