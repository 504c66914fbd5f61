"""Tell a game in words, secrets included."""

from collections.abc import Iterable, Iterator

from mafia.locales import Language, words
from mafia.rules import PRESETS, Game, Pair, Role, Seat, apply
from mafia.rules import events as ev
from mafia.rules.ending import winner_now
from mafia.rules.night import blocked_by, call_order
from mafia.rules.powers.mafia import victim
from mafia.sheet.error import printable, shorten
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

    def card(self, seat: Seat, role: Role | None = None) -> str:
        name = words(self.language, f"role-{role or self.game.role(seat)}").lower()
        return f"{self.who(seat)} ({name})"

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
        yield self.say("title", preset=words(self.language, f"preset-{preset}"), n=len(self.game.roles))
        if changed := PRESETS[preset].amendments(self.game.rules):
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
        if game.quiet_night:
            yield self.say("quiet")
            return
        targets = {game.role(actor): target for actor, target in dawn.choices}
        for call in call_order(game.rules):
            if call is Role.MAFIA:
                yield from self.mafia(dawn)
            elif call in targets:
                effect = game.rules.mistress if call is Role.MISTRESS else str(dawn.check).lower()
                yield self.say(call, player=self.who(targets[call]), effect=effect)
        yield from (self.say("saved", player=self.who(seat)) for seat in dawn.saved)
        mistress_dies = any(game.role(seat) is Role.MISTRESS for seat in dawn.killed)
        guest = dawn.marks.bond if mistress_dies else None
        for seat in sorted(dawn.killed, key=lambda seat: seat == guest):
            yield self.say("bonded" if seat == guest else "killed", player=self.card(seat))
        if not dawn.killed:
            yield self.say("nobody-killed")
        if dawn.marks.silenced:
            yield self.say("silenced", player=self.who(dawn.marks.silenced))

    def mafia(self, dawn: ev.Dawned) -> Iterator[str]:
        game = self.game
        picks = [pick for pick in dawn.choices if game.team(pick[0]) == "mafia"]
        blocked = blocked_by(game, dawn.choices)
        target = victim(game, [pick for pick in picks if pick[0] != blocked])
        if any(whom != target for _, whom in picks):
            yield self.listing("mafia-picks", self.arrows(picks))
        if target:
            yield self.say("mafia", player=self.who(target))
        elif any(game.team(seat) == "mafia" for seat in game.alive):
            yield self.say("mafia-misses" if picks else "mafia-passes")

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
        if any(count for _, count in voted.counts):
            yield self.say(self.game.phase, by="host" if voted.by_totals else "players")
        for seat, count in voted.counts:
            if count:
                voters = self.several(sorted(voter for voter, target in voted.pairs if target == seat))
                line = INDENT + self.say("count", player=self.who(seat), n=count)
                yield f"{line} ({voters})" if voters else line
        missing = sorted(set(self.game.alive) - {voter for voter, _ in voted.pairs})
        if missing and not voted.by_totals and not self.game.rules.abstain:
            yield self.listing("default-votes", self.several(missing))
