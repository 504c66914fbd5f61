"""What almost happened."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from mafia.rules import TOWN, Action, Game, Night, Seat
from mafia.rules import events as ev
from mafia.rules.effects import Block
from mafia.rules.night import answer_check, resolve_night
from mafia.sheet.night import Visit, saviour_of
from mafia.story.beats import Beat
from mafia.story.model import mention
from mafia.story.teller import StoryTeller


class Miss(NamedTuple):
    code: str
    seat: Seat
    visit: Visit | None = None
    """The choice that missed."""


Misses = Iterator[Miss]


def _could_save(dusk: Game, dawn: ev.Dawned, heal: Visit, patient: Seat) -> bool:
    """Whether the healer was free to go there instead, and it would have helped. The rules are asked."""
    id = heal.ability.id
    others = [action for action in dawn.actions if (action.actor, action.ability) != (heal.actor, id)]
    instead = resolve_night(dusk, Night((*others, Action(heal.actor, patient, id)), dawn.answered))
    return dusk.card(heal.actor) == heal.card and isinstance(instead, ev.Dawned) and patient in instead.saved


def _a_night_early(dusk: Game, dawn: ev.Dawned, last_night: Beat) -> Misses:
    for heal in last_night.visits:
        if not (last_night.dawn and heal.ability.heals and heal.target in dawn.killed) or heal.blocker:
            continue
        # Had he waited a night, that heal would not have counted against this one.
        own = heal.card.id, heal.ability.id
        rested = [s for s in last_night.dusk.statuses if (s.card, s.ability) == own and s.kind != "chosen"]
        rested += [s for s in dusk.statuses if (s.card, s.ability) != own]
        if _could_save(replace(dusk, statuses=tuple(rested)), dawn, heal, heal.target):
            if heal.target not in last_night.dawn.saved:
                yield Miss("heal-early", heal.target, heal)
            elif saviour_of(last_night.dusk, last_night.dawn, heal.target) == heal:
                yield Miss("heal-once", heal.target, heal)


def _heals(beat: Beat, dusk: Game, dawn: ev.Dawned, last_night: Beat | None) -> Misses:
    heals = [visit for visit in beat.visits if visit.ability.heals]
    in_vain = [heal for heal in heals if heal.target in dawn.killed]
    for heal in in_vain:
        if heal.target != heal.actor:
            yield Miss("heal-blocked" if heal.blocker else "heal-failed", heal.target, heal)
    if in_vain or dawn.saved:
        return
    if last_night:
        yield from _a_night_early(dusk, dawn, last_night)
    seats = len(dusk.roles)
    for heal, seat in product(heals, dawn.killed):
        if (seat - heal.target) % seats in (1, seats - 1) and _could_save(dusk, dawn, heal, seat):
            yield Miss("heal-next-door", seat, heal)


def _checks(beat: Beat, dusk: Game, dawn: ev.Dawned) -> Misses:
    visits = beat.visits
    for check in (visit for visit in visits if visit.checks and visit.card.of_town):
        asker, seat, checked = check.actor, check.target, dusk.card(check.target)
        if check.answer and checked.gang and asker in dawn.killed:
            yield Miss("check-untold", seat, check)
        elif check.answer is False and checked.team != TOWN:
            yield Miss("check-disguised" if checked.gang else "check-fooled", seat, check)
        elif check.blocker and checked.gang:
            free = [v.action for v in visits if v.target != asker or type(v.ability.effect) is not Block]
            if answer_check(dusk, free, asker, seat):
                yield Miss("check-blocked", seat, check)


def _escapes(beat: Beat, voted: ev.Voted) -> Misses:
    game = next((at for at, event in beat.moments if isinstance(event, ev.Jailed)), None)
    if not game or game.team(beat.events(ev.Jailed)[0].seat) != TOWN:
        return
    most = max(count for _, count in voted.counts)
    for seat, count in voted.counts:
        if count and count >= most - 1 and game.team(seat) != TOWN and seat in beat.after.alive:
            yield Miss("tie-survived" if count == most else "one-vote", seat)


def _worded(teller: StoryTeller, game: Game, miss: Miss) -> str:
    teller.game, visit = game, miss.visit
    about = teller.about(visit.card.id, holder=visit.actor) if visit else {}
    if visit and visit.blocker:
        by = "delayer" if miss.code == "heal-blocked" else "blocker"
        about["by"] = teller.word(by, **teller.about(visit.blocker.id))
    card, gang = teller.word("checked", role=game.role(miss.seat)), teller.side(game.card(miss.seat))
    return teller.word(f"near-{miss.code}", player=mention(miss.seat), card=card, gang=gang, **about)


def near_misses(teller: StoryTeller, beat: Beat, earlier: Sequence[Beat]) -> tuple[str, ...]:
    last_night = next((past for past in reversed(earlier) if past.kind == "night"), None)
    found: list[Miss] = []
    for game, event in beat.moments:
        match event:
            case ev.Dawned():
                # One heal can be missed in several ways, and one is enough to tell.
                found += list(_heals(beat, game, event, last_night))[:1]
                found += _checks(beat, game, event)
            case ev.Voted():
                found += _escapes(beat, event)
            case ev.Spared(why="alibi") if event.seat and game.team(event.seat) != TOWN:
                found.append(Miss("alibi", event.seat))
            case ev.Spared(why="unconfirmed") if game.team(game.candidates[0]) != TOWN:
                found.append(Miss("unconfirmed", game.candidates[0]))
    return tuple(_worded(teller, beat.dusk, miss) for miss in found)
