"""What a typed line was read to mean. Opinions count at once, a claim or a report once affirmed."""

from collections.abc import Sequence

from mafia.host import commands as cmd
from mafia.host.items import Statement, Understood
from mafia.host.people.talk import judge_statement, statements_left
from mafia.host.state import Draft, Grant, Room, ev
from mafia.rules import Refusal, Seat

AT_ONCE = ("suspect", "trust", "ask")
KEPT_BACK = 3
"""Of a day's statements, how many chatter cannot use up: they may be needed for a claim."""


def _today(room: Room, seat: Seat) -> list[Statement]:
    return [said for said in room.play.statements if said.seat == seat and said.round == room.step.round]


def _stands(room: Room, new: Statement) -> bool:
    """Whether it only repeats what the player last said of that kind, or of that player."""
    related = (
        said
        for said in reversed(_today(room, new.seat))
        if said.kind == new.kind or (said.target == new.target and "ask" not in (said.kind, new.kind))
    )
    return next((said.gist == new.gist for said in related), False)


def offers_to(room: Room, seat: Seat) -> dict[int, tuple[Statement, ...]]:
    """Today's, by their line's number: what of each still waits for its tap."""
    today = (offer for offer in room.play.offers if offer.round == room.step.round)
    return {offer.number: offer.offered for offer in today if offer.seat == seat}


def hear(draft: Draft, grant: Grant, meant: Sequence[cmd.State], called: Sequence[Seat]) -> None:
    """What the rules would refuse, such as a suspicion of the dead, is passed over."""
    seat, spent = grant.seat, False
    taken: list[Statement] = []
    offered: list[Statement] = []
    addressed = list(called)
    for command in meant:
        said = judge_statement(draft.room, grant, command, typed=True)
        if isinstance(said, Refusal):
            spent |= said.code == "said-enough"
        elif _stands(draft.room, said):
            taken.append(said)
            addressed.append(said.target)
        elif said.kind not in AT_ONCE:
            offered.append(said)
        elif statements_left(draft.room, seat) > KEPT_BACK:
            taken.append(said)
            draft.emit(ev.Said(said))
        else:
            spent = True
    room = draft.room
    bots = tuple(one for one in room.game.alive if one in addressed and room.player(one).kind == "bot")
    if taken or offered or bots or spent:
        number = sum(offer.seat == seat for offer in room.play.offers)
        understood = Understood(room.step.round, seat, tuple(taken), tuple(offered), number, bots, spent)
        draft.tell(understood, (seat, *bots), console=False)


def affirm(draft: Draft, grant: Grant, command: cmd.Affirm) -> Refusal | None:
    waiting = offers_to(draft.room, grant.seat).get(command.number)
    if waiting is None or (command.step is not None and command.step < draft.room.since):
        return Refusal("too-late")
    for offer in waiting:
        meant = cmd.State(offer.kind, offer.target, offer.role, offer.mafia)
        said = judge_statement(draft.room, grant, meant, typed=True)
        if isinstance(said, Refusal):
            return said
        draft.emit(ev.Said(said))
    return None
