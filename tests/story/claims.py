"""What each sentence of a story asserts, checked against the game's own events."""

import re
from collections import Counter

from mafia.locales import Tongue, words
from mafia.rules import TEAMS, apply, library
from mafia.rules import events as ev
from mafia.rules.effects import Attack, Block, Disguise, Guard, Learn, Mark, Note


class Claim:
    """A sentence's message and arguments, laid beside one event and the game just before it."""

    def __init__(self, arguments, game, event, end):
        self.says, self.game, self.event, self.end = arguments, game, event, end
        self.seats, self.players, self.others, self.copies = (
            [int(seat) for seat in re.findall(r"\{(\d+)\}", arguments.get(key, ""))]
            for key in ("player", "players", "other", "copy")
        )
        self.seat = next(iter(self.seats), None)
        self.pairs = tuple(zip(self.players[::2], self.players[1::2], strict=False))

    @property
    def after(self):
        return apply(self.game, self.event)

    def noun(self, role):
        return words(Tongue("en", self.end.own), "card-noun", role=role)

    @property
    def cards_are_right(self):
        game = self.after if isinstance(self.event, ev.Corrected) else self.game
        text = " ".join(self.says.get(key, "") for key in ("player", "players", "other"))
        named = re.findall(r"\{(\d+)\} \(([^)]+)\)", text)
        return all(self.noun(game.role(int(seat))) == card for seat, card in named)

    @property
    def next(self):
        return next(iter(self.end.history[len(self.game.history) + 1 :]), None)

    @property
    def holder(self):
        """Of the card that the sentence is about."""
        holders = [seat for seat in self.game.seats if self.game.role(seat) == self.says["role"]]
        (holder,) = self.copies or holders
        assert holder in holders
        return holder

    def uses(self, kind):
        made = ((who, whom, self.game.card(who).ability(id)) for who, whom, id in self.event.actions)
        return [use for use in made if isinstance(use[2].effect, kind)]

    def own(self, kind):
        """The targets and the effects of the holder's own abilities."""
        mine = (use for use in self.uses(kind) if use[0] == self.holder and not use[2].of_gang)
        return [(whom, one.effect) for _, whom, one in mine]

    def chose(self, kind):
        return self.seat in dict(self.own(kind))

    @property
    def blocks(self):
        """Each block that was made, as (blocked, blocker)."""
        made = []
        for who, whom, _ in sorted(self.uses(Block), key=lambda use: (use[2].wakes, use[0], use[1])):
            if who not in dict(made):
                made.append((whom, who))
        return made

    def is_blocked(self, seat):
        return seat in dict(self.blocks)

    def blames(self, seat):
        """The sentence names a card that did block this player."""
        blockers = (self.game.role(who) for whom, who in self.blocks if whom == seat)
        return any(self.says["by"].startswith(f"the {self.noun(role)}") for role in blockers)

    def done(self, kind):
        """The unblocked uses on the sentence's player."""
        uses = (use for use in self.uses(kind) if use[1] == self.seat and not self.is_blocked(use[0]))
        return [(who, one) for who, _, one in uses]

    def guards(self, how):
        return any(who == self.holder and one.effect.how == how for who, one in self.done(Guard))

    @property
    def answer(self):
        about = (self.seat, *self.others)
        mine = (one for one in self.event.findings if (one.seat, one.about) == (self.holder, about))
        return next((one.answer for one in mine), None)

    @property
    def in_gang(self):
        """The one that the sentence names."""
        team = self.game.team(self.seat)
        return team in ("mafia", "yakuza") and self.says["gang"] == team

    def picks(self, gang):
        return tuple((who, whom) for who, whom, one in self.uses(Attack) if one.of_gang and one.call == gang)

    @property
    def gang_picks(self):
        return self.picks(self.says["role"])

    @property
    def shot(self):
        return self.victim(self.says["role"])

    def victim(self, gang):
        shots = {who: whom for who, whom in self.picks(gang) if not self.is_blocked(who)}
        if self.game.rules.shooting == "blind":
            aims = {shots.get(seat) for seat in self.game.alive if self.game.team(seat) == gang}
            return aims.pop() if len(aims) == 1 and aims <= {*self.game.alive} else None
        ranked = Counter(shots.values()).most_common(2)
        most = ranked[0][0] if ranked and (len(ranked) == 1 or ranked[0][1] > ranked[1][1]) else None
        return next((whom for who, whom in shots.items() if self.game.card(who).last_say), most)

    @property
    def was_curable(self):
        """The victim was attacked in a way that a heal stops, and the healer was there to give one."""
        by_gang = [True for gang in ("mafia", "yakuza") if self.victim(gang) == self.seat]
        by_gang += [self.game.card(who).gang for who, one in self.done(Attack) if not one.of_gang]
        stops = [one.effect.stops for one in self.game.card(self.holder).abilities if one.heals]
        cures = {"any": by_gang, "one_attack": len(by_gang) == 1, "gang": by_gang and all(by_gang)}
        # A guard also meets his client's attacks, which are not counted here.
        shields = any(who == self.seat and one.effect.how == "take" for who, _, one in self.uses(Guard))
        free = self.holder in self.game.alive and not self.is_blocked(self.holder)
        return (any(map(cures.get, stops)) or shields) and free and self.seat in self.event.killed

    @property
    def healed_last_night(self):
        left = self.last_night.statuses
        return any((one.kind, one.seat, one.card) == ("chosen", self.seat, self.says["role"]) for one in left)

    @property
    def last_night(self):
        return next(event for event in reversed(self.game.history) if isinstance(event, ev.Dawned))

    @property
    def killer_stays_free(self):
        """While a townsman is jailed that day."""
        game = self.game
        for event in self.end.history[len(game.history) :]:
            if isinstance(event, ev.Jailed):
                free = self.seat in game.alive and self.seat != event.seat
                return free and game.team(self.seat) != "town" == game.team(event.seat)
            game = apply(game, event)
        return False

    @property
    def lead(self):
        counts = dict(self.event.counts)
        return max(counts.values()) - counts[self.seat]


