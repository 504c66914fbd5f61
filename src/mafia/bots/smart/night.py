"""A smart bot's choices at night. Each follows from the ability's effect and the card's team."""

from collections.abc import Sequence
from math import log

from mafia.bots.abilities import alternatives, asked_for, attacks, is_welcome, marks
from mafia.bots.blind import planned_victim
from mafia.bots.smart.endgame import Sides, better_to_wait
from mafia.bots.smart.mind import NEARLY_SURE, Mind
from mafia.bots.smart.verdict import LOT
from mafia.host import Question
from mafia.rules import FILLER, TOWN, Ability, Role, Seat
from mafia.rules.effects import Disguise, Guard

Values = dict[Seat, float]
"""How much it wants to pick each player. With none it passes."""

# What an honest claimant's life is worth, where that of a player whom everyone trusts is 1.
DETECTIVE_WORTH = 2.0
HEALER_WORTH = 1.2
POWER_WORTH = 0.5

WHIM = 0.25
SPARES_PEOPLE = 0.3
"""People came to play: on the first night with a victim, killers who have no better reason pick a bot."""
HUNTS_LONER = 1.0
HUNTS_RIVAL = 2.5
EXPOSES_LIAR = 3.0
HUSHES = 0.2
PLAIN_HIDES = 0.3
GUARDED = 0.75
"""What a shot at a known power is worth while a healer may be there."""
UNGUARDED = 0.5
"""A player who was saved last night cannot be tonight, and his healer has learnt to trust him."""


def night_choice(mind: Mind, question: Question) -> Seat | None:
    """The player to pick, or None to pass."""
    ability = asked_for(mind.card, question)
    if ability and ability.blind:
        return _blind_shot(mind, ability, question)
    shared = ability is not None and ability.of_gang
    if shared and (lead := _team_pick(mind)) in question.options:
        return lead
    if question.picked:
        return question.picked[0]
    others = alternatives(mind.card, mind.me, question)
    # A pass in favour of a shot is taken back if the shot falls through.
    if question.picked is not None and not others:
        return None
    if shared and _holds_fire(mind):
        return None
    if any(attacks(one) and _shot(mind, one, asked.options) for one, asked in others):
        return None
    values = _values(mind, ability, question) if ability else _guess(mind, question.options)
    return max(values, key=lambda seat: values[seat] + WHIM * mind.chance.random(), default=None)


def _blind_shot(mind: Mind, ability: Ability, question: Question) -> Seat | None:
    """All must work out one seat. Bots can, from what the table knows; a person has only the plan."""
    notes, team = mind.notes, mind.team
    options = [seat for seat in question.options if seat in notes.alive]
    living = [seat for seat in team if seat in notes.alive]
    if len(living) == 1:
        values = _shot(mind, ability, options)
        return max(values, key=values.__getitem__, default=None)
    if not notes.people.intersection(living):
        sleuths = [seat for role in notes.parts.detectives for seat in notes.claimants(role)]
        real = [seat for seat in sleuths if seat not in team]
        # To kill one of two claimants proves the other false.
        spared = real if set(sleuths) & set(living) else []
        cleared = [seat for one in real for seat, hit in notes.checks.get(one, {}).items() if not hit]
        for wanted in (real, cleared, options):
            if victim := planned_victim(
                notes, [*team, *spared], [seat for seat in options if seat in wanted]
            ):
                return victim
    return planned_victim(notes, team, options)


def _values(mind: Mind, ability: Ability, question: Question) -> Values:
    options = question.options
    if attacks(ability):
        return _shot(mind, ability, options)
    if ability.learns:
        return _ask(mind, ability, question)
    if type(ability.effect) is Disguise and mind.card.team == TOWN:
        return {}
    return _help(mind, ability, options) if is_welcome(ability.effect) else _hinder(mind, ability, options)


