"""Simple habits that a player might try against the bots. In all else the player is a `smart` bot."""

from collections import Counter

from benchmarks.bots.play import Player, styled
from mafia.bots import Picks
from mafia.bots.abilities import asked_for, attacks
from mafia.bots.smart import Smart
from mafia.bots.smart.claims import disclosures
from mafia.bots.smart.split import share_of_split, spares_the_day
from mafia.bots.wording import WORDINGS
from mafia.host import Question
from mafia.host.commands import State
from mafia.host.items import Statement
from mafia.host.people.talk import STATEMENTS_A_DAY
from mafia.rules import FILLER, Seat


class Silent(Smart):
    def speak(self) -> list[State]:
        return []


class Against(Smart):
    """Names one player, nominates him and votes for him."""

    def victim(self) -> Seat | None:
        raise NotImplementedError

    def others(self) -> list[Seat]:
        return [seat for seat in self.mind.notes.alive if seat != self.me.seat]

    def speak(self) -> list[State]:
        mind, said = self._look(), super().speak()
        if not (victim := self.victim()):
            return said
        said = [one for one in said if one.kind != "suspect" and (one.kind, one.target) != ("trust", victim)]
        spoken = sum(one.seat == mind.seat for one in mind.notes.today)
        due = mind.talking and mind.notes.accusing.get(mind.seat) != victim and spoken < STATEMENTS_A_DAY
        return said or [State("suspect", victim)] * due

    def choose(self, question: Question) -> Picks | None:
        self._look()
        if question.kind in ("vote", "nominate", "poll") and (victim := self.victim()) in question.options:
            final = question.kind != "vote" and question.picked is not None
            return None if final else (victim,)
        return super().choose(question)


class Majority(Against):
    def victim(self) -> Seat | None:
        me = self.me.seat
        voices = Counter(target for seat, target in self.mind.stances().items() if me not in (seat, target))
        return max(filter(voices.get, self.others()), key=voices.__getitem__, default=None)


class Grudge(Against):
    def victim(self) -> Seat | None:
        accusing = self.mind.notes.accusing
        return next((seat for seat in self.others() if accusing.get(seat) == self.me.seat), None)


class Distancing(Against):
    def victim(self) -> Seat | None:
        mates = (seat for seat in self.mind.team[1:] if seat in self.mind.notes.alive)
        return None if self.mind.last_push() else next(mates, None)


class Bloc(Against):
    def victim(self) -> Seat | None:
        notes, team = self.mind.notes, self.mind.team
        fair_game = [s for s in notes.alive if s not in team and notes.claims.get(s, FILLER) is FILLER]
        named = (target for target in notes.accusing.values() if target in fair_game)
        return next(named, next(iter(fair_game), None))


class DoubtsClaimant(Against):
    which = 0

    def victim(self) -> Seat | None:
        notes = self.mind.notes
        rivals = ([s for s in notes.claimants(role) if s in notes.alive] for role in notes.parts.powers)
        return next((r[self.which] for r in rivals if len(r) > 1 and self.me.seat not in r), None)


class DoubtsCounterclaim(DoubtsClaimant):
    which = -1


class BlamesWrongVoter(Against):
    """Turns on the first who called for a townsman's jailing, unless there is better evidence."""

    def victim(self) -> Seat | None:
        mind, notes = self.mind, self.mind.notes
        jailed = [
            out.seat for out in notes.outs.values() if out.fate == "jailed" and out.round == notes.round - 1
        ]
        if not jailed or notes.shown_gang(jailed[0]) or mind.has_cause(notes.alive):
            return None
        leader = notes.led.get(jailed[0], 0)
        return leader if leader in self.others() and not mind.trusts(leader) else None


class BlamesStrays(Against):
    """Turns on whoever voted otherwise than most, unless a check says more."""

    def victim(self) -> Seat | None:
        mind, notes = self.mind, self.mind.notes
        strays = Counter[Seat]()
        for ballot in notes.votes:
            [(wanted, _)] = Counter(target for _, target in ballot.pairs).most_common(1)
            if wanted not in notes.cards or notes.shown_gang(wanted):
                strays.update(voter for voter, target in ballot.pairs if wanted not in (voter, target))
        suspects = [seat for seat in self.others() if strays[seat] and not mind.trusts(seat)]
        guilt = mind.guilt()
        sure = any(guilt[seat] > 0.8 for seat in self.others())
        return None if sure else max(suspects, key=lambda seat: (strays[seat], guilt[seat]), default=None)


