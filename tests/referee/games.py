"""Random legal games, in which rare meetings are common."""

from random import Random

from tests.referee.choices import CHOOSERS, is_quiet, objection, tonight, write
from tests.referee.day import play_day
from tests.referee.night import play_night
from tests.referee.table import (
    ALL_CARDS,
    BOOK_CARDS,
    GANGS,
    HOUSE_RULES,
    PRESETS,
    Illegal,
    Table,
    check_deck,
)

# Cards that matter to each other.
COMPANIES = (
    "bodyguard bodyguard bodyguard doctor doctor maniac sniper hitman yakuza",
    "thief thief thief mistress tramp sniper doctor bodyguard don judge",
    "lawyer framer miller commissar journalist journalist yakuza maniac jester spy",
    "turncoat turncoat lucky immortal doctor bodyguard hitman mistress two_face",
    "mistress maniac immortal lucky turncoat doctor thief sniper",
    "kamikaze kamikaze jester judge mayor mayor prosecutor prosecutor mistress",
    "armed_commissar commissar sergeant sergeant don kamikaze two_face spy tramp",
    "yakuza yakuza maniac gangster two_face hitman tramp citizen",
)
WORTH_AIMING_AT = ("bodyguard", "thief", "mistress", "turncoat", "lucky", "miller", "mayor", "kamikaze")


def play(seed, cards=ALL_CARDS):
    """A sheet, and what `mafia replay --json` must say of it."""
    sheet, table = play_out(seed, cards)
    return sheet, table.summary()


def play_out(seed, cards=ALL_CARDS):
    rng = Random(seed)
    sheet = {"preset": rng.choice(list(PRESETS)), "roles": deal(rng, cards), "round": []}
    sheet["rules"] = {rule: rng.choice(row[0]) for rule, row in HOUSE_RULES.items() if rng.random() < 0.7}
    if sheet["preset"] == "classic" and rng.random() < 0.3:
        del sheet["preset"]
    table = Table(sheet)
    passing = rng.choice((0, 0, 0.05, 0.1, 0.1, 0.3, 0.8))
    stopping = rng.choice((0, 0, 0, 0.1))
    while not table.winner:
        night, day = random_night(rng, table, passing), {}
        sheet["round"].append({"night": night} if night else {})
        play_night(table, night)
        if table.winner or rng.random() < stopping:
            break

        def moves(key, seats, day=day):
            if rng.random() >= passing and (move := random_day_move(rng, table, key, seats, passing)):
                day[key] = move
            return day.get(key)

        play_day(table, moves)
        sheet["round"][-1]["day"] = day
        if rng.random() < stopping:
            break
    return sheet, table


def is_legal(deck):
    try:
        check_deck(deck)
    except Illegal:
        return False
    return True


def deal(rng, cards):
    players = rng.randint(5, 16) if rng.random() < 0.88 else rng.randint(3, 30)
    pool = " ".join(rng.sample(COMPANIES, rng.randint(1, 2))).split() * 3 + list(cards)
    pool = [card for card in pool if card in cards] + ["mafia", "mafia", "citizen"]
    first = rng.choice([card for card in ("mafia", "mafia", "don", "gangster", "yakuza") if card in cards])
    deck = [first] + ["citizen"] * (players - 1)
    for seat in [*range(1, players), rng.randrange(players)]:
        card = rng.choice(pool)
        if cards == BOOK_CARDS and card == "doctor" and card in deck:
            continue
        tried = [*deck[:seat], card, *deck[seat + 1 :]]
        if is_legal(tried):
            deck = tried
    rng.shuffle(deck)
    return deck


def random_night(rng, table, passing):
    if is_quiet(table):
        return {}
    crowded = [rng.choice(table.alive), rng.choice(table.living(*WORTH_AIMING_AT) or table.alive)]
    if rng.random() < 0.5:
        crowded.append(rng.choice(table.living("bodyguard", "thief") or table.alive))

    def aim(seats):
        return rng.choice((rng.random() < 0.75 and [seat for seat in crowded if seat in seats]) or seats)

    night = {}
    for gang in GANGS:
        agreed = aim(table.alive)
        for seat in table.gang(gang):
            if rng.random() >= passing:
                night.setdefault(gang, []).append([seat, agreed if rng.random() < 0.6 else aim(table.alive)])
    pairs = {}
    for seat in rng.sample(table.alive, len(table.alive)):
        card = table.card[seat]
        if card not in CHOOSERS or rng.random() < passing:
            continue
        seats = [target for target in table.alive if not objection(table, seat, target)]
        wanted = 2 if card == "journalist" else 1
        if len(seats) >= wanted:
            for _ in range(wanted):
                target = aim(seats)
                seats.remove(target)
                pairs.setdefault(card, []).append([seat, target])
    power = "attack" if tonight(table) > 1 and rng.random() < 0.5 else "check"
    return night | {card: write(table, card, pairs[card], power) for card in pairs}


def random_day_move(rng, table, key, seats, passing):
    if key == "mayor":
        shown = [seat for seat in seats if rng.random() < 0.5]
        return shown if table.dealt.count("mayor") > 1 else bool(shown)
    if key in ("arbiter", "kamikaze"):
        return rng.choice(seats)

    players = [seat for seat in rng.sample(table.alive, len(table.alive)) if rng.random() >= passing]
    if key in ("nominations", "poll"):
        speakers = [seat for seat in players if seat != table.silenced][: rng.choice((0, 1, 2, 3, 5, 30))]
        pairs = []
        for who in speakers:
            others = [seat for seat in seats if seat != who]
            count = min(len(others), rng.randint(1, 2) if key == "poll" else 1)
            pairs += [[who, whom] for whom in rng.sample(others, count)]
        return pairs

    voters = [seat for seat in players if seat not in table.voteless]
    manner = rng.random()
    if manner < (0.7 if key == "revote" else 0.4):  # as even a split as there can be
        rivals = rng.sample(seats, min(len(seats), rng.choice((2, 2, 3))))
        if table.rules["abstain"]:
            voters = voters[len(voters) % len(rivals) :]
        return [[who, rivals[turn % len(rivals)]] for turn, who in enumerate(voters)]
    if manner < 0.7:
        notable = [*table.living("kamikaze", "jester"), *sorted(table.alibis)]
        seats = [seat for seat in seats if seat in notable] or seats
    return [[who, rng.choice(seats)] for who in voters]