def _ask(mind: Mind, ability: Ability, question: Question) -> Values:
    known = {mind.seat, *mind.team, *mind.notes.outs}
    outsiders = [seat for seat in question.options if seat not in known]
    if ability.asks == "visitors":
        # The killers come where the town has most to lose.
        return {seat: worth(mind, seat) for seat in outsiders}
    if question.ability != ability.id:
        # To compare a suspect with a trusted player is as good as a check.
        guilt = mind.guilt()
        return {seat: -5 * guilt[seat] for seat in question.options}
    return _check(mind, outsiders) if ability.asks in ("side", "same_side") else _search(mind, outsiders)


def _team_pick(mind: Mind) -> Seat | None:
    """A person's pick leads, and then the last say; failing that the bots keep to the first that was made."""
    picks, people, cards = dict(mind.me.night), mind.notes.people, mind.notes.parts.cards
    leaders = [seat for seat, role in mind.me.cards.items() if cards[role].last_say]
    first = min(picks, key=lambda seat: (seat not in people, seat not in leaders), default=0)
    # A leader who has been searching knows more than the other bots.
    follows = mind.seat not in picks and not (mind.card.last_say and mind.notes.sought)
    return picks[first] if first and (first in people or first in leaders or follows) else None


def _holds_fire(mind: Mind) -> bool:
    notes, parts = mind.notes, mind.notes.parts
    team = [seat for seat in mind.team if seat not in notes.outs]
    loners = sum(map(notes.hidden, parts.loners))
    # The count needs to know whether a loner lives, and that nobody else has a gun.
    if loners > notes.rules.reveal or any(map(notes.hidden, parts.town_guns)):
        return False
    if parts.gang_shots > 1 or parts.recruits or loners > 1:
        return False
    # And that nothing singles a mafioso out.
    if any(notes.named(seat) or notes.claims.get(seat) in parts.powers for seat in team):
        return False
    # To wait on a table that jails nobody is to play for a draw.
    if not any(out.round == notes.round - 1 for out in notes.outs.values()):
        return False
    return better_to_wait(parts, Sides(len(notes.alive) - len(team) - loners, len(team), loners))


def _power(mind: Mind, role: Role | None) -> float:
    parts = mind.notes.parts
    if role in parts.detectives:
        return DETECTIVE_WORTH
    if role in parts.healers:
        return HEALER_WORTH
    # A trait is no loss to the town until it is used, and no shot ends the one that nothing kills.
    card = parts.cards[role or FILLER]
    if card.survives == "always":
        return -POWER_WORTH
    return POWER_WORTH * bool(card.of_town and (card.abilities or card.shows))


def _honest(mind: Mind, seat: Seat, believed: dict[Seat, float]) -> float:
    """That a claimant holds the card: as believed, unless this seat's own search has settled it."""
    notes = mind.notes
    if seat in notes.sought and notes.claims.get(seat) in notes.parts.sought_by(mind.card.id):
        return float(bool(notes.sought[seat]))
    return believed.get(seat, 0.0)


def worth(mind: Mind, seat: Seat) -> float:
    """What the town loses with this player."""
    claim, found = mind.notes.claims.get(seat), mind.notes.sought.get(seat)
    if seat in mind.notes.cards:
        found = (mind.notes.cards[seat],)
    if found:
        power = min(_power(mind, role) for role in found)
    else:
        power = _power(mind, claim) * _honest(mind, seat, mind.true_odds().honest) if claim else 0.0
    return power + 1 - mind.guilt()[seat]


def _ward(mind: Mind, options: Sequence[Seat]) -> tuple[Seat, bool]:
    """Whom the healer, if he has any sense, is with tonight, or 0; and whether that stops only a gang."""
    notes, parts, honest = mind.notes, mind.notes.parts, mind.odds().honest
    healer = next(filter(notes.hidden, parts.healers), None)
    if healer is None:
        return 0, False
    heal = next(one for one in parts.cards[healer].abilities if one.heals)
    spent = 0 if heal.repeat else _survivor(mind)
    believed = [seat for seat in options if honest.get(seat, 0.0) > 0.5 and seat != spent]
    for seat in sorted(believed, key=lambda seat: -_power(mind, notes.claims[seat])):
        nights = notes.round - notes.claimed_on[seat]
        # A shot that was stopped shows where he was; otherwise he has been coming every other night.
        allowed = heal.repeat or bool(spent) or nights % 2 == 1 or _outranked(mind, seat, believed)
        if notes.claims[seat] == healer and heal.oneself != "unlimited":
            allowed = heal.oneself == "once" and nights == 1
        # With closed cards the healer may be long gone.
        if allowed and (notes.rules.reveal or nights == 1 or mind.luck()[seat] < 0.5):
            return seat, heal.effect == Guard("heal", "gang")
    return 0, False


