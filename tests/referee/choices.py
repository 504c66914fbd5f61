"""Who may choose whom tonight, and how that is written on a sheet."""

from tests.referee.table import DETECTIVES, GANGS, ending, need

CHOOSERS = (
    *("commissar", "armed_commissar", "doctor", "mistress", "maniac", "don", "lawyer", "tramp", "two_face"),
    *("bodyguard", "thief", "judge", "journalist", "sniper", "hitman", "framer", "spy", "prosecutor"),
)


def tonight(table):
    return len(table.rounds) + 1


def is_quiet(table):
    if tonight(table) > 1:
        return False
    if table.rules["first_night"] == "quiet":
        return True
    town, mafia, yakuza, maniac = table.numbers()
    k = bool(mafia) + bool(yakuza) + len(table.living("maniac", "sniper", "hitman"))
    if table.living("mistress") and table.rules["mistress"] == "alibi":
        k += 1
    return any(ending(table.rules, town - lost, mafia, yakuza, maniac) for lost in range(min(k, town) + 1))


def is_night_off(table, card):
    if not table.rules["alternate_nights"] or tonight(table) == 1:
        return False
    if card == "mistress":
        return tonight(table) % 2 == 1
    if card == "maniac":
        return tonight(table) % 2 == 0
    return False


def objection(table, seat, target):
    """Why this living player's own card cannot choose this target tonight, or None."""
    card = table.card[seat]
    if target not in table.alive:
        return "target is not alive"
    if is_night_off(table, card):
        return "night off"
    if target == seat and card not in ("doctor", "lawyer"):
        return "chooses himself"
    if card == "doctor":
        if target == seat and table.rules["doctor_self"] == "never":
            return "doctor heals himself"
        if target == seat and table.rules["doctor_self"] == "once" and seat in table.healed_himself:
            return "doctor heals himself again"
        if target == table.last_night.get(seat) and not table.rules["doctor_repeat"]:
            return "doctor repeats"
    if card == "judge" and target == table.last_night.get(seat):
        return "judge repeats"
    if card == "sniper" and table.shots.count(seat) == 2:
        return "third shot"
    return None


def is_in_pairs(table, card):
    if card in DETECTIVES:  # a promoted sergeant is the only holder
        return False
    return table.dealt.count(card) > 1 or list(table.card.values()).count(card) > 1


def write(table, card, pairs, power="check"):
    """The value of `night.<card>` for these [who, whom]."""
    if is_in_pairs(table, card):
        return pairs
    if card == "journalist":
        return [whom for _, whom in pairs]
    if card == "armed_commissar":
        return {power: pairs[0][1]}
    return pairs[0][1]


def read(table, night):
    """The gangs' picks {seat: victim}, and the cards' own choices {seat: (power, targets)}."""
    picks, choices = {}, {}
    for key, value in night.items():
        need(key in GANGS or key in CHOOSERS, "unknown key")
        if value == []:
            continue
        need(not is_quiet(table), "a move on a quiet night")
        if key in GANGS:
            for seat, target in value:
                need(seat in table.gang(key), "not a living member")
                need(target in table.alive, "target is not alive")
                need(seat not in picks, "picks twice")
                picks[seat] = target
            continue

        holders = table.living(key)
        need(holders, "nobody holds the card")
        power = key
        if is_in_pairs(table, key):
            pairs = value
        elif key == "journalist":
            pairs = [[holders[0], target] for target in value]
        elif key == "armed_commissar":
            need(list(value) in (["check"], ["attack"]), "one of two powers")
            need("check" in value or tonight(table) > 1, "no attack on night 1")
            power = "commissar" if "check" in value else "armed_commissar"
            pairs = [[holders[0], target] for target in value.values()]
        else:
            pairs = [[holders[0], value]]
        for seat in {who for who, _ in pairs}:
            need(seat in holders, "not a living holder")
            targets = [whom for who, whom in pairs if who == seat]
            need(len(targets) == len(set(targets)) == (2 if key == "journalist" else 1), "number of targets")
            for target in targets:
                why = objection(table, seat, target)
                need(why is None, why)
            choices[seat] = power, targets
    return picks, dict(sorted(choices.items()))
