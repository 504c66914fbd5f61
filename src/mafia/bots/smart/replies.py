"""Answering a person who has spoken to this bot. Whether it answers follows from public talk alone."""

from collections.abc import Sequence

from msgspec.structs import replace

from mafia.bots.addressing import address_to
from mafia.bots.smart import reasons
from mafia.bots.smart.mind import Mind
from mafia.bots.smart.verdict import scores
from mafia.bots.wording import REPLIES
from mafia.host import Table
from mafia.host.commands import State
from mafia.host.items import Item, Line, Occasion, Reply, Statement
from mafia.host.people.hearing import KEPT_BACK
from mafia.rules import Seat


class Debts:
    """Who waits for an answer, and to what."""

    def __init__(self) -> None:
        self._owed: dict[Seat, list[Occasion]] = {}

    def note(self, table: Table, seat: Seat, news: Sequence[Item]) -> None:
        for item in news:
            if address := address_to(table, seat, item):
                self._owed.setdefault(address.seat, []).append(address.occasion)
            elif isinstance(item, Statement) and item.seat == seat and item.reply:
                self._owed.pop(item.reply.seat, None)
            elif isinstance(item, Line) and item.code == "morning":
                self._owed.clear()

    def paid_with(self, mind: Mind, speech: list[State], left: int) -> list[State]:
        """The speech, begun with any answer that is due. With nothing new, it says where it stands."""
        person = next((seat for seat in self._owed if seat not in mind.notes.outs), None)
        if person is None or not (speech := speech or (_stance(mind) if left > KEPT_BACK else [])):
            return speech
        first, *rest = speech
        reply = _unheard(mind, _occasion(self._owed[person], person, first), person)
        return [replace(first, reply=reply), *rest]


def _stance(mind: Mind) -> list[State]:
    notes = mind.notes
    open_to = set(notes.alive) - notes.vouched_by(mind.seat) - {mind.seat} or notes.alive
    standing = () if mind.talking else [seat for seat in mind.table.candidates if seat in open_to]
    wanted = scores(mind, standing) or scores(mind, open_to)
    if (named := notes.accusing.get(mind.seat)) in wanted:
        return [State("suspect", named)]
    target = max(wanted, key=wanted.__getitem__)
    return [State("suspect", target, reason=next(reasons.against(notes, mind.seat, target), None))]


def _occasion(owed: list[Occasion], person: Seat, said: State) -> Occasion:
    if "asked" in owed and said.kind == "claim":
        return "asked"
    if "accused" in owed:
        return "accused"
    # Thanks would ring false before a suspicion of the same person.
    return "trusted" if "trusted" in owed and (said.kind, said.target) != ("suspect", person) else "named"


def _unheard(mind: Mind, occasion: Occasion, person: Seat) -> Reply:
    """Words that no bot has used in this game. Those for `named` fit anything, and are the reserve."""
    used = [(said.reply.occasion, said.reply.n) for said in mind.notes.statements if said.reply]
    kinds: tuple[Occasion, ...] = (occasion, "named")
    for kind in kinds:
        if fresh := [n for n in range(REPLIES) if (kind, n) not in used]:
            return Reply(kind, person, mind.chance.choice(fresh))
    lately = [n for kind, n in used if kind == occasion][1 - REPLIES :]
    return Reply(occasion, person, next(n for n in range(REPLIES) if n not in lately))