def _outranked(mind: Mind, seat: Seat, believed: list[Seat]) -> bool:
    claims = mind.notes.claims
    return any(_power(mind, claims[other]) > _power(mind, claims[seat]) for other in believed)


def _survivor(mind: Mind) -> Seat:
    """Whom it shot last night in vain, or 0."""
    shots = (
        mind.visited.get((mind.notes.round - 1, one.id), 0) for one in mind.card.abilities if attacks(one)
    )
    return next((seat for seat in shots if seat in mind.notes.alive), 0)


def _hiding(mind: Mind, options: Sequence[Seat]) -> Values:
    """The worth of the powers that nobody has claimed, shared among those who may be hiding them."""
    notes = mind.notes
    unclaimed = [
        role
        for role in notes.parts.powers
        if notes.hidden(role) and not set(notes.claimants(role)) - set(mind.team)
    ]
    unknown = [
        s
        for s in options
        if notes.claims.get(s, FILLER) is FILLER and not (s in notes.cards or notes.sought.get(s))
    ]
    # A search in vain makes it likelier that they are elsewhere. So does a plain claim, but only under fire.
    shares = {seat: PLAIN_HIDES if seat in notes.pressed or seat in notes.sought else 1.0 for seat in unknown}
    hidden, total = sum(_power(mind, role) for role in unclaimed), sum(shares.values())
    return {seat: hidden * share / total for seat, share in shares.items()}


def _victims(mind: Mind, options: Sequence[Seat]) -> Values:
    notes, values = mind.notes, {}
    ward, only_from_gang = (0, False) if mind.style.gambles else _ward(mind, options)
    last_votes = notes.votes[-1].pairs if notes.votes and mind.style.hushes else ()
    foes = [voter for voter, target in last_votes if target in mind.team and target in notes.alive]
    repeats = any(
        one.heals and one.repeat for role in notes.deck for one in notes.parts.cards[role].abilities
    )
    unguarded = 0 if repeats else _survivor(mind)
    guarded, hiding = any(map(notes.hidden, notes.parts.healers)), _hiding(mind, options)
    immune = any(notes.parts.cards[role].survives == "always" for role in notes.deck)
    guns = [one.id for one in mind.card.abilities if immune and attacks(one)]
    outlived = {seat for (round, id), seat in mind.visited.items() if id in guns and round < notes.round}
    for seat in options:
        found = notes.sought.get(seat)
        proof = found and all(notes.parts.cards[role].survives == "always" for role in found)
        if proof or seat in outlived or (seat == ward and (mind.in_gang or not only_from_gang)):
            values[seat] = -1.0
            continue
        value = worth(mind, seat) * (
            GUARDED if guarded and notes.claims.get(seat) in notes.parts.powers else 1
        )
        value += hiding.get(seat, 0.0) + HUSHES * (seat in foes) + UNGUARDED * (seat == unguarded)
        values[seat] = value - SPARES_PEOPLE * (seat in notes.people and notes.nights(notes.round) == 1)
    return values


def _shot(mind: Mind, ability: Ability, options: Sequence[Seat]) -> Values:
    if mind.card.team == TOWN:
        guilt = mind.guilt()
        return {seat: 5 * guilt[seat] for seat in options if guilt[seat] >= NEARLY_SURE and seat != mind.seat}
    if mind.in_gang:
        # A second gun has a victim of its own.
        taken = mind.team + [target for _, target in mind.me.night if not ability.of_gang]
        loner, spared = mind.true_odds().loner, mind.witnesses()
        return {
            seat: value
            + HUNTS_LONER * loner[seat]
            + HUNTS_RIVAL * mind.rivalry(seat)
            - EXPOSES_LIAR * (seat in spared)
            for seat, value in _victims(mind, [seat for seat in options if seat not in taken]).items()
        }
    # A loner needs both sides to wear each other out, so he shoots at the one that leads.
    gang, options = mind.odds().gang, [seat for seat in options if seat != mind.seat]
    if 3.5 * sum(gang[seat] for seat in options) > len(options):
        return {seat: 3 * gang[seat] for seat in options}
    return _victims(mind, options)


