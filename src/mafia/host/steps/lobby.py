"""The lobby, before a game and between games."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from mafia.host.state import Clock, Draft, Member, Room, Step, ev
from mafia.host.steps.agenda import begin
from mafia.host.steps.routine import ROUTINES, Routine, Traits
from mafia.rules import PRESETS, Refusal, refuse_deck
from mafia.rules.deck import FEWEST_PLAYERS


class Lobby(Routine, kind="lobby"):
    traits = Traits("break")
    timer = "registration"

    def length(self, room: Room, step: Step | None) -> int:
        return super().length(room, step) if room.staging.countdown else 0

    def close(self, draft: Draft) -> None:
        """The countdown is over. A table that cannot play stays as it is, until it is given more time."""
        players = draft.room.next_players
        bots = sum(member.kind == "bot" for member in players)
        if cannot_start(draft.room) or bots == len(players) or bots > draft.context.free_bots:
            draft.emit(ev.Timed(Clock()))
        else:
            deal(draft)


def cannot_start(room: Room) -> Refusal | None:
    players = len(room.next_players)
    if room.settings.cards is None and (size := PRESETS[room.settings.preset].players) not in (None, players):
        return Refusal("table-size", n=size or 0)
    if players < FEWEST_PLAYERS:
        return Refusal("too-few-players", n=FEWEST_PLAYERS)
    deck = room.settings.deck(players)
    return Refusal("deck-too-big") if sum(deck.values()) > players else refuse_deck(deck, room.settings.own)


def deal(draft: Draft) -> None:
    draft.emit(ev.Started(tuple(member.id for member in draft.room.next_players)))
    ROUTINES["deal"].open(draft)


def unseat(draft: Draft, members: Iterable[Member], sign_out: bool = True) -> None:
    """Free these chairs. The owner stays in the room, to run it."""
    for member in members:
        if member.id in (draft.room.owner, draft.room.console):
            draft.emit(ev.Seated(replace(member, name="", left=False, photo="", recording="")))
        else:
            draft.emit(ev.Unseated(member.id))
            if sign_out and member.key and member.kind != "bot":
                draft.emit(ev.SignedOut(member.key))


def _number_next_game(draft: Draft) -> None:
    settings = draft.room.settings
    if (heading := settings.heading) and heading.game.isdecimal():
        draft.emit(
            ev.Configured(replace(settings, heading=replace(heading, game=str(int(heading.game) + 1))))
        )


def reopen(draft: Draft, stay: Collection[int] = ()) -> None:
    """A countdown would deal in whoever has walked away, so under one only those who `stay` keep a seat."""
    abandoned, played = draft.room.in_game, draft.room.seated
    draft.emit(ev.Reopened())
    if not abandoned:
        _number_next_game(draft)
    gone = [member for member in draft.room.members.values() if member.left]
    if draft.room.fixture:
        for member in gone:
            draft.emit(ev.Seated(replace(member, left=False)))
    else:
        unseat(draft, gone)
    if abandoned:
        draft.say("abandoned", round=0)
    begin(draft, "lobby", round=0)
    if draft.room.clock.total:
        people = (member for member in played if member.kind != "bot" and not member.left)
        unseat(draft, [member for member in people if member.id not in stay], sign_out=False)
        if abandoned:
            draft.emit(ev.Timed(Clock()))
