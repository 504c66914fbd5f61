"""When a smart bot names a card, its own or another's, and what it then reports."""

from mafia.bots.abilities import attacks
from mafia.bots.smart.mind import NEARLY_SURE, Mind
from mafia.bots.smart.verdict import blind_verdict
from mafia.host.commands import State
from mafia.host.items import Reason
from mafia.rules import FILLER, TOWN, Role, Seat

DETECTIVE_MARGIN = 2.5
"""The town's lead at which the detective tells what he knows, since there may be no other day."""
ENOUGH_CLEARED = 0.3
"""The share of the living that is worth coming out to vouch for."""
OUTCRY = 3
"""How many voices against a player whom he has cleared bring the detective out."""


def disclosures(mind: Mind) -> list[State]:
    """A claim that is due now, with the reports that go with the card."""
    claim, parts = mind.claim, mind.notes.parts
    asked = mind.seat in mind.notes.asked
    if mind.courts_jail:
        card = _bait(mind)
        return [State("claim", role=card)] if card and (card != claim or asked) else []
    card = claim if claim in parts.powers or claim in parts.copies else _card_to_show(mind)
    if card is None and (asked or (claim is None and mind.in_danger())):
        card = _cover(mind)
    if card is None:
        return []
    said = [State("claim", role=card, reason=_rival(mind, card))] if card != claim or asked else []
    if card in parts.detectives and mind.role == card:
        return said + _true_checks(mind)
    if card in parts.informers and mind.role == card and said and (suspect := _lead(mind)):
        return [*said, State("suspect", suspect, reason=Reason("my-finding"))]
    if card in parts.detectives and mind.card.team != TOWN:
        return said + _false_checks(mind, card)
    return said + _heal(mind) if card in parts.healers else said


def _bait(mind: Mind) -> Role | None:
    """For one who wants to be jailed: a card that its holder will dispute, and the next day another story."""
    notes = mind.notes
    if mind.claim:
        stale = notes.claimed_on[mind.seat] < notes.round and FILLER in notes.deck
        return FILLER if stale else mind.claim
    cards = [card for card in reversed(notes.parts.powers) if card in notes.deck]
    return max(cards, key=lambda card: bool(notes.shown(card) or notes.claimants(card)), default=None)


def _lead(mind: Mind) -> Seat:
    """For an informer: a player of whose guilt his answers have made him nearly sure, or 0."""
    notes, guilt = mind.notes, mind.guilt()
    asked_about = {*notes.sought, *(s for clue in notes.clues for s in clue.visitors or clue.about)}
    sure = (s for s in notes.alive if s in asked_about and guilt[s] >= NEARLY_SURE and not notes.named(s))
    return next((seat for seat in sure if seat != mind.seat), 0)


def _rival(mind: Mind, card: Role) -> Reason | None:
    notes = mind.notes
    rivals = [seat for seat in notes.claimants(card) if seat != mind.seat and seat not in notes.outs]
    return Reason("impostor", rivals[0]) if rivals and card in notes.parts.powers else None


def _cover(mind: Mind) -> Role | None:
    """What to answer when it must. A deck with no plain cards leaves nobody one to hide behind."""
    if mind.seat in mind.notes.cards or (mind.card.of_town and FILLER not in mind.notes.deck):
        return mind.role
    # A card that a check mistakes is its holder's best excuse.
    if mind.card.of_town and mind.card.looks:
        return mind.role
    if FILLER in mind.notes.deck:
        return FILLER
    return next((card for card in mind.notes.parts.powers if _free(mind, card)), None)


def _card_to_show(mind: Mind) -> Role | None:
    parts = mind.notes.parts
    if mind.role in parts.powers or mind.role in parts.copies:
        return mind.role if _time_to_come_out(mind) else None
    # A real power may hide behind the plain card too, so that answer binds nobody.
    return None if mind.card.of_town or mind.claim not in (None, FILLER) else _bluff(mind)


