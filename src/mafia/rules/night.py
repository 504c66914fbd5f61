"""The night: who wakes, in what order, and what their choices come to."""

from collections.abc import Iterable

from msgspec.structs import replace

from mafia.rules.events import Dawned
from mafia.rules.game import Game
from mafia.rules.house import HouseRules
from mafia.rules.moves import Night
from mafia.rules.powers.commissar import Commissar, looks_like_mafia
from mafia.rules.powers.doctor import Doctor
from mafia.rules.powers.mafia import Mafia
from mafia.rules.powers.maniac import Maniac
from mafia.rules.powers.mistress import Mistress
from mafia.rules.powers.power import Outcome, Power
from mafia.rules.refusal import Refusal
from mafia.rules.roles import Pair, Role, Seat

# In the order that they take effect: attacks, then the heal, then the bond.
POWERS: tuple[Power, ...] = (Mafia(), Maniac(), Commissar(), Doctor(), Mistress())
POWER_OF = {role: power for power in POWERS for role in power.roles}


def call_order(rules: HouseRules) -> tuple[Role, ...]:
    """The order in which a host wakes the roles, whether or not the deck has them."""
    order = [power.roles[0] for power in POWERS]
    if rules.call_order == "maniac_last":
        order.sort(key=lambda role: role is Role.MANIAC)
    if rules.mistress == "block":
        order.sort(key=lambda role: role is not Role.MISTRESS)
    return tuple(order)


def woken_by(game: Game, call: Role) -> tuple[Seat, ...]:
    """The living players who open their eyes for a call."""
    roles = POWER_OF[call].roles
    return tuple(seat for seat in game.alive if game.role(seat) in roles)


def calls(game: Game) -> tuple[Role, ...]:
    """Tonight's calls. With closed cards a role that is out is called too, or the silence would tell."""
    if game.quiet_night:
        return ()
    return tuple(
        call
        for call in call_order(game.rules)
        if POWER_OF[call].has_turn(game)
        and (woken_by(game, call) if game.rules.reveal else set(POWER_OF[call].roles) & set(game.roles))
    )


def call_of(game: Game, seat: Seat) -> Role | None:
    """The call on which a player acts tonight, or None for one who sleeps."""
    power = POWER_OF.get(game.roles[seat - 1])
    acts = power and seat in game.alive and not game.quiet_night and power.has_turn(game)
    return power.roles[0] if power and acts else None


def refuse_night_choice(game: Game, actor: Seat, target: Seat) -> Refusal | None:
    if actor not in game.alive:
        return Refusal("actor-out", actor)
    if game.quiet_night:
        return Refusal("quiet-night", actor)
    power = POWER_OF.get(game.roles[actor - 1])
    if power is None:
        return Refusal("no-power", actor)
    if not power.has_turn(game):
        return Refusal("night-off", actor)
    if target not in game.alive:
        return Refusal("target-out", actor, target)
    return power.refuse(game, actor, target)


def blocked_by(game: Game, choices: Iterable[Pair]) -> Seat | None:
    """The player whom these choices block."""
    if game.rules.mistress != "block":
        return None
    return next((guest for actor, guest in choices if game.role(actor) is Role.MISTRESS), None)


def answer_check(game: Game, choices: Iterable[Pair], commissar: Seat, target: Seat) -> bool | None:
    """The answer to a check made on a called night, after `choices`. None when he is blocked."""
    return None if blocked_by(game, choices) == commissar else looks_like_mafia(game, target)


def _at_dusk(game: Game) -> Game:
    """The game with tonight's removals taken back."""
    removed = (out.seat for out in game.outs if out.round == game.round)
    return replace(game, alive=(*game.alive, *removed))


def resolve_night(game: Game, move: Night) -> Dawned | Refusal:
    picks: dict[Power, list[Pair]] = {power: [] for power in POWERS}
    choices = tuple(sorted(move.choices))
    # Without a removal tonight, an early answer is the same as the answer at dawn.
    answered = move.answered and any(out.round == game.round for out in game.outs)
    told = None
    previous = None
    for choice in choices:
        actor, target = choice
        if actor == previous:
            return Refusal("chose-twice", actor)
        previous = actor
        stands = answered and 0 < actor <= len(game.roles) and game.role(actor) is Role.COMMISSAR
        if refusal := refuse_night_choice(_at_dusk(game) if stands else game, actor, target):
            return refusal
        if stands:
            told = looks_like_mafia(game, target)
        picks[POWER_OF[game.roles[actor - 1]]].append(choice)

    night = Outcome(game.marks)
    if not game.quiet_night:
        for power in POWERS:
            if power.has_turn(game):
                power.prepare(game, picks[power], night)
        for power, chosen in picks.items():
            power.act(game, [p for p in chosen if p[0] != night.blocked] if night.blocked else chosen, night)

    marks = replace(night.marks, silenced=None) if night.marks.silenced in night.killed else night.marks
    saved = tuple(sorted(night.attacks.keys() - night.killed))
    check = night.check if told is None else told
    return Dawned(choices, tuple(sorted(night.killed)), saved, check, marks, told is not None)
