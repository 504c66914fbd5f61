"""Write a game down."""

import datetime
import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec import to_builtins
from msgspec.structs import asdict

from mafia.rules import PRESETS, Card, Game, Nominations, PresetName, apply, as_written
from mafia.rules import events as ev
from mafia.rules.night import call_order
from mafia.sheet.own import absent_from
from mafia.sheet.playing import holders_of
from mafia.sheet.protocol import Protocol
from mafia.sheet.read import fits
from mafia.sheet.record import NOBODY
from mafia.sheet.turns import Step, in_speaking_order, step_of

Moment = tuple[Game, ev.Event]
"""An event, with the game just before it."""
Keys = Iterator[tuple[str, object]]
RULINGS = (ev.Ruled, ev.Removed, ev.Corrected, ev.Decreed, ev.Forfeited, ev.Named)
NOBODY_NAMED = object()
"""An empty list that is no pass: a best move with no names."""


def write_sheet(
    game: Game,
    names: Sequence[str] | None = None,
    preset: PresetName | None = None,
    theme: str = "",
    protocol: Protocol | None = None,
) -> str:
    """The sheet of a game, finished or not. Without a `preset` for its deck, the nearest one."""
    if names is not None and len(names) != len(game.roles):
        raise ValueError(f"{len(names)} names for {len(game.roles)} seats")
    fitting = [name for name in PRESETS if fits(name, game.deal.roles)]
    if preset not in fitting:
        preset = min(fitting, key=lambda name: len(PRESETS[name].amendments(game.rules)))
    theme = "" if theme == PRESETS[preset].theme else theme
    heading = {"preset": preset, "roles": game.deal.roles, "names": names and tuple(names), "theme": theme}
    lines = _lines({**heading, "absent": absent_from(game.own)})
    if changed := PRESETS[preset].amendments(game.rules):
        lines += ["", "[rules]", *(f"{key} = {_toml(value)}" for key, value in changed.items())]
    if noted := _lines(asdict(protocol or Protocol())):
        lines += ["", "[protocol]", *noted]
    for card in game.own:
        lines += _card(card)
    rounds = _rounds(game)
    # At nightfall and at dawn a sheet stops by itself.
    ends = game.history[-2:-1] if rounds and isinstance(game.history[-1], ev.Named) else game.history[-1:]
    cut_short = not game.winner and not all(isinstance(event, (ev.NightFell, ev.Dawned)) for event in ends)
    for number, parts in enumerate(rounds, 1):
        lines += ["", "[[round]]  # night 1 is quiet" if number == 1 and game.quiet_start else "[[round]]"]
        written = []
        for at, moments in enumerate(parts):
            stopped = step_of(game) if cut_short and moments is rounds[-1][-1] else None
            written.append(_lines(_part(moments, stopped), f"day{'.again' * (at - 1)}." if at else "night."))
        night, *days = written
        lines += night
        if days:
            lines += [line for day in days for line in day] or ["day = {}"]
    return "\n".join(lines) + "\n"


def _is_prompt(game: Game, event: ev.Event) -> bool:
    """Whether it is a best move made at once. That closes the night or the day before it."""
    return isinstance(event, ev.Named) and isinstance(game.history[-1], (ev.NightFell, ev.Dawned))


def _lines(keys: dict[str, Any], prefix: str = "") -> list[str]:
    return [f"{prefix}{key} = {_toml(value)}" for key, value in keys.items() if value]


def _card(card: Card) -> list[str]:
    keys = to_builtins(as_written(card))
    tables = {"[[card]]": [keys], "[[card.abilities]]": keys.pop("abilities", ())}
    return [
        line
        for header, each in tables.items()
        for table in each
        for line in ("", header, *(f"{key} = {_toml(value)}" for key, value in table.items()))
    ]


def _rounds(end: Game) -> list[list[list[Moment]]]:
    """Each round's night, and each attempt at its day."""
    rounds: list[list[list[Moment]]] = []
    game = Game.dealt(end.deal)
    for event in end.history:
        closing = isinstance(event, ev.Ended) or _is_prompt(game, event)
        if len(rounds) < game.round and not closing:
            rounds.append([[]])
        parts = rounds[-1]
        if game.phase != "night" and len(parts) == 1 and not closing:
            parts.append([])
        parts[-1].append((game, event))
        if isinstance(event, ev.Restarted):
            parts.append([])
        game = apply(game, event)
    return rounds


