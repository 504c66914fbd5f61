"""When a smart bot names a card, its own or another's, and what it then reports."""

from mafia.bots.record import POWERS
from mafia.bots.smart.crowd import agrees_today
from mafia.bots.smart.mind import Mind
from mafia.host.commands import State
from mafia.host.items import Reason
from mafia.rules import TEAM, Role, Seat

COMMISSAR_MARGIN = 2.5
"""The town's lead at which the commissar tells what he knows, since there may be no other day."""
HELPER_MARGIN = 2.5
ENOUGH_CLEARED = 0.3
"""The share of the living that is worth coming out to vouch for."""
OUTCRY = 3
"""How many voices against a player whom he has cleared bring the commissar out."""
CONTESTS = 0.95
"""How often the mafia answers a commissar who names one of them with a commissar of its own."""
STRIKES_FIRST = 0.3
BLUFFS_EARLY = 0.03
DRAWS_OUT = 0.5
"""How often a mafioso claims before anyone has been checked, to bring the real commissar out empty-handed."""
BLUFFS_IN_DANGER = 0.6
BLUFFS_WHEN_OUTVOTED = 0.95
FRAMES_RIVAL = 0.6
INVENTS_HIT = 0.15
"""A hit on anyone but a rival is soon disproved, so it is mostly kept for the last push."""


def disclosures(mind: Mind) -> list[State]:
    """A claim that is due now, with the reports that go with the card."""
    claim = mind.claim
    asked = mind.seat in mind.record.asked
    card = claim if claim in POWERS else _card_to_show(mind)
    if card is None and (asked or (claim is None and mind.in_danger())):
        card = _cover(mind)
    if card is None:
        return []
    said = [State("claim", role=card, reason=_rival(mind, card))] if card is not claim or asked else []
    if card is Role.COMMISSAR and mind.role is Role.COMMISSAR:
        return said + _true_checks(mind)
    if card is Role.COMMISSAR and TEAM[mind.role] != "town":
        return said + _false_checks(mind)
    return said + _heal(mind) if card is Role.DOCTOR else said


def _rival(mind: Mind, card: Role) -> Reason | None:
    record = mind.record
    rivals = [seat for seat in record.claimants(card) if seat != mind.seat and seat not in record.outs]
    return Reason("impostor", rivals[0]) if rivals and card in POWERS else None


def _cover(mind: Mind) -> Role | None:
    """What to answer when it must. A deck with no citizens leaves nobody a card to hide behind."""
    if Role.CITIZEN in mind.record.deck:
        return Role.CITIZEN
    return mind.role if mind.role in POWERS else next((card for card in POWERS if _free(mind, card)), None)


def _card_to_show(mind: Mind) -> Role | None:
    if mind.role in POWERS:
        return mind.role if _time_to_come_out(mind) else None
    # A liar keeps to his first story.
    return None if TEAM[mind.role] == "town" or mind.claim else _bluff(mind)


def _time_to_come_out(mind: Mind) -> bool:
    record = mind.record
    if any(seat not in record.cards for seat in record.claimants(mind.role)) or mind.in_danger():
        return True
    if mind.role is not Role.COMMISSAR:
        return record.named(mind.seat) or (record.nights(record.round) > 0 and mind.margin() <= HELPER_MARGIN)
    known = [mafia for seat, mafia in record.found.items() if seat not in record.outs]
    if any(known) or len(known) >= ENOUGH_CLEARED * len(record.alive):
        return True
    suspects = list(record.accusing.values())
    if any(suspects.count(seat) >= OUTCRY for seat in record.found):
        return True
    return bool(known) and mind.margin() <= COMMISSAR_MARGIN


def _true_checks(mind: Mind) -> list[State]:
    record = mind.record
    reported = record.checks.get(mind.seat, {})
    news = [(t, mafia) for t, mafia in record.found.items() if t not in reported and t not in record.cards]
    return [State("check", target, mafia=mafia) for target, mafia in sorted(news, key=lambda c: not c[1])]


def _heal(mind: Mind) -> list[State]:
    """A heal is worth telling when it seems to have saved a life. A false doctor names his own victim."""
    record = mind.record
    patient = mind.visited.get(record.round)
    told = any(said.seat == mind.seat and said.round == record.round for said in record.heals)
    if record.rules.announce_saved:
        saved = (record.round, patient) in record.saved
    else:
        saved = not record.killed_on(record.round)
    return [State("heal", patient)] if patient and saved and not told else []


