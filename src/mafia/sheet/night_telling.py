"""Tell a night by its effects."""

from collections.abc import Iterator, Sequence

from mafia.rules import TEAMS, Game, Role, Seat, apply, library
from mafia.rules import events as ev
from mafia.rules.day import votes_today
from mafia.rules.effects import Attack, Block, Disguise, Guard, Learn, Mark, Note
from mafia.rules.ending import stalled, winner_now
from mafia.rules.night import call_order, woken_by
from mafia.rules.night.uses import victim
from mafia.sheet.narrator import GANGS, Narrator
from mafia.sheet.night import Visit, visits_of


def tell_night(teller: Narrator, dawn: ev.Dawned) -> Iterator[str]:
    game = teller.game
    if game.quiet_night:
        met = [teller.say("quiet", role=gang) for gang in GANGS if len(woken_by(game, gang)) > 1]
        yield from met or [teller.say("quiet-alone")]
    visits = visits_of(game, dawn)
    for call in () if game.quiet_night else call_order(game.cards):
        called = [visit for visit in visits if visit.ability.call == call]
        if call in GANGS and woken_by(game, call):
            yield from _gang(teller, call, [visit for visit in called if visit.ability.of_gang])
        # Two who are compared are one question.
        told = (_visit(teller, visit, visits) for visit in called if not visit.ability.of_gang)
        yield from dict.fromkeys(told)
    yield from _morning(teller, dawn)
    yield from _marks(teller, apply(game, dawn))


def _gang(teller: Narrator, gang: Role, picks: Sequence[Visit]) -> Iterator[str]:
    shots = [(pick.actor, pick.target) for pick in picks if not pick.blocker]
    target = victim(teller.game, shots)
    if shots and picks[0].ability.blind:
        yield from () if target else _blind_miss(teller, gang, picks)
    elif len(picks) > 1 and any(pick.target != target for pick in picks):
        yield teller.say("gang-picks", role=gang, players=teller.arrows((p.actor, p.target) for p in picks))
    if target:
        yield teller.say("gang", player=teller.who(target), **teller.about(gang))
        if teller.game.team(target) == teller.game.team(picks[0].actor) and picks[0].ability.blind:
            yield teller.say("gang-own")
    elif shots:
        yield teller.say("gang-misses", role=gang)
    elif picks:
        first = picks[0]
        yield teller.say("gang-blocked", player=teller.who(first.target), **teller.about(gang, first.blocker))
    else:
        # A judge who records a miss does not say who shot where.
        yield teller.say("gang-misses" if teller.game.rules.shooting == "blind" else "gang-passes", role=gang)


def _blind_miss(teller: Narrator, gang: Role, picks: Sequence[Visit]) -> Iterator[str]:
    game, shooters = teller.game, {pick.actor for pick in picks}
    yield teller.say("gang-shots", role=gang, players=teller.arrows((p.actor, p.target) for p in picks))
    team = game.team(picks[0].actor)
    if idle := [seat for seat in game.alive if game.team(seat) == team and seat not in shooters]:
        yield teller.say("gang-idle", players=teller.several(idle), n=len(idle))
    for seat in sorted({pick.target for pick in picks} - {*game.alive}):
        yield teller.say("gang-empty-seat", player=teller.who(seat))


Sentence = tuple[str, str, dict[str, str]]
"""A message, what came of the choice, and more arguments."""


def _visit(teller: Narrator, visit: Visit, visits: Sequence[Visit]) -> str:
    message, effect, more = _sentence(teller, visit, visits)
    about = teller.about(visit.card.id, visit.blocker, visit.actor)
    effect = "blocked" if visit.blocker else effect
    return teller.say(message, effect=effect, **{"player": teller.who(visit.target), **about, **more})


def _sentence(teller: Narrator, visit: Visit, visits: Sequence[Visit]) -> Sentence:
    done = [one for one in visits if not one.blocker]
    match effect := visit.ability.effect:
        case Attack():
            return "attack", "done", {}
        case Guard(how=how):
            return how, "done", {}
        case Learn():
            return _question(teller, visit, effect, visits)
        case Disguise(team=team):
            worn = {one.ability.effect for one in done if one.target == visit.target}
            undone = any(type(other) is Disguise and other != effect for other in worn)
            return "disguise", "undone" if undone else "done", {"card": teller.noun(TEAMS[team].card)}
        case Block():
            return "visit", "done" if any(one.actor == visit.target for one in done) else "block", {}
        case Mark(marks=marks):
            return "visit", "alibi" if "alibi" in marks else "done", {}
        case Note():
            return "note", "done", {}


def _question(teller: Narrator, visit: Visit, question: Learn, visits: Sequence[Visit]) -> Sentence:
    game, answer = teller.game, visit.answer
    found, said = game.card(visit.target), str(answer).lower()
    match question.what:
        case "side":
            gang = teller.side(found) if found.gang else teller.noun(GANGS[0])
            return "check", said if answer == found.gang else f"wrongly-{said}", {"gang": gang}
        case "same_side":
            pair = [one.target for one in visits if one.actor == visit.actor and one.ability.learns]
            cards = list(map(game.card, pair))
            alike = cards[0].team == cards[1].team and all(card.wins == "team" for card in cards)
            named = {"player": teller.who(pair[0]), "other": teller.who(pair[1])}
            return "compare", said if answer == alike else f"wrongly-{said}", named
        case "is":
            known = (found, *game.hands, *teller.sheet.game.cards, *library().values())
            nouns = (teller.noun(card.id) for card in known if card.answers_to(question.tag))
            return "search", said, {"card": next(nouns, question.tag)}
        case "team":
            return "team", said, {"team": teller.words(f"team-{question.tag}")}
        case "card":
            return "card", "done", {"card": teller.noun(found.id)}
        case "visitors":
            seen = answer if isinstance(answer, tuple) else ()
            return "visitors", "done" if seen else "nobody", {"players": teller.several(seen)}


def _morning(teller: Narrator, dawn: ev.Dawned) -> Iterator[str]:
    game = teller.game
    for seat in dawn.saved:
        yield teller.say("saved", player=teller.who(seat), **teller.rescue(game, dawn, seat))
    guests: dict[Seat, dict[str, str]] = {
        bond.seat: teller.about(bond.card, holder=host)
        for bond in dawn.statuses
        for host in dawn.killed
        if bond.kind == "bond" and host != bond.seat and game.owns(host, bond)
    }
    yield from (teller.say("killed", player=teller.card(seat)) for seat in dawn.killed if seat not in guests)
    for seat in dawn.killed:
        if seat in guests:
            yield teller.say("bonded", player=teller.card(seat), **guests[seat])
    if not dawn.killed and not game.quiet_night:
        yield teller.say("nobody-killed")


def _marks(teller: Narrator, day: Game) -> Iterator[str]:
    if (winner_now(day) or stalled(day, "nights")) and not day.blasts:
        return
    votes, doubled = votes_today(day), teller.game.under("double_vote")
    for seat in day.alive:
        if seat in day.silenced:
            yield teller.say("silenced", player=teller.who(seat))
        if seat not in votes:
            yield teller.say("no-vote", player=teller.who(seat))
        elif votes[seat] > 1 and seat not in doubled:
            yield teller.say("double-vote", player=teller.who(seat))
