"""Cutting a game's history into the stretches that become scenes."""

from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

from msgspec import Struct

from mafia.host.items import Statement
from mafia.host.state.room import Guess
from mafia.rules import Game, Out, apply
from mafia.rules import events as ev
from mafia.sheet.moments import lingers
from mafia.sheet.night import Visit, visits_of
from mafia.sheet.turns import step_of
from mafia.story.model import SceneKind

E = TypeVar("E")

_KIND_OF: dict[ev.Phase, SceneKind] = {
    "night": "night",
    "discussion": "talk",
    "poll": "talk",
    "vote": "vote",
    "revote": "revote",
}


class Beat(Struct, frozen=True):
    kind: SceneKind
    moments: tuple[tuple[Game, ev.Event], ...]
    """Each event, with the game just before it."""
    after: Game
    guesses: tuple[Guess, ...]
    statements: tuple[Statement, ...]

    @property
    def before(self) -> Game:
        return self.moments[0][0]

    @property
    def outs(self) -> tuple[Out, ...]:
        return self.after.outs[len(self.before.outs) :]

    def events(self, kind: type[E]) -> list[E]:
        return [event for _, event in self.moments if isinstance(event, kind)]

    @property
    def dawn(self) -> ev.Dawned | None:
        return next(iter(self.events(ev.Dawned)), None)

    @property
    def dusk(self) -> Game:
        """The game as the night's choices found it: after its rulings."""
        return next((game for game, event in self.moments if event is self.dawn), self.moments[-1][0])

    @property
    def visits(self) -> list[Visit]:
        return visits_of(self.dusk, self.dawn) if self.dawn else []


def _is_empty(beat: Beat) -> bool:
    quiet = (isinstance(event, (ev.Nominated, ev.Polled)) and not event.pairs for _, event in beat.moments)
    return not beat.statements and all(quiet)


def beats_of(game: Game, guesses: Sequence[Guess] = (), statements: Sequence[Statement] = ()) -> list[Beat]:
    moments, position = [], Game.dealt(game.deal)
    scenes: list[tuple[int, SceneKind, str]] = []
    for event in game.history:
        if not isinstance(event, ev.Ended):
            moments.append((position, event))
            # A confirmation, a lift, an arbiter, a blast and the nightfall close the scene that led to them.
            closes = scenes and (isinstance(event, ev.NightFell) or lingers(event))
            own = None if closes else _KIND_OF.get(position.phase)
            scenes.append(
                (position.round, own, step_of(position) if own == "revote" else "") if own else scenes[-1]
            )
        position = apply(position, event)
    # A statement with no moment goes to the start of its day.
    mornings = {at.round: len(at.history) + 1 for at, event in moments if isinstance(event, ev.Dawned)}
    beats = []
    for (round, kind, _), group in groupby(moments, lambda at: scenes[len(at[0].history)]):
        stretch = tuple(group)
        span = {len(at.history) for at, _ in stretch}
        beats.append(
            Beat(
                kind,
                stretch,
                apply(*stretch[-1]),
                tuple(guess for guess in guesses if kind == "night" and guess.round == round),
                tuple(said for said in statements if (said.moment or mornings.get(said.round)) in span),
            )
        )
    return [beat for beat in beats if not _is_empty(beat)]
