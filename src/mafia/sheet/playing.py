"""Play a written night or day, and lay each refusal to its key."""

from itertools import chain

from mafia.rules import (
    Action,
    Arbitration,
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
    Votes,
    play,
)
from mafia.rules import events as ev
from mafia.sheet.error import Fault, Place
from mafia.sheet.record import Choice, DayRecord, NightRecord, WrittenMove, WrittenShow

PASSES: dict[ev.Phase, Move] = {
    "discussion": Nominations(),
    "poll": Poll(),
    "vote": Votes(),
    "revote": Votes(),
    "confirm": Confirmation(),
    "arbiter": Arbitration(),
}


def _play(game: Game, place: Place, move: Move) -> Game:
    after = play(game, move)
    if isinstance(after, Refusal):
        raise place.refusal(after)
    return after


def play_night(game: Game, night: NightRecord) -> Game:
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
        return show.phase == game.phase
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
        if ruling := next((entry for entry in rulings if entry.phase == game.phase), None):
            rulings.remove(ruling)
            game = _play(game, ruling.place, ruling.move)
            restarted = isinstance(game.history[-1], ev.Restarted)
        elif show := next((entry for entry in shows if _is_due(game, entry)), None):
            shows.remove(show)
            game = _play(game, show.place, _show(game, show))
        elif day.stopped == game.phase:
            stopped = True
        else:
            passed = Show(game.blasts[0]) if game.blasts else PASSES[game.phase]
            entry = moves.pop(game.phase, WrittenMove(day.place, game.phase, passed))
            game = _play(game, entry.place, entry.move)

    strays: list[WrittenMove | WrittenShow] = [*moves.values(), *shows, *rulings]
    for stray in strays:
        if stopped or restarted:
            raise stray.place.fault("after-stop" if stopped else "after-restart")
        raise _unasked(game, game.history[start:], stray.place, stray.phase)
    if day.stopped and not stopped:
        raise (day.place / "stopped").fault("never-there", value=day.stopped)
    if stopped and not last:
        raise (day.place / "stopped").fault("goes-on")
    if restarted:
        return play_day(game, day.again or DayRecord(day.place / "again"), last)
    if day.again:
        raise day.again.place.fault("no-restart")
    return game


def _unasked(game: Game, today: tuple[ev.Event, ...], place: Place, phase: ev.Phase) -> Fault:
    """Why the day never came to a phase."""
    kinds = set(map(type, today))
    if game.winner and not kinds & {ev.Jailed, ev.Spared}:
        return place.refusal(Refusal("game-over"))
    if phase != "blast" and ev.Ruled in kinds:
        return place.fault("after-verdict")
    return place.fault(f"no-{phase}")
