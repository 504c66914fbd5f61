"""Read a sheet by playing it."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from mafia.rules import (
    HOUSE_RULE_VALUES,
    PRESETS,
    Arbitration,
    Game,
    HouseRules,
    Move,
    Night,
    Nominations,
    Poll,
    PresetName,
    Refusal,
    Votes,
    deal,
    play,
)
from mafia.rules import events as ev
from mafia.sheet import values
from mafia.sheet.document import LARGEST, load
from mafia.sheet.error import Fault, Place, SheetError
from mafia.sheet.record import DayRecord, Entry, NightRecord, day_record, night_record

PASSES: dict[ev.Phase, Move] = {
    "discussion": Nominations(),
    "poll": Poll(),
    "vote": Votes(),
    "revote": Votes(),
    "arbiter": Arbitration(),
}


class Sheet(Struct, frozen=True):
    preset: PresetName
    names: tuple[str, ...] | None
    game: Game


def read_sheet(data: bytes) -> Sheet | SheetError:
    """The game that a sheet records, or the first thing wrong with it."""
    try:
        return _sheet(load(data))
    except Fault as fault:
        return fault.error


def read_sheet_file(path: Path) -> Sheet | SheetError:
    try:
        with path.open("rb") as file:
            return read_sheet(file.read(LARGEST + 1))
    except FileNotFoundError:
        return SheetError("sheet-no-file")
    except IsADirectoryError:
        return SheetError("sheet-folder")
    except OSError as error:
        return SheetError("sheet-unreadable", {"detail": str(error.strerror)})


def _sheet(document: object) -> Sheet:
    top = Place()
    sheet = values.table(document, top, ("preset", "roles", "names", "rules", "round"))
    preset = values.preset(sheet.get("preset", "classic"), top / "preset")
    rules = _house_rules(PRESETS[preset].rules, sheet.get("rules", {}), top / "rules")
    if "roles" not in sheet:
        raise (top / "roles").fault("no-roles")
    roles = [values.role(role, top / "roles") for role in values.array(sheet["roles"], top / "roles")]
    game = deal(rules, roles)
    if isinstance(game, Refusal):
        raise (top / "roles").refusal(game)
    names = _names(sheet["names"], top / "names", len(roles)) if "names" in sheet else None
    rounds = sheet.get("round", [])
    if not isinstance(rounds, list):
        raise (top / "round").fault("not-rounds")
    for number, written in enumerate(rounds, 1):
        game = _round(game, written, Place(number), last=number == len(rounds))
    return Sheet(preset, names, game)


def _house_rules(preset: HouseRules, value: object, place: Place) -> HouseRules:
    changes = {
        key: values.flag(item, place / key)
        if True in HOUSE_RULE_VALUES[key]
        else values.word(item, place / key, {str(choice): choice for choice in HOUSE_RULE_VALUES[key]})
        for key, item in values.table(value, place, HOUSE_RULE_VALUES).items()
    }
    return replace(preset, **changes)


def _names(value: object, place: Place, players: int) -> tuple[str, ...]:
    names = tuple(values.text(name, place) for name in values.array(value, place))
    if len(names) != players:
        raise place.fault("names-count", names=len(names), n=players)
    return names


def _round(game: Game, value: object, place: Place, last: bool) -> Game:
    written = values.table(value, place, ("night", "day"))
    night = night_record(written.get("night", {}), place / "night", len(game.roles))
    day = day_record(written.get("day", {}), place / "day", len(game.roles))
    game = _night(game, night)
    if night.stopped:
        if not last or "day" in written:
            raise (night.place / "stopped").fault("goes-on")
        return game
    return game if last and "day" not in written else _day(game, day, last)


def _play(game: Game, place: Place, move: Move) -> Game:
    after = play(game, move)
    if isinstance(after, Refusal):
        raise place.refusal(after)
    return after


def _night(game: Game, night: NightRecord) -> Game:
    for ruling in night.rulings:
        game = _play(game, ruling.place, ruling.move)
    keys = ["mafia"] * bool(night.mafia) + [*night.targets] + ["answered"] * night.answered
    if game.winner or night.stopped:
        if game.winner and (stray := keys + ["stopped"] * night.stopped):
            raise (night.place / stray[0]).refusal(Refusal("game-over"))
        if keys:
            raise (night.place / keys[0]).fault("after-stop")
        return game

    choices = list(night.mafia)
    for member, _ in choices:
        if game.team(member) != "mafia":
            raise (night.place / "mafia").fault("not-mafia", seat=member)
    for role, target in night.targets.items():
        if role not in game.roles:
            raise (night.place / role).fault("no-such-role")
        choices.append((game.roles.index(role) + 1, target))
    after = play(game, Night(tuple(choices), night.answered))
    if isinstance(after, Refusal):
        key = "mafia" if game.team(after.seat) == "mafia" else game.role(after.seat)
        raise (night.place / key).refusal(after)
    dawn = after.history[len(game.history)]
    if night.answered and not (isinstance(dawn, ev.Dawned) and dawn.answered):
        raise (night.place / "answered").fault("not-answered")
    return after


def _day(game: Game, day: DayRecord, last: bool) -> Game:
    """Play one attempt at a day, and the next if a removal restarts it."""
    moves, rulings = dict(day.moves), list(day.rulings)
    restarted = stopped = False
    while game.phase in PASSES and not restarted and not stopped:
        if ruling := next((entry for entry in rulings if entry.phase == game.phase), None):
            rulings.remove(ruling)
            game = _play(game, ruling.place, ruling.move)
            restarted = isinstance(game.history[-1], ev.Restarted)
        elif day.stopped == game.phase:
            stopped = True
        else:
            entry = moves.pop(game.phase, Entry(day.place, game.phase, PASSES[game.phase]))
            game = _play(game, entry.place, entry.move)

    for entry in (*moves.values(), *rulings):
        if stopped or restarted:
            raise entry.place.fault("after-stop" if stopped else "after-restart")
        raise _unasked(game, entry.place, entry.phase)
    if day.stopped and not stopped:
        raise (day.place / "stopped").fault("never-there", value=day.stopped)
    if stopped and not last:
        raise (day.place / "stopped").fault("goes-on")
    if restarted:
        return _day(game, day.again or DayRecord(day.place / "again", {}, [], None, None), last)
    if day.again:
        raise day.again.place.fault("no-restart")
    return game


def _unasked(game: Game, place: Place, phase: ev.Phase) -> Fault:
    """Why the day never came to a phase."""
    # The last event is the end or the nightfall; before it stand the verdict and what led to it.
    cause, verdict = (None, None, *game.history)[-3:-1]
    if game.winner and (game.round != place.round or not isinstance(verdict, (ev.Jailed, ev.Spared))):
        return place.refusal(Refusal("game-over"))
    if isinstance(cause, ev.Ruled) or phase in ("discussion", "vote"):
        return place.fault("after-verdict")
    return place.fault(f"no-{phase}")