def _free(mind: Mind, card: Role) -> bool:
    """Whether the card could be this seat's, and no teammate has ever claimed it."""
    record = mind.record
    if card not in record.deck or record.shown(card):
        return False
    team = mind.team
    return not any(seat in team for seat in (*record.claimants(card), *record.turncoats))


def _bluff(mind: Mind) -> Role | None:
    record = mind.record
    # The bot's own die: the others lean it for or against somebody.
    luck = mind.luck()[mind.seat]
    if mind.is_mafia and _free(mind, Role.COMMISSAR):
        rivals = [seat for seat in record.claimants(Role.COMMISSAR) if seat not in record.outs]
        named = [t for seat in rivals for t, hit in record.checks.get(seat, {}).items() if hit]
        named = [seat for seat in named if seat not in record.outs]
        # Nobody believes a commissar who let a rival have a whole day.
        in_time = all(record.claimed_on[seat] == record.round for seat in rivals)
        if named:
            # The one who is named has nothing to lose. A teammate steps in only for the game.
            if (mind.seat in named or (in_time and mind.last_push())) and luck < CONTESTS:
                return Role.COMMISSAR
        elif in_time and mind.table.phase == "discussion" and luck < _daring(mind, rivals):
            return Role.COMMISSAR
    if mind.in_danger() and luck < (BLUFFS_WHEN_OUTVOTED if mind.voting else BLUFFS_IN_DANGER):
        cards = POWERS if mind.is_mafia else POWERS[1:]
        return next((card for card in cards if _free(mind, card) and not record.claimants(card)), None)
    return None


def _daring(mind: Mind, rivals: list[Seat]) -> float:
    """How often a mafioso claims the commissar's card when nobody has been named."""
    record = mind.record
    # A team that can rule the vote has no need of a lie, which a card will show up some day.
    if mind.closes_ranks:
        return 0.0
    if not record.nights(record.round):
        return DRAWS_OUT if not rivals and agrees_today(record, mind.team) else 0.0
    return STRIKES_FIRST if mind.last_push() else 0.0 if rivals else BLUFFS_EARLY


def _false_checks(mind: Mind) -> list[State]:
    """A check for last night; on coming out, as many as a real commissar might have left to tell."""
    record = mind.record
    if record.checked_on.get(mind.seat) == record.round:
        return []
    if record.shown(Role.COMMISSAR) or record.disproved(mind.seat):
        return []
    story = dict(record.checks.get(mind.seat, {}))
    unreported = record.nights(record.round) - len(story)
    said = []
    for _ in range(min(unreported, 1 if story else 2)):
        if check := _invent(mind, story):
            story[check.target] = check.mafia
            said.append(check)
    return said


def _invent(mind: Mind, story: dict[Seat, bool]) -> State | None:
    """A check that fits the open cards and the story so far."""
    record, team, guilt, luck = mind.record, mind.team, mind.guilt(), mind.luck()
    unchecked = [seat for seat in record.alive if seat != mind.seat and seat not in story]
    outsiders = [seat for seat in unchecked if seat not in team]
    rivals = [seat for seat in record.claimants(Role.COMMISSAR) if seat in outsiders]
    hits = {seat for seat, hit in story.items() if hit}
    unfound = record.mafia_cards - len(hits.union(filter(record.shown_mafia, record.cards)))
    # It costs nothing to name a rival: his card would end the story anyway.
    wants_hit = mind.last_push() or luck[0] < (FRAMES_RIVAL if rivals else INVENTS_HIT)
    if outsiders and wants_hit and unfound > 0 and hits.issubset(record.outs):
        target = max(rivals or outsiders, key=lambda seat: guilt[seat] + 0.2 * luck[seat])
        return State("check", target, mafia=True)
    others = [seat for seat in unchecked if seat not in rivals]
    # Enough players must be left to be the mafia.
    if not others or len(unchecked) <= unfound:
        return None
    # To clear a townsman is to tell the truth, which no card can show up.
    return State("check", max(others, key=lambda seat: luck[seat] - guilt[seat] - 0.4 * (seat in team)))