class Says(Smart):
    """Has things to say on its first turn of a day."""

    _said_on = 0

    def words(self) -> list[State]:
        raise NotImplementedError

    def speak(self) -> list[State]:
        mind = self._look()
        if self._said_on == mind.notes.round or not mind.talking or mind.dying:
            return super().speak()
        self._said_on = mind.notes.round
        return self.words()[: STATEMENTS_A_DAY - 4] or super().speak()


class AsksEveryone(Says):
    def words(self) -> list[State]:
        notes = self.mind.notes
        return [
            State("ask", seat) for seat in notes.alive if seat != self.me.seat and seat not in notes.claims
        ]


class ClaimsDetective(Says):
    def words(self) -> list[State]:
        notes, card = self.mind.notes, self.mind.notes.parts.detectives[0]
        taken = any(notes.claims.get(seat) == card for seat in (self.me.seat, *self.mind.team))
        return [] if taken else [State("claim", role=card)]


class ClaimsPlain(Says):
    def words(self) -> list[State]:
        return [] if self.mind.claim else [State("claim", role=FILLER)]


class PowersPassForPlain(Says):
    """The gang looks for the powers among those who have named no card."""

    def words(self) -> list[State]:
        hides = self.mind.role in self.mind.notes.parts.powers and not self.mind.claim
        return [State("claim", role=FILLER)] * hides


class RigsTheLot(Says):
    """No habit for a person: it runs the bots' own code on each opening, and takes the gang's best lot."""

    def words(self) -> list[State]:
        mind, notes = self.mind, self.mind.notes
        outsiders = [seat for seat in notes.alive if seat not in mind.team]

        def risk(wording: int) -> float:
            notes.opener = Statement(notes.round, mind.seat, "suspect", wording=wording)
            lot, notes.opener = mind.lot(), None
            return max(lot[seat] for seat in mind.team) - max(lot[seat] for seat in outsiders)

        if notes.opener:
            return []
        return [State("suspect", mind.chance.choice(outsiders), wording=min(range(WORDINGS), key=risk))]


class PressesEach(Smart):
    """Accuses one player after another and asks for their card, until each has named one."""

    def speak(self) -> list[State]:
        mind, notes = self._look(), self.mind.notes
        spoken = sum(one.seat == mind.seat for one in notes.today)
        quiet = [s for s in notes.alive if s not in (mind.seat, *mind.team, *notes.claims)]
        if not (quiet and mind.talking) or mind.dying or spoken > STATEMENTS_A_DAY - 6:
            return super().speak()
        if said := disclosures(mind):
            return said[:4]
        voices = Counter(notes.accusing.values())
        victim = max(quiet, key=voices.__getitem__)
        if notes.accusing.get(mind.seat) != victim:
            return [State("suspect", victim)] + [State("ask", victim)] * (voices[victim] > 0)
        return [] if notes.rules.in_turn or voices[victim] < 2 else [State("ask", victim)]


class ClaimsEarly(Smart):
    """Claims the detective at the first word against it, before the claim can look forced."""

    def speak(self) -> list[State]:
        mind, notes = self._look(), self.mind.notes
        card = notes.parts.detectives[0]
        free = not notes.shown(card) and not notes.claimants(card)
        if free and mind.talking and not mind.dying and mind.seat in notes.accusing.values():
            return [State("claim", role=card)]
        return super().speak()


class Vouches(Says):
    def words(self) -> list[State]:
        return [State("trust", seat) for seat in self.mind.team[1:] if seat in self.mind.notes.alive]


class LiesLast(Smart):
    """Leaves as the detective, and names a townsman."""

    def speak(self) -> list[State]:
        mind, notes = self._look(), self.mind.notes
        if self.table.phase != "last-word" or mind.seat in (*notes.checks, *notes.cards):
            return super().speak()
        victim = max((s for s in notes.alive if s not in mind.team), key=mind.guilt().__getitem__)
        return [State("claim", role=notes.parts.detectives[0]), State("check", victim, mafia=True)]


class Nominates(Smart):
    """Forces a vote on every day."""

    def choose(self, question: Question) -> Picks | None:
        mind = self._look()
        if question.kind != "nominate" or question.picked is not None:
            return super().choose(question)
        fresh = (s for s in question.options if s not in (mind.seat, *mind.team, *self.table.candidates))
        return next(((seat,) for seat in fresh), None)


