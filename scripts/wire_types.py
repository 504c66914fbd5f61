"""Write the page's TypeScript types from the server's models. With --check, fail if they are stale."""

import argparse
import json
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Any, get_args

from msgspec import inspect as shape

from mafia import locales
from mafia.bots.balance import BalanceAnswer, BalanceQuery
from mafia.bots.wording import REASON_WORDINGS
from mafia.club.seating.demands import MOST_ROUNDS, SEATS
from mafia.host import Way, commands, items
from mafia.host.people.call import MOST_CALLERS
from mafia.host.state import room
from mafia.host.steps.day.penalties import LAST_FOUL, LAST_TECH_FOUL
from mafia.host.steps.night.choices import SECOND
from mafia.host.steps.question import QuestionKind
from mafia.host.views.protocol import Protocol
from mafia.rooms.clubs import wire as club_wire
from mafia.rooms.clubs.limits import FILE_BYTES
from mafia.rooms.clubs.tourneys import wire as tourney_wire
from mafia.rules import TOWN, PresetName, Role
from mafia.rules.house import HOUSE_RULE_VALUES
from mafia.runtime import wire
from mafia.runtime.answers.card_file import FileVerdict
from mafia.runtime.answers.library import Cards, Library, OwnCards
from mafia.runtime.ice import USUAL_STUN
from mafia.story import Diplomas, Story

SOURCE = Path(__file__).parent.parent / "frontend" / "src"
SENT: dict[str, Any] = {"Command": commands.Command, "ClientMessage": wire.ClientMessage}
RECEIVED: dict[str, Any] = {"Item": items.Item, "ServerMessage": wire.ServerMessage}
CHOICES: dict[str, Any] = {
    "Channel": items.Channel,
    "Hold": room.Hold,
    "Language": locales.Language,
    "LineCode": items.LineCode,
    "MemberKind": room.MemberKind,
    "PresetName": PresetName,
    "QuestionKind": QuestionKind,
    "StatementKind": items.StatementKind,
    "StepKind": room.StepKind,
    "Way": Way,
}


def _one_of(values: Any) -> str:
    return " | ".join(json.dumps(value) for value in values)


class Writer:
    def __init__(self) -> None:
        self.declared = {
            name: f"export type {name} = {_one_of(get_args(kind))};" for name, kind in CHOICES.items()
        }

    def name(self, kind: shape.Type, sent: bool) -> str:
        """The TypeScript for a type, declaring what it needs. A sender may leave out fields with defaults."""
        match kind:
            case shape.Metadata():
                return self.name(kind.type, sent)
            case shape.IntType() | shape.FloatType():
                return "number"
            case shape.StrType() | shape.BytesType() | shape.DecimalType():
                return "string"
            case shape.BoolType():
                return "boolean"
            case shape.AnyType():
                return "unknown"
            case shape.NoneType():
                return "null"
            case shape.LiteralType():
                known = (
                    name for name, choice in CHOICES.items() if set(get_args(choice)) == set(kind.values)
                )
                return next(known, _one_of(kind.values))
            case shape.EnumType() if kind.cls is Role:
                # The cards are files, and the page learns of them from the server.
                self.declared["Role"] = "export type Role = string;"
                return "Role"
            case shape.UnionType():
                return " | ".join(self.name(option, sent) for option in kind.types)
            case shape.VarTupleType():
                item = self.name(kind.item_type, sent)
                return f"readonly ({item})[]" if " " in item else f"readonly {item}[]"
            case shape.TupleType():
                return f"readonly [{', '.join(self.name(item, sent) for item in kind.item_types)}]"
            case shape.NamedTupleType() | shape.StructType(array_like=True):
                fields = (f"{field.name}: {self.name(field.type, sent)}" for field in kind.fields)
                return f"readonly [{', '.join(fields)}]"
            case shape.DictType():
                return (
                    f"Partial<Record<{self.name(kind.key_type, sent)}, {self.name(kind.value_type, sent)}>>"
                )
            case shape.StructType():
                return self._struct(kind, sent)
        raise TypeError(f"no TypeScript for {kind}")

    def _struct(self, kind: shape.StructType, sent: bool) -> str:
        name = kind.cls.__name__
        if name not in self.declared:
            omits = sent or kind.cls.__struct_config__.omit_defaults
            lines = [f"  {kind.tag_field}: {json.dumps(kind.tag)};"] if kind.tag_field else []
            for field in kind.fields:
                mark = "?" if omits and not field.required else ""
                lines.append(f"  {field.encode_name}{mark}: {self.name(field.type, sent)};")
            self.declared[name] = "\n".join([f"export interface {name} {{", *lines, "}"])
        return name


