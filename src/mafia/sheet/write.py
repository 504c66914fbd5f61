"""Write a game down."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec import to_builtins

from mafia.rules import PRESETS, Card, Game, PresetName, apply, as_written
from mafia.rules import events as ev
from mafia.rules.night import call_order
from mafia.sheet.own import absent_from
from mafia.sheet.playing import holders_of
from mafia.sheet.record import NOBODY

Moment = tuple[Game, ev.Event]
"""An event, with the game just before it."""
Keys = Iterator[tuple[str, object]]
RULINGS = (ev.Ruled, ev.Removed, ev.Corrected, ev.Decreed)


def write_sheet(
    game: Game, names: Sequence[str] | None = None, preset: PresetName | None = None, theme: str = ""
) -> str:
    """The sheet of a game, finished or not. Without `preset`, the one nearest to the game's rules."""
    if names is not None and len(names) != len(game.roles):
        raise ValueError(f"{len(names)} names for {len(game.roles)} seats")
    preset = preset or min(PRESETS, key=lambda name: len(PRESETS[name].amendments(game.rules)))
    heading = {"preset": preset, "roles": game.deal.roles, "names": names and tuple(names), "theme": theme}
    lines = _lines({**heading, "absent": absent_from(game.own)})
    if changed := PRESETS[preset].amendments(game.rules):
        lines += ["", "[rules]", *(f"{key} = {_toml(value)}" for key, value in changed.items())]
    for card in game.own:
        lines += _card(card)
    rounds = _rounds(game)
    # At nightfall and at dawn a sheet stops by itself.
    cut_short = rounds and not game.winner and not isinstance(game.history[-1], (ev.NightFell, ev.Dawned))
    for number, parts in enumerate(rounds, 1):
        lines += ["", "[[round]]  # night 1 is quiet" if number == 1 and game.quiet_start else "[[round]]"]
        written = []
        for at, moments in enumerate(parts):
            stopped = game.phase if cut_short and moments is rounds[-1][-1] else None
            written.append(_lines(_part(moments, stopped), f"day{'.again' * (at - 1)}." if at else "night."))
        night, *days = written
        lines += night
        if days:
            lines += [line for day in days for line in day] or ["day = {}"]
    return "\n".join(lines) + "\n"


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
        if len(rounds) < game.round:
            rounds.append([[]])
        parts = rounds[-1]
        if game.phase != "night" and len(parts) == 1 and not isinstance(event, ev.Ended):
            parts.append([])
        parts[-1].append((game, event))
        if isinstance(event, ev.Restarted):
            parts.append([])
        game = apply(game, event)
    return rounds


def _part(moments: list[Moment], stopped: ev.Phase | None) -> dict[str, object]:
    keyed = {phase for phase in ("discussion", "blast") if _shows_fit_keys(moments, phase, stopped)}
    keys: dict[str, object] = {}
    rulings = []
    for game, event in moments:
        if isinstance(event, ev.Shown) and game.phase in keyed:
            keys[game.role(event.seat)] = _shows(moments, game.card(event.seat))
        elif ruling := _ruling(event):
            phase = "deal" if isinstance(event, ev.Removed) and event.quiet is not None else game.phase
            rulings.append(ruling if phase in ("night", "discussion") else {"during": phase, **ruling})
        else:
            keys.update(_move(game, event))
    return {**keys, "rulings": rulings, "stopped": stopped == "night" or stopped}


def _shows_fit_keys(moments: list[Moment], phase: str, stopped: ev.Phase | None) -> bool:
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


def _ruling(event: ev.Event) -> dict[str, object]:
    match event:
        case ev.Ruled():
            return {"verdict": event.seat or NOBODY}
        case ev.Removed():
            return {"remove": event.seat}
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
        case ev.Polled():
            yield "poll", event.pairs
        case ev.Voted(by_totals=True):
            yield "totals" if game.phase == "vote" else "revote_totals", event.counts
        case ev.Voted():
            yield "votes" if game.phase == "vote" else "revote", event.pairs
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
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(_toml, value)) + "]"
    # JSON's strings, numbers and booleans are TOML's, except that TOML also wants DEL escaped.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
