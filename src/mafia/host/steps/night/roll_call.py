"""The roll call, in which a human host learns who holds the real cards."""

from mafia.host.state import Draft, Grant, Room, ev
from mafia.host.steps.agenda import begin
from mafia.host.steps.moves import deal_cards
from mafia.host.steps.night.called import Called, fall_asleep
from mafia.host.steps.question import Question
from mafia.host.steps.routine import Traits
from mafia.rules import FILLER, TEAMS, Deck, Refusal, Role
from mafia.rules.night import call_order
from mafia.rules.roles import PLAIN

Roll = tuple[Role, int]
"""A card, and which copy of it where they are called apart."""


def _deck(room: Room) -> Deck:
    return room.settings.deck(len(room.play.players))


def _waker(room: Room, role: Role) -> Role:
    """A gang wakes as one, and its special cards are then picked from among its members."""
    side = TEAMS[room.settings.library[role].team]
    return side.card if side.gang else role


def _roll(room: Room) -> list[Roll]:
    deck = _deck(room)
    cards = [room.settings.library[role] for role in deck]
    gangs = dict.fromkeys(_waker(room, card.id) for card in cards if card.gang)
    members = (role for gang in gangs for role in (gang, *(one for one in deck if _waker(room, one) == gang)))
    roles = (role for role in dict.fromkeys((*members, *call_order(cards), *deck)) if role != FILLER)
    apart = {role: range(1, count + 1) for role, count in deck.items() if count > 1 and role not in PLAIN}
    return [(role, copy) for role in roles for copy in apart.get(role, [0])]


def _question(room: Room) -> Question:
    play, deck, role = room.play, _deck(room), room.step.role or FILLER
    among = None if _waker(room, role) == role else _waker(room, role)
    options = tuple(seat for seat in range(1, len(play.players) + 1) if play.found.get(seat) == among)
    together = sum(count for card, count in deck.items() if role in (card, _waker(room, card)))
    most = 1 if room.step.copy else together
    return Question(0, "identify", options, play.answers.get(0), role, most=most, may_pass=False)


class RollCall(Called, kind="roll-call"):
    traits = Traits("night", talk="gang", eyes_closed=True)

    def open(self, draft: Draft) -> bool:
        draft.say("dusk", round=1)
        return self._call(draft, *_roll(draft.room)[0])

    def _call(self, draft: Draft, role: Role, copy: int) -> bool:
        draft.say("identify", role=role, round=1, n=copy)
        return begin(draft, self.kind, role, round=1, copy=copy)

    def questions(self, room: Room, grant: Grant) -> tuple[Question, ...]:
        return (_question(room),) if grant.console else ()

    def refuse_close(self, room: Room) -> Refusal | None:
        asked = _question(room)
        return None if len(asked.picked or ()) == asked.most else Refusal("identify-all", n=asked.most)

    def close(self, draft: Draft) -> None:
        room = draft.room
        roll, role, copy = _roll(room), room.step.role or FILLER, room.step.copy
        draft.emit(ev.Identified(role, room.play.answers[0]))
        later, waker = roll[roll.index((role, copy)) + 1 :], _waker(room, role)
        gang = room.settings.library[role].gang
        if not (gang and later and _waker(room, later[0][0]) == waker):
            draft.say("sleep", role=waker, n=0 if gang else copy)
        if later:
            self._call(draft, *later[0])
            return
        found, seats = draft.room.play.found, range(1, len(room.play.players) + 1)
        deal_cards(draft, tuple(found.get(seat, FILLER) for seat in seats), tuple(found))
        fall_asleep(draft, None)
