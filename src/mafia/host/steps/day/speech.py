"""Speeches in turn: under that house rule, each player has the floor once before the discussion."""

from mafia.host.state import Draft, Room
from mafia.host.steps.agenda import begin
from mafia.host.steps.day.floor import Floor
from mafia.host.steps.day.penalties import owing_silence
from mafia.host.steps.moves import play_answers
from mafia.host.steps.routine import Traits
from mafia.rules import Seat
from mafia.rules.day import refuse_speech


class Speech(Floor, kind="speech"):
    traits = Traits("day", talk="floor")
    timer = "speech"
    showing = True

    def open(self, draft: Draft) -> bool:
        for silence in owing_silence(draft):
            play_answers(draft, silence)
        seat = self.next_floor(draft.room) if draft.room.game.rules.speeches else None
        if seat is None:
            return False
        if draft.room.step.kind != self.kind:
            draft.say("speeches")
        draft.say("speech", seat)
        return begin(draft, self.kind, floor=seat)

    def next_floor(self, room: Room) -> Seat | None:
        game = room.game
        days: dict[int, list[Seat]] = {}
        for step in room.play.steps:
            if step.kind == self.kind and step.floor:
                days.setdefault(step.round, []).append(step.floor)
        spoken = days.get(game.round, [])
        # Today's round starts after whoever really opened the last one.
        first = spoken[0] if spoken else days[max(days)][0] + 1 if days else 1
        waiting = (seat for seat in game.alive if seat not in spoken and not refuse_speech(game, seat))
        return min(waiting, key=lambda seat: (seat < first, seat), default=None)
