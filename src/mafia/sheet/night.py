"""A night that has been played: whose each choice was, and what came of it."""

from collections.abc import Sequence

from msgspec import Struct

from mafia.rules import Ability, Action, Card, Game, Seat
from mafia.rules import events as ev
from mafia.rules.effects import Block, Guard
from mafia.rules.night.attacks import struck
from mafia.rules.night.uses import Use, blockers, unblocked, uses_of, visits


class Visit(Struct, frozen=True):
    actor: Seat
    target: Seat
    ability: Ability
    card: Card
    blocker: Card | None
    """Who kept it from happening. An answer that was had before a removal is not taken back."""
    answer: ev.Answer | None

    @property
    def action(self) -> Action:
        return Action(self.actor, self.target, self.ability.id)

    @property
    def checks(self) -> bool:
        """Whether it asks about a player's side."""
        return self.ability.checks


def _came_first(block: Use, blocker: Seat, uses: Sequence[Use]) -> bool:
    """Whether a block had been made by the time that its maker was blocked."""
    actor, target, ability = block
    turns = (one.wakes for who, whom, one in uses if (who, whom, one.effect) == (blocker, actor, Block()))
    return (ability.wakes, actor, target) <= (min(turns), blocker, actor)


def visits_of(dusk: Game, dawn: ev.Dawned) -> list[Visit]:
    stopped, uses = blockers(dusk, dawn.actions), uses_of(dusk, dawn.actions)
    answers = {finding.seat: finding.answer for finding in dawn.findings}
    made = []
    for use in uses:
        actor, target, ability = use
        answer = answers.get(actor) if ability.learns else None
        by = stopped.get(actor) if answer is None else None
        if by and type(ability.effect) is Block and _came_first(use, by, uses):
            by = None
        made.append(Visit(actor, target, ability, dusk.card(actor), dusk.card(by) if by else None, answer))
    return made


def _made(dusk: Game, dawn: ev.Dawned) -> list[Use]:
    return visits(dusk, unblocked(uses_of(dusk, dawn.actions)))


def _is_hit(dusk: Game, made: Sequence[Use], seat: Seat) -> bool:
    return seat in struck(dusk, made)[0]


def is_reprieved(dusk: Game, dawn: ev.Dawned, seat: Seat) -> bool:
    """Whether it took the host's ruling to keep an attacked player alive."""
    return seat in dusk.under("spared") and _is_hit(dusk, _made(dusk, dawn), seat)


def saviour_of(dusk: Game, dawn: ev.Dawned, seat: Seat) -> Visit | None:
    """The guard to whom a player owes the morning, if there is one."""
    made = _made(dusk, dawn)
    if seat not in dawn.saved or dusk.card(seat).survives == "always" or _is_hit(dusk, made, seat):
        return None
    guards = [use for use in made if use[1] == seat and type(use[2].effect) is Guard]
    others = [use for use in made if use not in guards]
    # A heal comes first, if it is enough by itself. The rules are asked.
    enough = (use for use in guards if use[2].heals and not _is_hit(dusk, [*others, use], seat))
    guard = next(enough, None) or next((use for use in guards if not use[2].heals), None)
    return Visit(*guard, dusk.card(guard[0]), None, None) if guard else None