def _time_to_come_out(mind: Mind) -> bool:
    notes = mind.notes
    if mind.role in notes.parts.informers and _lead(mind):
        return True
    if mind.dying:
        return mind.role in notes.parts.detectives
    if mind.seat in notes.cards:
        return any(notes.found.values())
    contested = any(seat not in notes.cards for seat in notes.claimants(mind.role))
    if (contested and mind.role in notes.parts.powers) or mind.in_danger() or _falls_on(mind, mind.seat):
        return True
    # A false look is believed only if it is owned up to before a check.
    if mind.card.looks and any(role in notes.deck for role in notes.parts.detectives):
        return True
    if not any(one.checks for one in mind.card.abilities):
        return notes.named(mind.seat) or mind.margin() <= mind.style.frank
    opens = mind.style.opens
    if _is_guarded(mind) and (opens == "at once" or (opens == "first check" and notes.found)):
        return True
    told = {seat for teller in notes.seen for seat in notes.checks.get(teller, ())}
    known = [hit for seat, hit in notes.found.items() if seat not in notes.outs and seat not in told]
    if opens != "in need" and (any(known) or len(known) >= ENOUGH_CLEARED * len(notes.alive)):
        return True
    suspects, cleared = list(notes.accusing.values()), [s for s, hit in notes.found.items() if not hit]
    if any(
        suspects.count(seat) >= OUTCRY or _falls_on(mind, seat) for seat in cleared if seat in notes.alive
    ):
        return True
    return bool(notes.found) and mind.margin() <= DETECTIVE_MARGIN


def _falls_on(mind: Mind, target: Seat) -> bool:
    """With one speech a day, it must speak up now for whoever the lot is about to jail."""
    notes = mind.notes
    if not (notes.rules.in_turn and mind.table.phase == "speech" and notes.nights(notes.round)):
        return False
    return blind_verdict(mind) == target


def _is_guarded(mind: Mind) -> bool:
    """With no healer about, to come out with nothing to tell is only to be shot."""
    return any(map(mind.notes.hidden, mind.notes.parts.healers))


def _true_checks(mind: Mind) -> list[State]:
    notes = mind.notes
    reported = notes.checks.get(mind.seat, {})
    news = [
        (t, hit)
        for t, hit in notes.found.items()
        if t not in reported and t not in notes.cards and t != mind.seat
    ]
    return [State("check", target, mafia=hit) for target, hit in sorted(news, key=lambda c: not c[1])]


def _heal(mind: Mind) -> list[State]:
    """A heal is worth telling when it seems to have saved a life. A false healer names his own victim."""
    notes = mind.notes
    used = (one.id for one in mind.card.abilities if one.heals or attacks(one))
    patient = mind.visited.get((notes.round, next(used, "")))
    told = any(said.seat == mind.seat and said.round == notes.round for said in notes.heals)
    if notes.rules.announce_saved:
        saved = (notes.round, patient) in notes.saved
    else:
        saved = notes.nights(notes.round) > 0 and not notes.killed_on(notes.round)
    return [State("heal", patient)] if patient and saved and not told else []


def _free(mind: Mind, card: Role) -> bool:
    """Whether the card could be this seat's, and no teammate has ever claimed it."""
    notes = mind.notes
    if card not in notes.deck or notes.shown(card):
        return False
    team = mind.team
    return not any(seat in team for seat in (*notes.claimants(card), *notes.waverers))


def _bluff(mind: Mind) -> Role | None:
    """It lies at the moments when a real holder speaks up, so that the moment tells nothing."""
    notes, style = mind.notes, mind.style
    if mind.seat in notes.cards or (mind.seat in notes.outs and mind.in_gang and notes.rules.reveal):
        return None
    detective = next((card for card in notes.parts.detectives if mind.in_gang and _free(mind, card)), None)
    if detective:
        rivals = [seat for seat in notes.claimants(detective) if seat not in notes.outs]
        if _contests(mind, rivals) if rivals else not notes.claimants(detective) and _volunteers(mind):
            return detective
    if style.pressed == "plain" or not (
        mind.in_danger() or notes.named(mind.seat) or _falls_on(mind, mind.seat)
    ):
        return None
    free = [card for card in notes.parts.powers if _free(mind, card) and not notes.claimants(card)]
    lesser = [card for card in free if card not in notes.parts.detectives]
    if detective in free and (style.pressed == "detective" or not lesser):
        return detective
    return lesser[int(mind.luck()[mind.seat] * len(lesser))] if lesser else None