def _chose(kind, came_of_it=lambda c, effect: c.says["effect"] == "done"):
    def check(c, effect):
        blocked = c.is_blocked(c.holder) and not (kind is Learn and c.answer is not None)
        if isinstance(effect, Block):
            blocked = (c.seat, c.holder) not in c.blocks
        if c.says["effect"] == "blocked":
            return blocked and c.blames(c.holder)
        return not blocked and came_of_it(c, effect)

    return lambda c: any(check(c, effect) for target, effect in c.own(kind) if target == c.seat)


def _visited(c, effect):
    if isinstance(effect, Block):
        acted = {one.seat for one in c.event.findings} | {blocker for _, blocker in c.blocks}
        return c.says["effect"] == ("done" if c.seat in acted else "block")
    left = {(one.kind, one.seat, one.source) for one in c.event.statuses}
    return c.says["effect"] == "done" or ("alibi", c.seat, c.holder) in left


def _verdict(answer, truth):
    return {(True, True): "true", (False, False): "false", (True, False): "wrongly-true"}.get(
        (answer, truth), "wrongly-false" if answer is False else None
    )


def _checked(c, effect):
    named = c.in_gang or (c.says["gang"] == "mafia" and not c.game.card(c.seat).gang)
    return effect.what == "side" and named and c.says["effect"] == _verdict(c.answer, c.in_gang)


def _compared(c, effect):
    cards = [c.game.card(seat) for seat in (c.seat, *c.others)]
    one, other = (card.team if card.wins == "team" else object() for card in cards)
    return effect.what == "same_side" and c.says["effect"] == _verdict(c.answer, one == other)


def _sought(c, effect):
    is_named = c.noun(c.game.role(c.seat)) == c.says["card"]
    bearers = [c.noun(card.id) for card in (*library().values(), *c.end.own) if card.answers_to(effect.tag)]
    is_sought = c.says["card"] in (bearers or [effect.tag])
    return effect.what == "is" and is_sought and c.says["effect"] == _verdict(c.answer, is_named)


def _of_team(c, effect):
    card = c.game.card(c.seat)
    member = card.wins == "team" and card.team == c.says["team"].lower() == effect.tag
    return effect.what == "team" and c.says["effect"] == str(c.answer).lower() == str(member).lower()


def _spied(c, effect):
    return effect.what == "card" and c.says["card"] == c.noun(c.answer)


def _watched(c, effect):
    return c.answer == tuple(c.players) and (c.says["effect"] == "nobody") == (not c.players)