def _part(moments: list[Moment], stopped: Step | None) -> dict[str, object]:
    keyed = {phase for phase in ("discussion", "blast") if _shows_fit_keys(moments, phase, stopped)}
    keys: dict[str, object] = {}
    rulings = []
    ballots: list[object] = []
    for game, event in moments:
        if isinstance(event, ev.Shown) and game.phase in keyed:
            keys[game.role(event.seat)] = _shows(moments, game.card(event.seat))
        elif isinstance(event, ev.Named) and _is_prompt(game, event):
            keys["best_move"] = event.named or NOBODY_NAMED
        elif ruling := _ruling(game, event):
            step = step_of(game)
            rulings.append(ruling if step in ("night", "discussion") else {"during": step, **ruling})
        elif isinstance(event, ev.Voted) and (game.rules.in_turn or game.rules.second_tie == "lift"):
            ballots.append({"totals": event.counts} if event.by_totals else event.pairs)
            keys["ballots"] = ballots
        else:
            keys.update(_move(game, event))
    return {**keys, "rulings": rulings, "stopped": stopped == "night" or stopped}


def _shows_fit_keys(moments: list[Moment], phase: str, stopped: Step | None) -> bool:
    """Whether a step's showings keep their order under their cards' keys. If not, they join the rulings."""
    step = [
        game.role(event.seat) if isinstance(event, ev.Shown) else ""
        for game, event in moments
        if game.phase == phase and isinstance(event, (ev.Shown, *RULINGS))
    ]
    runs = [key for key, _ in groupby(step)]
    return len(set(runs)) == len(runs) and "" not in runs[1:] and not phase == stopped == "blast"


def _shows(moments: list[Moment], card: Card) -> object:
    made = [(at, one) for at, one in moments if isinstance(one, ev.Shown) and at.role(one.seat) == card.id]
    (game, first), *more = made
    alone = not more and (game.blasts or game.roles.count(card.id) == 1)
    if card.shows and card.shows.oneself:
        return True if alone else [one.seat for _, one in made]
    return first.target if alone else [(one.seat, one.target) for _, one in made if one.target]


def _ruling(game: Game, event: ev.Event) -> dict[str, object]:
    match event:
        case ev.Ruled():
            return {"verdict": event.seat or NOBODY}
        case ev.Removed() if event.quiet is not None:
            return {"during": "deal", "remove": event.seat}
        case ev.Removed() if game.rules.removal_cancels and not event.cancels:
            return {"remove": event.seat, "late": True}
        case ev.Removed():
            return {"during": "evening", "remove": event.seat} if event.evening else {"remove": event.seat}
        case ev.Forfeited():
            return {"forfeit": event.seat}
        case ev.Named():
            return {"best_move": event.named}
        case ev.Corrected():
            return {"cards": event.cards}
        case ev.Decreed():
            return {event.kind: event.seat}
        case ev.Shown():
            return {"show": event.seat if event.target in (None, event.seat) else (event.seat, event.target)}
    return {}


def _move(game: Game, event: ev.Event) -> Keys:
    match event:
        case ev.Dawned():
            yield from _night(game, event)
        case ev.Nominated():
            yield "nominations", event.pairs
            yield "out_of_turn", in_speaking_order(game, Nominations(event.pairs)).pairs != event.pairs
        case ev.Polled():
            yield "poll", event.pairs
        case ev.Voted(by_totals=True):
            yield "totals" if game.phase == "vote" else "revote_totals", event.counts
        case ev.Voted():
            yield "votes" if game.phase == "vote" else "revote", event.pairs
        case ev.Confirmed() if game.phase == "lift":
            yield "lift", {"totals": event.counts[0]} if event.by_totals else event.yes
        case ev.Confirmed(by_totals=True):
            yield "confirm_totals", [(event.seat, event.counts[0])]
        case ev.Confirmed():
            yield "confirm", {side: seats for side, seats in (("yes", event.yes), ("no", event.no)) if seats}
        case ev.Arbitrated():
            yield "arbiter", event.seat


def _night(game: Game, dawn: ev.Dawned) -> Keys:
    for call in call_order(game.cards):
        holders = {*holders_of(game, call)}
        held = (one for seat in holders for one in game.card(seat).abilities if one.call == call)
        abilities = {one.id: one for one in held}
        made: dict[str, object] = {}
        for id, ability in abilities.items():
            if pairs := [(who, whom) for who, whom, used in dawn.actions if who in holders and used == id]:
                actors, targets = zip(*pairs, strict=True)
                # An heir is the only holder of an only copy, though the dead keep their cards.
                heir = game.card(actors[0]).unique and {*actors} == {actors[0]} == holders & {*game.alive}
                alone = (len(holders) == 1 or heir) and not ability.of_gang
                made[id] = pairs if not alone else targets if ability.targets > 1 else targets[0]
        if made:
            yield call, made if len(abilities) > 1 else made.popitem()[1]
    asked = (who for who, _, id in dawn.actions if (one := game.card(who).ability(id)) and one.learns)
    yield "answered", dawn.answered and (dawn.answered == tuple(dict.fromkeys(asked)) or dawn.answered)


def _toml(value: object) -> str:
    if value is NOBODY_NAMED:
        return "[]"
    if isinstance(value, datetime.date):
        return value.isoformat()
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(_toml, value)) + "]"
    # JSON's strings, numbers and booleans are TOML's, except that TOML also wants DEL escaped.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
