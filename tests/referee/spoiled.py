"""Sheets with exactly one fault."""

from random import Random

from tests.referee.choices import CHOOSERS, is_in_pairs, is_quiet, objection, tonight, write
from tests.referee.games import play
from tests.referee.judge import replay
from tests.referee.table import ALL_CARDS, AT_MOST_ONE, GANGS, SIDE

DAY_KEYS = ("mayor", "nominations", "poll", "votes", "revote", "arbiter", "kamikaze")


def spoil(seed, cards=ALL_CARDS):
    return spoil_and_tell(seed, cards)[1]


def spoil_and_tell(seed, cards=ALL_CARDS):
    """The kind of fault, and the sheet. The kind is drawn first, so that rare kinds get their share."""
    rng = Random(f"spoil {seed}")
    sheet, _ = play(rng.random(), cards)
    by_kind = {}
    for kind, spoiled in bad_headings(rng, sheet, cards) if rng.random() < 0.15 else bad_rounds(rng, sheet):
        by_kind.setdefault(kind, []).append(spoiled)
    kinds = list(by_kind)
    (kind,) = rng.choices(kinds, [len(by_kind[kind]) ** -0.5 for kind in kinds])
    return kind, rng.choice(by_kind[kind])


def bad_headings(rng, sheet, cards):
    sheet = sheet | {"round": []}
    yield "unknown preset", sheet | {"preset": "village"}
    yield "unknown rule", sheet | {"rules": {"full_moon": True}}
    yield "unknown value", sheet | {"rules": {"doctor_self": "sometimes"}}
    yield "unknown key", sheet | {"weather": "rain"}
    yield "too few names", sheet | {"names": ["Аня", "Борис"]}

    town = ["citizen"] * 4
    decks = [
        ("two players", ["mafia", "citizen"]),
        ("31 players", ["mafia"] + ["citizen"] * 30),
        ("unknown card", ["mafia", "astronaut", *town]),
        ("no gang", ["maniac", *town]),
        ("too few town cards", ["mafia"] * 4 + town),
        ("too few town cards for the yakuza", ["mafia"] + ["yakuza"] * 4 + town),
        ("a sergeant alone", ["mafia", "sergeant", *town]),
    ]
    for kind in AT_MOST_ONE:
        detective = ["commissar"] if kind == ("sergeant",) else []
        decks += [(f"two of {kind[0]}", ["mafia", a, b, *detective, *town]) for a in kind for b in kind]
    for kind, deck in decks:
        if all(card in cards or card not in SIDE for card in deck):
            yield kind, sheet | {"roles": rng.sample(deck, len(deck))}


def bad_rounds(rng, sheet):
    """The sheet stops at the fault, so that no later move turns illegal because of it."""
    rounds = sheet["round"]

    def then(number, *last):
        return sheet | {"round": [*rounds[:number], *last]}

    for number, round_ in enumerate(rounds):
        night = round_.get("night", {})
        for kind, key, value in bad_nights(rng, replay(then(number))):
            yield f"night: {kind}", then(number, {"night": night | {key: value}})
        dawn = replay(then(number, {"night": night}))
        if dawn.winner and dawn.alive:
            yield "a vote after the end", then(number, round_ | {"day": {"votes": [[dawn.alive[0]] * 2]}})
        if "day" in round_:
            for kind, key, value in bad_days(rng, dawn, replay(then(number, round_))):
                earlier = DAY_KEYS[: DAY_KEYS.index(key)]
                day = {name: move for name, move in round_["day"].items() if name in earlier}
                yield f"{key}: {kind}", then(number, {"night": night, "day": day | {key: value}})
    end = replay(sheet)
    for gang in GANGS:
        if end.winner and end.gang(gang):
            night = {gang: [[end.gang(gang)[0], end.alive[0]]]}
            yield "a night after the end", then(len(rounds), {"night": night})


