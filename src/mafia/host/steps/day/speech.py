"""Speeches in turn: each player has the floor once, and may nominate while they have it."""

from msgspec.structs import replace

from mafia.host.items import LineCode
from mafia.host.state import Draft, Grant, Room, Step
from mafia.host.state.room import Penalty
from mafia.host.steps.agenda import begin
from mafia.host.steps.day.choosing import Choosing
from mafia.host.steps.day.floor import Floor
from mafia.host.steps.day.penalties import owing_silence, penalty_of
from mafia.host.steps.moves import play_answers
from mafia.host.steps.question import Question, split
from mafia.host.steps.routine import Traits
from mafia.rules import Refusal, Seat
from mafia.rules.day import nominees, refuse_nomination, refuse_speech
from mafia.rules.speeches import round_from, speaking_order

PENALTIES: dict[Penalty | None, tuple[LineCode, int]] = {
    None: ("speech", 0),
    "short": ("short-speech", 30_000),
    "silence": ("no-speech", 10_000),
}
"""The host's line, and the time that is left: for a short speech, or only to nominate."""


class Speech(Floor, Choosing, kind="speech"):
    traits = Traits("day", talk="floor", picks="nominations")
    timer = "speech"
    showing = True

    def traits_in(self, room: Room) -> Traits:
        return replace(self.traits, talk="none") if room.step.penalty == "silence" else self.traits

    def open(self, draft: Draft) -> bool:
        for silence in owing_silence(draft):
            play_answers(draft, silence)
        room, rules = draft.room, draft.room.game.rules
        seat = self.next_floor(room) if rules.speeches or rules.in_turn else None
        if seat is None:
            return False
        if room.step.kind != self.kind:
            draft.say("speeches")
        penalty = penalty_of(room, seat)
        draft.say(PENALTIES[penalty][0], seat)
        return begin(draft, self.kind, floor=seat, penalty=penalty)

    def length(self, room: Room, step: Step | None) -> int:
        return PENALTIES[(step or room.step).penalty][1] or super().length(room, step)

    def next_floor(self, room: Room) -> Seat | None:
        game = room.game
        days: dict[int, list[Seat]] = {}
        for step in room.play.steps:
            if step.kind == self.kind and step.floor:
                days.setdefault(step.round, []).append(step.floor)
        spoken = days.pop(game.round, [])
        waiting = [seat for seat in game.alive if seat not in spoken and not refuse_speech(game, seat)]
        if spoken:
            return next(iter(round_from(waiting, spoken[0])), None)
        return next(iter(speaking_order(game.rules, waiting, days[max(days)] if days else ())), None)

    def ask(self, room: Room, grant: Grant, seat: Seat) -> Question | None:
        game, picked, own = room.game, room.play.answers.get(seat), seat == grant.seat
        withdraw = game.rules.withdraw
        if game.rules.ballot == "open" or seat != room.step.floor or (own and picked and withdraw == "never"):
            return None
        named = nominees(pair for pair in room.play.picks if pair[0] != seat) if game.rules.in_turn else ()

        def refuse(target: Seat) -> Refusal | None:
            if own and picked and withdraw == "explicitly" and target not in picked:
                return Refusal("withdraw-first", seat)
            return (
                Refusal("is-a-candidate", seat, target)
                if target in named
                else refuse_nomination(game, seat, target)
            )

        options, barred = split(game, refuse)
        may_pass, final = not own or withdraw == "explicitly", own and withdraw == "never"
        return Question(seat, "nominate", options, picked, barred=barred, may_pass=may_pass, final=final)

    def is_decided(self, room: Room) -> bool:
        """The last speaker has nominated the only candidate."""
        game, lone = room.game, [namer for namer, _ in room.play.picks] == [room.step.floor]
        stands = game.rules.in_turn and game.rules.few_nominees == "lone" and 1 < game.round != game.cancelled
        return lone and stands and not self.next_floor(room)

    def mend(self, draft: Draft, seat: Seat, before: Room) -> None:
        self.void(draft, seat, before)
        Floor.mend(self, draft, seat, before)

    def restrict(self, draft: Draft) -> None:
        Choosing.restrict(self, draft)
        Floor.restrict(self, draft)
