"""When a smart bot names a card, its own or another's, and what it then reports."""

from mafia.bots.abilities import attacks
from mafia.bots.smart.crowd import agrees_today
from mafia.bots.smart.mind import Mind
from mafia.bots.smart.night import NEARLY_SURE
from mafia.host.commands import State
from mafia.host.items import Reason
from mafia.rules import FILLER, TOWN, Role, Seat

DETECTIVE_MARGIN = 2.5
"""The town's lead at which the detective tells what he knows, since there may be no other day."""
HELPER_MARGIN = 2.5
ENOUGH_CLEARED = 0.3
"""The share of the living that is worth coming out to vouch for."""
OUTCRY = 3
"""How many voices against a player whom he has cleared bring the detective out."""
CONTESTS = 0.95
"""How often the gang answers a detective who names one of them with a detective of its own."""
STRIKES_FIRST = 0.3
BLUFFS_EARLY = 0.03
DRAWS_OUT = 0.5
"""How often a mafioso claims before anyone has been checked, to bring the real detective out empty-handed."""
BLUFFS_IN_DANGER = 0.6
BLUFFS_WHEN_OUTVOTED = 0.95
FRAMES_RIVAL = 0.6
INVENTS_HIT = 0.15
"""A hit on anyone but a rival is soon disproved, so it is mostly kept for the last push."""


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
    # A liar keeps to his first story.
    return None if mind.card.of_town or mind.claim or mind.dying else _bluff(mind)


def _time_to_come_out(mind: Mind) -> bool:
    notes = mind.notes
    if mind.role in notes.parts.informers and _lead(mind):
        return True
    if mind.dying:
        return mind.role in notes.parts.detectives
    if mind.seat in notes.cards:
        return any(notes.found.values())
    contested = any(seat not in notes.cards for seat in notes.claimants(mind.role))
    if (contested and mind.role in notes.parts.powers) or mind.in_danger():
        return True
    # A false look is believed only if it is owned up to before a check.
    if mind.card.looks and any(role in notes.deck for role in notes.parts.detectives):
        return True
    if not any(one.checks for one in mind.card.abilities):
        return notes.named(mind.seat) or (notes.nights(notes.round) > 0 and mind.margin() <= HELPER_MARGIN)
    told = {seat for teller in notes.seen for seat in notes.checks.get(teller, ())}
    known = [hit for seat, hit in notes.found.items() if seat not in notes.outs and seat not in told]
    if any(known) or len(known) >= ENOUGH_CLEARED * len(notes.alive):
        return True
    suspects = list(notes.accusing.values())
    if any(suspects.count(seat) >= OUTCRY for seat in notes.found):
        return True
    return bool(known) and mind.margin() <= DETECTIVE_MARGIN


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
        saved = not notes.killed_on(notes.round)
    return [State("heal", patient)] if patient and saved and not told else []


def _free(mind: Mind, card: Role) -> bool:
    """Whether the card could be this seat's, and no teammate has ever claimed it."""
    notes = mind.notes
    if card not in notes.deck or notes.shown(card):
        return False
    team = mind.team
    return not any(seat in team for seat in (*notes.claimants(card), *notes.waverers))


def _bluff(mind: Mind) -> Role | None:
    notes = mind.notes
    # The bot's own die: the others lean it for or against somebody.
    luck = mind.luck()[mind.seat]
    detective = next((card for card in notes.parts.detectives if _free(mind, card)), None)
    if mind.in_gang and detective:
        rivals = [seat for seat in notes.claimants(detective) if seat not in notes.outs]
        named = [t for seat in rivals for t, hit in notes.checks.get(seat, {}).items() if hit]
        named = [seat for seat in named if seat not in notes.outs]
        # Nobody believes a detective who let a rival have a whole day.
        in_time = all(notes.claimed_on[seat] == notes.round for seat in rivals)
        if named:
            # The one who is named has nothing to lose. A teammate steps in only for the game.
            if (mind.seat in named or (in_time and mind.last_push())) and luck < CONTESTS:
                return detective
        elif in_time and mind.talking and luck < _daring(mind, rivals):
            return detective
    if mind.in_danger() and luck < (BLUFFS_WHEN_OUTVOTED if mind.voting else BLUFFS_IN_DANGER):
        cards = (card for card in notes.parts.powers if mind.in_gang or card not in notes.parts.detectives)
        return next((card for card in cards if _free(mind, card) and not notes.claimants(card)), None)
    return None


def _daring(mind: Mind, rivals: list[Seat]) -> float:
    """How often a mafioso claims the detective's card when nobody has been named."""
    notes = mind.notes
    # A team that can rule the vote has no need of a lie, which a card will show up some day.
    if mind.closes_ranks:
        return 0.0
    if not notes.nights(notes.round):
        return DRAWS_OUT if not rivals and agrees_today(notes, mind.team) else 0.0
    return STRIKES_FIRST if mind.last_push() else 0.0 if rivals else BLUFFS_EARLY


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
    for _ in range(min(unreported, 1 if story else 2)):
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
    # It costs nothing to name a rival: his card would end the story anyway.
    wants_hit = mind.last_push() or luck[0] < (FRAMES_RIVAL if rivals else INVENTS_HIT)
    if outsiders and wants_hit and unfound > 0 and hits.issubset(notes.outs):
        target = max(rivals or outsiders, key=lambda seat: guilt[seat] + 0.2 * luck[seat])
        return State("check", target, mafia=True)
    others = [seat for seat in unchecked if seat not in rivals]
    # Enough players must be left to be the gang.
    if not others or len(unchecked) <= unfound:
        return None
    # To clear a townsman is to tell the truth, which no card can show up.
    return State("check", max(others, key=lambda seat: luck[seat] - guilt[seat] - 0.4 * (seat in team)))