def bad_nights(rng, table):
    anyone = rng.choice(table.alive)
    gone = [seat for seat in table.card if seat not in table.alive]
    yield "unknown key", "astronaut", anyone
    for gang in GANGS:
        if not table.gang(gang):
            continue
        member = rng.choice(table.gang(gang))
        if is_quiet(table):
            yield f"quiet under {table.rules['first_night']}", gang, [[member, anyone]]
            continue
        yield "picks twice", gang, [[member, table.alive[0]], [member, table.alive[1]]]
        yield "no such seat", gang, [[member, rng.choice((0, len(table.card) + 1))]]
        if anyone not in table.gang(gang):
            yield "a stranger picks", gang, [[anyone, member]]
        for seat in gone:
            yield "picks the dead", gang, [[member, seat]]
            if SIDE[table.card[seat]] == gang:
                yield "the dead picks", gang, [[seat, anyone]]
    if is_quiet(table):
        return

    for card in CHOOSERS:
        if card in table.dealt and not table.living(card) and card != "journalist":
            yield "nobody holds the card", card, write(table, card, [[table.dealt.index(card) + 1, anyone]])
    if "doctor" not in table.dealt:
        yield "a card that was not dealt", "doctor", anyone
    for seat in table.living(*CHOOSERS):
        card = table.card[seat]
        allowed = [target for target in table.alive if not objection(table, seat, target)]
        second = [[seat, allowed[0]]] if card == "journalist" else []
        for target in {seat, anyone, table.last_night.get(seat, seat), *gone[:1]}:
            if why := objection(table, seat, target):
                yield why, card, write(table, card, [[seat, target], *second])
        if card == "journalist":
            yield "one target of two", card, write(table, card, second)
            yield "one target twice", card, write(table, card, second * 2)
        elif is_in_pairs(table, card) and len(allowed) > 1:
            yield "chooses twice", card, [[seat, allowed[0]], [seat, allowed[1]]]
            if table.card[anyone] != card:
                yield "another's card", card, [[anyone, seat]]
        if card == "armed_commissar" and tonight(table) == 1:
            yield "attack on night 1", card, {"attack": allowed[0]}
        elif card == "armed_commissar":
            yield "both powers", card, {"check": allowed[0], "attack": allowed[0]}


def bad_days(rng, dawn, dusk):
    one, other = rng.sample(dawn.alive, 2)
    speaker = one if one != dawn.silenced else other
    others = [seat for seat in dawn.alive if seat != speaker]
    voters = [seat for seat in dawn.alive if seat not in dawn.voteless]
    gone = [seat for seat in dawn.card if seat not in dawn.alive]

    pair = [[speaker, others[0]]]
    for key, value in ("nominations", pair), ("poll", pair), ("revote", pair), ("arbiter", one):
        if key not in dusk.asked:
            yield "not asked for", key, value
    if "kamikaze" in dawn.dealt and "kamikaze" not in dusk.asked:
        yield "not asked for", "kamikaze", one
    for seat, card in dawn.card.items():
        if card == "mayor" and (seat in gone or seat in dawn.shown_mayors):
            kind = "the dead shows" if seat in gone else "shows again"
            yield kind, "mayor", [seat] if dawn.dealt.count("mayor") > 1 else True
    if dawn.dealt.count("mayor") > 1 and dawn.card[one] != "mayor":
        yield "another's card", "mayor", [one]

    for key, seats in dusk.asked.items():
        outsiders = [seat for seat in dawn.card if seat not in seats]
        if key in ("nominations", "poll"):
            limit = 2 if key == "poll" else 1
            yield "names himself", key, [[speaker, speaker]]
            yield "names one twice", key, [[speaker, others[0]]] * 2
            if len(others) > limit:
                yield "names too many", key, [[speaker, whom] for whom in others[: limit + 1]]
            if dawn.silenced:
                yield "silenced", key, [[dawn.silenced, speaker]]
            if gone:
                yield "the dead", key, [rng.sample([speaker, rng.choice(gone)], 2)]
        if key in ("votes", "revote"):
            if voters:
                yield "votes twice", key, [[voters[0], seats[0]], [voters[0], seats[1]]]
            if voters and outsiders:
                yield "not a candidate", key, [[voters[0], rng.choice(outsiders)]]
            if gone:
                yield "the dead votes", key, [[rng.choice(gone), seats[0]]]
            for seat in sorted(dawn.voteless - set(gone)):
                yield "has no vote", key, [[seat, seats[0]]]
        if key in ("arbiter", "kamikaze") and outsiders:
            yield "not on offer", key, rng.choice(outsiders)
