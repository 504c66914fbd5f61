"""A naive sport judge that shares nothing with the product. It plays at random, and keeps a sheet."""

from collections import Counter
from random import Random

DECK = ["citizen"] * 6 + ["sheriff", "mafia", "mafia", "don"]
OPTIONS = {
    "first_day_vote": ["standard", "none", "lift_only", "respeech", "self_only"],
    "rotation": ["opener", "closer"],
    "revote_order": ["same", "reversed"],
    "lift_ban": ["none", "five_of_ten", "three_of_nine", "half"],
    "lift_two_of_four": [True, False],
    "don_checks_first_target": [True, False],
    "day1_exile_best_move": [False, True],
}


class Over(Exception):
    pass


class Interrupted(Exception):
    """A removal has stopped the voting."""


class Judge:
    def __init__(self, seed):
        self.dice = dice = Random(seed)
        self.cards = dict(enumerate(dice.sample(DECK, 10), 1))
        self.rules = {key: dice.choice(all) if self.odds(0.4) else all[0] for key, all in OPTIONS.items()}
        self.present = list(self.cards)
        self.blacks = [seat for seat, card in self.cards.items() if card in ("mafia", "don")]
        self.sheet = {"preset": "sport", "roles": [*self.cards.values()], "rules": self.rules, "round": []}
        self.rounds, self.removed, self.met = [], [], Counter()
        self.winner = self.opener = self.closer = self.first_killed = None
        self.cancelled = set()
        self.still_nights, self.unclear = 0, False
        self.calm, self.rough = self.odds(0.2), self.odds(0.4)

    def odds(self, chance):
        return self.dice.random() < chance

    def outcome(self):
        ending = {"removed": self.removed} if self.removed else {}
        return {"winner": self.winner, "alive": self.present, "rounds": self.rounds, **ending}

    def end(self, winner, how):
        self.winner = winner
        self.met[f"{winner} by {how}"] += 1
        raise Over

    def depart(self, seats):
        self.present = [seat for seat in self.present if seat not in seats]
        self.still_nights = 0
        blacks = sum(seat in self.blacks for seat in self.present)
        if not blacks:
            self.end("town", "numbers")
        if blacks >= len(self.present) - blacks:
            self.end("mafia", "numbers")

    def discipline(self, part, cancels, **when):
        """Now and then an offence. True after a removal."""
        if not self.rough or not self.odds(0.08):
            return False
        seat = self.dice.choice(self.present)
        if self.odds(0.1) and "late" not in when:
            part.setdefault("rulings", []).append({"forfeit": seat, **when})
            self.end("town" if seat in self.blacks else "mafia", "team defeat")
        part.setdefault("rulings", []).append({"remove": seat, **when})
        self.met[f"removal {when}"] += 1
        self.removed.append(seat)
        self.cancelled.add(cancels)
        self.depart([seat])
        return True

    def play(self):
        try:
            while True:
                self.written = {"night": {}}
                self.sheet["round"].append(self.written)
                self.rounds.append({"killed": [], "voted_out": []})
                self.number = len(self.rounds)
                if self.number > 1:
                    self.night(self.written["night"])
                self.day(self.written.setdefault("day", {}))
        except Over:
            return self.sheet, self.outcome()

    def night(self, night):
        dice, exiled = self.dice, self.rounds[0]["voted_out"]
        if self.number == 2 and self.rules["day1_exile_best_move"] and len(exiled) == 1:
            self.sheet["round"][0]["day"]["best_move"] = dice.sample(range(1, 11), 3)
            self.met["exile's best move"] += 1
        if self.rounds[-2]["voted_out"]:
            self.discipline(night, self.number, during="evening")
        elif "ballots" not in self.sheet["round"][-2]["day"]:
            self.discipline(night, self.number - 1, late=True)
        changed = self.discipline(night, self.number)
        gang = [seat for seat in self.blacks if seat in self.present]
        plan = dice.choice(self.present if self.odds(0.9) else [*self.cards])
        steady = 0.3 if self.calm else 0.92
        shots = {seat: plan if self.odds(steady) else dice.randrange(11) for seat in gang}
        night["mafia"] = [[seat, target] for seat, target in shots.items() if target]
        aims = set(shots.values())
        victim = aims.pop() if len(aims) == 1 and aims <= set(self.present) else None
        findings = self.rounds[-1]["findings"] = []
        for seat in self.present:
            card, about = self.cards[seat], dice.randint(1, 10)
            barred = card == "don" and self.number == 2 and not self.rules["don_checks_first_target"]
            if card in ("don", "sheriff") and self.odds(0.9) and not (barred and about in shots.values()):
                night[card] = about
                answer = self.cards[about] == "sheriff" if card == "don" else about in self.blacks
                findings.append({"seat": seat, "about": [about], "answer": answer})
        if victim:
            self.rounds[-1]["killed"] = [victim]
            self.first_killed = victim if self.number == 2 else self.first_killed
            self.depart([victim])
            if self.number == 2 and len(exiled) < 2 and self.odds(0.8):
                night["best_move"] = dice.sample(range(1, 11), dice.randint(1, 3))
        elif not changed:
            self.still_nights += 1
            if self.still_nights == 3:
                self.end("draw", "nights")

    def speakers(self):
        def next_after(seat):
            return min(self.present, key=lambda other: (other - seat - 1) % 10)

        first = self.present[0]
        if self.opener and self.rules["rotation"] == "opener":
            first = next_after(self.opener)
        elif self.opener:
            first = next_after(next_after(self.closer))
        order = sorted(self.present, key=lambda seat: (seat - first) % 10)
        self.opener, self.closer = order[0], order[-1]
        return order

    def day(self, day):
        order = self.speakers()
        while self.discipline(day, self.number):
            pass
        eager = self.dice.choice([0.05, 0.2] if self.calm else [0.15, 0.4, 0.6, 1])
        speakers = [seat for seat in order if seat in self.present and self.odds(eager)]
        pairs = [[seat, self.dice.choice(self.present)] for seat in speakers]
        # A sheet cannot say whether a player who was removed in the speeches had spoken.
        self.unclear |= order[-(self.rules["rotation"] == "closer")] not in self.present
        day["nominations"] = pairs if self.unclear else self.dice.sample(pairs, len(pairs))
        candidates = [*dict.fromkeys(whom for _, whom in pairs)]
        first = self.number == 1
        if self.number in self.cancelled or not candidates:
            return
        if first and (len(candidates) == 1 or self.rules["first_day_vote"] == "none"):
            return
        try:
            leaving = candidates if len(candidates) == 1 else self.voting(day, candidates)
        except Interrupted:
            return
        if leaving:
            self.rounds[-1]["voted_out"] = sorted(leaving)
            self.depart(leaving)

    def ballot(self, day, candidates):
        """The leaders, and who voted for whom."""
        held = len(day.setdefault("ballots", []))
        if self.discipline(day, self.number, during=f"revote_{held}" if held else "vote"):
            raise Interrupted
        voters = self.dice.sample(self.present, len(self.present))
        even = [n for n in range(2, len(candidates) + 1) if len(voters) % n in (0, len(candidates) - n)]
        if even and self.odds(0.7):
            tied = self.dice.sample(candidates, self.dice.choice(even))
            picks = tied * (len(voters) // len(tied)) + [seat for seat in candidates if seat not in tied]
        else:
            picks = self.dice.choices(candidates, k=len(voters))
        votes = dict(zip(voters, picks, strict=False))
        counts = Counter(votes.values())
        if self.odds(0.2) and self.rules["first_day_vote"] != "self_only":
            day["ballots"].append({"totals": [[seat, counts[seat]] for seat in candidates]})
        else:
            cast = [[who, whom] for who, whom in votes.items() if whom != candidates[-1] or self.odds(0.5)]
            day["ballots"].append(cast)
        return [seat for seat in candidates if counts[seat] == max(counts.values())], votes

    def voting(self, day, candidates):
        tied, votes = self.ballot(day, candidates)
        while len(tied) > 1:
            candidates = tied[::-1] if self.rules["revote_order"] == "reversed" else tied
            again, votes = self.ballot(day, candidates)
            self.met[f"ballot {len(day['ballots'])}"] += 1
            if len(again) == len(tied):
                return self.lift(day, tied)
            tied = [seat for seat in tied if seat in again]
        rule = self.rules["first_day_vote"] if self.number == 1 else "standard"
        return tied if rule == "standard" or (rule == "self_only" and votes[tied[0]] == tied[0]) else []

    def lift(self, day, tied):
        size, ban = (len(tied), len(self.present)), self.rules["lift_ban"]
        sheriff_first = self.cards.get(self.first_killed) == "sheriff"
        if (
            size[0] == size[1]
            or (size == (2, 4) and not self.rules["lift_two_of_four"])
            or (ban == "half" and size in ((5, 10), (4, 8), (3, 6)))
            or (ban == "three_of_nine" and size == (3, 9))
            or (ban == "five_of_ten" and (size == (5, 10) or (size == (3, 9) and not sheriff_first)))
        ):
            self.met[f"no lift of {size[0]} in {size[1]}"] += 1
            return []
        if self.discipline(day, self.number, during="lift"):
            raise Interrupted
        hands = self.dice.sample(self.present, self.dice.randint(0, len(self.present)))
        day["lift"] = hands if self.odds(0.7) else {"totals": len(hands)}
        self.met[f"lift of {size[0]}"] += 1
        return tied if len(hands) * 2 > len(self.present) else []


def play(seed):
    """A sheet, and what its replay must say."""
    return Judge(seed).play()
