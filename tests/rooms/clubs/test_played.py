"""Games that reach a club from rooms."""

import asyncio
import json
from decimal import Decimal

import pytest

from mafia.host import commands as cmd
from mafia.host.grades import Grade
from mafia.rooms.venue import web_key
from mafia.runtime.storage import NotSaved
from tests.rooms.clubs.kit import NAMES, TOKEN, Declined, Organiser
from tests.rooms.clubs.test_tourneys import Cup, deal
from tests.runtime.kit import FaultyStore, enter, play_to_the_end, virtual


class ClubsRefused(FaultyStore):
    refusing = False

    async def append(self, rows):
        if self.refusing and any(row.room.startswith("club-") for row in rows):
            raise NotSaved("refused")
        await super().append(rows)


async def held(club):
    """The games in the club's log, with nobody having opened its page."""
    await asyncio.sleep(0.01)
    return list((await club.rooms.clubs.club(club.id)).games.values())


@virtual
async def test_a_room_sends_a_game_once_it_is_over_and_deleting_the_room_deletes_nothing():
    club = await Organiser.founding()
    code, owner = await club.room()
    rows = len(club.store.logs[club.id])
    players = await club.dealt(code, owner)
    await owner.next_until("discussion")
    assert owner.table.club == club.id and await club.games() == []
    assert len(club.store.logs[club.id]) == rows
    await play_to_the_end(owner, players)
    assert [game.result.winner for game in await held(club)] == [owner.table.winner]
    await owner.send(cmd.Shut())
    assert code not in club.store.logs
    club = club.after_crash()
    assert len(await club.games()) == 1 and code not in json.dumps([await club.games(), await club.get()])


@virtual
async def test_an_undone_ending_takes_the_game_back_and_its_redo_counts_once():
    club = await Organiser.founding()
    await club.play(*(room := await club.room("console")))
    owner, first = room[1], await held(club)
    await owner.do(cmd.Undo(owner.table.step))
    assert len(first) == 1 and await held(club) == []
    await owner.do(cmd.Redo(owner.table.step))
    assert await held(club) == first


@virtual
async def test_a_crash_between_the_two_writes_loses_nothing_and_doubles_nothing():
    club = await Organiser.founding(ClubsRefused())
    code, owner = await club.room()
    club.store.refusing = True
    await club.play(code, owner)
    assert await held(club) == []
    assert await owner.send(cmd.Shut()) == "not-saved"
    by_page, by_room, by_operator = club.after_crash(), club.after_crash(), club.after_crash()
    assert len(await by_page.games()) == 1
    await enter(by_room.rooms, code, "anyone")
    assert await by_operator.rooms.delete(code)
    assert len(await held(by_room)) == len(await held(by_operator)) == 1
    assert len(await by_room.after_crash().games()) == 1
    club.store.refusing = False
    await asyncio.sleep(3)
    assert len(await held(club)) == 1


@virtual
async def test_a_game_that_the_organiser_deleted_stays_deleted():
    club = await Organiser.founding()
    code, owner = await club.room()
    await club.play(code, owner)
    await club.do("drop-game", game=(await held(club))[0].id)
    await owner.do(cmd.Reopen(owner.table.step))
    await club.play(code, owner)
    assert len(await club.after_crash().games()) == 1


@virtual
async def test_a_repeated_request_makes_one_room_and_an_unlinked_room_sends_nothing():
    club = await Organiser.founding()
    code, owner = await club.room(id="same")
    assert (await club.room(id="same"))[0] == code
    assert [room["code"] for room in (await club.post("/desk"))["rooms"]] == [code]
    await club.do("unlink-room", link="same")
    await club.play(code, owner)
    assert await held(club) == []


@virtual
async def test_the_organiser_adds_a_game_of_any_room_that_they_may_read():
    club = await Organiser.founding()
    code = await club.rooms.create("online", lambda code: web_key(code, TOKEN))
    owner = await enter(club.rooms, code, web_key(code, TOKEN))
    players = await club.dealt(code, owner)
    assert await club.post(f"/rooms/{code}", token=TOKEN) == []
    await play_to_the_end(owner, players)
    await owner.do(cmd.Lock())
    with pytest.raises(Declined, match="room-locked"):
        await club.post(f"/rooms/{code}", token="x" * 32)
    (offered,) = await club.post(f"/rooms/{code}", token=TOKEN)
    for _ in range(2):
        (added,) = await club.post(f"/rooms/{code}", token=TOKEN, games=[offered["id"]])
    assert (offered["counted"], added["counted"], len(await club.games())) == (False, True, 1)


