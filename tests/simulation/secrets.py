"""Who may know what, written from the rules and not from the host's code for views."""

from collections import Counter

from mafia.host.items import Ballot, Chat, Check, Line, Plan, Turned, Visits
from tests.host.kit import NIGHT

GANGS = ("mafia", "yakuza")


def _gang(game, seat):
    team = game.team(seat) if seat else None
    return {other for other in game.seats if team in GANGS and game.team(other) == team}


def _introduced(game, seat):
    """Whose cards a player's own card lets them know."""
    tag = game.card(seat).knows if seat else ""
    return _gang(game, seat) | {other for other in game.seats if game.card(other).answers_to(tag)}


def _overhears(game, seat, check):
    """By the card that the player has, or had before an inheritance or a change."""
    card = next(card for card in game.cards if card.id == check.role)
    tells = any(getattr(ability.effect, "tells_gang", False) for ability in card.abilities)
    held = [game.first_card(seat), *game.after(game.first_card(seat)), game.card(seat)]
    return any(card.answers_to(one.hears) or (tells and one.team == card.team) for one in held)


def _face_up(game, seat):
    """A card is open by the house rule, or because its power takes that."""
    return (game.rules.reveal and seat not in game.alive) or seat in dict(game.shown)


def _dead(game):
    return {out.seat for out in game.outs if out.fate != "removed"}


def _watching(game):
    return _dead(game) - {game.arbiter, *game.blasts} if game.rules.dead_watch else set()


def hearers(room, item):
    """The members who may hear an item that has just been said. None stands for everyone."""
    game = room.play.game
    match item:
        case _ if game is None or game.winner:
            return {None}
        case Chat(channel="mafia"):
            seats = _gang(game, item.seat).intersection(game.alive) | _watching(game)
        case Chat(channel="dead"):
            seats = _dead(game)
        case Visits():
            seats = _watching(game)
        case Check():
            seats = {item.reader} if not item.to or _overhears(game, item.to, item) else set()
        case Turned():
            seats = {item.seat} | _gang(game, item.seat)
        case Plan():
            seats = {seat for seat in game.seats if game.card(seat).gang}
        case Line(code="card") if not _face_up(game, item.seats[0]):
            seats = set()
        case Ballot(kind="vote" | "revote" | "confirm" | "lift") if item.pairs and game.rules.secret_ballot:
            seats = set()
        case _:
            return {None}
    return {room.play.players[seat - 1] for seat in seats} | ({room.console} - {None})


def leaks_in_table(room, table):
    game = room.play.game
    if game is None or game.winner:
        return
    for player in table.players:
        if player.card and not _face_up(game, player.seat):
            yield f"the card of seat {player.seat}"
        if room.step.kind in NIGHT and (player.ready or player.away):
            yield f"whether seat {player.seat} is awake"
    if room.step.kind in (*NIGHT, "arbiter") and (table.picks or table.timer.closes_at):
        yield "what has been answered"
    if room.step.kind in ("vote", "revote", "confirm", "lift") and game.rules.secret_ballot and table.picks:
        yield "a secret vote"
    if table.winners or table.deck != Counter(game.first_roles):
        yield "what has become of a card"
    if room.step.kind == "arbiter" and table.floor and not game.rules.reveal:
        yield "who the arbiter is"


def leaks_in_me(room, key, me):
    game, member = room.play.game, room.keys.get(key)
    if (member is not None and member == room.console) or (game and game.winner):
        return
    if me.marks or me.undo or me.statuses or me.woken:
        yield "the console's notes"
    if game is None:
        yield from (f"the card of seat {seat}" for seat in me.cards)
        return
    seat, seats = room.seat_of(member), range(1, len(game.roles) + 1)
    known = {seat}
    if seat in _watching(game):
        known.update(seats)
    elif room.step.kind != "deal":
        known.update(_introduced(game, seat))
    held, introduced, checker, step = {seat} - {0}, set(), {seat} - {0}, room.step
    if key == room.shared:
        held |= {0, *(seat for seat in seats if room.player(seat).kind == "guest")}
        if step.role in GANGS and step.kind in ("meet", "call"):
            introduced = {s for s in seats if game.team(s) == step.role and room.player(s).kind == "bot"}
        if step.role not in GANGS and step.kind == "call":
            checker.add(0)
            yield from (f"{check}" for check in me.checks if not check.asker and check.role != step.role)
    if me.tidings and not (key == room.shared and step.kind == "tell"):
        yield "a woken role's tidings"
    yield from (
        f"the power of seat {one.seat}"
        for one in me.shows
        if one.seat not in (seat, me.peek and me.peek.seat)
    )
    if me.role != (game.role(seat) if seat else None):
        yield "another's card as its own"
    yield from (f"the card of seat {other}" for other in me.cards.keys() - known - introduced)
    yield from (f"the choice of seat {actor}" for actor, _ in me.night if actor not in known)
    shared = "plan" if game.rules.shooting == "blind" else "shot"
    own = (action for action in me.actions if seat in _watching(game) or action.ability == shared)
    if [action[:2] for action in own] != list(me.night) or len(me.actions) != len(me.night):
        yield "a partner's own move"
    yield from (f"{check}" for check in me.checks if check.reader not in checker)
    yield from (f"the question for seat {asked.seat}" for asked in me.questions if asked.seat not in held)
    if me.peek and me.peek.seat not in held:
        yield f"the card of seat {me.peek.seat}"
    if me.arbiter not in (None, seat):
        yield "who the arbiter is"


def leaks_in_feed(ledger, member, items):
    for item in items:
        if ledger.hearers.get(item, {None}).isdisjoint((None, member)):
            yield f"{item}"
