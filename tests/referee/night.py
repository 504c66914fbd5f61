"""A night, step by step."""

from tests.referee.choices import is_night_off, read
from tests.referee.table import DETECTIVES, GANGS, LEADERS, SIDE


def play_night(table, night):
    picks, chosen = read(table, night)
    mistress = table.living("mistress")

    # A doctor's or a judge's choice counts toward his limits even when it is blocked.
    table.last_night = {seat: targets[0] for seat, (_, targets) in chosen.items()}
    table.healed_himself |= {seat for seat in table.living("doctor") if table.last_night.get(seat) == seat}

    blocked = blocks(table, chosen)
    picks = {seat: target for seat, target in picks.items() if seat not in blocked}
    acts = [
        (seat, power, target)
        for seat, (power, targets) in chosen.items()
        if seat not in blocked
        for target in targets
    ]

    def targets_of(wanted):
        return [target for _, power, target in acts if power == wanted]

    visits = [(seat, target) for seat, _, target in acts]
    attacks = {}  # target: what attacks him
    for gang in GANGS:
        if shot := gang_shot(table, gang, picks):
            visits.append(shot)
            attacks.setdefault(shot[1], []).append(gang)
    for seat, power, target in acts:
        if power in ("maniac", "sniper", "hitman", "armed_commissar"):
            attacks.setdefault(target, []).append(power)
        if power == "sniper":
            table.shots.append(seat)

    findings, check = [], None
    for seat, (power, about) in chosen.items():
        answer = find(table, seat, power, about, visits, targets_of("lawyer"), targets_of("framer"))
        if answer is not None and seat not in blocked:
            findings.append({"seat": seat, "about": about, "answer": answer})
            if power == "commissar":
                check = answer

    guards = [(seat, client) for seat, power, client in acts if power == "bodyguard"]
    attacked, killed, turned = settle(table, attacks, targets_of("doctor"), guards)

    visited = targets_of("mistress")[0] if targets_of("mistress") else None
    if mistress and table.rules["mistress"] == "alibi":
        if not is_night_off(table, "mistress"):
            table.bond = visited
        if mistress[0] in killed and table.bond in table.alive:
            table.note("bond kills")
            table.note("bond kills on her night off", is_night_off(table, "mistress"))
            table.note("bond kills one who survived an attack", table.bond in attacked - killed)
            table.note("bond kills an immortal", table.card[table.bond] == "immortal")
            killed.add(table.bond)

    table.silenced = visited if table.rules["mistress"] == "silence" and visited not in killed else None
    table.alibis = set(targets_of("judge"))
    if visited and table.rules["mistress"] == "alibi":
        table.alibis.add(visited)
    table.voteless = set(targets_of("prosecutor"))

    table.rounds.append(
        {
            "killed": sorted(killed),
            "saved": sorted(attacked - killed),
            "check": check,
            "silenced": table.silenced,
            "candidates": [],
            "jailed": None,
            "findings": findings,
        }
    )
    for seat in sorted(killed):
        table.put_out(seat)

    for seat in turned - killed:
        table.card[seat] = "mafia"
        table.note("turncoat turns")
    for finding in findings:
        if table.card[finding["seat"]] == "two_face" and finding["answer"]:
            if finding["seat"] in killed:
                table.note("two-face hits and dies")
            else:
                table.card[finding["seat"]] = "hitman"
                table.note("two-face turns")
    table.promote_sergeant()
    table.check_end()


def blocks(table, chosen):
    blockers = table.living("thief")
    if table.rules["mistress"] == "block":
        blockers += table.living("mistress")
    blocked, have_blocked = set(), set()
    for seat in blockers:
        if seat in chosen and seat in blocked:
            table.note("blocker blocked before his turn")
        elif seat in chosen:
            (target,) = chosen[seat][1]
            blocked.add(target)
            have_blocked.add(seat)
    table.note("blocker blocked after his turn", blocked & have_blocked)
    for card in "sniper", "mistress", "doctor", "bodyguard":
        table.note(f"{card} blocked", any(table.card[seat] == card and seat in chosen for seat in blocked))
    return blocked


def gang_shot(table, gang, picks):
    """(who visits, the victim), or None for a miss."""
    picks = {seat: picks[seat] for seat in table.gang(gang) if seat in picks}
    for seat, target in picks.items():
        if table.card[seat] in LEADERS:
            return seat, target
    targets = list(picks.values())
    most = max(map(targets.count, targets), default=0)
    victims = {target for target in targets if targets.count(target) == most}
    if len(victims) != 1:
        table.note("gang ties", victims)
        return None
    (victim,) = victims
    return min(seat for seat, target in picks.items() if target == victim), victim


def look(table, seat, defended, framed):
    table.note("lawyer and framer on one who is looked at", seat in defended and seat in framed)
    table.note("lawyer on a miller who is looked at", seat in defended and table.card[seat] == "miller")
    if seat in defended and seat not in framed:
        return "town"
    if seat in framed and seat not in defended:
        return "mafia"
    if table.card[seat] == "miller":
        return "mafia"
    if table.card[seat] in ("jester", "two_face"):
        return "town"
    return SIDE[table.card[seat]]


def find(table, seat, power, about, visits, defended, framed):
    """The answer to this choice, or None if it is no question."""
    target = about[0]
    if power == "commissar":
        return look(table, target, defended, framed) in GANGS
    if power == "journalist":
        return look(table, target, defended, framed) == look(table, about[1], defended, framed)
    if power == "don":
        return table.card[target] in DETECTIVES
    if power == "two_face":
        return SIDE[table.card[target]] == "mafia"
    if power == "spy":
        return table.card[target]
    if power == "tramp":
        table.note("tramp watches one who visits himself", (target, target) in visits)
        return sorted({who for who, whom in visits if whom == target and who != seat})
    return None


def heal_stops(table, attacks):
    if table.rules["doctor_saves"] == "one_attack":
        return len(attacks) == 1
    if table.rules["doctor_saves"] == "mafia_only":
        return all(attack in ("mafia", "yakuza", "hitman") for attack in attacks)
    return True


def settle(table, aimed, healed, guards):
    """Who was attacked, who is killed, and who changes sides."""
    meets = {}
    for target, attacks in aimed.items():
        safe = table.card[target] == "immortal" or (target in healed and heal_stops(table, attacks))
        his_guards = [guard for guard, client in guards if client == target]
        if his_guards and not safe:
            guard = min(his_guards)
            meets.setdefault(guard, []).extend(attacks)
            table.note("guard takes an attack")
            table.note("two guards on one client", len(his_guards) > 1)
            table.note("guard is guarded", any(client == guard for _, client in guards))
            table.note("guard is attacked too", guard in aimed)
            table.note("guard is healed", guard in healed)
        else:
            meets.setdefault(target, []).extend(attacks)

    killed, turned = set(), set()
    for seat, attacks in meets.items():
        if table.card[seat] == "immortal":
            table.note("immortal attacked")
        elif seat in healed and heal_stops(table, attacks):
            table.note("healed")
        elif table.card[seat] == "lucky" and seat not in table.luck_spent:
            table.luck_spent.add(seat)
            table.note("luck spent")
        elif table.card[seat] == "turncoat" and attacks == ["mafia"]:
            turned.add(seat)
        else:
            killed.add(seat)
            table.note("healed in vain", seat in healed)
            table.note("lucky killed", table.card[seat] == "lucky")
            table.note("turncoat shot and killed", table.card[seat] == "turncoat" and "mafia" in attacks)
    return set(aimed) | set(meets), killed, turned