def typescript() -> str:
    writer = Writer()
    for unions, sent in ((RECEIVED, False), (SENT, True)):
        for name, union in unions.items():
            writer.declared[name] = f"export type {name} = {writer.name(shape.type_info(union), sent)};"
    for body, sent in (
        (Story, False),
        (Diplomas, False),
        (Protocol, False),
        (Library, False),
        (FileVerdict, False),
        (Cards, False),
        (OwnCards, True),
        (wire.RoomMade, False),
        (wire.MediaFile, False),
        (wire.Visitor, True),
        (wire.ServerInfo, False),
        (wire.Move, False),
        (wire.NewRoom, True),
    ):
        writer.name(shape.type_info(body), sent)
    for message, sent in ((BalanceAnswer, False), (BalanceQuery, True)):
        writer.name(shape.type_info(message), sent)
    return "\n\n".join(
        [
            "// Generated by scripts/wire_types.py. Do not edit.",
            *(text for _, text in sorted(writer.declared.items())),
            f"export const REASON_WORDINGS = {REASON_WORDINGS};",
            f"export const LAST_FOUL = {LAST_FOUL};",
            f"export const LAST_TECH_FOUL = {LAST_TECH_FOUL};",
            f"export const MOST_CALLERS = {MOST_CALLERS};",
            f"export const USUAL_STUN = {json.dumps(USUAL_STUN)};",
            f"export const SECOND = {json.dumps(SECOND)};",
            "export type Team = string;\nexport type Winner = string;",
            f"export const TOWN = {json.dumps(TOWN)};\n",
        ]
    )


def house_rule_values() -> str:
    """Apart from the rest, which every first visit carries."""
    values = json.dumps(HOUSE_RULE_VALUES)
    return f"// Generated by scripts/wire_types.py.\nexport const HOUSE_RULE_VALUES = {values};\n"


def _declared_in(module: ModuleType) -> dict[str, str]:
    writer = Writer()
    writer.declared = {"": 'import type { Language, PresetName, Way } from "../wire";'}
    structs = [kind for kind in vars(module).values() if getattr(kind, "__module__", "") == module.__name__]
    for kind in sorted(structs, key=lambda kind: issubclass(kind, club_wire.Organiser)):
        writer.name(shape.type_info(kind), issubclass(kind, club_wire.Organiser))
    return dict(sorted(writer.declared.items()))


def club_typescript() -> str:
    """Apart, since a club's names would clash with a room's."""
    return "\n\n".join(
        [
            "// Generated by scripts/wire_types.py. Do not edit.",
            *_declared_in(club_wire).values(),
            f"export const FILE_BYTES = {FILE_BYTES};\n",
        ]
    )


def tourney_typescript() -> str:
    shared = _declared_in(club_wire)
    own = "\n\n".join(text for name, text in _declared_in(tourney_wire).items() if name not in shared)
    used = ", ".join(name for name in shared if name and re.search(rf"\b{name}\b", own))
    return "\n\n".join(
        [
            "// Generated by scripts/wire_types.py. Do not edit.",
            'import type { Language } from "../wire";',
            f'import type {{ {used} }} from "../club/wire";',
            own,
            f"export const SEATS = {SEATS};",
            f"export const MOST_ROUNDS = {MOST_ROUNDS};",
            f"export const MOST_FINALS = {tourney_wire.MOST_FINALS};\n",
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    files = {
        "wire.ts": typescript(),
        "wire-rules.ts": house_rule_values(),
        "club/wire.ts": club_typescript(),
        "tourney/wire.ts": tourney_typescript(),
    }
    for name, text in files.items():
        if not parser.parse_args().check:
            (SOURCE / name).write_text(text, encoding="utf-8")
        elif (SOURCE / name).read_text(encoding="utf-8") != text:
            sys.exit(f"{name} is stale: run scripts/wire_types.py")


if __name__ == "__main__":
    main()
