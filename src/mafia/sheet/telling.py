"""Tell a game in words, secrets included."""

from collections.abc import Iterable, Iterator, Sequence

from mafia.locales import Language, words
from mafia.rules import PRESETS, TEAMS, Card, Game, Pair, Role, Seat, apply, library
from mafia.rules import events as ev
from mafia.rules.day import default_vote
from mafia.rules.effects import Attack, Block, Disguise, Guard, Learn, Mark
from mafia.rules.ending import winner_now
from mafia.rules.night import call_order, woken_by
from mafia.rules.night.uses import victim
from mafia.sheet.card_names import naming
from mafia.sheet.error import printable, shorten
from mafia.sheet.night import Visit, saviour_of, visits_of
from mafia.sheet.read import Sheet

INDENT = "  "


def tell(sheet: Sheet, language: Language) -> str:
    """Plain text that is safe to print, whatever the names hold."""
    return "\n".join(Teller(sheet, language).lines())


class Teller:
    def __init__(self, sheet: Sheet, language: Language) -> None:
        self.sheet = sheet
        self.language = language
        self.game = Game.dealt(sheet.game.deal)
        """The game just before the event that is being told."""

    def say(self, message: str, /, **arguments: str | int) -> str:
        return words(self.language, f"telling-{message}", **arguments)

    def listing(self, message: str, players: str) -> str:
        return self.say(message, players=players)

    def who(self, seat: Seat) -> str:
        name = printable(shorten(self.sheet.names[seat - 1])) if self.sheet.names else ""
        return words(self.language, "player", seat=seat, name=name).strip()

    def noun(self, role: Role) -> str:
        return words(self.language, "card-noun", role=role)

    def card(self, seat: Seat, role: Role | None = None) -> str:
        return f"{self.who(seat)} ({self.noun(role or self.game.role(seat))})"

    def about(self, role: Role, blocker: Card | None = None) -> dict[str, str]:
        """The arguments of a sentence about a card, and about whoever blocked it."""
        by = self.say("blocker", role=blocker.id) if blocker else ""
        return {"role": role, "gender": naming(role).gender, "by": by}

    def several(self, seats: Iterable[Seat]) -> str:
        return ", ".join(map(self.who, seats))

    def arrows(self, pairs: Iterable[Pair]) -> str:
        return "; ".join(f"{self.who(who)} → {self.who(whom)}" for who, whom in pairs)

    def lines(self) -> Iterator[str]:
        yield from self.table()
        heading = ""
        for event in self.sheet.game.history:
            told = list(self.event(event))
            now = self.say("night" if self.game.phase == "night" else "day", n=self.game.round)
            if told and now != heading:
                heading = now
                yield from ("", heading)
            yield from (INDENT + line for line in told)
            self.game = apply(self.game, event)
        yield ""
        yield from self.ending()

    def table(self) -> Iterator[str]:
        preset = self.sheet.preset
        changed = PRESETS[preset].amendments(self.game.rules)
        name = words(self.language, f"preset-{preset}")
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
            if not winner_now(game):
                yield self.say("stalled")
            yield words(self.language, f"winner-{game.winner}") + "."
        if game.alive:
            yield self.listing("alive", ", ".join(map(self.card, game.alive)))

    def event(self, event: ev.Event) -> Iterator[str]:
        match event:
            case ev.Dawned():
                yield from self.night(event)
            case ev.Nominated() | ev.Polled():
                yield from self.candidates(event)
            case ev.Voted():
                yield from self.vote(event)
            case ev.Tied():
                yield self.listing(f"tie-{event.then}", self.several(event.candidates))
            case ev.Arbitrated() if self.game.arbiter and event.seat:
                yield self.say("arbiter", arbiter=self.who(self.game.arbiter), player=self.who(event.seat))
            case ev.Arbitrated() if self.game.arbiter:
                yield self.say("arbiter-passes", arbiter=self.who(self.game.arbiter))
            case ev.Arbitrated():
                yield self.say("arbiter-missing")
            case ev.Ruled():
                yield self.say("ruled")
            case ev.Jailed():
                yield self.say("jailed", player=self.card(event.seat))
            case ev.Spared():
                yield self.say(f"spared-{event.why}", player=self.who(event.seat) if event.seat else "")
            case ev.Removed():
                yield self.say("removed", player=self.card(event.seat))
            case ev.Restarted():
                yield self.say("restarted")
            case ev.Corrected():
                yield from (self.say("corrected", player=self.card(*card)) for card in event.cards)

    def night(self, dawn: ev.Dawned) -> Iterator[str]:
        game = self.game
        gangs = [side.card for side in TEAMS.values() if side.gang]
        if game.quiet_night:
            met = [self.say("quiet", role=gang) for gang in gangs if len(woken_by(game, gang)) > 1]
            yield from met or [self.say("quiet-alone")]
            return
        visits = visits_of(game, dawn)
        for call in call_order(game.cards):
            called = [visit for visit in visits if visit.ability.call == call]
            if call in gangs and woken_by(game, call):
                yield from self.gang(call, [visit for visit in called if visit.ability.of_gang])
            yield from (self.visit(visit, visits, dawn) for visit in called if not visit.ability.of_gang)
        yield from self.morning(dawn)

    def gang(self, gang: Role, picks: Sequence[Visit]) -> Iterator[str]:
        shots = [(pick.actor, pick.target) for pick in picks if not pick.blocker]
        target = victim(self.game, shots)
        if len(picks) > 1 and any(pick.target != target for pick in picks):
            yield self.say("gang-picks", role=gang, players=self.arrows((p.actor, p.target) for p in picks))
        if target:
            yield self.say("gang", player=self.who(target), **self.about(gang))
        elif shots:
            yield self.say("gang-misses", role=gang)
        elif picks:
            first = picks[0]
            yield self.say("gang-blocked", player=self.who(first.target), **self.about(gang, first.blocker))
        else:
            yield self.say("gang-passes", role=gang)

    def visit(self, visit: Visit, visits: Sequence[Visit], dawn: ev.Dawned) -> str:
        def told(message: str, effect: str = "done", **more: str) -> str:
            more |= self.about(visit.card.id, visit.blocker)
            effect = "blocked" if visit.blocker else effect
            return self.say(message, player=self.who(visit.target), effect=effect, **more)

        found = self.game.card(visit.target)
        match effect := visit.ability.effect:
            case Attack():
                return told("attack")
            case Guard(how=how):
                return told(how)
            case Learn(what="side"):
                fooled = "" if visit.answer == found.gang else "wrongly-"
                return told("check", fooled + str(visit.answer).lower())
            case Learn(tag=tag):
                cards = (found, *self.game.hands, *library().values())
                sought = next((self.noun(card.id) for card in cards if tag in card.tags), tag)
                return told("search", str(visit.answer).lower(), card=sought)
            case Disguise(team=team):
                worn = {
                    one.ability.effect for one in visits if one.target == visit.target and not one.blocker
                }
                undone = any(type(other) is Disguise and other != effect for other in worn)
                return told("disguise", "undone" if undone else "done", card=self.noun(TEAMS[team].card))
            case Block():
                return told("visit", "done" if visit.target in dawn.answered else "block")
            case Mark(marks=marks):
                return told("visit", "alibi" if "alibi" in marks else "done")

    def rescue(self, dusk: Game, dawn: ev.Dawned, seat: Seat) -> dict[str, str]:
        """The arguments of a sentence about how an attacked player lived."""
        if guard := saviour_of(dusk, dawn, seat):
            return {"how": "heal" if guard.ability.heals else "take", "role": guard.card.id}
        return {"how": "own", "role": dusk.role(seat)}

    def morning(self, dawn: ev.Dawned) -> Iterator[str]:
        game = self.game
        for seat in dawn.saved:
            yield self.say("saved", player=self.who(seat), **self.rescue(game, dawn, seat))
        guests = {
            bond.seat: bond.card
            for bond in dawn.statuses
            if bond.kind == "bond" and any(game.owns(seat, bond) for seat in {*dawn.killed} - {bond.seat})
        }
        yield from (self.say("killed", player=self.card(seat)) for seat in dawn.killed if seat not in guests)
        for seat in dawn.killed:
            if seat in guests:
                yield self.say("bonded", player=self.card(seat), role=guests[seat])
        if not dawn.killed:
            yield self.say("nobody-killed")
        if (silenced := dawn.under("silent")) and not winner_now(apply(game, dawn)):
            yield from (self.say("silenced", player=self.who(seat)) for seat in silenced)

    def candidates(self, event: ev.Nominated | ev.Polled) -> Iterator[str]:
        polled = isinstance(event, ev.Polled)
        if event.pairs:
            yield self.listing("poll" if polled else "nominations", self.arrows(event.pairs))
        elif self.game.rules.ballot == "nominated":
            yield self.say("poll-empty" if polled else "nominations-empty")
        if isinstance(event, ev.Polled) or event.then == "vote":
            everyone = event.candidates == self.game.alive
            yield self.listing("everyone" if everyone else "candidates", self.several(event.candidates))

    def vote(self, voted: ev.Voted) -> Iterator[str]:
        counts = {seat: count for seat, count in voted.counts if count}
        if counts:
            by = "host" if voted.by_totals else "players" if voted.pairs else "nobody"
            yield self.say(self.game.phase, by=by)
        last = default_vote(self.game)
        for seat, count in counts.items():
            voters = [self.who(voter) for voter, target in sorted(voted.pairs) if target == seat]
            if count > len(voters) and not voted.by_totals:
                voters.append(self.say("not-cast", n=count - len(voters)))
            line = INDENT + self.say("count", player=self.who(seat), n=count)
            yield f"{line} ({', '.join(voters)})" if voters else line
        if last is None or last not in counts:
            return
        # Totals do not record how many hands stayed down.
        if voted.by_totals:
            yield self.say("default-hands", player=self.who(last))
        elif missing := sorted(set(self.game.alive) - {voter for voter, _ in voted.pairs}):
            yield self.say(
                "default-votes", players=self.several(missing), n=len(missing), player=self.who(last)
            )
