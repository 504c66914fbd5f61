"""Read a sheet by playing it."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from mafia import content
from mafia.locales.themes import known
from mafia.rules import HOUSE_RULE_VALUES, PRESETS, Game, HouseRules, PresetName, Refusal, Role, deal, library
from mafia.sheet import values
from mafia.sheet.card_names import CardNames
from mafia.sheet.document import LARGEST, load
from mafia.sheet.error import Fault, Place, SheetError
from mafia.sheet.own import read_own
from mafia.sheet.playing import play_day, play_night
from mafia.sheet.protocol import Protocol, read_protocol
from mafia.sheet.record import Heading, day_record, night_keys, night_record

KEYS = ("preset", "roles", "names", "theme", "absent", "rules", "protocol", "card", "round")


class Sheet(Struct, frozen=True):
    preset: PresetName
    names: tuple[str, ...] | None
    game: Game
    theme: str = ""
    protocol: Protocol = Protocol()

    @property
    def told_in(self) -> str:
        """Its own theme, or else its preset's."""
        return self.theme or known(PRESETS[self.preset].theme)


def fits(preset: PresetName, roles: Sequence[Role]) -> bool:
    """A preset for one size of table has one deck."""
    book = PRESETS[preset]
    return not book.players or Counter(roles) == Counter(book.deck(book.players))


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
    sheet = values.table(document, top, KEYS)
    preset = values.preset(sheet.get("preset", "classic"), top / "preset")
    rules = _house_rules(PRESETS[preset].rules, sheet.get("rules", {}), top / "rules")
    if "roles" not in sheet:
        raise (top / "roles").fault("no-roles")
    rounds = sheet.get("round", [])
    own = read_own(sheet.get("card", []), sheet.get("absent", []))
    cards = CardNames(own, night_keys(rounds))
    roles = [cards.read(role, top / "roles") for role in values.array(sheet["roles"], top / "roles")]
    if not fits(preset, roles):
        deck = PRESETS[preset].deck(PRESETS[preset].players or 0)
        listed = ", ".join(f"{role} × {count}" for role, count in deck.items() if count)
        raise (top / "roles").fault("other-deck", n=sum(deck.values()), cards=listed)
    game = deal(rules, roles, own)
    if isinstance(game, Refusal):
        raise (top / "roles").refusal(game)
    names = _names(sheet["names"], top / "names", len(roles)) if "names" in sheet else None
    theme = _theme(sheet.get("theme", ""), top / "theme")
    protocol = read_protocol(sheet.get("protocol", {}), top / "protocol", len(roles))
    heading = Heading(len(roles), library(rules, own), own, cards)
    if not isinstance(rounds, list):
        raise (top / "round").fault("not-rounds")
    for number, written in enumerate(rounds, 1):
        game = _round(game, written, Place(number), heading, last=number == len(rounds))
    return Sheet(preset, names, game, theme, protocol)


def _house_rules(preset: HouseRules, value: object, place: Place) -> HouseRules:
    changes = {
        key: values.flag(item, place / key)
        if True in HOUSE_RULE_VALUES[key]
        else values.word(item, place / key, {str(choice): choice for choice in HOUSE_RULE_VALUES[key]})
        for key, item in values.table(value, place, HOUSE_RULE_VALUES).items()
    }
    return replace(preset, **changes)


def _theme(value: object, place: Place) -> str:
    return "" if value == "" else values.word(value, place, {id: id for id in content.read_all("themes")})


def _names(value: object, place: Place, players: int) -> tuple[str, ...]:
    names = tuple(values.text(name, place) for name in values.array(value, place))
    if len(names) != players:
        raise place.fault("names-count", names=len(names), n=players)
    return names


def _round(game: Game, value: object, place: Place, heading: Heading, last: bool) -> Game:
    written = values.table(value, place, ("night", "day"))
    night = night_record(written.get("night", {}), place / "night", heading)
    day = day_record(written.get("day", {}), place / "day", heading)
    game = play_night(game, night)
    if night.stopped:
        if not last or "day" in written:
            raise (night.place / "stopped").fault("goes-on")
        return game
    return game if last and "day" not in written else play_day(game, day, last)
