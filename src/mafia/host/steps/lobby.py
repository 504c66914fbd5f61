"""The lobby, before a game and between games."""

from collections.abc import Iterable

from msgspec.structs import replace

from mafia.host.state import Draft, Member, ev
from mafia.host.steps.agenda import begin
from mafia.host.steps.routine import Routine, Traits


class Lobby(Routine, kind="lobby"):
    traits = Traits("break")


def unseat(draft: Draft, members: Iterable[Member]) -> None:
    """Free these chairs. The owner stays in the room, to run it."""
    for member in members:
        if member.id in (draft.room.owner, draft.room.console):
            draft.emit(ev.Seated(replace(member, name="", left=False, photo="", recording="")))
        else:
            draft.emit(ev.Unseated(member.id))
            if member.key and member.kind != "bot":
                draft.emit(ev.SignedOut(member.key))


def _number_next_game(draft: Draft) -> None:
    settings = draft.room.settings
    if (heading := settings.heading) and heading.game.isdecimal():
        draft.emit(
            ev.Configured(replace(settings, heading=replace(heading, game=str(int(heading.game) + 1))))
        )


def reopen(draft: Draft) -> None:
    abandoned = draft.room.in_game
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