def _check(mind: Mind, options: Sequence[Seat]) -> Values:
    gang, found = mind.odds().gang, mind.notes.found
    # Most is learnt about a suspect who is still in doubt. Without dice, a staged vote would ward him off.
    doubt = {s: log(gang[s] * (1.2 - gang[s]) + 1e-3) + LOT * mind.chance.random() ** 3 for s in options}
    return {seat: -10.0 if seat in found or _excused(mind, seat) else doubt[seat] for seat in options}


def _excused(mind: Mind, seat: Seat) -> bool:
    """Whether a player has owned up to a false look, so that a check could only agree."""
    return bool(mind.notes.parts.cards[mind.notes.claims.get(seat, FILLER)].looks)


def _search(mind: Mind, options: Sequence[Seat]) -> Values:
    """For a card: among its claimants first, and not in one who is about to die. For a gang: the suspects."""
    notes, wanted = mind.notes, mind.notes.parts.sought_by(mind.card.id)
    idle = {*notes.sought, *(target for _, target in mind.me.night)}
    if wanted and all(notes.parts.cards[role].gang for role in wanted):
        gang = mind.true_odds().gang
        return {seat: -1.0 if seat in idle else 5 * gang[seat] for seat in options}
    if not wanted:
        # A claimant has told his card already, and the powers that matter are the hidden ones.
        return {seat: -float(seat in idle or seat in notes.claims or seat in notes.cards) for seat in options}
    return {seat: -1.0 if seat in idle else float(notes.claims.get(seat) in wanted) for seat in options}


def _help(mind: Mind, ability: Ability, options: Sequence[Seat]) -> Values:
    if mind.card.team != TOWN:
        # Of its own side, whoever the table suspects most is likeliest to need it.
        guilt, own = mind.guilt(), mind.team or [mind.seat]
        suspected = list(mind.notes.accusing.values())
        return {seat: guilt[seat] + 0.1 * suspected.count(seat) for seat in options if seat in own}
    values = {seat: worth(mind, seat) for seat in options}
    notes = mind.notes
    if mind.style.gambles and ability.heals and not ability.repeat:
        # The killers expect him there on the first night, and so will come on the second.
        values.update(
            (s, 0.0) for s in options if notes.claimed_on.get(s) == notes.round - 1 and values[s] > 2
        )
    if mind.seat in values and mind.claim != mind.role:
        # While he is hidden, a single use on himself is better kept for the day that he is not.
        values[mind.seat] = 0.5 if ability.oneself == "once" else 1.0
    return values


def _hinder(mind: Mind, ability: Ability, options: Sequence[Seat]) -> Values:
    options = [seat for seat in options if seat != mind.seat and seat not in mind.team]
    if type(ability.effect) is Disguise:
        # A false look works only on a player who is checked.
        return _check(mind, options)
    sign = 1 if mind.in_gang else -1
    values = {seat: sign * worth(mind, seat) for seat in options}
    if values and marks(ability, "alibi"):
        # The guest cannot be jailed, so not the main suspect; he dies with his host, so nobody of value.
        values[max(options, key=mind.guilt().__getitem__)] = -2.0
    last = mind.visited.get((mind.notes.round - 1, ability.id), 0)
    if last in values and marks(ability, "silent"):
        # To silence one player day after day spoils their evening.
        values[last] -= 0.5
    return values


def _guess(mind: Mind, options: Sequence[Seat]) -> Values:
    guilt = mind.guilt()
    return {seat: 5 * guilt[seat] for seat in options if seat not in mind.team}
