"""Hears a game's public feed, and checks a bot's reasons against it without the bots' own code."""

from mafia.host.items import Ballot, Line, Statement
from mafia.rules import TEAM, Role

NO_FACT = {"hunch", "elimination", "together"}


class Witness:
    def __init__(self, quiet_start, detective):
        self.quiet_start, self.detective = quiet_start, detective
        self.said, self.votes, self.lines, self.cards, self.claims = [], [], [], {}, {}

    def hear(self, item):
        if isinstance(item, Statement):
            self.said.append(item)
            if card := {"check": self.detective, "heal": Role.DOCTOR}.get(item.kind, item.role):
                self.claims[item.seat] = card
        elif isinstance(item, Ballot) and item.kind in ("vote", "revote"):
            self.votes.append(dict(item.pairs))
        elif isinstance(item, Line):
            self.lines.append(item)
            if item.code == "card":
                self.cards[item.seats[0]] = item.role

    def team(self, seat):
        return TEAM.get(self.cards.get(seat))

    def announced(self, code, seat, round=None):
        return any((it.code, it.seats) == (code, (seat,)) and round in (None, it.round) for it in self.lines)

    def by(self, seat, **fields):
        theirs = (said for said in self.said if said.seat == seat)
        return [said for said in theirs if all(getattr(said, key) == fields[key] for key in fields)]

    def reported(self, seat, target, mafia):
        return self.by(seat, kind="check", target=target, mafia=mafia)

    def accused(self, seat, target, round):
        return any(s.kind == "suspect" or s.mafia for s in self.by(seat, target=target, round=round))

    def voted(self, voter):
        """The open cards of those whom a player has voted for."""
        return [self.cards[vote[voter]] for vote in self.votes if vote.get(voter) in self.cards]

    def first_accuser(self, target):
        accusations = [s for s in self.said if s.target == target and (s.kind == "suspect" or s.mafia)]
        return next(said.seat for said in accusations if said.round == accusations[-1].round)

    def claimed_on(self, seat):
        return self.by(seat, role=self.claims[seat])[0].round


def _real(w, seat):
    return w.cards.get(seat) is w.detective


# Each takes the witness, the statement and its reason.
FACTS = {
    "confessed": lambda w, s, r: TEAM[w.claims[s.target]] != "town",
    "card-shown": lambda w, s, r: w.cards[r.seat] is w.claims[s.target],
    "false-check": lambda w, s, r: w.team(r.seat) and w.reported(s.target, r.seat, w.team(r.seat) != "mafia"),
    "too-many-checks": lambda w, s, r: len(w.by(s.target, kind="check")) > s.round - w.quiet_start,
    "my-card": lambda w, s, r: w.claims[s.seat] is w.claims[s.target],
    "impostor": lambda w, s, r: w.claims[r.seat] is s.role,
    "late-claim": lambda w, s, r: (
        w.claims[r.seat] is w.claims[s.target] and w.claimed_on(r.seat) < w.claimed_on(s.target)
    ),
    "same-card": lambda w, s, r: w.claims[r.seat] is w.claims[s.target],
    "names-me": lambda w, s, r: w.reported(s.target, s.seat, True),
    "named-by-detective": lambda w, s, r: _real(w, r.seat) and w.reported(r.seat, s.target, True),
    "named-by-me": lambda w, s, r: w.reported(s.seat, s.target, True),
    "named-by": lambda w, s, r: w.reported(r.seat, s.target, True),
    "changed-story": lambda w, s, r: (
        len({it.role for it in w.by(s.target, kind="claim")}) > 1
        or any(w.reported(s.target, it.target, not it.mafia) for it in w.by(s.target, kind="check"))
    ),
    "voted-detective": lambda w, s, r: w.voted(s.target).count(w.detective) == r.n,
    "spared-mafia": lambda w, s, r: (
        w.team(r.seat) == "mafia"
        and w.announced("jailed", r.seat)
        and all(vote.get(s.target) != r.seat for vote in w.votes)
        and any(vote.get(s.seat) == r.seat for vote in w.votes)
    ),
    "voted-with-mafia": lambda w, s, r: (
        w.team(r.seat) == "mafia" and any(vote.get(r.seat, 0) == vote.get(s.target) for vote in w.votes)
    ),
    "voted-town": lambda w, s, r: sum(TEAM[card] == "town" for card in w.voted(s.target)) == r.n > 1,
    "led-against": lambda w, s, r: (
        w.team(r.seat) == "town" and w.announced("jailed", r.seat) and w.first_accuser(r.seat) == s.target
    ),
    "voted-townsman": lambda w, s, r: (
        w.team(r.seat) == "town"
        and any(vote.get(s.target) == r.seat for vote in w.votes)
        and all(vote.get(s.seat) != r.seat for vote in w.votes)
    ),
    "trusted-mafia": lambda w, s, r: (
        w.team(r.seat) == "mafia" and w.by(s.target, kind="trust", target=r.seat)
    ),
    "victim-suspected": lambda w, s, r: (
        w.announced("killed", r.seat, s.round) and w.accused(r.seat, s.target, s.round - 1)
    ),
    "accuses-me": lambda w, s, r: w.accused(s.target, s.seat, s.round),
    "not-me": lambda w, s, r: w.accused(r.seat, s.seat, s.round),
    "silent": lambda w, s, r: not w.by(s.target),
    "agree": lambda w, s, r: w.accused(r.seat, s.target, s.round),
    "second-thought": lambda w, s, r: (
        any(w.accused(s.seat, it.target, s.round) for it in w.by(s.seat) if it.target != s.target)
        or w.by(s.seat, kind="trust", target=s.target)
    ),
    "idle-heal": lambda w, s, r: w.quiet_start and w.by(s.target, kind="heal", round=1),
    "true-check": lambda w, s, r: w.team(r.seat) == "mafia" and w.reported(s.target, r.seat, True),
    "lone-claim": lambda w, s, r: list(w.claims.values()).count(w.claims[s.target]) == 1,
    "cleared-by-detective": lambda w, s, r: _real(w, r.seat) and w.reported(r.seat, s.target, False),
    "cleared-by-me": lambda w, s, r: w.reported(s.seat, s.target, False),
    "cleared-by": lambda w, s, r: w.reported(r.seat, s.target, False),
    "was-attacked": lambda w, s, r: w.announced("saved", s.target),
    "voted-mafia": lambda w, s, r: sum(TEAM[card] == "mafia" for card in w.voted(s.target)) == r.n,
}
