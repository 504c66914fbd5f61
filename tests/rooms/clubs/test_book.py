"""The organiser's commands, and what readers then see."""

import pytest

from mafia.rooms.clubs import limits
from mafia.rooms.limits import Limits
from tests.rooms.clubs.kit import NAMES, SECRET, Declined, Organiser, typed


@pytest.fixture
async def club():
    return await Organiser.founding()


def stored(club):
    return "".join(row.data for row in club.store.logs[club.id].values())


async def test_only_the_secret_writes_and_it_can_be_replaced(club):
    await club.do("replace-secret", id="once", secret="n" * 32)
    await club.do("replace-secret", id="once", secret="n" * 32)
    for path, body in {
        "/commands": {"id": "a", "command": {"type": "name-club", "name": "Чужой"}},
        "/secret": {},
        "/desk": {},
        "/delete": {},
        "/import": {"data": ""},
        "/rooms": {"id": "a", "way": "console", "token": SECRET},
        "/rooms/100001": {"token": SECRET},
    }.items():
        with pytest.raises(Declined, match="club-secret"):
            await club.post(path, **body)
    club.secret = "n" * 32
    await club.do("name-club", name="Свой")
    assert (await club.get())["name"] == "Свой"
    assert SECRET not in stored(club) and club.secret not in stored(club)


async def test_a_repeated_request_does_nothing_even_after_a_crash(club):
    game = typed()
    await club.do("enter-game", id="first", **game)
    await club.do("drop-game", game=game["game"])
    club = club.after_crash()
    await club.do("enter-game", id="first", **game)
    assert await club.request("", {"secret": SECRET, "name": "Другой"}) == {"id": club.id}
    assert (await club.games(), (await club.get())["name"]) == ([], "Клуб")


async def test_what_the_store_refuses_has_not_happened(club):
    club.store.fault = "full"
    with pytest.raises(Declined, match="not-saved"):
        await club.enter()
    assert await club.players() == {}


async def test_a_correction_recomputes_the_compensation_of_other_games(club):
    killed = {5: {"first_killed": True, "blacks_named": 2}}
    await club.enter(winner="mafia", marks=killed)
    second = await club.enter(winner="mafia", marks=killed)
    assert (await club.totals())["Даша"] == 2 * (0.25 + 0.2)
    await club.enter(game=second, marks={5: {"extra": "0.3"}})
    assert (await club.totals())["Даша"] == 1.65
    assert [game["seats"][4]["total"] for game in await club.games()] == ["1.3", "0.35"]
    await club.do("drop-game", game=second)
    assert (await club.totals())["Даша"] == 0.35


async def test_a_merge_can_be_undone_and_each_name_gets_its_own_games_back(club):
    await club.enter()
    nicknamed = await club.enter(["Анюта", *NAMES[1:]], "mafia")
    ids = {name: one["id"] for name, one in (await club.players()).items()}
    await club.do("merge", player=ids["Анюта"], into=ids["Аня"])
    await club.enter(["анюта", *NAMES[1:]], "mafia")
    await club.enter(winner="mafia", game=nicknamed)
    assert (await club.totals())["Аня"] == 2 and "Анюта" not in await club.players()
    assert (await club.get(f"/games?player={ids['Аня']}"))["count"] == 3
    with pytest.raises(Declined, match="result-player-twice"):
        await club.enter(["Анюта", "Аня", *NAMES[2:]])
    await club.do("rename-player", player=ids["Аня"], name="Анюта")
    assert (await club.totals())["Анюта"] == 2 and "Аня" not in await club.players()
    await club.do("unmerge", player=ids["Аня"])
    assert [(await club.totals())[name] for name in ("Аня", "Анюта")] == [0, 2]


async def test_two_who_have_met_are_not_merged_and_a_name_is_not_taken_twice(club):
    await club.enter()
    one, other, *_ = [player["id"] for player in (await club.players()).values()]
    for refusal, type, fields in [
        ("club-met", "merge", {"player": one, "into": other}),
        ("club-name-taken", "rename-player", {"player": one, "name": "БОРИС"}),
        ("club-has-games", "remove-player", {"player": one}),
        ("club-no-player", "unmerge", {"player": 999}),
    ]:
        with pytest.raises(Declined, match=refusal):
            await club.do(type, **fields)


