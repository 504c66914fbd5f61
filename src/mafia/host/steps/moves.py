"""Playing a move on the rules, and announcing what follows."""

from functools import reduce

from mafia import rules
from mafia.host.items import Line
from mafia.host.state import Context, Draft, Presence, Room, StepKind, apply, ev
from mafia.host.steps.agenda import begin, follow_game
from mafia.host.steps.narration import narrate
from mafia.host.steps.routine import ROUTINES, routine
from mafia.rules import Game, Refusal, Role, Seat
from mafia.rules.events import Dawned, Event, Jailed, Removed, Spared
from mafia.rules.roles import PLAIN

BEFORE_THE_NEWS: tuple[StepKind, ...] = ("tell", "best-move", "last-word", "respeech")
IN_THE_NEWS: StepKind = "dying-word"


def deal_cards(draft: Draft, roles: tuple[Role, ...], order: tuple[Seat, ...] = ()) -> None:
    settings = draft.room.settings
    game = rules.deal(settings.rules, roles, settings.own)
    if isinstance(game, Refusal):
        raise RuntimeError(f"the rules refused an accepted deck: {game.code}")
    apart = game.rules.shooting == "blind"
    if apart or any(
        card.leads_to or (card.id not in PLAIN and roles.count(card.id) > 1) for card in game.cards
    ):
        rest = [seat for seat in game.seats if seat not in order]
        draft.emit(ev.CardsDealt(game.deal, (*order, *draft.context.chance.sample(rest, len(rest)))))
    else:
        draft.emit(ev.CardsDealt(game.deal))


def _outcome_at(events: tuple[Event, ...]) -> int | None:
    return next((at for at, event in enumerate(events) if isinstance(event, (Dawned, Jailed, Spared))), None)


def _news_at(events: tuple[Event, ...]) -> int | None:
    """A removal that ends a ballot is part of the news, so that no card is told before its holder is out."""
    return 0 if isinstance(events[0], Removed) else _outcome_at(events)


def outcome(room: Room) -> Event | None:
    """The dawn or the verdict that is held back."""
    at = _outcome_at(room.play.pending)
    return None if at is None else room.play.pending[at]


def foreseen(room: Room) -> Game:
    """The game once all that is held back has happened."""
    return reduce(rules.apply, room.play.pending, room.game)


def _is_held_back(room: Room, events: tuple[Event, ...]) -> bool:
    held = apply(room, ev.Deferred(events))
    return room.staging.by_hand or any(
        ROUTINES[kind].delays(held) for kind in (*BEFORE_THE_NEWS, IN_THE_NEWS)
    )


def play_move(draft: Draft, move: rules.Move, *then: rules.Move) -> Refusal | None:
    """Make a move, and those of `then` that it leaves room for.

    Its outcome waits for the steps that precede it, and for a human host to announce it.
    """
    before = draft.room.game
    after = rules.play(before, move)
    if isinstance(after, Refusal):
        return after
    events = after.history[len(before.history) :]
    at = _outcome_at(events)
    if at is None or not (then or _is_held_back(draft.room, events)):
        draft.emit(ev.Played(events))
        narrate(draft, before, events)
    else:
        narrate(draft, before, events[: _news_at(events)])
        draft.emit(ev.Deferred(events))
        for later in then:
            add_to_pending(draft, later)
        release(draft)
    return None


def play_answers(draft: Draft, move: rules.Move, *then: rules.Move) -> None:
    """Make a move from answers that were each checked when they were given."""
    if refusal := play_move(draft, move, *then):
        raise RuntimeError(f"the rules refused accepted answers: {refusal.code}")


def intervene(draft: Draft, move: rules.Move) -> Refusal | None:
    """Make a move in the middle of a step, which goes on if it can."""
    before, step = draft.room, routine(draft.room)
    if refusal := play_move(draft, move):
        return refusal
    game = draft.room.game
    if game.phase != before.game.phase:
        follow_game(draft)
    elif game.alive != before.game.alive:
        step.mend(draft, game.outs[-1].seat, before)
    else:
        step.restrict(draft)
    return None


def add_to_pending(draft: Draft, move: rules.Move) -> None:
    """Let a move follow the outcome that is held back, unless that leaves no room for it."""
    after = rules.play(foreseen(draft.room), move)
    if not isinstance(after, Refusal):
        draft.emit(ev.Deferred(after.history[len(draft.room.game.history) :]))


def release(draft: Draft) -> None:
    """Begin the next step on the way to the outcome that is held back."""
    if not any(ROUTINES[kind].open(draft) for kind in BEFORE_THE_NEWS):
        come_to_news(draft)


def _news(room: Room) -> StepKind:
    return "morning" if room.game.phase == "night" else "verdict"


def come_to_news(draft: Draft) -> None:
    begin(draft, _news(draft.room)) if draft.room.staging.by_hand else announce(draft)


def carry_out(draft: Draft) -> None:
    """Let the outcome that was held back happen, and give it its step."""
    before, events, news = draft.room.game, draft.room.play.pending, _news(draft.room)
    draft.emit(ev.Played(events))
    narrate(draft, before, events[_news_at(events) :])
    begin(draft, "over" if draft.room.game.winner else news)


def announce(draft: Draft) -> None:
    if not ROUTINES[IN_THE_NEWS].open(draft):
        carry_out(draft)


def script(room: Room) -> tuple[Line, ...]:
    """What a human host is about to announce."""
    if not room.play.untold:
        return ()
    rehearsal = Draft(room, Context(0, Presence()))
    announce(rehearsal)
    return tuple(
        said.item for said in rehearsal.events if isinstance(said, ev.Said) and isinstance(said.item, Line)
    )
