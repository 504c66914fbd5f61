"""The pages on the protocol and on running a server say what the code does."""

import asyncio
import inspect
import re
import sys
from pathlib import Path
from typing import get_args, get_type_hints

import msgspec
import pytest
import typer.main

from benchmarks.load.patching import apply_patch
from mafia.cli import app
from mafia.host import Command, Me, Question, Table
from mafia.host.items import Check, Item
from mafia.host.people.call import Earshot
from mafia.host.people.talk import Remark
from mafia.host.staging import STAGINGS, first_settings
from mafia.host.state.room import Hold, StepKind
from mafia.host.steps.question import QuestionKind
from mafia.host.steps.routine import Traits
from mafia.host.views.guide import Guide
from mafia.rooms.quotas.bot_time import BotTime
from mafia.runtime import World
from mafia.runtime.bot_seats import LiveBots
from mafia.runtime.wire import ByeReason, CallView, Cutoff
from mafia.server.web import Limits, api
from tests.server.web.kit import environment, served

DOCS = Path(__file__).parents[3] / "docs"
PROTOCOL = (DOCS / "protocol.md").read_text(encoding="utf-8")
DEPLOYMENT = (DOCS / "deployment.md").read_text(encoding="utf-8")


async def test_the_example_client_plays_a_game_to_its_end():
    example = re.search(r"```python\n(.*?)```", PROTOCOL, re.S)[1]
    async with served(world=World(bot=LiveBots(0, BotTime()))) as client:
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", example, client.url),
            stdout=asyncio.subprocess.PIPE,
            env=environment(no_proxy="*"),
        )
        printed = (await child.communicate())[0].decode()
        (record,) = (await client.site.rooms.room(printed.split()[1])).records
    assert printed.split()[2:] == ["card:", record.game.role(1), "winner:", record.game.winner]


def test_the_protocol_shows_the_way_of_patching_that_is_tested():
    assert inspect.getsource(apply_patch) in PROTOCOL


def test_the_protocol_has_every_command_with_its_fields():
    commands = PROTOCOL.partition("## Commands")[2]
    rows = dict(re.findall(r"^\| `([a-z-]+)` \|(.*?)\|", commands, re.M))
    del rows["type"]
    told = {name: set(re.findall(r"`(\w+)`", fields)) for name, fields in rows.items()}
    assert told == {each.__struct_config__.tag: set(each.__struct_fields__) for each in get_args(Command)}


def test_the_protocol_names_every_field_phase_item_reason_and_route():
    items = [item.__struct_config__.tag for item in get_args(Item)]
    names = (
        *Table.__struct_fields__,
        *Me.__struct_fields__,
        *Question.__struct_fields__,
        *(
            field
            for each in (Traits, Guide, Remark, Check, CallView, Earshot)
            for field in each.__struct_fields__
        ),
        *(value for hint in get_type_hints(Traits).values() for value in get_args(hint)),
        *get_args(QuestionKind),
        *get_args(Hold),
        *get_args(Cutoff),
        *get_args(StepKind),
        *get_args(ByeReason),
        *items,
    )
    assert [name for name in names if f"`{name}`" not in PROTOCOL] == []
    parts = {"number": "N", "player": "N", "club": "ID"}
    for route in api.ROUTES:
        assert (
            re.sub(r"{(\w+)}", lambda part: parts.get(part[1], part[1].upper()), route.path) + "`" in PROTOCOL
        )


def test_the_protocol_has_each_ways_staging():
    table = re.search(r"^\| Field of `staging`.*?\n\n", PROTOCOL, re.M | re.S)[0]
    (_, _, *ways), _, *rows = (row.replace("`", "")[2:-2].split(" | ") for row in table.strip().splitlines())
    meant = {"yes": True, "no": False}
    told = {way: {row[0]: meant.get(row[at], row[at]) for row in rows} for at, way in enumerate(ways, 2)}
    assert told == msgspec.to_builtins(STAGINGS)


@pytest.mark.parametrize(
    ("row", "way"), [("Default", "table"), ("On one device", "device"), ("In Telegram", "telegram")]
)
def test_the_protocol_has_every_timer_with_its_defaults(row, way):
    names, values = (
        re.findall(r"\w+", re.search(rf"^\| {first} \|(.*)", PROTOCOL, re.M)[1]) for first in ("Timer", row)
    )
    assert dict(zip(names, map(int, values), strict=True)) == msgspec.to_builtins(
        first_settings(way, "ru").timers
    )


def test_every_limit_is_stated_with_its_default():
    stated = re.findall(r"^\| `([a-z-]+)` \| (\d+) \|", DEPLOYMENT, re.M)
    assert {name: int(default) for name, default in stated} == msgspec.to_builtins(Limits())


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_option_of_serve_is_described(language):
    pages = DEPLOYMENT + "".join(page.read_text(encoding="utf-8") for page in (DOCS / language).glob("*.md"))
    for option in typer.main.get_command(app).get_command(None, "serve").params:
        names = *option.opts, *option.secondary_opts, option.envvar
        assert any(name and name in pages for name in names), option.name
