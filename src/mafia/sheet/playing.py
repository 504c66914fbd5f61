"""Play a written night or day, and lay each refusal to its key."""

from itertools import chain

from msgspec.structs import replace

from mafia.rules import (
    Action,
    Arbitration,
    BestMove,
    Confirmation,
    Game,
    Move,
    Night,
    Nominations,
    Poll,
    Refusal,
    Role,
    Seat,
    Show,
    Totals,
    Votes,
    play,
)
from mafia.rules import events as ev
from mafia.rules.best_move import best_mover
from mafia.sheet.error import Fault, Place
from mafia.sheet.record import UNSAID, Choice, DayRecord, NightRecord, WrittenMove, WrittenShow
from mafia.sheet.turns import Step, in_speaking_order, step_of

PASSES: dict[ev.Phase, Move] = {
    "discussion": Nominations(),
    "poll": Poll(),
    "vote": Votes(),
    "revote": Votes(),
    "confirm": Confirmation(),
    "lift": Confirmation(),
    "arbiter": Arbitration(),
}


def _play(game: Game, place: Place, move: Move) -> Game:
    match move:
        case BestMove(named=named):
            mover = best_mover(game)
            if not mover and not named:
                return game
            move = BestMove(mover or UNSAID, named)
        case Totals([(seat, hands)]) if seat == UNSAID:
            move = Totals(((game.candidates[0], hands),))
    after = play(game, move)
    if isinstance(after, Refusal):
        raise place.refusal(after)
    return after


def _best_move(game: Game, written: WrittenMove | None) -> Game:
    return _play(game, written.place, written.move) if written else game


def play_night(game: Game, night: NightRecord) -> Game:
    game = _until_dawn(game, night)
    if night.best_move and night.stopped:
        raise night.best_move.place.fault("after-stop")
    return _best_move(game, night.best_move)


def _until_dawn(game: Game, night: NightRecord) -> Game:
    for ruling in night.rulings:
        game = _play(game, ruling.place, ruling.move)
    places = [choice.place for choice in night.choices] + [night.place / "answered"] * bool(night.answered)
    if game.winner or night.stopped:
        if game.winner and (stray := places + [night.place / "stopped"] * night.stopped):
            raise stray[0].refusal(Refusal("game-over"))
        if places:
            raise places[0].fault("after-stop")
        return game

    made = [_actions(game, choice) for choice in night.choices]

    def played(keys: int) -> Game | Refusal:
        return play(game, Night(tuple(chain(*made[:keys])), night.answered))

    after = played(len(made))
    if isinstance(after, Refusal):
        # A refusal names only the player, who may stand under several keys.
        raise next(place for keys, place in enumerate(places, 1) if played(keys) == after).refusal(after)
    dawn = after.history[len(game.history)]
    stood = dawn.answered if isinstance(dawn, ev.Dawned) else ()
    if night.answered is True and not stood:
        raise (night.place / "answered").fault("not-answered")
    if isinstance(night.answered, tuple) and (unasked := set(night.answered) - set(stood)):
        raise (night.place / "answered").fault("seat-not-answered", seat=min(unasked))
    return after


def holders_of(game: Game, call: Role) -> list[Seat]:
    """Who wakes on a call, or did while they lived."""
    return [seat for seat, card in enumerate(game.hands, 1) for one in card.abilities if one.call == call]


def _actions(game: Game, choice: Choice) -> list[Action]:
    call, id = choice.ability.call, choice.ability.id
    holders = dict.fromkeys(holders_of(game, call))
    if not holders:
        raise choice.place.fault("no-such-role")
    if choice.targets:
        # With none alive, the rules say what is wrong, or accept an answer that was had before a removal.
        actor, *others = [seat for seat in holders if seat in game.alive] or [
            next(out.seat for out in reversed(game.outs) if out.seat in holders)
        ]
        if others:
            example = [[actor, target] for target in choice.targets[:2]]
            raise choice.place.fault("several-holders", example=str(example))
        return [Action(actor, target, id) for target in choice.targets]
    for actor, _ in choice.pairs:
        if actor not in holders:
            raise choice.place.fault(
                "not-mafia" if choice.ability.of_gang else "not-holder", seat=actor, card=call
            )
    return [Action(actor, target, id) for actor, target in choice.pairs]


