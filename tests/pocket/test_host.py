"""The pocket edition's Python, with its two workers side by side in one loop."""

import asyncio
import json
from itertools import count

import msgspec
import pytest

from mafia.bots.balance import BalanceQuery
from mafia.pocket import host as hosting
from mafia.pocket.backroom import Bots
from mafia.pocket.host import OWNER, Host
from mafia.pocket.log import ShelfLog
from mafia.rules import CLASSIC, Role, fill_deck
from mafia.runtime import World
from mafia.runtime.answers.balance import balance
from mafia.runtime.storage import FORMAT
from mafia.sheet import read_sheet
from tests.runtime.kit import loop_clock, virtual

TOKEN = "t" * 22
ids = map(str, count())


class Failure(Exception):
    def __init__(self, name):
        self.name = name


class Shelf:
    def __init__(self):
        self.rooms, self.full = {}, False

    async def append(self, text):
        rows = json.loads(text)
        if self.full:
            raise Failure("QuotaExceededError")
        if any(seq < len(self.rooms.get(room, ())) for room, seq, *_ in rows):
            raise Failure("ConstraintError")
        for room, _, data, _ in rows:
            self.rooms.setdefault(room, []).append(data)

    async def read(self, room, start):
        return json.dumps([[room, seq, data] for seq, data in enumerate(self.rooms.get(room, ()))][start:])

    async def delete(self, room):
        del self.rooms[room]


class Phone:
    def __init__(self):
        self.shelf = Shelf()
        self.host = Host(ShelfLog(self.shelf), Bots(), lambda: asyncio.sleep(0), lambda: asyncio.sleep(0))

    async def ask(self, target, body=None, address=OWNER):
        status, (text, *_) = json.loads(await self.host.request(address, target, body and json.dumps(body)))
        return status, text

    async def room(self, way="device"):
        _, made = await self.ask("/api/rooms", {"way": way, "token": TOKEN})
        return await self.enter(json.loads(made)["code"])

    async def enter(self, code, token=TOKEN, address=OWNER):
        viewer = Viewer(self.host, code, token, address)
        await viewer.hear()
        return viewer

    def export(self, **changes):
        file = {"kind": "mafia-pocket", "format": FORMAT, "values": {}, "rooms": self.shelf.rooms}
        return json.dumps(file | changes)

    async def unpack(self, file):
        return {key: value for key, value in json.loads(await self.host.unpack(file)).items() if value}


class Viewer:
    def __init__(self, host, code, token, address):
        self.host, self.code, self.id = host, code, next(ids)
        host.open(self.id, address)
        host.send(self.id, json.dumps({"type": "hello", "room": code, "token": token}))

    async def hear(self):
        message = json.loads(await self.host.receive(self.id))
        vars(self).update(message)
        return message

    async def send(self, type, **fields):
        request = {"type": "request", "id": next(ids), "command": {"type": type, **fields}}
        self.host.send(self.id, json.dumps(request))
        while not (acks := (await self.hear()).get("acks")):
            assert self.type == "update", self.reason
        return acks[0]["refusal"] and acks[0]["refusal"]["code"]


@pytest.fixture(autouse=True)
def on_the_loops_clock(monkeypatch):
    monkeypatch.setattr(hosting, "World", lambda bot: World(loop_clock, bot=bot))


@virtual
async def test_bots_in_another_worker_play_a_game_out_and_only_then_is_its_sheet_given(caplog):
    phone = Phone()
    owner = await phone.room("online")
    assert await owner.send("join", name="Аня") is await owner.send("add-bots", count=7) is None
    assert await owner.send("start", step=owner.table["step"]) is None
    sheet = f"/api/rooms/{owner.code}/games/1/sheet"
    assert (await phone.ask(sheet))[0] == 404
    # Eight have two mafiosi, so no removal ends the game.
    assert await owner.send("remove", member=owner.me["member"]) is None
    while owner.table["phase"] != "over":
        await owner.hear()
    status, text = await phone.ask(sheet, {"token": TOKEN})
    assert (status, read_sheet(text.encode()).game.winner) == (200, owner.table["winner"])
    assert json.loads((await phone.ask(sheet.replace("sheet", "story?lang=en")))[1])["language"] == "en"
    assert len({json.loads(row).get("key") for row in phone.shelf.rooms[owner.code]}) >= 7
    assert caplog.records == []


