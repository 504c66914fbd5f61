"""Tell a game in words, secrets included."""

from collections.abc import Iterable, Iterator

from mafia.locales import Language
from mafia.rules import DRAW, PRESETS, Seat, apply
from mafia.rules import events as ev
from mafia.rules.day import default_vote, nominees, voters
from mafia.rules.effects import Mark
from mafia.rules.ending import winner_now
from mafia.sheet.moments import changes_of, lingers
from mafia.sheet.narrator import Narrator
from mafia.sheet.night_telling import tell_night
from mafia.sheet.protocol_telling import tell_marks, tell_meeting
from mafia.sheet.read import Sheet

INDENT = "  "


def tell(sheet: Sheet, language: Language) -> str:
    """Plain text that is safe to print, whatever the names hold."""
    return "\n".join(Teller(sheet, language).lines())


class Teller(Narrator):
    def lines(self) -> Iterator[str]:
        yield from tell_meeting(self)
        yield from self.table()
        heading = ""
        for event in self.sheet.game.history:
            told = list(self.event(event))
            now = self.say("night" if self.game.phase == "night" else "day", n=self.game.round)
            if told and now != heading and not (heading and lingers(event)):
                heading = now
                yield from ("", heading)
            yield from (INDENT + line for line in told)
            self.game = apply(self.game, event)
        yield ""
        yield from self.ending()
        yield from tell_marks(self)

    def table(self) -> Iterator[str]:
        preset = self.sheet.preset
        changed = PRESETS[preset].amendments(self.game.rules)
        name = self.words(f"preset-{preset}")
        yield self.say("title", preset=name, changes=len(changed), n=len(self.game.roles))
        if changed:
            rules = ", ".join(f"{key} = {str(value).lower()}" for key, value in changed.items())
            yield self.say("house-rules", rules=rules)
        yield from (INDENT + self.card(seat) for seat in self.game.alive)

    def ending(self) -> Iterator[str]:
        game = self.game
        if not game.winner:
            yield self.say("unfinished")
        else:
            if game.winner == DRAW and not winner_now(game):
                yield self.say("stalled" if game.rules.stalemate == "rounds" else "stalled-nights")
            yield self.words(f"winner-{game.winner}") + "."
        if lone := [seat for seat in game.winners if game.card(seat).wins != "team"]:
            yield self.say("lone-winners", players=", ".join(map(self.card, lone)), n=len(lone))
        if game.alive:
            yield self.listing("alive", ", ".join(map(self.card, game.alive)))

    def event(self, event: ev.Event) -> Iterator[str]:
        yield from self.happening(event)
        yield from self.changes(event)

    def changes(self, event: ev.Event) -> Iterator[str]:
        held = dict(enumerate(self.game.roles, 1))
        for seat, role in changes_of(self.game, event, apply(self.game, event)):
            yield self.say("becomes", player=self.card(seat, held[seat]), role=role)
            held[seat] = role

    def happening(self, event: ev.Event) -> Iterator[str]:
        match event:
            case ev.Dawned():
                yield from tell_night(self, event)
            case ev.Nominated() | ev.Polled():
                yield from self.candidates(event)
            case ev.Voted():
                yield from self.vote(event)
            case ev.Tied():
                yield self.listing(f"tie-{event.then}", self.several(event.candidates))
            case ev.Accused():
                yield self.say("accused", player=self.who(event.seat))
            case ev.Confirmed():
                yield self.tally(self.say("confirm-yes", n=event.counts[0]), event.yes)
                yield self.tally(self.say("confirm-no", n=event.counts[1]), event.no)
            case ev.Shown():
                yield from self.showing(event)
            case ev.Decreed():
                when = "night" if self.game.phase == "night" else "day"
                yield self.say(
                    f"decree-{event.kind.replace('_', '-')}", player=self.card(event.seat), when=when
                )
            case ev.Arbitrated() if self.game.arbiter and event.seat:
                yield self.say("arbiter", arbiter=self.who(self.game.arbiter), player=self.who(event.seat))
            case ev.Arbitrated() if self.game.arbiter:
                yield self.say("arbiter-passes", arbiter=self.who(self.game.arbiter))
            case ev.Arbitrated():
                yield self.say("arbiter-missing")
            case ev.Ruled():
                yield self.say("ruled")
            case ev.Jailed():
                if isinstance(self.game.history[-1], ev.Nominated):
                    yield self.say("sole-candidate", player=self.who(event.seat))
                yield self.say("jailed", player=self.card(event.seat))
                if self.game.card(event.seat).wins == self.sheet.game.card(event.seat).wins == "jailed":
                    yield self.say("wins-by-jail", player=self.who(event.seat))
            case ev.Spared():
                yield self.say(self.mercy(event), player=self.who(event.seat) if event.seat else "")
            case ev.Named():
                yield self.best_move(event)
            case ev.Forfeited():
                yield self.say("forfeit", player=self.card(event.seat))
            case ev.Removed():
                message = "expelled" if self.game.rules.removal_cancels else "removed"
                yield self.say(message, player=self.card(event.seat))
            case ev.Restarted():
                yield self.say("restarted")
            case ev.Corrected():
                yield from (self.say("corrected", player=self.card(*card)) for card in event.cards)

    def mercy(self, event: ev.Spared) -> str:
        match event, self.game.history[-1]:
            case ev.Spared("first-day", None), _:
                return "spared-first-vote"
            case ev.Spared("no-nominees"), ev.Nominated(pairs) if self.game.rules.few_nominees == "lone":
                return "spared-first-sole" if nominees(pairs) else "spared-no-candidates"
        return f"spared-{event.why}"

    def best_move(self, event: ev.Named) -> str:
        if not event.named:
            return self.say("best-move-empty", player=self.who(event.seat))
        hits = sum(self.game.card(seat).gang for seat in event.named)
        return self.say("best-move", player=self.who(event.seat), players=self.several(event.named), n=hits)

    def showing(self, event: ev.Shown) -> Iterator[str]:
        player, showing = self.card(event.seat), self.game.card(event.seat).shows
        if not event.target:
            yield self.say("no-blast", player=player)
        elif showing and type(mark := showing.effect) is Mark:
            yield self.say("shows", player=player)
            for kind in mark.marks:
                yield self.say("marked", player=self.who(event.target), kind=kind, lasts=mark.lasts)
        else:
            message = "blast" if self.game.blasts else "strikes"
            yield self.say(message, player=player, other=self.card(event.target))

    def candidates(self, event: ev.Nominated | ev.Polled) -> Iterator[str]:
        polled = isinstance(event, ev.Polled)
        if event.pairs:
            yield self.listing("poll" if polled else "nominations", self.arrows(event.pairs))
        elif self.game.rules.ballot != "open":
            yield self.say("poll-empty" if polled else "nominations-empty")
        if isinstance(event, ev.Polled) or event.then == "vote":
            everyone = event.candidates == self.game.alive
            yield self.listing("everyone" if everyone else "candidates", self.several(event.candidates))

    def tally(self, line: str, cast: Iterable[Seat], uncast: int = 0) -> str:
        weights = voters(self.game)
        names = [
            self.who(seat) + (f" ×{weights[seat]}" if weights[seat] > 1 else "") for seat in sorted(cast)
        ]
        if uncast:
            names.append(self.say("not-cast", n=uncast))
        return f"{line} ({', '.join(names)})" if names else line

    def vote(self, voted: ev.Voted) -> Iterator[str]:
        counts = {seat: count for seat, count in voted.counts if count}
        if counts:
            by = "host" if voted.by_totals else "players" if voted.pairs else "nobody"
            yield self.say(self.game.phase, by=by)
        last = default_vote(self.game)
        weights = voters(self.game)
        for seat, count in counts.items():
            cast = [voter for voter, target in voted.pairs if target == seat]
            uncast = 0 if voted.by_totals else count - sum(weights[voter] for voter in cast)
            yield INDENT + self.tally(self.say("count", player=self.who(seat), n=count), cast, uncast)
        if last is None or last not in counts:
            return
        # Totals do not record how many hands stayed down.
        if voted.by_totals:
            yield self.say("default-hands", player=self.who(last))
        elif missing := sorted(weights.keys() - {voter for voter, _ in voted.pairs}):
            yield self.say(
                "default-votes", players=self.several(missing), n=len(missing), player=self.who(last)
            )
