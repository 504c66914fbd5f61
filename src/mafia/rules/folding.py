"""How each event changes a game. Nothing here judges."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec.structs import replace

from mafia.rules import events as ev
from mafia.rules import format1
from mafia.rules.catalogue import cards_in
from mafia.rules.effects import Mark
from mafia.rules.game import Fate, Game, Out, hands_of
from mafia.rules.moves import DecreeKind
from mafia.rules.roles import FILLER, Role, Seat

BY_DAY: dict[DecreeKind, ev.StatusKind] = {
    "save": "alibi",
    "silence": "silent",
    "foul": "silent",
    "no_vote": "no_vote",
}
AT_NIGHT: dict[DecreeKind, ev.StatusKind] = {**BY_DAY, "kill": "doomed", "save": "spared"}
_SUCCEEDS = attrgetter("succeeds")


def _given(roles: tuple[Role, ...], cards: Iterable[tuple[Seat, Role]]) -> tuple[Role, ...]:
    given = dict(cards)
    return tuple(given.get(seat, role) for seat, role in enumerate(roles, 1))


def _recast(game: Game, cards: Iterable[tuple[Seat, Role]]) -> Game:
    roles = _given(game.roles, cards)
    return replace(game, roles=roles, hands=hands_of(game.cards, roles))


def _corrected(game: Game, event: ev.Corrected) -> Game:
    if game.rules.dead_watch:
        game = replace(game, watched=tuple(out.seat for out in game.outs if out.seat != game.arbiter))
    first, known = _given(game.first_roles, event.cards), {card.id for card in game.cards}
    added = event.added or cards_in(game.rules, set(first) - known)
    cards, history = (*game.cards, *added), (*game.history, replace(event, added=added))
    shown = tuple(one for one in game.shown if one[0] not in dict(event.cards) or one in event.cards)
    return _recast(replace(game, history=history, first_roles=first, cards=cards, shown=shown), event.cards)


def _without(game: Game, seats: tuple[Seat, ...], fate: Fate) -> Game:
    if not seats:
        return game
    alive, hands = tuple([seat for seat in game.alive if seat not in seats]), game.hands
    game = replace(game, alive=alive, outs=(*game.outs, *[Out(seat, fate, game.round) for seat in seats]))
    if any(map(_SUCCEEDS, game.cards)):
        heirs = [seat for seat in alive if hands[seat - 1].succeeds]
        for card in (hands[seat - 1] for seat in seats):
            if heir := next((seat for seat in heirs if card.answers_to(hands[seat - 1].succeeds)), None):
                game = _recast(game, [(heir, card.id)])
    return game


def _struck_out(game: Game, seat: Seat, fate: Fate) -> Game:
    """Out in the middle of a phase."""
    candidates = tuple(other for other in game.candidates if other != seat)
    return replace(_without(game, (seat,), fate), candidates=candidates)


def _primed(game: Game, seats: tuple[Seat, ...], *when: str) -> Game:
    """Those of the newly out who may take a player along show their cards."""
    blasts: tuple[Seat, ...] = ()
    for seat in seats:
        if (shows := game.hands[seat - 1].shows) and shows.when in when:
            blasts += (seat,)
    if not blasts:
        return game
    shown = (*game.shown, *((seat, game.role(seat)) for seat in blasts))
    return replace(game, phase="blast", blasts=(*game.blasts, *blasts), shown=shown, candidates=())


def _marked(game: Game, statuses: Iterable[ev.Status]) -> Game:
    game = replace(game, statuses=(*game.statuses, *statuses))
    return game if game.phase == "night" else replace(game, silenced=tuple(sorted(game.under("silent"))))


def _shown(game: Game, event: ev.Shown) -> Game:
    seat, target, card = event.seat, event.target, game.card(event.seat)
    if game.blasts:
        game = replace(game, blasts=game.blasts[1:], phase="blast" if game.blasts[1:] else "discussion")
    else:
        game = replace(game, shown=(*game.shown, (seat, card.id)))
    if target and card.shows and type(mark := card.shows.effect) is Mark:
        lasting = mark.lasts == "game"
        return _marked(game, (ev.Status(kind, target, seat, card.id, "", lasting) for kind in mark.marks))
    return _struck_out(game, target, "killed") if target else game


def _pardoned(game: Game, seat: Seat) -> Game:
    """One silence goes, so that a card's, or a second ruling's, stays."""
    statuses, silence = list(game.statuses), ev.Status("silent", seat, 0, FILLER, "")
    if silence in statuses:
        statuses.remove(silence)
    return _marked(replace(game, statuses=()), statuses)


def _decreed(game: Game, event: ev.Decreed) -> Game:
    if event.kind == "pardon":
        return _pardoned(game, event.seat)
    kind = (AT_NIGHT if game.phase == "night" else BY_DAY).get(event.kind)
    if kind is None:
        return _struck_out(game, event.seat, "killed")
    fates = ("doomed", "spared")
    if kind in fates:
        left = (status for status in game.statuses if status.seat != event.seat or status.kind not in fates)
        game = replace(game, statuses=tuple(left))
    return _marked(game, [ev.Status(kind, event.seat, 0, FILLER, "")])


def apply(game: Game, event: ev.Event) -> Game:
    """The state after an event."""
    history = (*game.history, event)
    # The commonest come first: each case that fails costs a simulation time.
    match event:
        case ev.Voted():
            pass
        case ev.Dawned():
            game = _without(_recast(game, event.changes) if event.changes else game, event.killed, "killed")
            silenced = event.under("silent") if event.statuses else ()
            game = replace(
                game, history=history, phase="discussion", statuses=event.statuses, silenced=silenced
            )
            return _primed(game, event.killed, "out")
        case ev.Nominated() | ev.Tied():
            return replace(game, history=history, phase=event.then, candidates=event.candidates)
        case ev.NightFell():
            left = tuple([one for one in game.statuses if one.lasting or one.kind not in ev.FOR_A_DAY])
            round = game.round + 1
            return replace(
                game, history=history, phase="night", round=round, candidates=(), statuses=left, silenced=()
            )
        case ev.Jailed():
            game = _primed(_without(game, (event.seat,), "jailed"), (event.seat,), "jailed", "out")
        case ev.Polled():
            return replace(game, history=history, phase="vote", candidates=event.candidates)
        case ev.Ended():
            return replace(game, history=history, phase="over", winner=event.winner, candidates=(), blasts=())
        case ev.Accused():
            game = replace(game, phase="confirm", candidates=(event.seat,))
        case ev.Shown():
            game = _shown(game, event)
        case ev.Decreed():
            game = _decreed(game, event)
        case ev.Removed():
            quiet = game.quiet_start if event.quiet is None else event.quiet
            cancelled = game.round if event.cancels else game.cancelled
            game = replace(_struck_out(game, event.seat, "removed"), quiet_start=quiet, cancelled=cancelled)
        case ev.Restarted():
            game = replace(game, phase="discussion", candidates=())
        case ev.Corrected():
            return _corrected(game, event)
        case ev.OldDawn():
            return apply(game, format1.upcast(game.roles, event))
    return replace(game, history=history)