@virtual
async def test_each_line_has_its_own_token_and_bad_input_ends_only_that_line():
    phone = Phone()
    owner = await phone.room("table")
    for bad in ("{", "[" * 9000, json.dumps({"type": "ping", "pad": " " * 20_000}), "\ud800"):
        guest = await phone.enter(owner.code, "g" * 22, "guest")
        assert owner.me["owner"] and not guest.me["owner"]
        phone.host.send(guest.id, bad)
        while (await guest.hear())["type"] != "bye":
            pass
        assert (guest.reason, await phone.host.receive(guest.id)) == ("bad-message", "")
    assert await owner.send("join", name="Аня") is None
    assert (await phone.enter("000000")).reason == "no-room"


@virtual
async def test_requests_are_refused_as_a_server_refuses_them():
    phone, new = Phone(), {"way": "device", "token": TOKEN}
    answers = [
        await phone.ask("/api/rooms", new, "guest"),
        await phone.ask("/api/rooms", new | {"way": "telegram"}),
        await phone.ask("/api/rooms", new | {"pad": " " * 20_000}),
        await phone.ask("/api/rooms"),
        await phone.ask("/api/cards/xx"),
        await phone.ask("/api/cards/ru"),
        await phone.ask("/api/balance", {"deck": 1}),
    ]
    assert [status for status, _ in answers] == [403, 400, 413, 404, 404, 200, 400]
    assert phone.shelf.rooms == {}


@virtual
async def test_full_storage_refuses_a_move_and_a_file_until_there_is_room():
    other, phone = Phone(), Phone()
    await other.room()
    owner = await phone.room()
    phone.shelf.full = True
    assert await owner.send("add-guests", names="Аня") == "not-saved"
    assert await phone.unpack(other.export()) == {"refused": "not-saved"}
    phone.shelf.full = False
    assert await owner.send("add-guests", names="Аня") is None
    assert [player["name"] for player in owner.table["players"]] == ["Аня"]


@virtual
async def test_a_file_adds_to_a_log_and_never_replaces_one():
    first, second = Phone(), Phone()
    owner = await first.room()
    code, short = owner.code, first.export()
    assert await second.unpack(short) == {"taken": [code]}
    await owner.send("add-guests", names="Аня")
    assert await second.unpack(first.export()) == {"taken": [code]}
    assert await second.unpack(short) == {"known": [code]}
    assert second.shelf.rooms == first.shelf.rooms

    await (await second.enter(code)).send("add-guests", names="Борис")
    for name in ("Вера", "Глеб", "Даша"):
        await owner.send("add-guests", names=name)
    assert await second.unpack(first.export()) == {"differing": [code]}
    assert [player["name"] for player in (await second.enter(code)).table["players"]] == ["Аня", "Борис"]


@virtual
async def test_a_bad_file_is_refused_whole_with_its_cause():
    first, second = Phone(), Phone()
    log = first.shelf.rooms[(await first.room()).code]
    rooms = first.shelf.rooms
    causes = {
        "": "not-ours",
        '{"kind": "other", "format": 1}': "not-ours",
        "[" * 100_000: "not-ours",
        first.export()[:-9]: "cut",
        first.export(values={"name": 1}): "cut",
        first.export(format=FORMAT + 1, rooms=None): "newer",
        first.export(rooms=rooms | {"000001": []}): "damaged",
        first.export(rooms=rooms | {"000001": log}): "damaged",
        first.export(rooms={code: [*log, "{"] for code in rooms}): "damaged",
    }
    assert [(await second.unpack(file))["refused"] for file in causes] == list(causes.values())
    assert second.shelf.rooms == {}


@virtual
async def test_the_host_advises_on_a_deck_as_a_server_does():
    query = BalanceQuery(CLASSIC.rules, fill_deck({Role.MAFIA: 2}, 6))
    answer = await Phone().ask("/api/balance", msgspec.to_builtins(query))
    assert answer == (200, msgspec.json.encode(balance(query)).decode())
