"""Reading the table's chat for the bots, whichever way it comes in."""

from mafia.bots.reading import read
from mafia.host import Command, Context, Decision, Key, Room, grant_for, overhear
from mafia.host.commands import Say
from mafia.host.people.controls import controls
from mafia.host.people.hearing import offers_to
from mafia.host.people.names import plain_text
from mafia.rules import Card, Seat, cards_in


def _claimed(room: Room, seat: Seat, cards: tuple[Card, ...]) -> Card | None:
    """A claim that waits for its tap counts, and a check is a claim to a card that checks."""
    waiting = [said for statements in offers_to(room, seat).values() for said in statements]
    for said in reversed((*room.play.statements, *waiting)):
        if said.seat == seat and said.kind == "claim":
            return next((card for card in cards if card.id == said.role), None)
        if said.seat == seat and said.kind == "check":
            return next((card for card in cards if any(one.checks for one in card.abilities)), None)
    return None


def with_meaning(decision: Decision, key: Key, command: Command, context: Context) -> Decision:
    """An accepted command's decision; for a line to the table, with what it means. No secret plays a part."""
    room = decision.room
    if not isinstance(command, Say) or command.channel != "all" or not room.in_game:
        return decision
    grant = grant_for(room, key)
    if "state" not in controls(room, grant, context.presence) or not grant.seat:
        return decision
    game, speaker = room.game, grant.seat
    text = command.text or (command.overheard if room.player(speaker).kind == "telegram" else "")
    if not text or not any(room.player(seat).kind == "bot" for seat in game.alive):
        return decision
    names = [room.player(seat).name for seat in range(1, len(game.roles) + 1)]
    cards = cards_in(game.rules, game.first_roles, game.own)
    claimed = _claimed(room, speaker, cards)
    reading = read(plain_text(text), names, speaker, claimed, cards, room.settings.theme)
    heard = overhear(room, key, reading.statements, reading.called, context)
    return Decision(heard.room, decision.events + heard.events)
