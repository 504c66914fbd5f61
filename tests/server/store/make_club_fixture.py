"""Make the store of a club, a party and a Telegram group: `python -m tests.server.store.make_club_fixture`.

It also leaves its rooms' sheets in `tests/games`. Like the other fixtures, none of this is ever made again.
"""

import asyncio
import dataclasses
import json
from decimal import Decimal
from pathlib import Path

import msgspec

from mafia.host import commands as cmd
from mafia.host.grades import Grade
from mafia.host.state.media import id_of
from mafia.rooms.venue import web_key
from mafia.rules import Face, Role, as_written, library
from mafia.runtime.answers.finished import sheet_of
from mafia.runtime.log import load
from mafia.sheet import summarize
from tests.rooms.clubs.kit import DECK, NAMES, TOKEN, Organiser, spreadsheet
from tests.rooms.clubs.test_tourneys import FIELD, Cup, deal
from tests.rooms.test_media import png, upload, wav
from tests.runtime.kit import enter, play_to_the_end, virtual
from tests.server.store.make_fixture import FIXTURES, facts, write_store
from tests.server.telegram import kit as telegram
from tests.server.telegram.test_card_files import answer_to_file, written
from tests.server.telegram.test_standings import close, town_wins

FOLDER = FIXTURES / "format-2-club"
GAMES = Path(__file__).parents[2] / "games"
PARTY, SPORT, UNFINISHED = "200011", "200012", "200013"
SHEETS = {PARTY: GAMES / "exported-party.toml", SPORT: GAMES / "exported-sport.toml"}


def room_facts(saved):
    room = saved.room
    return facts(saved) | {
        "settings": [room.settings.preset, room.settings.theme, room.settings.title],
        "own": [[card.id, card.face.name, card.face.picture] for card in room.settings.own],
        "portraits": [
            [one.name, one.photo, one.recording] for one in room.seated if one.photo or one.recording
        ],
        "media": sorted(map(id_of, room.media.files.values())),
    }


async def club_facts(cup):
    """Through the routes, as the organiser and the players read it."""
    club, office = cup.club, await cup.office()
    about = await club.get()
    return {
        "name": about["name"],
        "seasons": [one["name"] for one in about["seasons"]],
        "nicknames": {one["name"]: len(one["nicknames"]) for one in about["players"]},
        "totals": await club.totals(),
        "results": (await club.file("/results/csv?lang=en")).decode().splitlines(),
        "seating": await cup.seating(),
        "states": office["states"],
        "secrets": office["secrets"],
        "places": [[name, figures["total"]] for name, figures in (await cup.places()).items()],
    }


async def _telegram_group(server):
    party = await telegram.Party.gather(server, 4)
    await party[1].press("Настройки", party.group)
    await answer_to_file(party[1], written())
    await town_wins(party, "Mccc")
    await close(party)
    await server.stop()
    return server.store


async def _party(club):
    code, owner = await club.room("table")
    players = [await enter(club.rooms, code, web_key(code, TOKEN + str(seat))) for seat in range(6)]
    for player, name in zip(players, NAMES, strict=False):
        await player.do(cmd.Join(name))
    photo, recording = await upload(players[0], png()), await upload(players[0], wav())
    await players[0].do(cmd.Portray(players[0].me.member, photo, recording))
    face = Face("Лучница", "Просыпается лучница.", f"media/{await upload(owner, png(3, 3))}")
    own = msgspec.structs.replace(as_written(library()[Role.SNIPER]), id=Role("own_archer"), face=face)
    roles = [Role.CITIZEN, Role.DOCTOR, Role.JESTER, own.id, Role.JOURNALIST, Role.DON]
    await owner.do(cmd.Configure("party", {"confirm": False}, dict.fromkeys(roles, 1), own=(own,)))
    await owner.do(cmd.Configure(theme="kids", title="День рождения"))
    club.rooms.world.chance.roles = roles
    await owner.do(cmd.Start(owner.table.step))
    await play_to_the_end(owner, players)


async def _sport_game(judge):
    """Seat 4 is shot and makes a best move, the don is voted out, and seat 2 forfeits."""

    async def answer(*picks):
        question = judge.me.questions[0]
        await judge.do(cmd.Answer(judge.table.step, question.seat, picks, question.ability))

    await deal(judge)
    await judge.do(cmd.Foul(5, 1))
    await judge.next_until("call")
    await answer(4)
    await judge.next_until("best-move")
    await answer(1, 2, 9)
    await judge.next_until("speech")
    await answer(1)
    await judge.next_until("call")
    await judge.do(cmd.Forfeit(judge.table.step, 2))
    await judge.next_until("over")
    await judge.do(cmd.GiveGrades(1, {6: Grade(Decimal("0.3"))}))


@virtual
async def _club(store):
    club = await Organiser.founding(store, cards="")
    club.rooms.world = dataclasses.replace(
        club.rooms.world, new_code=iter([PARTY, SPORT, UNFINISHED]).__next__
    )
    await club.bring(spreadsheet((["Анна", *NAMES[1:]], "mafia")), date="2025-03-14")
    await club.do("set-season", name="Осень", current=True)
    await _party(club)
    people = await club.players()
    await club.do("merge", player=people["Анна"]["id"], into=people["Аня"]["id"])
    cup = Cup(club, {"name": "Кубок", "players": "\n".join(FIELD[:20]), "tables": 2, "rounds": 2})
    assert await cup.plan(judges="Нина, Олег") is None
    club.rooms.world.chance.roles = list(map(Role, DECK))
    await _sport_game(await cup.console(1))
    await cup.type_in(1, 2, marks={5: {"first_killed": True, "blacks_named": 2}})
    await cup.do("revoke-judge", table=2)
    await deal(await cup.console(2))
    told = await club_facts(cup)
    await club.rooms.stop()
    return club.id, told


async def _write(store, club, told):
    await write_store(store, FOLDER)
    rooms = {code: await load(store, code) for code in store.logs if not code.startswith("club-")}
    everything = {"id": club, "club": told, "rooms": {code: room_facts(one) for code, one in rooms.items()}}
    (FOLDER / "facts.json").write_text(json.dumps(everything, ensure_ascii=False) + "\n", encoding="utf-8")
    for code, path in SHEETS.items():
        (record,) = rooms[code].room.records
        path.write_text(sheet_of(record), encoding="utf-8")
        path.with_suffix(".json").write_bytes(msgspec.json.encode(summarize(record.game)) + b"\n")


def main():
    if FOLDER.exists():
        raise SystemExit(f"{FOLDER} exists, and is never made again.")
    store = telegram.run(_telegram_group)
    asyncio.run(_write(store, *_club(store)))


if __name__ == "__main__":
    main()
