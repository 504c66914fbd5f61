"""The secrets in one viewer's part: a player's, the shared device's, a broadcast's and the console's."""

from collections.abc import Iterable

from msgspec.structs import replace

from mafia.host.state import Room
from mafia.host.steps.moves import script
from mafia.host.steps.night.choices import night_actions, plans
from mafia.host.steps.night.tell import Tidings, tidings
from mafia.host.steps.night.turns import awake, copy_of
from mafia.host.steps.routine import traits
from mafia.host.views.undo_points import undo_points
from mafia.host.views.view import Me, ShownCard
from mafia.rules import Action
from mafia.rules.knowledge import known_cards, watchers


def _seeing(me: Me, actions: Iterable[Action]) -> Me:
    seen = tuple(actions)
    return replace(me, actions=seen, night=tuple([(actor, target) for actor, target, _ in seen]))


def player_secrets(room: Room, me: Me) -> Me:
    play, game, seat, step = room.play, room.game, me.seat, traits(room)
    if play.checks and (checks := tuple([check for check in play.checks if check.reader == seat])):
        me = replace(me, checks=checks)
    if play.order or room.staging.undo:
        me = replace(me, copy=copy_of(room, seat))
    alive = seat in game.alive
    if alive and step.debate and room.is_idle(seat, play.step.round + 1):
        me = replace(me, idle=True)
    if not alive and seat in watchers(game) and not room.has_gone(seat):
        return _seeing(replace(me, watching=True, cards=dict(enumerate(game.roles, 1))), night_actions(room))
    if not alive and game.rules.dead_watch and seat == room.arbiter:
        me = replace(me, arbiter=seat)
    known = known_cards(game, seat) if step.time != "deal" and seat not in play.unmet else None
    if not known:
        return me
    me, card = replace(me, cards=known), game.card(seat)
    if not (alive and card.gang and play.night):
        return me
    shot, gang = card.abilities[0], game.members(card.team)
    if shot.blind:
        return _seeing(me, plans(room, gang))
    return _seeing(me, (one for one in night_actions(room) if one.ability == shot.id and one.actor in gang))


def _peek(room: Room) -> ShownCard | None:
    seat = room.play.peek
    return ShownCard(seat, room.game.role(seat), copy_of(room, seat)) if seat else None


def shared_secrets(room: Room, me: Me) -> Me:
    game, role = room.game, room.step.role
    me = replace(me, peek=_peek(room))
    if not (role and traits(room).awake and room.night_form == "device"):
        return me
    woken = awake(room)
    people = [seat for seat in woken if room.player(seat).kind != "bot"]
    if room.play.pending:
        return replace(me, tidings=tidings(room) if people or not woken else Tidings())
    # Only a person's answer, and without saying whose it was.
    answers = (
        check.unsigned() for seat in people if game.role(seat) == role and (check := room.play.check_of(seat))
    )
    # Bots have no eyes to open, so the device introduces them to the people who have.
    bots = {seat: game.role(seat) for seat in woken if people and seat not in people}
    return replace(me, cards={**me.cards, **bots}, checks=(*me.checks, *answers))


def stream_secrets(room: Room, me: Me) -> Me:
    """Only in a format whose console offers the link, and so can revoke it."""
    if not room.game.rules.in_turn:
        return me
    return replace(
        _seeing(me, night_actions(room)),
        cards=dict(enumerate(room.game.roles, 1)),
        checks=tuple([check for check in room.play.checks if not check.to]),
    )


def console_secrets(room: Room, me: Me) -> Me:
    play, game = room.play, room.play.game
    if game is None:
        return replace(me, cards=play.found, undo=undo_points(room))
    return replace(
        _seeing(me, night_actions(room)),
        cards=dict(enumerate(game.roles, 1)),
        checks=tuple([check for check in play.checks if not check.to]),
        tidings=tidings(room) if traits(room).awake and play.pending else None,
        woken=awake(room) if traits(room).awake else (),
        statuses=game.statuses,
        expelled=play.expelled,
        copies={seat: copy for seat in game.seats if (copy := copy_of(room, seat))},
        peek=_peek(room),
        marks=game.marks,
        arbiter=room.arbiter,
        script=script(room),
        undo=undo_points(room),
    )
