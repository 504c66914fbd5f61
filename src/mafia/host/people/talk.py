"""Chat and statements: who may say what, and who hears it."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from mafia.host import commands as cmd
from mafia.host.items import Channel, Chat, Statement, StatementKind
from mafia.host.people.names import CHAT_LENGTH, plain_text
from mafia.host.state import Draft, Grant, Room, ev, seats_of
from mafia.host.steps.routine import traits
from mafia.rules import Refusal, Seat, cards_in
from mafia.rules.cards import Ability, Card
from mafia.rules.day import refuse_speech
from mafia.rules.knowledge import departed, watchers

STATEMENTS_A_DAY = 12


class Remark(Struct, frozen=True):
    """A statement that a player is offered. A `claim` is of a card, and the rest are of a player."""

    name: str
    kind: StatementKind
    mafia: bool = False
    of_the_out: bool = False
    of_oneself: bool = False


REMARKS = (
    Remark("suspect", "suspect"),
    Remark("trust", "trust"),
    Remark("ask", "ask"),
    Remark("claim", "claim"),
    Remark("check-mafia", "check", mafia=True, of_the_out=True),
    Remark("check-clean", "check", of_the_out=True),
    Remark("heal", "heal", of_the_out=True, of_oneself=True),
)
REPORTS: dict[StatementKind, Callable[[Ability], bool]] = {
    "check": lambda ability: ability.checks,
    "heal": lambda ability: ability.heals,
}


def remarks(deck: Iterable[Card]) -> tuple[Remark, ...]:
    """A report is on offer to all if any card could make it truly."""
    abilities = [ability for card in deck for ability in card.abilities]
    return tuple(one for one in REMARKS if one.kind not in REPORTS or any(map(REPORTS[one.kind], abilities)))


def may_talk(room: Room, seat: Seat) -> bool:
    """Whether a player may address the table now."""
    talk = traits(room).talk
    heard = talk == "all" or (talk == "floor" and seat == room.step.floor)
    return heard and refuse_speech(room.game, seat) is None


def voices_of(room: Room, grant: Grant) -> tuple[Seat, ...]:
    """The seats that a viewer makes statements for. Bots and players with phones make their own."""
    seats = seats_of(room, grant)
    return tuple(seat for seat in seats if seat == grant.seat or room.player(seat).kind == "guest")


def channel_of(room: Room, grant: Grant) -> Channel | None:
    """Where a viewer may chat now."""
    if not room.staging.chat or grant.member is None or not grant.member.name:
        return None
    if not room.in_game:
        return "all"
    game, seat = room.game, grant.seat
    if seat not in game.alive:
        return "dead" if seat in departed(game) and not room.has_gone(seat) else None
    if traits(room).talk == "gang":
        return "mafia" if game.card(seat).gang else None
    return "all" if may_talk(room, seat) else None


def readers(room: Room, channel: Channel, seat: Seat) -> tuple[Seat, ...]:
    """Whom a player reaches in a channel that is not everybody's."""
    game = room.game
    if channel == "dead":
        return departed(game)
    return (*(mate for mate in game.members(game.team(seat)) if mate in game.alive), *watchers(game))


def statements_left(room: Room, seat: Seat) -> int:
    today, left = room.step.round, STATEMENTS_A_DAY
    for statement in reversed(room.play.statements):
        if statement.round != today:
            break
        left -= statement.seat == seat
    return left


def is_sign_of_life(room: Room, grant: Grant, command: cmd.Command) -> bool:
    """A line with no text has no listener, so by day a living player needs no right to speak for it."""
    wordless = isinstance(command, cmd.Say) and command.text is None and room.staging.chat
    return wordless and traits(room).time == "day" and grant.seat in room.game.alive


def say(draft: Draft, grant: Grant, command: cmd.Say) -> Refusal | None:
    room, member = draft.room, grant.member
    if member is None or not (
        is_sign_of_life(room, grant, command) or command.channel == channel_of(room, grant)
    ):
        return Refusal("chat-closed")
    if command.text is None:
        if not room.in_game or not room.step.decoys:
            return Refusal("chat-empty")
        # Nobody else sees it, and any event of a seat's own marks it as not idle.
        draft.emit(ev.Readied(grant.seat, grant.seat in room.play.ready))
        return None
    text = plain_text(command.text)
    if not text:
        return Refusal("chat-empty")
    if len(text) > CHAT_LENGTH:
        return Refusal("chat-long", n=CHAT_LENGTH)
    chat = Chat(room.step.round, command.channel, member.id, grant.seat, member.name, text)
    if command.channel == "all":
        draft.emit(ev.Said(chat))
    else:
        draft.tell(chat, readers(room, command.channel, grant.seat))
    return None


def state(draft: Draft, grant: Grant, command: cmd.State) -> Refusal | None:
    statement = judge_statement(draft.room, grant, command)
    if isinstance(statement, Refusal):
        return statement
    draft.emit(ev.Said(statement))
    return None


def judge_statement(room: Room, grant: Grant, command: cmd.State, typed: bool = False) -> Statement | Refusal:
    seat, game, kind = command.seat or grant.seat, room.game, command.kind
    if seat not in voices_of(room, grant):
        return Refusal("not-allowed")
    if refusal := refuse_speech(game, seat):
        return refusal
    if not may_talk(room, seat):
        return Refusal("not-allowed")
    if not statements_left(room, seat):
        return Refusal("said-enough")
    if (command.reason or command.reply) and room.player(seat).kind != "bot":
        return Refusal("not-allowed")
    target = 0 if kind == "claim" else command.target
    form = next(remark for remark in REMARKS if remark.kind == kind)
    if kind == "claim":
        if all(card.id != command.role for card in cards_in(game.rules, game.first_roles, game.own)):
            return Refusal("no-such-card")
    elif target not in (range(1, len(game.roles) + 1) if form.of_the_out else game.alive):
        return Refusal("target-out", seat, target)
    elif target == seat and not form.of_oneself:
        return Refusal("not-yourself", seat)
    role = command.role if kind == "claim" else None
    mafia = command.mafia and kind == "check"
    # In a last word the vote has been announced, though it is not yet in the game's history.
    moment = len(game.history) + bool(room.play.pending)
    reason, wording, reply = command.reason, command.wording, command.reply
    return Statement(room.step.round, seat, kind, target, role, mafia, reason, wording, moment, reply, typed)
