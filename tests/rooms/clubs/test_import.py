"""Spreadsheets in and out."""

import pytest

from tests.rooms.clubs.kit import NAMES, Declined, Organiser, spreadsheet

GAMES = [(NAMES, "town"), (NAMES[::-1], "mafia"), (NAMES, "town")]


@pytest.fixture
async def club():
    return await Organiser.founding()


async def test_a_preview_saves_nothing_and_a_file_counts_once(club):
    await club.do("add-players", names="АНЯ")
    preview = await club.bring(spreadsheet(*GAMES), save=False)
    assert (preview["games"], preview["newcomers"], preview["matched"]) == (3, NAMES[1:], [["Аня", "АНЯ"]])
    assert await club.games() == []
    assert await club.bring(spreadsheet(*GAMES)) == preview
    await club.enter(winner="draw", game=(await club.games())[0]["id"])
    again = await club.bring(spreadsheet(*GAMES, (NAMES, "mafia")))
    assert (again["games"], again["known"], len(await club.games())) == (1, 3, 4)


@pytest.mark.parametrize("format", ["csv", "xlsx"])
async def test_an_export_adds_nothing_to_its_own_club_and_gives_another_the_same_table(club, format):
    await club.enter(winner="mafia", marks={5: {"first_killed": True, "blacks_named": 3, "removed": True}})
    await club.do("set-season", name="Весна", current=True)
    await club.bring(spreadsheet(*GAMES))
    await club.do("rename-player", player=(await club.players())["Аня"]["id"], name="Анна")
    file = await club.file(f"/results/{format}")
    assert (await club.bring(file))["games"] == (await club.bring(spreadsheet(*GAMES)))["games"] == 0
    other = await Organiser.founding()
    await other.bring(file)
    assert await other.totals() == await club.totals()


async def test_an_error_names_its_place_and_nothing_is_half_imported(club):
    assert "row 31" in (await club.bring(spreadsheet(*GAMES)[:-16] + b"king,town,,,,"))["error"].lower()
    twins = spreadsheet(*GAMES, (["Bepa", *NAMES[1:]], "town"))
    assert "seat 3" in (await club.bring(twins))["error"]
    club.store.fault = "full"
    with pytest.raises(Declined, match="not-saved"):
        await club.bring(spreadsheet(*GAMES))
    assert (await club.games(), await club.players()) == ([], {})


async def test_history_comes_before_dated_games_and_an_import_can_be_taken_back(club):
    typed = await club.enter(date="2027-01-02")
    await club.bring(spreadsheet((["Новичок", *NAMES[1:]], "mafia")))
    assert (await club.games())[0]["id"] == typed
    (batch,) = (await club.post("/desk"))["imports"]
    await club.do("drop-import", batch=batch["id"])
    assert ([game["id"] for game in await club.games()], list(await club.players())) == ([typed], NAMES)
