"""Reading the events of format 1, which knew one ability for each card. No row is rewritten."""

from msgspec.structs import replace

from mafia.host.items import Check, Visits
from mafia.host.state import events as ev
from mafia.host.state.room import Room
from mafia.rules import format1
from mafia.rules.events import Dawned, OldDawn


def upcast(room: Room, event: ev.Event) -> ev.Event:
    """The event as it would be written today, in this room. One of today's is given back as it is."""
    game, step = room.play.game, room.play.step
    if game is None:
        return event
    match event:
        # A best move is answered while the rules are still at night, and has no ability.
        case ev.Answered() if step.kind == "best-move":
            return event
        case ev.Answered(ability="", picks=None) if room.play.night.get(event.seat):
            return replace(event, ability=next(iter(room.play.night[event.seat])))
        case ev.Answered(ability="") if game.phase == "night":
            role = game.role(event.seat) if event.seat else step.role
            abilities = next((card.abilities for card in game.cards if card.id == role), ())
            acts = step.role or (not game.quiet_night and any(one.has_turn(game.round) for one in abilities))
            return replace(event, ability=format1.ABILITY[role] if role and acts else "guess-1")
        case ev.Deferred(events=(OldDawn() as dawn, *rest)):
            return ev.Deferred((format1.upcast(game.roles, dawn), *rest))
        case ev.Unchecked(seat=0):
            return ev.Unchecked(room.play.checks[-1].asker)
        case ev.Said(item=Check(role=None) as check):
            return replace(event, item=replace(check, role=game.role(check.asker)))
        case ev.Said(item=Visits(actions=()) as visits):
            dawns = [dawn for dawn in game.history if isinstance(dawn, Dawned)]
            return replace(event, item=replace(visits, actions=dawns[visits.round - 1].actions))
    return event
