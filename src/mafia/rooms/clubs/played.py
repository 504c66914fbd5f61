"""A room's finished games as a club's. Pure. It reads only records, never a running game."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta

import msgspec
from msgspec.structs import replace

from mafia.club import Result
from mafia.club.book import Club, Event, Game, Link, ev
from mafia.club.book.corrections import merged
from mafia.host import Room
from mafia.host.state import Record
from mafia.rooms.clubs.deciding import digest
from mafia.rooms.clubs.roster import Roster


def _result(record: Record, offset: int) -> Result:
    ended = datetime.fromtimestamp(0, UTC) + timedelta(milliseconds=record.ended, minutes=offset)
    return record.result(date=ended.date().isoformat() if record.ended else "")


def results_in(room: Room, offset: int) -> dict[str, Result]:
    """By an id that is the same however a game comes, and that does not tell the room's code."""

    def id(number: int, record: Record) -> str:
        if room.fixture:
            return room.link
        people = [(player.id, player.key, player.name) for player in record.players]
        return digest(f"{room.code} {number} {people} {[*map(str, record.game.deal.roles)]}")[:16]

    return {id(number, record): _result(record, offset) for number, record in enumerate(room.records)}


def _accounts(record: Record) -> list[tuple[str, str]]:
    """Each seat's account and name. A bot or a guest has none, and must not take a player's name."""
    return [
        (member.key, member.name) if member.kind == "telegram" and member.key else (f"#{seat}", f"#{seat}")
        for seat, member in enumerate(record.players, 1)
    ]


def entered(
    club: Club,
    results: dict[str, Result],
    tag: str = "",
    accounts: Mapping[str, Sequence[tuple[str, str]]] = {},
) -> list[Event]:
    """The players of a game with no `accounts` are known by their names."""
    roster = Roster(club)

    def games() -> Iterator[Game]:
        for id, result in results.items():
            old, names = club.game_or_blank(id), [line.player for line in result.seats]
            # The seating says who plays a fixture, whatever a judge has called them.
            fixed = club.fixture(id) and len(old.players) == len(names)
            known = roster.holders(accounts[id]) if id in accounts else ()
            players = old.players if fixed else known or roster.seat_apart(names)
            kept = replace(result, stage=old.result.stage, final=old.result.final)
            yield replace(old, players=players, result=kept, tag=old.tag or tag)

    made = tuple(games())
    return [*roster.events, ev.Entered(made)] if made else []


def _mark(result: Result) -> str:
    return digest(msgspec.json.encode(replace(result, stage="", final=False)).decode())[:16]


def _corrected(club: Club, link: Link, id: str) -> Game | None:
    """The game, if the organiser has had a hand in it: they may have typed it in before its room sent it."""
    if game := club.games.get(id):
        return game if game.judged or _mark(game.result) != link.sent.get(id) else None
    game = link.undone.get(id)
    return game if game and game.season in club.seasons and club.people.keys() >= {*game.players} else None


def _retold(game: Game, result: Result) -> Game:
    now = replace(result, stage=game.result.stage, final=game.result.final)
    return replace(game, result=merged(game.judged or now, game.result, now), judged=now)


def news(club: Club, room: Room, length: int) -> list[Event]:
    """What a club has yet to hear from a room of its own, whose log has this `length`."""
    link = club.links.get(room.link)
    if link is None or link.code != room.code or length <= link.length:
        return []
    results = results_in(room, link.offset)
    sent = {id: _mark(result) for id, result in results.items()}
    if sent == link.sent:
        return []
    deleted = {*link.sent, *(id for id, game in link.undone.items() if game is None)} - club.games.keys()
    changed = {id: one for id, one in results.items() if sent[id] != link.sent.get(id) and id not in deleted}
    gone = [id for id in link.sent if id not in sent]
    corrected = {id: game for id in (*changed, *gone) if (game := _corrected(club, link, id))}
    undone = {id: game for id, game in link.undone.items() if id not in sent}
    undone |= {id: corrected.get(id) for id in gone if id in corrected or id in deleted}
    dropped = tuple(id for id in gone if id in club.games)
    retold = tuple(_retold(corrected[id], one) for id, one in changed.items() if id in corrected)
    in_a_group = zip(results, room.records, strict=True) if room.staging.run_by == "group" else ()
    accounts = {id: _accounts(record) for id, record in in_a_group if id in changed}
    return [
        *([ev.Dropped(dropped)] if dropped else []),
        *([ev.Entered(retold)] if retold else []),
        *entered(club, {id: one for id, one in changed.items() if id not in corrected}, link.tag, accounts),
        ev.Linked(replace(link, length=length, sent=sent, undone=undone)),
    ]
