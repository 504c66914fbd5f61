"""The best move: the first to leave names suspects, for points."""

from mafia.rules import events as ev
from mafia.rules.game import Game
from mafia.rules.moves import BestMove
from mafia.rules.refusal import Refusal
from mafia.rules.roles import Seat

SUSPECTS = 3


def first_killed(game: Game) -> Seat | None:
    """The victim of the first night of shooting, if it had just one."""
    dawns = [event for event in game.history if isinstance(event, ev.Dawned)][game.first_shooting - 1 :]
    return dawns[0].killed[0] if dawns and len(dawns[0].killed) == 1 else None


def best_moves(game: Game) -> dict[Seat, tuple[Seat, ...]]:
    """Those made so far: whom each mover named."""
    return {event.seat: event.named for event in game.history if isinstance(event, ev.Named)}


def best_mover(game: Game) -> Seat | None:
    """Who may make one now: between their leaving and the next move of the table."""
    if not game.rules.best_move or game.round > 2 or game.winner:
        return None
    exiled = [out.seat for out in game.outs if (out.fate, out.round) == ("jailed", 1)]
    seat = None
    if game.phase == "discussion" and game.round == game.first_shooting and len(exiled) < 2:
        seat = first_killed(game)
    elif game.phase == "night" and game.rules.day1_exile_best_move and len(exiled) == 1:
        seat = exiled[0]
    return None if seat in best_moves(game) else seat


def name_suspects(game: Game, move: BestMove) -> list[ev.Event] | Refusal:
    if move.seat != best_mover(game):
        return Refusal("no-best-move", move.seat)
    if len(move.named) > SUSPECTS:
        return Refusal("too-many-names", move.seat, SUSPECTS)
    for seat in move.named:
        if seat not in game.seats:
            return Refusal("no-such-seat", n=seat)
        if move.named.count(seat) > 1:
            return Refusal("named-twice", move.seat, seat)
    return [ev.Named(move.seat, move.named)]
