"""A club behind its routes, with no socket between."""

import itertools
import json
import re
from base64 import b64decode, b64encode
from urllib.parse import parse_qsl

from mafia.rooms.asking import Inquiry
from mafia.rooms.clubs.routes import club_routes
from mafia.rooms.venue import Venue, web_key
from mafia.runtime.work import on_the_loop
from mafia.server.registry import Rooms
from tests.runtime.kit import FaultyStore, deal, enter, play_to_the_end, world

SECRET, TOKEN = "s" * 32, "t" * 32
NAMES = ["Аня", "Борис", "Вера", "Глеб", "Даша", "Егор", "Женя", "Зоя", "Илья", "Катя"]
DECK = ["don", "mafia", "mafia", "commissar", *["citizen"] * 6]
ROUTES = club_routes(on_the_loop, on_the_loop)
_ids = itertools.count()


class Declined(Exception):
    """Its text is the refusal's code."""


def typed(names=NAMES, winner="town", marks=None, **more):
    """The fields of `enter-game`. `marks` adds to seats, by their numbers."""
    pairs = enumerate(zip(names, DECK, strict=True), 1)
    seats = [{"player": name, "role": role, **(marks or {}).get(seat, {})} for seat, (name, role) in pairs]
    return {"game": f"game-{next(_ids)}", "winner": winner, "seats": seats, **more}


def spreadsheet(*games):
    """Of games given as names and a winner."""
    rows = [
        f"{number},{seat},{name},{role},{winner},,,,"
        for number, (names, winner) in enumerate(games, 1)
        for seat, (name, role) in enumerate(zip(names, DECK, strict=True), 1)
    ]
    return "\n".join(["game,seat,player,role,winner,first_killed,blacks_named,extra,penalty", *rows]).encode()


class Organiser:
    def __init__(self, store=None, id="", cards="MKccc", limits=None):
        self.store, self.id, self.secret, self.cards = store or FaultyStore(), id, SECRET, cards
        self.rooms = Rooms(self.store, world(cards))
        self.venue = Venue(self.rooms, limits)

    @classmethod
    async def founding(cls, store=None, **options):
        organiser = cls(store, **options)
        organiser.id = (await organiser.request("", {"secret": SECRET, "name": "Клуб"}))["id"]
        return organiser

    def after_crash(self):
        return Organiser(self.store.after_crash(), self.id, self.cards)

    async def request(self, target, body=None):
        path, _, query = f"/api/clubs{target}".partition("?")
        for route in ROUTES:
            found = re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path), path)
            if found and ("GET" if body is None else "POST") in route.methods:
                values = dict(parse_qsl(query)) | found.groupdict()
                reply = await route.answer(
                    Inquiry(self.venue, "here", values, body and json.dumps(body).encode())
                )
                answer = json.loads(reply.document.text)
                if reply.status != 200:
                    raise Declined(answer["code"])
                return answer
        raise LookupError(path)

    async def get(self, path=""):
        return await self.request(f"/{self.id}{path}")

    async def post(self, path, **body):
        return await self.request(f"/{self.id}{path}", {"secret": self.secret, **body})

    async def do(self, type, id=None, **fields):
        await self.post("/commands", id=id or f"request-{next(_ids)}", command={"type": type, **fields})

    async def enter(self, *given, **more):
        await self.do("enter-game", **(game := typed(*given, **more)))
        return game["game"]

    async def bring(self, data, save=True, **more):
        return await self.post(
            "/import", data=b64encode(data).decode(), save=save, **{"language": "en", **more}
        )

    async def file(self, path):
        return b64decode((await self.get(path))["data"])

    async def players(self):
        return {one["name"]: one for one in (await self.get())["players"]}

    async def totals(self, season=0):
        places = (await self.get(f"/standings?season={season}"))["places"]
        return {one["name"]: float(one["figures"]["total"]) for one in places}

    async def games(self):
        return (await self.get("/games"))["games"]

    async def room(self, way="online", **more):
        """A room of the club's: its code, and its owner."""
        code = (
            await self.post("/rooms", **{"id": f"room-{next(_ids)}", "way": way, "token": TOKEN, **more})
        )["code"]
        return code, await enter(self.rooms, code, web_key(code, TOKEN))

    async def dealt(self, code, owner):
        players = [await enter(self.rooms, code, seat) for seat in range(1, len(self.cards) + 1)]
        await deal(owner, players, self.cards)
        return players

    async def play(self, code, owner):
        await play_to_the_end(owner, await self.dealt(code, owner))