def _is_due(game: Game, show: WrittenShow) -> bool:
    if game.phase != "blast":
        return show.step == game.phase
    return show.role == game.role(game.blasts[0]) and show.seat in (None, game.blasts[0])


def _show(game: Game, show: WrittenShow) -> Show:
    holders = [seat for seat in game.blasts[:1] or game.seats if game.role(seat) == show.role]
    if not holders:
        raise show.place.fault("no-such-role")
    if show.seat:
        if show.seat not in holders:
            raise show.place.fault("not-holder", seat=show.seat, card=show.role)
        return Show(show.seat, show.target)
    seat, *others = [s for s in holders if s in game.alive and s not in dict(game.shown)] or holders[:1]
    if others:
        raise show.place.fault("several-holders", example=str([[seat, show.target] if show.target else seat]))
    return Show(seat, show.target)


def play_day(game: Game, day: DayRecord, last: bool) -> Game:
    """Play one attempt at a day, and the next if it has to start over."""
    moves, shows, rulings = dict(day.moves), list(day.shows), list(day.rulings)
    start, restarted, stopped = len(game.history), False, False
    while game.phase not in ("night", "over") and not restarted and not stopped:
        step = step_of(game)
        if ruling := next((entry for entry in rulings if entry.step == step), None):
            rulings.remove(ruling)
            game = _play(game, ruling.place, ruling.move)
            restarted = isinstance(game.history[-1], ev.Restarted)
        elif show := next((entry for entry in shows if _is_due(game, entry)), None):
            shows.remove(show)
            game = _play(game, show.place, _show(game, show))
        elif day.stopped == step:
            stopped = True
        else:
            passed = Show(game.blasts[0]) if game.blasts else PASSES[game.phase]
            entry = moves.pop(step, WrittenMove(day.place, step, passed))
            move = entry.move
            if isinstance(move, Nominations) and not day.out_of_turn:
                move = in_speaking_order(game, move)
            before, game = game, _play(game, entry.place, move)
            if (sole := _sole_candidate(before, game)) and (formal := moves.pop("vote", None)):
                _play(replace(before, phase="vote", candidates=(sole,)), formal.place, formal.move)

    strays: list[WrittenMove | WrittenShow] = [*moves.values(), *shows, *rulings]
    for stray in strays:
        if stopped or restarted:
            raise stray.place.fault("after-stop" if stopped else "after-restart")
        raise _unasked(game, game.history[start:], stray.place, stray.step)
    if day.stopped and not stopped:
        raise (day.place / "stopped").fault("never-there", value=day.stopped)
    if stopped and not last:
        raise (day.place / "stopped").fault("goes-on")
    if day.best_move and (stopped or restarted):
        raise day.best_move.place.fault("after-stop" if stopped else "after-restart")
    if restarted:
        return play_day(game, day.again or DayRecord(day.place / "again"), last)
    if day.again:
        raise day.again.place.fault("no-restart")
    return _best_move(game, day.best_move)


def _sole_candidate(before: Game, after: Game) -> Seat | None:
    """Who has just left with no vote. A judge may hold one for form's sake."""
    match after.history[len(before.history) :]:
        case [ev.Nominated(), ev.Jailed(seat), *_]:
            return seat
    return None


def _unasked(game: Game, today: tuple[ev.Event, ...], place: Place, step: Step) -> Fault:
    """Why the day never came to a step."""
    kinds = set(map(type, today))
    if game.winner and not kinds & {ev.Jailed, ev.Spared}:
        return place.refusal(Refusal("game-over"))
    if step != "blast" and ev.Ruled in kinds:
        return place.fault("after-verdict")
    if step != "blast" and ev.Spared("cancelled") in today:
        return place.fault("vote-cancelled")
    if step == "vote" and ev.Spared("first-day") in today:
        return place.fault("no-first-vote")
    if step == "vote" and game.rules.few_nominees == "lone":
        return place.fault("no-candidates")
    if step.startswith("revote") and ev.Tied in kinds:
        return place.fault("no-more-revotes")
    if step == "lift" and ev.Spared("no-lift") in today:
        return place.fault("lift-banned")
    return place.fault(f"no-{step.partition('_')[0]}")