def _contests(mind: Mind, rivals: list[Seat]) -> bool:
    notes, contests = mind.notes, mind.style.contests
    named = {
        t for seat in rivals for t, hit in notes.checks.get(seat, {}).items() if hit and t in notes.alive
    }
    if mind.seat in named:
        return contests != "never"
    # Nobody believes a detective who let a rival have a whole day.
    if any(notes.claimed_on[seat] + (mind.seat in notes.had_spoken[seat]) < notes.round for seat in rivals):
        return False
    if mind.last_push():
        return contests != "never"
    # Two lies fall together.
    if any(notes.claims.get(seat) in notes.parts.powers for seat in mind.team if seat in notes.alive):
        return False
    return contests == "always" or (contests == "with no hit" and not named)


def _volunteers(mind: Mind) -> bool:
    # A team that can rule the vote has no need of a lie, which a card will show up some day.
    if mind.closes_ranks or not mind.talking or mind.dying:
        return False
    bluffs, checked = mind.style.bluffs, mind.notes.nights(mind.notes.round) > 0
    if not checked:
        return bluffs == "at once" and _is_guarded(mind)
    # With no healer to count on, a real detective is in no hurry either.
    waits = bluffs == "last push" or (bluffs == "at once" and mind.notes.parts.unguarded)
    return bluffs != "never" and (not waits or mind.last_push())


def _false_checks(mind: Mind, card: Role) -> list[State]:
    """A check for last night; on coming out, as many as a real detective might have left to tell."""
    notes = mind.notes
    if notes.checked_on.get(mind.seat) == notes.round:
        return []
    if notes.shown(card) or notes.disproved(mind.seat):
        return []
    story = dict(notes.checks.get(mind.seat, {}))
    unreported = notes.nights(notes.round) - len(story)
    said = []
    for _ in range(min(unreported, 1 if story else 3)):
        if check := _invent(mind, card, story):
            story[check.target] = check.mafia
            said.append(check)
    return said


def _invent(mind: Mind, card: Role, story: dict[Seat, bool]) -> State | None:
    """A check that fits the open cards and the story so far."""
    notes, team, guilt, luck = mind.notes, mind.team, mind.guilt(), mind.luck()
    unchecked = [seat for seat in notes.alive if seat != mind.seat and seat not in (*story, *notes.cards)]
    outsiders = [seat for seat in unchecked if seat not in team]
    rivals = [seat for seat in notes.claimants(card) if seat in outsiders]
    hits = {seat for seat, hit in story.items() if hit}
    unfound = notes.parts.gang_cards - len(hits.union(filter(notes.shown_gang, notes.cards)))
    wants_hit = mind.chance.random() < mind.style.frames
    if outsiders and wants_hit and unfound > 0 and hits.issubset(notes.outs):
        # A real detective has seldom checked his rival before the rival spoke.
        fresh = [
            seat for seat in outsiders if notes.claimed_on.get(seat) != notes.round or seat not in rivals
        ]
        target = max(fresh or outsiders, key=lambda seat: guilt[seat] + 0.2 * luck[seat])
        return State("check", target, mafia=True)
    others = [seat for seat in unchecked if seat not in rivals]
    # Enough players must be left to be the gang.
    if not others or len(unchecked) <= unfound:
        return None
    # To clear a townsman is to tell the truth, which no card can show up.
    return State(
        "check", max(others, key=lambda seat: luck[seat] - 0.4 * (seat in team) * notes.rules.reveal)
    )
