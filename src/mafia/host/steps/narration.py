"""What the host says about each thing that happens in the game."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from mafia.host.items import Ballot, LineCode, Visits
from mafia.host.state import Draft, ev
from mafia.host.steps.tidings import answers, changes
from mafia.rules import DRAW, Game, Seat
from mafia.rules import events as happened
from mafia.rules.day import nominees, votes_today
from mafia.rules.effects import Mark
from mafia.rules.ending import winner_now
from mafia.rules.knowledge import watchers

MARKS: dict[happened.StatusKind, LineCode] = {
    "silent": "silenced",
    "no_vote": "no-vote",
    "double_vote": "double-vote",
}
"""Those that everyone is told of."""
DECREES: dict[str, LineCode] = {"silence": "silenced", "foul": "silenced", "no_vote": "no-vote"}


def narrate(draft: Draft, before: Game, events: Sequence[happened.Event]) -> None:
    """Announce events that followed the game `before`."""
    round, open_ballot = before.round, not before.rules.secret_ballot
    for event in events:
        match event:
            case happened.Dawned():
                _morning(draft, before, event)
            case happened.Nominated() if event.pairs:
                draft.emit(ev.Said(Ballot(round, "nominations", event.pairs)))
                lone = before.rules.few_nominees == "lone" and len(nominees(event.pairs)) == 1
                if lone and 1 < round != before.cancelled:
                    draft.say("only-candidate", event.pairs[0][1])
            case happened.Polled():
                draft.emit(ev.Said(Ballot(round, "poll", event.pairs)))
            case happened.Voted():
                revote, pairs = before.phase == "revote", event.pairs * open_ballot
                ballot = Ballot(round, "revote" if revote else "vote", pairs, event.counts, _doubled(before))
                draft.emit(ev.Said(ballot))
            case happened.Confirmed():
                leader = before.candidates[0]
                pairs = (*((seat, leader) for seat in event.yes), *((seat, 0) for seat in event.no))
                counts = ((leader, event.counts[0]), (0, event.counts[1]))
                said = Ballot(round, "confirm", pairs * open_ballot, counts, _doubled(before))
                draft.emit(ev.Said(said if event.seat else replace(said, kind="lift")))
            case happened.Named() if event.named:
                draft.emit(
                    ev.Said(Ballot(round, "best-move", tuple((event.seat, one) for one in event.named)))
                )
            case happened.Forfeited():
                draft.say("forfeit", event.seat)
            case happened.Shown():
                _showing(draft, before, event)
            case happened.Decreed() if before.phase != "night":
                if event.kind == "kill":
                    _goodbye(draft, "struck", event.seat)
                elif event.kind in DECREES:
                    _mark(draft, DECREES[event.kind], event.seat)
            case happened.Tied():
                draft.say("tie" if event.then == "revote" else "second-tie", *event.candidates)
            case happened.Ruled():
                draft.say("ruling")
            case happened.Jailed():
                _goodbye(draft, "jailed", event.seat)
            case happened.Spared():
                draft.say(cast(LineCode, f"spared-{event.why}"), *([event.seat] if event.seat else []))
            case happened.Removed():
                _goodbye(draft, "removed", event.seat)
                # In the middle of a ballot the verdict says so.
                if (
                    event.cancels
                    and draft.room.game.cancelled == draft.room.game.round
                    and not draft.room.game.winner
                ):
                    draft.say("cancels-vote")
            case happened.Restarted():
                draft.say("restarted")
            case happened.Corrected():
                draft.say("corrected")
            case happened.Ended():
                _ending(draft, event)
    for turned, seats in () if draft.room.game.winner else changes(before, draft.room.game):
        draft.tell(turned, seats)


def _doubled(game: Game) -> tuple[Seat, ...]:
    return tuple([seat for seat, votes in votes_today(game).items() if votes > 1]) if game.statuses else ()


def _mark(draft: Draft, code: LineCode, seat: Seat) -> None:
    draft.say(code, seat, n=int(code == "silenced" and seat in draft.room.game.under("no_vote")))


def _goodbye(draft: Draft, code: LineCode | None, seat: Seat) -> None:
    game = draft.room.game
    if code:
        draft.say(code, seat)
    if game.rules.reveal or seat in game.blasts:
        draft.say("card", seat, role=game.role(seat))


def _showing(draft: Draft, before: Game, event: happened.Shown) -> None:
    card = before.card(event.seat)
    if not before.blasts:
        draft.say("shows", event.seat)
        draft.say("card", event.seat, role=card.id)
    if event.target is None:
        draft.say("no-blast")
    elif card.shows and isinstance(card.shows.effect, Mark):
        for kind in filter(MARKS.__contains__, card.shows.effect.marks):
            _mark(draft, MARKS[kind], event.target)
    else:
        _goodbye(draft, "struck", event.target)


def _morning(draft: Draft, dusk: Game, dawn: happened.Dawned) -> None:
    game, play = draft.room.game, draft.room.play
    mourned = [step.floor for step in play.this_round("dying-word")]
    if not mourned:
        draft.say("morning")
    for seat in dawn.killed:
        _goodbye(draft, None if seat in mourned else "killed", seat)
    if game.rules.announce_saved:
        for seat in dawn.saved:
            draft.say("saved", seat)
    if not dawn.killed and not game.quiet_night:
        draft.say("nobody-killed")
    # What lasts is said once, on its first morning.
    fresh = {(one.kind, one.seat) for one in dawn.statuses if not (one.lasting and one in dusk.statuses)}
    for kind, code in () if game.winner else MARKS.items():
        for seat in sorted(seat for marked, seat in fresh if marked == kind):
            _mark(draft, code, seat)
    if dawn.actions and not game.winner:
        draft.tell(Visits(game.round, dawn.choices, dawn.saved, dawn.actions), watchers(game))
    for check in answers(play, dusk, dawn, game):
        draft.tell(check, [check.reader], console=not check.to)


def _ending(draft: Draft, ending: happened.Ended) -> None:
    game = draft.room.game
    if ending.winner == DRAW and winner_now(game) is None:
        draft.say("stalemate")
    draft.say(cast(LineCode, f"winner-{ending.winner}"))
    for seat in game.winners:
        if game.card(seat).wins != "team":
            draft.say("personal-win", seat)
    dawns = (event for event in game.history if isinstance(event, happened.Dawned))
    for round, dawn in enumerate(dawns, 1):
        if dawn.actions:
            draft.emit(ev.Said(Visits(round, dawn.choices, dawn.saved, dawn.actions)))
