"""A finished game as a judge's protocol has it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from mafia.club import Scoring
from mafia.host.grades import TechFoul
from mafia.host.settings import Heading
from mafia.host.state import Record
from mafia.host.views.points import SeatPoints, points_of
from mafia.rules import DRAW, Game, Pair, Role, Seat, Winner
from mafia.rules import events as ev
from mafia.rules.best_move import best_moves, first_killed
from mafia.rules.day import nominees


class ProtocolSeat(Struct, frozen=True):
    name: str
    role: Role
    fouls: int
    technical: tuple[TechFoul, ...]
    removed: bool
    forfeited: bool


class ProtocolNight(Struct, frozen=True):
    killed: tuple[Seat, ...]
    """Empty after a miss."""
    checks: dict[Role, Seat]


class ProtocolDay(Struct, frozen=True):
    nominations: tuple[Pair, ...]
    candidates: tuple[Seat, ...]
    ballots: tuple[dict[Seat, int], ...]
    """The vote, and then each revote."""
    lift: tuple[int, int] | None
    """For and against."""
    left: tuple[Seat, ...]
    cancelled: bool


class Protocol(Struct, frozen=True):
    heading: Heading
    title: str
    ended: int
    """Milliseconds."""
    winner: Winner
    seats: tuple[ProtocolSeat, ...]
    scoring: Scoring | None
    points: tuple[SeatPoints, ...]
    first_killed: Seat | None
    best_moves: dict[Seat, tuple[Seat, ...]]
    nights: tuple[ProtocolNight, ...]
    """From the first with a shot."""
    days: tuple[ProtocolDay, ...]


def _night(game: Game, dawn: ev.Dawned) -> ProtocolNight:
    return ProtocolNight(dawn.killed, {game.role(found.seat): found.about[0] for found in dawn.findings})


def _day(events: Sequence[ev.Event]) -> ProtocolDay:
    pairs = next((one.pairs for one in events if isinstance(one, ev.Nominated)), ())
    return ProtocolDay(
        pairs,
        nominees(pairs),
        tuple(dict(one.counts) for one in events if isinstance(one, ev.Voted)),
        next((one.counts for one in events if isinstance(one, ev.Confirmed)), None),
        tuple(one.seat for one in events if isinstance(one, ev.Jailed)),
        any(isinstance(one, ev.Spared) and one.why == "cancelled" for one in events),
    )


def _days(history: Sequence[ev.Event]) -> Iterator[ProtocolDay]:
    """But for one that the game ended in before its speeches did."""
    dawns = [at for at, event in enumerate(history) if isinstance(event, ev.Dawned)]
    for start, end in zip(dawns, [*dawns[1:], len(history)], strict=False):
        if any(isinstance(one, (ev.Nominated, ev.Jailed, ev.Spared)) for one in history[start:end]):
            yield _day(history[start:end])


def protocol_of(record: Record) -> Protocol:
    game, settings = record.game, record.settings
    dawns = [event for event in game.history if isinstance(event, ev.Dawned)]
    return Protocol(
        heading=settings.heading or Heading(),
        title=settings.title,
        ended=record.ended,
        winner=game.winner or DRAW,
        seats=tuple(
            ProtocolSeat(
                line.player,
                line.role,
                record.fouls.get(seat, 0),
                line.technical,
                line.removed,
                line.forfeited,
            )
            for seat, line in enumerate(record.result().seats, 1)
        ),
        scoring=settings.scoring,
        points=points_of(record),
        first_killed=first_killed(game),
        best_moves=best_moves(game),
        nights=tuple(_night(game, dawn) for dawn in dawns[game.first_shooting - 1 :]),
        days=tuple(_days(game.history)),
    )