@virtual
async def test_two_at_one_table_are_two_people_even_if_the_roster_has_merged_their_names():
    club = await Organiser.founding()
    await club.do("add-players", names="Игрок1, Игрок2")
    one, other = [player["id"] for player in (await club.players()).values()]
    await club.do("merge", player=other, into=one)
    await club.play(*await club.room())
    await held(club)
    assert len(await club.totals()) == 5


@virtual
async def test_a_judge_grades_by_the_clubs_scoring_and_each_change_reaches_it():
    club = await Organiser.founding(cards="NMMKcccccc")
    await club.do("set-season", season=1, scoring={"extras_max": ["2", "2", "3"], "chief_extra": None})
    _, judge = await club.room("console", preset="sport")
    for command in (cmd.Configure("classic"), cmd.Configure("sport", real_cards=False)):
        await judge.do(command)
    await judge.do(cmd.AddGuests(", ".join(NAMES)))
    await judge.do(cmd.Start(judge.table.step))
    await judge.next_until("speech")
    await judge.do(cmd.Forfeit(judge.table.step, 1))
    await judge.next_until("over")
    for extra in ("1.5", "0.2"):
        await judge.do(cmd.GiveGrades(1, {5: Grade(extra=Decimal(extra)), 2: Grade(blunders=1)}))
        assert len(await held(club)) == 1
        totals = await club.totals()
        assert [totals[name] for name in ("Аня", "Борис", "Даша")] == [-1, -0.4, 1 + float(extra)]


async def forfeit(judge, seat=1):
    await judge.do(cmd.Forfeit(judge.table.step, seat))
    await judge.next_until("over")
    await asyncio.sleep(0.01)


async def judged():
    """A club, and the judge of its game, which the reds have won."""
    club = await Organiser.founding(cards="NMMKcccccc")
    _, judge = await club.room("console", preset="sport")
    for command in (cmd.Configure(real_cards=False), cmd.AddGuests(", ".join(NAMES))):
        await judge.do(command)
    await judge.do(cmd.Start(judge.table.step))
    await judge.next_until("speech")
    await forfeit(judge)
    return club, judge


async def correct(club, marks, **more):
    """As the form does it: the whole game, with these seats changed."""
    (game,) = await club.games()
    seats = [row["line"] | marks.get(seat, {}) for seat, row in enumerate(game["seats"], 1)]
    typed = {"game": game["id"], "winner": game["winner"], "date": game["date"], "seats": seats}
    await club.do("enter-game", **typed | more)


async def undo_the_ending(club, judge):
    while judge.table.phase != "speech":
        await judge.do(cmd.Undo(judge.table.step))
    assert await held(club) == []


@virtual
async def test_the_organisers_corrections_outlive_the_judges_grades_and_an_undone_ending():
    club, judge = await judged()
    await correct(club, {5: {"extra": "0.3"}, 6: {"player": "Ефим"}}, date="2020-02-02")
    await judge.do(cmd.GiveGrades(1, {5: Grade(Decimal("0.1"), blunders=1), 7: Grade(Decimal("0.2"))}))
    await held(club)
    await correct(club, {8: {"penalty": "-0.5"}})
    totals = await club.totals()
    assert [totals[name] for name in ("Даша", "Ефим", "Женя", "Зоя")] == [0.9, 1, 1.2, 0.5]
    await undo_the_ending(club, judge)
    await forfeit(judge, 2)
    club = club.after_crash()
    assert await club.totals() == totals | {"Аня": 0, "Борис": -1}
    assert (await club.games())[0]["date"] == "2020-02-02"


@virtual
async def test_cards_that_the_organiser_has_corrected_are_not_mixed_with_another_winner():
    club, judge = await judged()
    await correct(club, {3: {"role": "citizen", "won": None}, 9: {"role": "mafia", "won": None}})
    totals = await club.totals()
    await undo_the_ending(club, judge)
    await forfeit(judge, 6)
    assert await club.totals() == totals


@virtual
async def test_a_deleted_game_does_not_come_back_with_an_undo():
    club, judge = await judged()
    await club.do("drop-game", game=(await held(club))[0].id)
    await undo_the_ending(club, judge)
    await forfeit(judge)
    await judge.do(cmd.GiveGrades(1, {5: Grade(blunders=1)}))
    assert await held(club) == []


@virtual
async def test_a_result_that_was_typed_in_stands_when_its_room_ends_the_game_otherwise():
    cup = await Cup.of(10, rounds=1)
    await deal(judge := await cup.console(1))
    await cup.type_in(1, 1, winner="mafia", marks={2: {"extra": "0.3"}})
    totals = await cup.club.totals()
    await forfeit(judge)
    assert await cup.club.totals() == totals
