"""The vote and the revote."""

from msgspec.structs import replace

from mafia.host.state import Clock, Draft, Grant, Room, ev
from mafia.host.steps.agenda import begin
from mafia.host.steps.clock import rewound
from mafia.host.steps.day.voting import Voting
from mafia.host.steps.question import Question
from mafia.rules import Move, Refusal, Seat, Votes
from mafia.rules.day import default_vote, voters


def _missing(room: Room) -> list[Seat]:
    return [seat for seat in voters(room.game) if seat not in room.play.answers]


def _too_many_missing(room: Room) -> bool:
    alive, missing = voters(room.game), _missing(room)
    people = [seat for seat in alive if room.player(seat).kind != "bot"]
    # Bots always vote, which must not rush the people, unless the idle are removed instead.
    if 0 < len(people) < len(alive) and not room.settings.idle_rounds:
        return 2 * len(set(people).intersection(missing)) >= len(people)
    return not room.game.rules.abstain and 2 * len(missing) >= len(alive)


class Vote(Voting, kind="vote"):
    def open(self, draft: Draft) -> bool:
        game, first = draft.room.game, self.kind == "vote"
        draft.say("vote" if first else "revote")
        if first and game.candidates == game.alive:
            draft.say("all-candidates")
        else:
            draft.say("candidates", *game.candidates)
        if last := default_vote(game):
            draft.say("vote-default", last)
        return begin(draft, self.kind)

    def paper(self, room: Room, seat: Seat, own: bool) -> Question:
        game, picked = room.game, room.play.answers.get(seat)
        return Question(seat, "vote", game.candidates, picked, may_pass=game.rules.abstain or not own)

    def take(self, draft: Draft, grant: Grant, question: Question, picks: tuple[Seat, ...]) -> Refusal | None:
        taken_back = not picks and not draft.room.game.rules.abstain
        draft.emit(ev.Answered(question.seat, None if taken_back else picks))
        return None

    def clock(self, draft: Draft) -> Clock:
        goes_on = draft.room.clock.stalled and not _too_many_missing(draft.room)
        return replace(rewound(draft), reminded=True) if goes_on else draft.room.clock

    def extend(self, draft: Draft) -> bool:
        room, missing = draft.room, _missing(draft.room)
        if missing and _too_many_missing(room):
            draft.say("vote-stalled", *missing)
            draft.emit(ev.Timed(Clock(room.clock.total, reminded=True, stalled=True)))
        elif missing and not room.clock.reminded and not room.game.rules.abstain:
            draft.say("vote-missing", *missing)
            draft.emit(ev.Timed(replace(rewound(draft), reminded=True)))
        return draft.room is not room

    def move(self, room: Room) -> Move:
        return Votes(tuple(sorted(room.play.picks)))


class Revote(Vote, kind="revote"):
    pass