def _disguised(c, effect):
    looks = {one.effect.team for _, one in c.done(Disguise)}
    worn = TEAMS[effect.team].card
    return (c.says["effect"] == "undone") == (len(looks) > 1) and c.says["card"] == worn


def _saved(c):
    how = c.says["how"]
    if how == "own":
        kept = c.game.card(c.seat).survives or c.game.card(c.seat).turns == dict(c.event.changes).get(
            c.seat, ""
        )
        # A turn that a second change of card has overtaken is not in the event.
        kept = kept or (c.game.card(c.seat).turns and c.seat in dict(c.event.changes))
    else:
        kept = c.seat in c.game.under("spared") if how == "ruling" else c.guards(how)
    return c.seat in c.event.saved and kept


def _becomes(c):
    turned = dict(c.event.changes) if isinstance(c.event, ev.Dawned) else {}
    held = c.game.role(c.seat), turned.get(c.seat)
    was = any(f"({c.noun(role)})" in c.says["player"] for role in held if role) or "(" not in c.says["player"]
    return was and c.says["role"] != held[0] and c.says["role"] in (c.after.role(c.seat), held[1])


def _marked(c):
    left = {(one.kind, one.seat, one.lasting) for one in c.after.statuses[len(c.game.statuses) :]}
    return (c.says["kind"], c.seat, c.says["lasts"] == "game") in left


def _took(c):
    return c.event == ev.Shown(c.seat, *c.others) and c.after.outs[-1].seat == c.event.target


def _decreed(kind):
    return lambda c: (
        c.event == ev.Decreed(kind, c.seat) and (c.says["when"] == "night") == (c.game.phase == "night")
    )


def _bonded(c):
    bonds = {(one.seat, one.card) for one in c.event.statuses if one.kind == "bond"}
    return (
        (c.seat, c.says["role"]) in bonds and c.holder != c.seat and {c.holder, c.seat} <= {*c.event.killed}
    )


def _voting(c):
    by = "host" if c.event.by_totals else "players" if c.event.pairs else "nobody"
    return c.says["by"] == by and not (by == "nobody" and c.game.rules.abstain)


def _default(c):
    return not c.game.rules.abstain and c.seat == c.game.candidates[-1]


def _living(c):
    return len(set(c.game.members(c.says["role"])) & set(c.game.alive))


def _blind(c):
    return c.game.rules.shooting == "blind"


def _best_move(c):
    hits = sum(c.game.team(seat) in ("mafia", "yakuza") for seat in c.players)
    return c.event == ev.Named(c.seat, tuple(c.players)) and c.says["n"] == hits


def _nominees(c):
    return {whom for _, whom in c.game.history[-1].pairs}