async def test_look_alike_and_former_names_are_the_same_player(club):
    await club.do("add-players", names="Аня, Борис, Вера")
    await club.do("rename-player", player=(await club.players())["Борис"]["id"], name="Боб")
    await club.enter([" аня", "Борис", "Bepa", *NAMES[3:]])
    assert list(await club.players()) == ["Аня", "Боб", *NAMES[2:]]


async def test_each_season_has_its_own_games_and_scoring(club):
    await club.enter()
    await club.do("set-season", name="Весна", scoring={"win": "2.5"}, current=True)
    await club.enter()
    first, second = [season["id"] for season in (await club.get())["seasons"]]
    assert [(await club.totals(season))["Катя"] for season in (first, second, 0)] == [1, 2.5, 5]
    with pytest.raises(Declined, match="club-season-in-use"):
        await club.do("drop-season", season=first)
    katya = (await club.players())["Катя"]["id"]
    page = await club.get(f"/players/{katya}?season={second}")
    assert {card: one["total"] for card, one in page["cards"].items()} == {"citizen": "2.5"}
    rating = (await club.get("/rating"))["players"]
    assert rating[0]["wins"] == 2 and rating[-1]["wins"] == 0


@pytest.mark.parametrize(
    ("refusal", "fields"),
    [
        ("result-no-player", typed([" ", *NAMES[1:]])),
        ("result-player-twice", typed(["Катя", *NAMES[1:]])),
        ("result-winner", typed(winner="nobody")),
        ("club-date", typed(date="2027-02-30")),
        ("club-points", typed(marks={1: {"extra": "NaN"}})),
        ("club-no-season", typed(season=7)),
        ("bad-request", typed(marks={1: {"role": "king"}})),
    ],
)
async def test_a_bad_result_names_its_cause_and_leaves_nothing(club, refusal, fields):
    before = stored(club)
    with pytest.raises(Declined, match=refusal):
        await club.do("enter-game", **fields)
    assert stored(club) == before


async def test_limits_hold_but_a_full_club_can_change_its_secret(monkeypatch):
    club = await Organiser.founding(limits=Limits(clubs=1))
    with pytest.raises(Declined, match="too-often"):
        await club.request("", {"secret": "o" * 32, "name": "Второй"})
    monkeypatch.setattr(limits, "GAMES", 1)
    await club.enter()
    with pytest.raises(Declined, match="club-games"):
        await club.enter()
    monkeypatch.setattr(limits, "LOG_BYTES", len(stored(club)))
    with pytest.raises(Declined, match="club-full"):
        await club.do("name-club", name="Новый")
    await club.do("replace-secret", secret="n" * 32)


async def test_a_deleted_club_is_gone_for_every_server(club):
    other = Organiser(club.store, club.id)
    await other.get()
    await club.post("/delete")
    with pytest.raises(Declined, match="club-missing"):
        await other.get()


async def test_a_seasons_teams_pool_their_compensation(club):
    for seat in (5, 6):
        await club.enter(winner="mafia", marks={seat: {"first_killed": True, "blacks_named": 1}})
    assert (await club.totals())["Даша"] == 0.1
    for teams, refusal in ("Даша, Игорь", "stranger"), ("Даша, Егор\nАня, егор", "twice"):
        with pytest.raises(Declined, match=refusal):
            await club.do("set-season", season=1, teams=teams)
    await club.do("set-season", season=1, teams="даша, Егор\n")
    await club.do("set-season", season=1, name="Парный")
    assert (await club.totals(1))["Даша"] == 0.2 == float((await club.games())[1]["seats"][4]["ci"])
    await club.do("set-season", name="Личный")
    assert [one["teams"] for one in (await club.get())["seasons"]] == [[["Даша", "Егор"]], []]
