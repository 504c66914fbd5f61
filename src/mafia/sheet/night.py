"""A night that has been played: whose each choice was, and what came of it."""

from msgspec import Struct

from mafia.rules import Ability, Action, Card, Game, Night, Seat
from mafia.rules import events as ev
from mafia.rules.effects import Guard
from mafia.rules.night.resolution import resolve_night
from mafia.rules.night.uses import blockers


class Visit(Struct, frozen=True):
    actor: Seat
    target: Seat
    ability: Ability
    card: Card
    blocker: Card | None
    """Who kept it from happening. An answer that was had before a removal is not taken back."""
    answer: bool | None

    @property
    def action(self) -> Action:
        return Action(self.actor, self.target, self.ability.id)

    @property
    def checks(self) -> bool:
        """Whether it asks about a player's side."""
        return self.ability.checks


def visits_of(dusk: Game, dawn: ev.Dawned) -> list[Visit]:
    stopped = blockers(dusk, dawn.actions)
    answers = {finding.seat: finding.answer for finding in dawn.findings}
    visits = []
    for actor, target, id in dawn.actions:
        if ability := dusk.card(actor).ability(id):
            answer = answers.get(actor) if ability.learns else None
            blocker = dusk.card(stopped[actor]) if actor in stopped and answer is None else None
            visits.append(Visit(actor, target, ability, dusk.card(actor), blocker, answer))
    return visits


def _held_out(dusk: Game, dawn: ev.Dawned, seat: Seat) -> bool:
    """Whether a player's own card kept them alive."""

    def nights(statuses: tuple[ev.Status, ...]) -> int:
        return sum(status.kind == "survived" and status.seat == seat for status in statuses)

    return dusk.card(seat).survives == "always" or nights(dawn.statuses) > nights(dusk.statuses)


def saviour_of(dusk: Game, dawn: ev.Dawned, seat: Seat) -> Visit | None:
    """The guard to whom a player owes the morning, if there is one."""
    if seat not in dawn.saved or _held_out(dusk, dawn, seat):
        return None
    visits = visits_of(dusk, dawn)
    guards = [v for v in visits if v.target == seat and type(v.ability.effect) is Guard and not v.blocker]
    # A heal comes first, if it is enough by itself. The rules are asked.
    guards.sort(key=lambda guard: not guard.ability.heals)
    for guard in guards[:-1]:
        actions = tuple(visit.action for visit in visits if visit == guard or visit not in guards)
        alone = resolve_night(dusk, Night(actions, dawn.answered))
        if isinstance(alone, ev.Dawned) and seat in alone.saved and not _held_out(dusk, alone, seat):
            return guard
    return guards[-1] if guards else None
