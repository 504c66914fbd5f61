"""A game's result: facts, which a `Scoring` turns into points. These types are stored."""

from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from mafia.club.amounts import ZERO, check_amounts
from mafia.rules import DRAW, TEAM, TEAMS, TOWN, Game, Refusal, Role, Seat, Team, Winner, library
from mafia.rules import events as ev
from mafia.rules.best_move import SUSPECTS, best_moves, first_killed

TechFoul = Literal["minor", "major"]
FEWEST_SEATS, MOST_SEATS = 3, 50
LONGEST_TEXT = 100
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Date = Annotated[str, Meta(pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2})?\Z")]


class Line(Struct, frozen=True, omit_defaults=True, gc=False):
    """One seat of one game."""

    player: Text
    """A name or an id: the same text is the same player."""
    role: Role
    team: Team
    won: bool
    first_killed: bool = False
    blacks_named: Annotated[int, Meta(ge=0, le=SUSPECTS)] | None = None
    """None: made no best move."""
    extra: Decimal = ZERO
    """The judge's."""
    penalty: Decimal = ZERO
    """Zero or negative. It comes on top of what the scoring takes for the marks below."""
    removed: bool = False
    decisive: bool = False
    """The removal lost the game."""
    forfeited: bool = False
    """Caused a team defeat."""
    blunders: Annotated[int, Meta(ge=0, le=20)] = 0
    technical: Annotated[tuple[TechFoul, ...], Meta(max_length=2)] = ()
    failed_lift: bool = False
    """The judge holds this red player to account for a lift that failed."""
    face: Text = ""
    """The name of a table's own card."""

    def __post_init__(self) -> None:
        if self.extra or self.penalty:
            check_amounts(self.extra, self.penalty)


class Result(Struct, frozen=True, omit_defaults=True):
    label: Text
    winner: Winner
    seats: Annotated[tuple[Line, ...], Meta(max_length=MOST_SEATS)]
    """From seat 1."""
    date: Date = ""
    stage: Text = ""
    """Compensation is worked out within each stage, and within its final apart."""
    final: bool = False


def wins_with(role: Role, team: Team, winner: Winner) -> bool:
    """Whether the winner alone makes this card's holder one."""
    card = library().get(role)
    return team == winner and (card is None or card.wins == "team")


def seated(player: str, role: Role, winner: Winner, **more: Any) -> Line:
    """A line for a card of the library, whose holder wins with their team unless `won` says otherwise."""
    return Line(player, role, TEAM[role], **{"won": wins_with(role, TEAM[role], winner), **more})


def refuse_result(result: Result) -> Refusal | None:
    """What no game can have ended in. The judge's extras are for `refuse_extras`."""
    if not FEWEST_SEATS <= len(result.seats) <= MOST_SEATS:
        return Refusal("result-size", n=MOST_SEATS)
    players: set[str] = set()
    killed = False
    for seat, line in enumerate(result.seats, 1):
        if not line.player:
            return Refusal("result-no-player", seat)
        if line.player in players:
            return Refusal("result-player-twice", seat)
        if line.team not in TEAMS or line.team != TEAM.get(line.role, line.team):
            return Refusal("result-team", seat)
        if line.first_killed and killed:
            return Refusal("result-first-killed-twice", seat)
        if line.penalty > 0:
            return Refusal("result-penalty", seat)
        players.add(line.player)
        killed |= line.first_killed
    if result.winner != DRAW and all(line.team != result.winner for line in result.seats):
        return Refusal("result-winner")
    return None


def result_of(
    game: Game,
    players: Sequence[str],
    *,
    label: str = "",
    date: str = "",
    removed: Collection[Seat] = (),
    technical: Mapping[Seat, Sequence[TechFoul]] = {},
    extras: Mapping[Seat, Decimal] = {},
    penalties: Mapping[Seat, Decimal] = {},
    blunders: Mapping[Seat, int] = {},
    failed_lift: Collection[Seat] = (),
) -> Result:
    """Of a finished game. `removed` adds those whom the rules never saw removed, as after the end.

    Under sport discipline a removed player still wins with their team, and pays for the removal apart.
    """
    if game.winner is None:
        raise ValueError("the game is not over")
    named = best_moves(game)
    forfeited = {event.seat for event in game.history if isinstance(event, ev.Forfeited)}
    expelled = {*removed, *(out.seat for out in game.outs if out.fate == "removed")}
    end = max(place for place, event in enumerate(game.history) if isinstance(event, ev.Ended))
    last, victim, winner, winners = game.history[end - 1], first_killed(game), game.winner, game.winners

    def line(seat: Seat, player: str) -> Line:
        card = game.card(seat)
        won = seat in winners or (game.rules.removal_cancels and card.wins == "team" and card.team == winner)
        return Line(
            player,
            card.id,
            card.team,
            won,
            first_killed=seat == victim,
            blacks_named=sum(game.team(one) != TOWN for one in named[seat]) if seat in named else None,
            extra=extras.get(seat, ZERO),
            penalty=penalties.get(seat, ZERO),
            removed=seat in expelled,
            decisive=isinstance(last, ev.Removed) and last.seat == seat and not won,
            forfeited=seat in forfeited,
            blunders=blunders.get(seat, 0),
            technical=tuple(technical.get(seat, ())),
            failed_lift=seat in failed_lift,
            face=card.face.name if card.face else "",
        )

    return Result(label, winner, tuple(line(*place) for place in zip(game.seats, players, strict=True)), date)
