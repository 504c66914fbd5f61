"""A day, step by step. `moves(key, seats)` gives the value of `day.<key>`, or None for a pass."""

from tests.referee.table import need


def play_day(table, moves):
    table.asked = {}

    def ask(key, seats):
        table.asked[key] = list(seats)
        return moves(key, list(seats))

    show_mayors(table, ask)
    candidates = table.rounds[-1]["candidates"] = find_candidates(table, ask)
    verdict = find_verdict(table, ask, candidates)
    if verdict in table.alibis:
        table.note("alibi stops a verdict")
        table.note("alibi on a jester or a kamikaze", table.card[verdict] in ("jester", "kamikaze"))
    elif verdict:
        jail(table, ask, verdict)
    table.check_end()
    if not table.winner and len(table.rounds) - table.last_round_with_a_loss == 3:
        table.winner = "draw"
        table.note("three rounds with nobody out")


def show_mayors(table, ask):
    hidden = [seat for seat in table.living("mayor") if seat not in table.shown_mayors]
    if not hidden:
        return
    shown = ask("mayor", hidden)
    for seat in hidden if shown is True else shown or []:
        need(seat in hidden and seat not in table.shown_mayors, "not a hidden mayor")
        table.shown_mayors.add(seat)
        table.note("mayor shows")
        table.note("silenced mayor shows", seat == table.silenced)


def check_naming(table, pairs, limit):
    for who, whom in pairs:
        need(who in table.alive and whom in table.alive, "not alive")
        need(who != whom, "names himself")
        need(who != table.silenced, "silenced")
        need(pairs.count([who, whom]) == 1, "names one twice")
        need(sum(other == who for other, _ in pairs) <= limit, "names too many")


def find_candidates(table, ask):
    if table.rules["ballot"] == "open":
        return list(table.alive)
    nominations = ask("nominations", table.alive) or []
    check_naming(table, nominations, 1)
    candidates = list(dict.fromkeys(whom for _, whom in nominations))
    if len(candidates) >= 2:
        return candidates

    poll = ask("poll", table.alive) or []
    check_naming(table, poll, 2)
    while len(candidates) < 2:
        names = [whom for _, whom in poll if whom not in candidates]
        if not names:
            table.note("poll runs out")
            return list(table.alive)
        most = max(map(names.count, names))
        candidates += [seat for seat in table.alive if names.count(seat) == most]
    table.note("poll fills the list")
    return candidates


def most_voted(table, pairs, candidates):
    votes = {}
    for who, whom in pairs or []:
        need(who in table.alive and who not in table.voteless, "has no vote")
        need(whom in candidates, "not a candidate")
        need(who not in votes, "votes twice")
        votes[who] = whom
    if not table.rules["abstain"]:
        for seat in table.alive:
            if seat not in votes and seat not in table.voteless:
                votes[seat] = candidates[-1]
                table.note("mayor's missing vote", seat in table.shown_mayors)
    table.note("mayor has no vote", table.shown_mayors & table.voteless)
    if not votes:
        table.note("nobody votes")
        table.note("nobody has a vote", set(table.alive) <= table.voteless)
        return []
    totals = dict.fromkeys(candidates, 0)
    for who, whom in votes.items():
        totals[whom] += 2 if who in table.shown_mayors else 1
    most = max(totals.values())
    return [seat for seat in candidates if totals[seat] == most]


def find_verdict(table, ask, candidates):
    top = most_voted(table, ask("votes", candidates), candidates)
    if len(top) > 1:
        table.note("tie")
        top = most_voted(table, ask("revote", top), top)
    if len(top) <= 1:
        return top[0] if top else None
    table.note("second tie")
    if table.rules["second_tie"] == "nobody" or table.arbiter is None:
        return None
    pick = ask("arbiter", top)
    need(pick is None or pick in top, "not among the tied")
    table.note("arbiter picks", pick)
    return pick


def jail(table, ask, seat):
    table.rounds[-1]["jailed"] = seat
    table.put_out(seat)
    if table.card[seat] == "jester":
        table.jailed_jesters.append(seat)
        table.note("jester jailed")
    if table.card[seat] == "kamikaze" and (victim := ask("kamikaze", table.alive)) is not None:
        need(victim in table.alive, "not alive")
        table.put_out(victim)
        table.note("blast")
        table.note("blast on an alibi", victim in table.alibis)
        table.note("blast on a kamikaze", table.card[victim] == "kamikaze")
    table.promote_sergeant()
