"""The requests under `/api` that every edition answers. A failure's body is a `Refusal`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from mafia.bots.balance import BalanceQuery
from mafia.club import EDITIONS
from mafia.host import Room
from mafia.host.people.portraits import is_in_use
from mafia.host.staging import STAGINGS
from mafia.host.state.media import type_of
from mafia.host.views.protocol import protocol_of
from mafia.locales import LANGUAGES, Language
from mafia.rooms.asking import Inquiry, Refused, Reply, Route, decode, json_reply
from mafia.rooms.reading import room_of
from mafia.rooms.venue import web_key
from mafia.rules import Refusal
from mafia.runtime.answers.balance import balance
from mafia.runtime.answers.card_file import check_file
from mafia.runtime.answers.finished import Document, FinishedGame, find_game
from mafia.runtime.answers.library import OwnCards, library_json, own_library, parts
from mafia.runtime.storage import StoreError
from mafia.runtime.wire import MediaFile, NewRoom, RoomMade
from mafia.runtime.work import Worker
from mafia.story import diplomas_of


async def _create_room(asked: Inquiry) -> Reply:
    if not asked.may_make_rooms:
        raise Refused(403, "wrong-origin")
    new = decode(asked.body, NewRoom)
    if STAGINGS[new.way].run_by == "group":
        raise Refused(400, "bad-request")
    if not asked.venue.new_rooms.take(asked.address):
        raise Refused(429, "too-often")
    try:
        code = await asked.venue.rooms.create(new.way, lambda code: web_key(code, new.token), new.language)
    except StoreError:
        raise Refused(503, "not-saved") from None
    return json_reply(RoomMade(code))


def _language(asked: Inquiry) -> Language:
    for language in LANGUAGES:
        if language == asked.values["language"]:
            return language
    raise Refused(404, "no-such-route")


async def _cards(work: Worker, asked: Inquiry) -> Reply:
    part = asked.values.get("part", "")
    if part and part not in parts():
        raise Refused(404, "no-such-route")
    written = await work(partial(library_json, _language(asked), part))
    return Reply(200, Document(written.decode(), "application/json"))


async def _own_cards(work: Worker, asked: Inquiry) -> Reply:
    cards = await work(partial(own_library, _language(asked), decode(asked.body, OwnCards)))
    return json_reply(cards, 400 if isinstance(cards, Refusal) else 200)


async def _card_file(asked: Inquiry) -> Reply:
    return json_reply(check_file(asked.body or b""))


async def _scorings(asked: Inquiry) -> Reply:
    return json_reply(EDITIONS)


async def _media(asked: Inquiry) -> Reply:
    room, id = await room_of(asked), asked.values["id"]
    data = room.media.files.get(id, b"") if room and is_in_use(room, id) else b""
    # An imported log may hold anything, so the type is never taken on trust.
    if not (media_type := type_of(data)):
        raise Refused(404, "no-such-media")
    return json_reply(MediaFile(media_type, data))


async def _game(asked: Inquiry) -> tuple[Room, FinishedGame]:
    room = await room_of(asked)
    if room is None or (game := find_game(room, asked.values["number"])) is None:
        raise Refused(404, "no-such-game")
    return room, game


async def _diplomas(work: Worker, asked: Inquiry) -> Reply:
    room, _ = await _game(asked)
    return json_reply(await work(partial(diplomas_of, room.records[: int(asked.values["number"])])))


async def _protocol(asked: Inquiry) -> Reply:
    room, _ = await _game(asked)
    return json_reply(protocol_of(room.records[int(asked.values["number"]) - 1]))


async def _advice(work: Worker, asked: Inquiry) -> Reply:
    said = await work(partial(balance, decode(asked.body, BalanceQuery)))
    return json_reply(said, 400 if isinstance(said, Refusal) else 200)


def advice_route(work: Worker) -> Route:
    """It is apart from the rest, since it needs no words and may take a while."""
    return Route("/api/balance", ("POST",), partial(_advice, work))


def routes(page: Path, work: Worker) -> list[Route]:
    """`page` holds the viewer of a saved story, and `work` writes a game's documents."""

    def document(name: str, write: Callable[[FinishedGame, str | None], Document | Refusal]) -> Route:
        async def handle(asked: Inquiry) -> Reply:
            _, game = await _game(asked)
            written = await work(partial(write, game, asked.values.get("lang")))
            return json_reply(written, 400) if isinstance(written, Refusal) else Reply(200, written)

        return Route(f"/api/rooms/{{code}}/games/{{number}}/{name}", ("GET", "POST"), handle)

    return [
        Route("/api/rooms", ("POST",), _create_room),
        Route("/api/cards/{language}", ("GET",), partial(_cards, work), lasting=True),
        Route("/api/cards/{language}/{part}", ("GET",), partial(_cards, work), lasting=True),
        Route("/api/own-cards/{language}", ("POST",), partial(_own_cards, work)),
        Route("/api/card-file", ("POST",), _card_file),
        Route("/api/scorings", ("GET",), _scorings, lasting=True),
        Route("/api/rooms/{code}/media/{id}", ("GET", "POST"), _media),
        document("sheet", lambda game, _: game.sheet()),
        document("story", FinishedGame.story),
        document("story-cards", FinishedGame.story_cards),
        document("story.html", lambda game, language: game.story_file(page, language)),
        Route("/api/rooms/{code}/games/{number}/protocol", ("GET", "POST"), _protocol),
        Route("/api/rooms/{code}/games/{number}/diplomas", ("GET", "POST"), partial(_diplomas, work)),
    ]
