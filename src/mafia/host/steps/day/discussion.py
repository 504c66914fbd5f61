"""The discussion, with nominations where the ballot has them."""

from collections.abc import Collection
from functools import partial

from mafia.host.state import Draft, Grant, Room
from mafia.host.steps.agenda import begin, follow_game
from mafia.host.steps.day.choosing import Choosing
from mafia.host.steps.moves import play_answers
from mafia.host.steps.question import Question, split
from mafia.host.steps.routine import Traits
from mafia.rules import Move, Nominations, Seat
from mafia.rules.day import refuse_naming, refuse_speech
from mafia.rules.events import Restarted


class Discussion(Choosing, kind="discussion"):
    traits = Traits("day", picks="nominations")
    timer = "discussion"
    showing = True

    def open(self, draft: Draft) -> bool:
        game = draft.room.game
        if game.rules.ballot == "open" and isinstance(game.history[-1], Restarted):
            play_answers(draft, Nominations())
            follow_game(draft)
            return True
        draft.say("discussion" if game.rules.ballot == "open" else "discussion-nominate")
        return begin(draft, self.kind)

    def ask(self, room: Room, grant: Grant, seat: Seat) -> Question | None:
        game, picked, own = room.game, room.play.answers.get(seat), seat == grant.seat
        if game.rules.ballot == "open" or refuse_speech(game, seat) or (own and picked):
            return None
        options, barred = split(game, partial(refuse_naming, game, seat))
        return Question(seat, "nominate", options, picked, barred=barred, may_pass=not own, final=own)

    def may_ready(self, room: Room, grant: Grant) -> tuple[Seat, ...]:
        return (grant.seat,) if grant.seat in room.game.alive else ()

    def awaited(self, room: Room) -> Collection[Seat]:
        return [seat for seat in room.game.alive if room.player(seat).kind != "guest"]

    def complete(self, room: Room) -> bool:
        # Guests have no button to press, so bots alone must not end their discussion.
        kinds = {room.player(seat).kind for seat in room.game.alive}
        return kinds - {"bot"} != {"guest"} and room.play.ready.issuperset(self.awaited(room))

    def move(self, room: Room) -> Move:
        return Nominations(room.play.picks)
