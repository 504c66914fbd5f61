"""What single players are told when the game has moved: answers, and changes of card."""

from collections.abc import Iterator

from msgspec.structs import replace

from mafia.host.items import Check, Turned
from mafia.host.state import Play
from mafia.rules import Game, Seat
from mafia.rules.events import Dawned
from mafia.rules.knowledge import listeners, teammates


def answers(play: Play, dusk: Game, dawn: Dawned, after: Game) -> Iterator[Check]:
    """The answers that the living have not had yet."""
    found = {finding.seat: finding.answer for finding in dawn.findings}
    asked: dict[Seat, tuple[Seat, ...]] = {}
    for actor, target, id in dawn.actions:
        if (ability := dusk.card(actor).ability(id)) and ability.learns:
            asked[actor] = (*asked.get(actor, ()), target)
    for asker, about in asked.items():
        early = play.check_of(asker)
        check = early or Check.of(dusk, asker, about, found.get(asker))
        if not early and asker in after.alive:
            yield check
        if check.answer is not None:
            yield from (replace(check, to=seat) for seat in after.alive if seat in listeners(dusk, asker))


def changes(before: Game, after: Game) -> Iterator[tuple[Turned, list[Seat]]]:
    """Each change of card, and who is told of it. A host's correction is none."""
    if after.roles != before.roles and after.first_roles == before.first_roles:
        for seat in after.alive:
            if after.role(seat) != before.role(seat):
                gang = (mate for mate in teammates(after, seat) if mate in after.alive)
                yield Turned(before.round, seat, after.role(seat)), [seat, *gang]
