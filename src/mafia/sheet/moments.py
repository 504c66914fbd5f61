"""What an event did that it does not say itself."""

from mafia.rules import Game, Role, Seat
from mafia.rules import events as ev


def gone_between(before: Game, after: Game) -> tuple[Seat, ...]:
    return tuple(out.seat for out in after.outs[len(before.outs) :])


def lingers(event: ev.Event) -> bool:
    """Whether it belongs to the night or the day that the rules have just ended."""
    return isinstance(event, ev.Named) or (isinstance(event, ev.Removed) and event.evening)


def changes_of(before: Game, event: ev.Event, after: Game) -> list[tuple[Seat, Role]]:
    """The cards that players became: by the night's work, and then as heirs. A correction is neither."""
    if after.roles is before.roles or isinstance(event, ev.Corrected):
        return []
    turned = dict(event.changes) if isinstance(event, ev.Dawned) else {}
    heirs = [seat for seat in after.seats if after.role(seat) != turned.get(seat, before.role(seat))]
    return [*turned.items(), *((seat, after.role(seat)) for seat in heirs)]