class BreaksSplit(Nominates):
    def choose(self, question: Question) -> Picks | None:
        outsiders = [seat for seat in question.options if seat not in self._look().team]
        if question.kind == "vote" and self.table.round == 1 and outsiders:
            return (outsiders[0],)
        return super().choose(question)


class VotesAside(Nominates):
    """Takes its vote out of a split, to a third name, so that the other half's townsman goes."""

    def choose(self, question: Question) -> Picks | None:
        mind, candidates = self._look(), self.table.candidates
        if question.kind == "vote" and spares_the_day(mind.notes):
            victim = next((seat for seat in candidates[:2] if seat not in mind.team), None)
            aside = [seat for seat in candidates[2:] if seat in question.options]
            if victim and aside and share_of_split(mind.seat, mind.notes.alive, candidates) != victim:
                return (aside[0],)
        return super().choose(question)


class FramesByShot(Smart):
    """With no power in sight, shoots a player who voted against a townsman that is still in."""

    def choose(self, question: Question) -> Picks | None:
        mind, notes = self._look(), self.mind.notes
        ability, town = asked_for(mind.card, question), set(notes.alive) - set(mind.team)
        in_sight = any(notes.claims.get(seat) in notes.parts.powers for seat in town)
        pairs = notes.votes[-1].pairs if notes.votes and not in_sight else ()
        victim = min((voter for voter, target in pairs if {voter, target} <= town), default=None)
        if ability and attacks(ability) and victim in question.options:
            mind.visited[self.table.round, ability.id] = victim
            return (victim,)
        return super().choose(question)


class ShootsClaimants(Smart):
    def choose(self, question: Question) -> Picks | None:
        mind, notes = self._look(), self.mind.notes
        ability = asked_for(mind.card, question)
        claimants = (seat for role in notes.parts.powers for seat in notes.claimants(role))
        victim = next((seat for seat in claimants if seat in notes.alive and seat not in mind.team), None)
        if ability and attacks(ability) and victim in question.options:
            mind.visited[self.table.round, ability.id] = victim
            return (victim,)
        return super().choose(question)


class HindersNobody(Smart):
    def choose(self, question: Question) -> Picks | None:
        parts, mind = self.mind.notes.parts, self._look()
        meddles = question.kind == "power" and mind.role not in (*parts.detectives, *parts.healers)
        return () if meddles else super().choose(question)


EITHER: dict[str, Player] = {
    "never speak": Silent,
    "follow the majority": Majority,
    "turn on an accuser": Grudge,
    "ask everyone's role": AsksEveryone,
    "claim the detective at once": ClaimsDetective,
    "claim the plain card at once": ClaimsPlain,
    "heed no other voice": styled(hunch=0.0, follows=0.0),
    "always nominate": Nominates,
    "press each player in turn for a card": PressesEach,
}
HABITS: dict[str, dict[str, Player]] = {
    "mafia": {
        **EITHER,
        "accuse a teammate until the last push": Distancing,
        "pile on one townsman": Bloc,
        "vouch for teammates": Vouches,
        "never lie": styled(bluffs="never", contests="never", pressed="plain"),
        "contest every detective": styled(contests="always"),
        "invent a hit after the first night": styled(bluffs="first check", frames=1.0),
        "shoot whoever claims a power": ShootsClaimants,
        "force the first vote, and break a split": BreaksSplit,
        "force the first vote, and vote for a third name": VotesAside,
        "frame a townsman by shooting his accuser": FramesByShot,
        "claim the detective at the first suspicion": ClaimsEarly,
        "speak first, to rig the lot": RigsTheLot,
        "leave as the detective, with a hit": LiesLast,
    },
    "town": {
        **EITHER,
        "every power comes out at once": styled(opens="at once", frank=99.0),
        "every power hides until it must": styled(opens="in need", frank=-99.0),
        "only the powers claim the plain card": PowersPassForPlain,
        "jail the first of two claimants": DoubtsClaimant,
        "jail the second of two claimants": DoubtsCounterclaim,
        "jail whoever led a wrong verdict": BlamesWrongVoter,
        "jail whoever strayed from a verdict": BlamesStrays,
        "hinder nobody at night": HindersNobody,
    },
}
