"""A tournament behind its routes: its plan, consoles, hidden results, substitutes and final."""

import asyncio
import itertools
import json
from collections import Counter
from decimal import Decimal

import pytest

from mafia.club.seating import meetings
from mafia.host import commands as cmd
from mafia.host.grades import Grade
from mafia.host.settings import Heading
from mafia.rooms.clubs.tourneys.deciding import judge_secrets
from mafia.rooms.venue import web_key
from tests.rooms.clubs.kit import ROUTES, Declined, Organiser, typed
from tests.runtime.kit import enter, virtual

FIELD = [f"Игрок {letter}" for letter in "АБВГДЕЖЗИКЛМНПРСТУФХЦЧШЭЮ"]
PHONE, SPARE = "p" * 32, "q" * 32
CUP = "/tourneys/cup1"
_ids = itertools.count()


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(meetings, "STEPS", 200)


class Cup:
    def __init__(self, club, plan):
        self.club, self.planned = club, plan

    @classmethod
    async def of(cls, players=20, **plan):
        club = await Organiser.founding(cards="")
        cup = cls(club, {"name": "Кубок", "players": "\n".join(FIELD[:players]), "tables": players // 10})
        assert await cup.plan(**{"rounds": 2, **plan}) is None
        return cup

    async def plan(self, redraw=False, **changes):
        """Gives the obstacle's code and names, if there is one."""
        plan = self.planned | changes
        answer = await self.club.post(f"{CUP}/plan", id=f"plan-{next(_ids)}", plan=plan, redraw=redraw)
        if obstacle := answer["obstacle"]:
            return obstacle["refusal"]["code"], *obstacle["names"]
        self.planned = plan
        return None

    async def do(self, type, **fields):
        await self.club.post(f"{CUP}/commands", id=f"do-{next(_ids)}", command={"type": type, **fields})

    async def office(self):
        return await self.club.post(f"{CUP}/office")

    async def seating(self):
        board = await self.club.get(CUP)
        names = {one["id"]: one["name"] for one in board["people"]}
        return [[[names[id] for id in table] for table in round] for round in board["seating"]]

    async def id_of(self, name):
        return (await self.club.players())[name]["id"]

    async def places(self):
        places = (await self.office())["board"]["standings"]["places"]
        return {one["name"]: one["figures"] for one in places}

    async def type_in(self, round, table, **more):
        names = (await self.seating())[round - 1][table - 1]
        await self.club.do("enter-game", **typed(names, game=f"cup1-{round}-{table}", **more))
        return names

    async def console(self, table, token=PHONE, secret=None, **more):
        secret = secret or (await self.office())["secrets"][table - 1]
        made = await self.club.post(f"{CUP}/tables/{table}/console", secret=secret, token=token, **more)
        return made and await enter(self.club.rooms, made["code"], web_key(made["code"], token))


async def deal(judge):
    await judge.do(cmd.Configure(real_cards=False))
    await judge.do(cmd.Start(judge.table.step))
    await judge.next_until("speech")


async def finish(judge):
    await judge.do(cmd.Forfeit(judge.table.step, 1))
    await judge.next_until("over")


def names_at(judge):
    return [player.name for player in judge.table.players]


async def refusal(asking):
    with pytest.raises(Declined) as declined:
        await asking
    return str(declined.value)


@virtual
async def test_a_pasted_list_is_seated_with_equal_rests_and_its_pairs_apart():
    pasted = "Участники:\r\n" + "\r\n".join(f"{n}. {name}" for n, name in enumerate(FIELD, 1))
    cup = await Cup.of(25)
    assert await cup.plan(players=pasted, rounds=5, apart=[[FIELD[0], FIELD[1].upper()]]) is None
    seating = await cup.seating()
    assert Counter(name for round in seating for table in round for name in table) == dict.fromkeys(FIELD, 4)
    assert not any({*FIELD[:2]} <= {*table} for round in seating for table in round)
    cup.club = cup.club.after_crash()
    assert await cup.plan(name="Финал года", hidden=True) is None
    assert await cup.seating() == seating


@virtual
async def test_the_seating_tells_its_progress_while_other_requests_are_answered():
    cup = await Cup.of()
    drawing, shares = asyncio.create_task(cup.plan(redraw=True)), []
    while not drawing.done():
        shares.append(await cup.club.get(f"{CUP}/progress"))
        await asyncio.sleep(0)
    moving = [share for share in shares if share]
    assert moving == sorted(moving)
    assert len(set(moving)) > 50


@pytest.mark.parametrize(
    ("changes", "obstacle"),
    [
        ({"players": ", ".join(FIELD[:9])}, ("seating-few-players",)),
        ({"tables": 3}, ("seating-tables",)),
        ({"rounds": 0}, ("seating-rounds",)),
        ({"name": " "}, ("tourney-name",)),
        ({"players": "\n".join([*FIELD, FIELD[3]])}, ("tourney-twice", FIELD[3])),
        ({"players": "\n".join([*FIELD, "Я" * 41])}, ("tourney-long-name", "Я" * 41)),
        ({"apart": [[FIELD[0], "Гость"]]}, ("tourney-pair", FIELD[0], "Гость")),
        ({"apart": list(itertools.combinations(FIELD[4:7], 2))}, ("seating-group", FIELD[4])),
        ({"rules": {"reveal": True}}, ("bad-request",)),
    ],
)
@virtual
async def test_an_impossible_plan_is_explained_by_name_and_changes_nothing(changes, obstacle):
    cup = await Cup.of()
    before = await cup.office(), await cup.club.players()
    assert await cup.plan(**changes) == obstacle
    assert (await cup.office(), await cup.club.players()) == before


@virtual
async def test_a_judges_link_opens_the_round_as_planned_and_its_graded_result_comes_once():
    cup = await Cup.of(judges="Нина, Олег", rules={"third_foul": "short"}, scoring={"team_defeat": "-2"})
    seating, judge = await cup.seating(), await cup.console(2)
    settings = judge.table.settings
    assert (names_at(judge), settings.heading) == (seating[0][1], Heading("2", "1", "Олег"))
    assert (settings.title, settings.rules.third_foul, judge.table.fixture) == ("Кубок", "short", "cup1-1-2")
    await judge.do(cmd.Rename(judge.table.players[0].member, seating[0][0][0]))
    await deal(judge)
    assert (await cup.office())["states"] == [["waiting", "playing"], ["waiting", "waiting"]]
    await finish(judge)
    await judge.do(cmd.GiveGrades(1, {1: Grade(Decimal("0.2"))}))
    await asyncio.sleep(1)
    places = await cup.places()
    assert (set(places), places[seating[0][1][0]]["total"]) == (set(seating[0][1]), "-1.8")
    assert await judge.send(cmd.Reopen(judge.table.step)) == "not-allowed"
    assert names_at(await cup.console(2)) == seating[1][1]
    assert len(await cup.club.games()) == 1


@virtual
async def test_a_result_that_a_crash_kept_back_comes_before_the_next_round_opens():
    cup = await Cup.of()
    await deal(judge := await cup.console(1))
    cup.club.rooms.post.follow = lambda saved: None
    await finish(judge)
    cup.club = cup.club.after_crash()
    assert (await cup.console(1)).table.fixture == "cup1-2-1"
    assert len(await cup.club.games()) == 1


@virtual
async def test_a_fixture_keeps_its_ten_players():
    cup = await Cup.of()
    judge = await cup.console(1)
    names, member = names_at(judge), judge.table.players[4].member
    for command in cmd.AddGuests("Гость"), cmd.AddBots(), cmd.Remove(member), cmd.Reorder(()):
        assert await judge.send(command) == "not-allowed"
    stranger = await enter(cup.club.rooms, judge.table.code, "stranger")
    for command in cmd.Join("Гость"), cmd.Claim(1), cmd.PassConsole(SPARE):
        assert await stranger.send(command) == "not-allowed"
    await deal(judge)
    await judge.do(cmd.Remove(member))
    await judge.do(cmd.Reopen(judge.table.step))
    assert names_at(judge) == names


@virtual
async def test_a_new_phone_takes_over_in_mid_game_and_a_revoked_link_keeps_nothing():
    cup = await Cup.of(hidden=True)
    first, second = (await cup.office())["secrets"]
    await deal(old := await cup.console(1))
    await old.next_until("call")
    new = await cup.console(1, SPARE)
    assert (new.me.console, new.table.phase, new.table.code) == (True, "call", old.table.code)
    assert await old.send(cmd.Foul(1, 1)) is not None
    await finish(new)
    await cup.do("revoke-judge", table=1)
    assert await new.send(cmd.GiveGrades(1, {})) is not None
    for secret in first, second, cup.club.secret:
        assert await refusal(cup.console(1, secret=secret)) == "tourney-judge"
    assert await refusal(cup.club.post(f"{CUP}/office", secret=second)) == "club-secret"
    assert (await cup.console(1, round=1)).me.console
    assert (await cup.console(2, secret=second)).me.console


@virtual
async def test_a_judges_link_does_not_follow_from_anything_that_is_stored():
    cup = await Cup.of()
    secrets = (await cup.office())["secrets"]
    log = " ".join(row.data for row in await cup.club.store.read(cup.club.id))
    assert [secret for secret in secrets if secret in log] == []
    club = await cup.club.rooms.clubs.club(cup.club.id)
    tourney = club.tourneys["cup1"]
    assert judge_secrets(tourney, cup.club.secret) == dict(enumerate(secrets, 1))
    for guess in judge_secrets(tourney, club.key)[1], tourney.keys[1], tourney.keys[1][:32]:
        assert await refusal(cup.console(1, secret=guess)) == "tourney-judge"


@virtual
async def test_a_judges_link_outlives_a_new_plan_and_a_crash_but_not_the_organisers_link():
    cup = await Cup.of()
    first, _ = (await cup.office())["secrets"]
    commits = cup.club.store.commits
    assert ((await cup.office())["secrets"][0], cup.club.store.commits) == (first, commits)
    assert await cup.plan(rounds=3) is None
    cup.club = cup.club.after_crash()
    assert (await cup.console(1, secret=first)).me.console
    await cup.club.do("replace-secret", secret=SPARE)
    cup.club.secret = SPARE
    assert await refusal(cup.console(1, secret=first)) == "tourney-judge"
    assert (await cup.console(1)).me.console
    assert await refusal(cup.console(1, secret=first)) == "tourney-judge"


@virtual
async def test_hidden_results_change_no_public_answer_until_they_are_opened():
    cup = await Cup.of(hidden=True)
    values = {"club": cup.club.id, "tourney": "cup1", "game": "cup1-1-1", "format": "csv"}
    values["player"] = await cup.id_of((await cup.seating())[0][0][0])

    async def public():
        answers = {}
        for route in (one for one in ROUTES if "GET" in one.methods):
            try:
                answer = await cup.club.request(route.path.format(**values).removeprefix("/api/clubs"))
            except Declined as declined:
                answer = str(declined)
            answers[route.path] = json.dumps(answer)
        return answers

    await cup.type_in(1, 1)
    town = await public()
    await cup.type_in(1, 1, winner="mafia", marks={1: {"extra": "0.3"}, 5: {"first_killed": True}})
    assert await public() == town
    assert len(await cup.places()) == 10
    code = (await cup.console(2)).table.code
    assert (await enter(cup.club.rooms, code, "stranger")).bye == "locked"
    await cup.do("hide", on=False)
    same = [path for path, answer in (await public()).items() if answer == town[path]]
    assert [path.rpartition("/")[2] for path in same] == ["tourneys", "progress"]


@virtual
async def test_a_substitute_takes_the_games_to_come_and_results_stay_with_who_played():
    cup = await Cup.of(rounds=3)
    before = await cup.seating()
    leaves = before[1][0][3]
    await cup.type_in(1, 1)
    await cup.type_in(1, 2)
    judge, player = await cup.console(1), await cup.id_of(leaves)
    assert await refusal(cup.do("substitute", player=player, name="Гость", round=1)) == "tourney-begun"
    assert await refusal(cup.do("substitute", player=player, name=before[1][1][0], round=2)) == "tourney-busy"
    await cup.do("substitute", player=player, name="Гость", round=2, onward=True)
    rivals = {"player": await cup.id_of("Гость"), "into": await cup.id_of(before[1][1][0])}
    assert await refusal(cup.club.do("merge", **rivals)) == "tourney-rivals"
    assert names_at(await judge.until(lambda: "Гость" in names_at(judge)))[3] == "Гость"
    await cup.do("substitute", player=await cup.id_of("Гость"), name="Запасной", round=3)
    expected = json.dumps(before, ensure_ascii=False).replace(leaves, "%s") % (leaves, "Гость", "Запасной")
    assert await cup.seating() == json.loads(expected)
    await deal(judge)
    await finish(judge)
    places = await cup.places()
    assert (places[leaves]["games"], places["Гость"]["games"]) == (1, 1)
    assert await refusal(cup.club.do("remove-player", player=await cup.id_of("Запасной"))) == "club-has-games"


@virtual
async def test_a_new_plan_keeps_the_rounds_that_have_begun_and_shuts_the_lobbies_of_the_rest():
    cup = await Cup.of(rounds=3)
    before = await cup.seating()
    await deal(playing := await cup.console(1))
    waiting = await cup.console(2, round=2)
    assert await cup.plan(players="\n".join(FIELD[3:20]), tables=1, rounds=2) is None
    after = await cup.seating()
    assert (after[0], [len(round) for round in after]) == (before[0], [2, 1])
    assert {*after[1][0]} <= {*FIELD[3:20]}
    assert ((await waiting.until(bool)).bye, playing.bye) == ("shut", None)
    await cup.type_in(2, 1)
    assert await cup.plan(rounds=1) == ("tourney-rounds-begun",)


@virtual
async def test_a_dropped_result_or_a_shut_room_is_played_anew():
    cup = await Cup.of()
    await (await cup.console(1)).send(cmd.Shut())
    await deal(judge := await cup.console(1))
    await finish(judge)
    await cup.office()
    await cup.club.do("drop-game", game="cup1-1-1")
    await judge.do(cmd.GiveGrades(1, {1: Grade(Decimal("0.2"))}))
    again = await cup.console(1)
    assert (again.table.fixture, again.table.phase, await cup.places()) == ("cup1-1-1", "lobby", {})


@virtual
async def test_the_final_takes_the_top_ten_who_stay_multiplies_their_points_and_keeps_them_on_top():
    cup = await Cup.of(rounds=1, scoring={"final_factor": "1.5"})
    await cup.type_in(1, 1)
    assert await refusal(cup.do("draw-final", games=2)) == "tourney-unplayed"
    await cup.type_in(1, 2)
    order = list(await cup.places())
    await cup.do("draw-final", games=2, without=[await cup.id_of(order[0])])
    assert [sorted(round[0]) for round in (await cup.seating())[1:]] == [sorted(order[1:11])] * 2
    names = await cup.type_in(2, 1, marks={1: {"penalty": "-2"}})
    places = await cup.places()
    assert list(places)[9:11] == [names[0], order[0]]
    assert (places[names[0]]["total"], places[names[9]]["total"]) == ("-2", "2.5")
    assert await refusal(cup.do("draw-final", games=0)) == "tourney-begun"
    assert await cup.plan(rounds=2) == ("tourney-in-final",)
    await cup.do("drop-tourney")
    assert (await cup.club.games(), await refusal(cup.club.get(CUP))) == ([], "tourney-missing")
