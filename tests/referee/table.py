"""The cards by name, the house rules, what makes a deck legal, and how a game ends."""

BOOK_CARDS = ("citizen", "commissar", "doctor", "mistress", "mafia", "gangster", "maniac")
SIDES = {
    "town": "citizen commissar doctor mistress armed_commissar sergeant tramp lucky kamikaze immortal "
    "bodyguard thief mayor judge journalist sniper turncoat prosecutor miller",
    "mafia": "mafia gangster don lawyer hitman framer spy",
    "yakuza": "yakuza",
    "maniac": "maniac",
    "own": "jester two_face",
}
SIDE = {card: side for side, cards in SIDES.items() for card in cards.split()}
ALL_CARDS = tuple(SIDE)
GANGS = ("mafia", "yakuza")
DETECTIVES = ("commissar", "armed_commissar")
LEADERS = ("gangster", "don")
AT_MOST_ONE = (DETECTIVES, LEADERS, ("sergeant",), ("mistress",), ("maniac",))

# Each rule: its values, then its value in `classic` and in `gangster`.
HOUSE_RULES = {
    "first_night": (("quiet", "full"), "quiet", "full"),
    "alternate_nights": ((True, False), False, True),
    "doctor_saves": (("one_attack", "any", "mafia_only"), "one_attack", "any"),
    "doctor_repeat": ((True, False), False, True),
    "doctor_self": (("unlimited", "once", "never"), "unlimited", "once"),
    "mistress": (("silence", "alibi", "block"), "silence", "alibi"),
    "call_order": (("maniac_second", "maniac_last"), "maniac_second", "maniac_last"),
    "ballot": (("nominated", "open"), "nominated", "open"),
    "abstain": ((True, False), False, True),
    "second_tie": (("arbiter", "nobody"), "arbiter", "nobody"),
    "mafia_wins": (("wipeout", "parity", "parity_no_maniac"), "wipeout", "parity"),
    "maniac_wins": (("duel", "alone"), "duel", "alone"),
    "reveal": ((True, False), True, True),
    "announce_saved": ((True, False), False, True),
    "dead_watch": ((True, False), True, False),
}
PRESETS = {
    "classic": {rule: row[1] for rule, row in HOUSE_RULES.items()},
    "gangster": {rule: row[2] for rule, row in HOUSE_RULES.items()},
}


class Illegal(Exception):
    pass


def need(condition, otherwise):
    if not condition:
        raise Illegal(otherwise)


def check_deck(deck):
    need(3 <= len(deck) <= 30, "3 to 30 players")
    need(all(card in SIDE for card in deck), "unknown card")
    for kind in AT_MOST_ONE:
        need(sum(card in kind for card in deck) <= 1, f"at most one of {kind}")
    if "sergeant" in deck:
        need(any(card in DETECTIVES for card in deck), "a sergeant needs a detective")
    sides = [SIDE[card] for card in deck]
    need("mafia" in sides or "yakuza" in sides, "no gang")
    need(sides.count("town") > max(sides.count("mafia"), sides.count("yakuza")), "too few town cards")


def ending(rules, town, mafia, yakuza, maniac):
    """Who has won with so many alive, if anybody has."""
    alive = town + mafia + yakuza + maniac
    if alive == 0:
        return "draw"
    if not mafia and not yakuza and not maniac:
        return "town"
    if maniac and alive == 1:
        return "maniac"
    if maniac and alive == 2 and rules["maniac_wins"] == "duel":
        return "maniac"
    if alive == 2 and not town and mafia < 2 and yakuza < 2:
        return "draw"
    for name, gang, rivals in ("mafia", mafia, yakuza), ("yakuza", yakuza, mafia):
        if gang and not rivals:
            if rules["mafia_wins"] == "wipeout" and not town and not maniac:
                return name
            if rules["mafia_wins"] == "parity" and gang >= town:
                return name
            if rules["mafia_wins"] == "parity_no_maniac" and gang >= town and not maniac:
                return name
    return None


class Table:
    def __init__(self, sheet):
        need(set(sheet) <= {"preset", "roles", "names", "rules", "round"}, "unknown key")
        need(sheet.get("preset", "classic") in PRESETS, "unknown preset")
        for rule, value in sheet.get("rules", {}).items():
            need(rule in HOUSE_RULES and value in HOUSE_RULES[rule][0], "unknown rule or value")
        self.rules = PRESETS[sheet.get("preset", "classic")] | sheet.get("rules", {})
        self.dealt = sheet["roles"]
        check_deck(self.dealt)
        need(len(sheet.get("names", self.dealt)) == len(self.dealt), "wrong number of names")
        self.card = dict(enumerate(self.dealt, 1))
        self.alive = list(self.card)
        self.rounds = []
        self.winner = None

        self.last_night = {}  # seat: whom he chose, blocked or not
        self.healed_himself = set()
        self.shots = []  # a sniper's seat for each shot spent
        self.luck_spent = set()
        self.bond = None
        self.shown_mayors = set()
        self.jailed_jesters = []
        self.arbiter = None
        self.last_round_with_a_loss = 0

        self.silenced = None
        self.alibis = set()
        self.voteless = set()
        self.asked = {}  # the latest day's keys, each with the seats that it could name

        self.met = set()  # the rare meetings of this game

    def note(self, meeting, happened=True):
        if happened:
            self.met.add(meeting)

    def living(self, *cards):
        return [seat for seat in self.alive if self.card[seat] in cards]

    def gang(self, side):
        return [seat for seat in self.alive if SIDE[self.card[seat]] == side]

    def numbers(self):
        sides = [SIDE[self.card[seat]] for seat in self.alive]
        town = sides.count("town") + sides.count("own")
        return town, sides.count("mafia"), sides.count("yakuza"), sides.count("maniac")

    def put_out(self, seat):
        self.alive.remove(seat)
        self.last_round_with_a_loss = len(self.rounds)
        if SIDE[self.card[seat]] == "town":
            self.arbiter = seat

    def promote_sergeant(self):
        if self.living("sergeant") and not self.living(*DETECTIVES):
            (card,) = (card for card in self.dealt if card in DETECTIVES)
            self.card[self.living("sergeant")[0]] = card
            self.note("sergeant promoted")

    def check_end(self):
        self.winner = ending(self.rules, *self.numbers())

    def summary(self):
        winners = [seat for seat, card in self.card.items() if SIDE[card] == self.winner]
        return {
            "winner": self.winner,
            "winners": sorted(winners + self.jailed_jesters),
            "alive": list(self.alive),
            "rounds": self.rounds,
        }