CLAIMS = {
    ev.Named: {
        "telling-best-move": _best_move,
        "telling-best-move-empty": lambda c: c.event == ev.Named(c.seat, ()),
    },
    ev.Forfeited: {
        message: lambda c: c.event.seat == c.seat and c.end.winner != c.game.team(c.seat)
        for message in ("telling-forfeit", "story-turning-forfeit")
    },
    ev.Dawned: {
        "telling-quiet": lambda c: c.game.quiet_night and _living(c) > 1,
        "telling-quiet-alone": lambda c: c.game.quiet_night and not c.event.choices,
        "telling-gang-picks": lambda c: c.pairs == c.gang_picks and len(c.pairs) > 1,
        "telling-gang": lambda c: c.shot == c.seat and c.seat in c.event.killed + c.event.saved,
        "telling-gang-misses": lambda c: (len(c.gang_picks) > 1 or _blind(c)) and c.shot is None,
        "telling-gang-shots": lambda c: _blind(c) and c.pairs == c.gang_picks,
        "telling-gang-idle": lambda c: all(
            seat in c.game.alive and seat not in dict(c.picks(c.game.team(seat))) and c.game.card(seat).gang
            for seat in c.players
        ),
        "telling-gang-empty-seat": lambda c: c.seat not in c.game.alive,
        "telling-gang-own": lambda c: any(
            c.victim(gang) in c.game.members(gang) for gang in ("mafia", "yakuza")
        ),
        "telling-gang-blocked": lambda c: (
            all(c.is_blocked(who) for who, _ in c.gang_picks)
            and any(whom == c.seat and c.blames(who) for who, whom in c.gang_picks)
        ),
        "telling-gang-passes": lambda c: _living(c) and not c.gang_picks,
        "telling-attack": _chose(Attack),
        "telling-heal": _chose(Guard, lambda c, effect: effect.how == "heal"),
        "telling-take": _chose(Guard, lambda c, effect: effect.how == "take"),
        "telling-visit": _chose((Block, Mark), _visited),
        "telling-check": _chose(Learn, _checked),
        "telling-search": _chose(Learn, _sought),
        "telling-compare": _chose(Learn, _compared),
        "telling-team": _chose(Learn, _of_team),
        "telling-card": _chose(Learn, _spied),
        "telling-visitors": _chose(Learn, _watched),
        "telling-note": _chose(Note),
        "telling-no-vote": lambda c: c.seat in c.event.under("no_vote"),
        "telling-double-vote": lambda c: c.seat in {*c.event.under("double_vote")} - c.after.under("no_vote"),
        "telling-disguise": _chose(Disguise, _disguised),
        "telling-saved": _saved,
        "telling-killed": lambda c: c.seat in c.event.killed,
        "telling-bonded": _bonded,
        "telling-nobody-killed": lambda c: not c.event.killed,
        "telling-silenced": lambda c: c.seat in c.event.under("silent") and not isinstance(c.next, ev.Ended),
        "story-near-heal-blocked": lambda c: c.chose(Guard) and c.seat != c.holder and c.blames(c.holder),
        "story-near-heal-failed": lambda c: c.guards("heal") and c.seat in c.event.killed,
        "story-near-heal-early": lambda c: (
            c.was_curable and c.healed_last_night and c.seat not in c.last_night.saved
        ),
        "story-near-heal-once": lambda c: (
            c.was_curable and c.healed_last_night and c.seat in c.last_night.saved
        ),
        "story-near-heal-next-door": lambda c: (
            c.was_curable
            and any(abs(whom - c.seat) in (1, len(c.game.roles) - 1) for whom, _ in c.own(Guard))
        ),
        "story-near-check-untold": lambda c: c.in_gang and c.answer and c.holder in c.event.killed,
        "story-near-check-fooled": lambda c: c.game.team(c.seat) == "maniac" and c.answer is False,
        "story-near-check-disguised": lambda c: (
            c.in_gang and c.answer is False and (c.done(Disguise) or c.game.card(c.seat).looks)
        ),
        "story-near-check-blocked": lambda c: c.in_gang and c.chose(Learn) and c.blames(c.holder),
        "story-turning-killed": lambda c: tuple(c.players) == c.event.killed,
        "story-turning-saved": _saved,
        "story-turning-missed": lambda c: not c.event.killed,
    },
    (ev.Dawned, ev.Jailed, ev.Removed, ev.Shown, ev.Decreed): {
        "telling-becomes": _becomes,
        "story-turning-becomes": _becomes,
    },
    ev.Shown: {
        "telling-shows": lambda c: c.event.seat == c.seat and not c.game.blasts,
        "telling-marked": _marked,
        "telling-strikes": lambda c: _took(c) and not c.game.blasts,
        "telling-blast": lambda c: _took(c) and c.seat not in c.game.alive,
        "telling-no-blast": lambda c: c.event == ev.Shown(c.seat, None),
    },
    ev.Decreed: {
        f"telling-decree-{kind.replace('_', '-')}": _decreed(kind)
        for kind in ("kill", "save", "silence", "no_vote", "foul", "pardon")
    },
    (ev.Shown, ev.Decreed): {
        "story-turning-struck": lambda c: c.players[0] in {*c.game.alive} - {*c.after.alive}
    },
    ev.Accused: {"telling-accused": lambda c: c.event.seat == c.seat},
    ev.Confirmed: {
        "telling-confirm-yes": lambda c: c.says["n"] == c.event.counts[0],
        "telling-confirm-no": lambda c: c.says["n"] == c.event.counts[1],
    },
    ev.Nominated: {
        "telling-nominations": lambda c: c.pairs == c.event.pairs,
        "telling-nominations-empty": lambda c: not c.event.pairs,
    },
    ev.Polled: {
        "telling-poll": lambda c: c.pairs == c.event.pairs,
        "telling-poll-empty": lambda c: not c.event.pairs,
    },
    (ev.Nominated, ev.Polled): {
        "telling-candidates": lambda c: tuple(c.players) == c.event.candidates,
        "telling-everyone": lambda c: set(c.event.candidates) == set(c.game.alive),
    },
    ev.Voted: {
        "telling-vote": lambda c: c.game.phase == "vote" and _voting(c),
        "telling-revote": lambda c: c.game.phase == "revote" and _voting(c),
        "telling-count": lambda c: (c.seat, c.says["n"]) in c.event.counts,
        "telling-default-votes": lambda c: (
            _default(c)
            and set(c.players) == set(c.game.alive) - c.game.under("no_vote") - dict(c.event.pairs).keys()
        ),
        "telling-default-hands": lambda c: _default(c) and c.event.by_totals,
        "story-near-one-vote": lambda c: c.lead == 1 and c.killer_stays_free,
        "story-near-tie-survived": lambda c: c.lead == 0 and c.killer_stays_free,
    },
    ev.Tied: {
        "telling-tie-revote": lambda c: tuple(c.players) == c.event.candidates and c.event.then == "revote",
        "telling-tie-lift": lambda c: (
            sorted(c.players) == sorted(c.game.candidates) and c.event.then == "lift"
        ),
        "telling-tie-arbiter": lambda c: tuple(c.players) == c.event.candidates and c.game.phase == "revote",
    },
    ev.Arbitrated: {
        "telling-arbiter": lambda c: c.event.seat == c.seat and c.says["arbiter"] == f"{{{c.game.arbiter}}}",
        "telling-arbiter-passes": lambda c: c.game.arbiter and c.event.seat is None,
        "telling-arbiter-missing": lambda c: c.game.arbiter is None,
    },
    ev.Ruled: {"telling-ruled": lambda c: c.game.phase != "night"},
    ev.Jailed: {
        "telling-jailed": lambda c: c.event.seat == c.seat,
        "telling-wins-by-jail": lambda c: c.event.seat == c.seat and c.seat in c.end.winners,
        "story-turning-jailed": lambda c: (
            c.players == [out.seat for out in c.end.outs if (out.fate, out.round) == ("jailed", c.game.round)]
        ),
        "telling-sole-candidate": lambda c: _nominees(c) == {c.seat} == {c.event.seat},
    },
    ev.Spared: {
        **{
            f"telling-spared-{why}": lambda c, why=why: c.event == ev.Spared(why, c.seat)
            for why in ("no-nominees", "no-votes", "tie", "unconfirmed", "no-arbiter", "alibi", "ruling")
        },
        **{
            f"telling-spared-{why}": lambda c, why=why: c.event == ev.Spared(why, c.seat)
            for why in ("first-day", "cancelled", "not-lifted", "no-lift")
        },
        "telling-spared-first-vote": lambda c: c.game.round == 1 and c.game.rules.first_day_vote == "none",
        "telling-spared-first-sole": lambda c: c.game.round == 1 and len(_nominees(c)) == 1,
        "telling-spared-no-candidates": lambda c: not _nominees(c),
        "story-near-alibi": lambda c: c.event == ev.Spared("alibi", c.seat) and c.game.team(c.seat) != "town",
        "story-near-unconfirmed": lambda c: (
            c.event.why == "unconfirmed" and c.game.candidates == (c.seat,) and c.game.team(c.seat) != "town"
        ),
        "story-turning-spared": lambda c: c.game.phase != "night",
    },
    ev.Removed: {
        "telling-expelled": lambda c: c.event.seat == c.seat and c.game.rules.removal_cancels,
        "telling-removed": lambda c: c.event.seat == c.seat,
        "story-turning-removed": lambda c: c.event.seat in c.players,
    },
    ev.Restarted: {"telling-restarted": lambda c: len(c.game.candidates) < 2},
    ev.Corrected: {
        "telling-corrected": lambda c: c.seat in dict(c.event.cards),
        "story-turning-corrected": lambda c: c.after.first_roles != c.game.first_roles,
    },
}
KNOWN = {message: (kind, check) for kind, checks in CLAIMS.items() for message, check in checks.items()}


def holds(message, arguments, moments, end):
    """Whether one of these moments bears the sentence out."""
    kind, check = KNOWN[message]
    claims = [Claim(arguments, game, event, end) for game, event in moments if isinstance(event, kind)]
    # The turning point names cards as they were when its scene was over.
    return any(
        check(claim) and ("turning" in message or "becomes" in message or claim.cards_are_right)
        for claim in claims
    )
