"""`POST /api/balance`: answered at once, bounded and cached."""

import asyncio
from contextlib import asynccontextmanager

import httpx
import msgspec
import pytest
from starlette.applications import Starlette

from mafia.bots.balance import Advice, Rating, SelfPlay, advise, rate
from mafia.rules import CLASSIC, Card, Face, Role, fill_deck, own_cards
from mafia.runtime.answers import balance
from mafia.runtime.answers.balance import Adviser, Case
from mafia.server.registry import Rooms
from mafia.server.store import MemoryStore
from mafia.server.web import Site
from mafia.server.web.balance import route, self_play
from tests.runtime.kit import virtual
from tests.server.web.kit import served


def body(players, mafia=1):
    deck = fill_deck({Role.MAFIA: mafia}, players)
    return msgspec.to_builtins({"rules": CLASSIC.rules, "deck": deck})


def rating(deck, town):
    return Rating(deck, {"town": 0.5}, SelfPlay(10, {}, {"town": town, "mafia": 1 - town}, {}))


class Bots:
    """Stands in for the self-play process: a verdict after a second, a fairer deck after `seconds`."""

    def __init__(self, seconds=2):
        self.seconds, self.begun, self.running, self.most = seconds, [], 0, 0

    async def __call__(self, case, report):
        deck = dict(case.cards)
        self.begun.append(sum(deck.values()))
        self.running += 1
        self.most = max(self.most, self.running)
        try:
            for wait, fairer in (
                (1, ()),
                (self.seconds - 1, (rating(fill_deck({Role.MAFIA: 2}, self.begun[-1]), 0.5),)),
            ):
                await asyncio.sleep(wait)
                report(Advice(deck, {}, rating(deck, 0.9).bots, False, fairer))
        finally:
            self.running -= 1


@asynccontextmanager
async def lobby(play):
    app = Starlette(routes=[route(Adviser(play, now=asyncio.get_running_loop().time))])
    app.state.site = Site(Rooms(MemoryStore()))
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://mafia.test") as client:

        async def ask(*deck):
            return (await client.post("/api/balance", json=body(*deck))).raise_for_status().json()

        yield ask


async def keep_asking(ask, *deck):
    while (answer := await ask(*deck))["pending"]:
        await asyncio.sleep(1.5)
    return answer


@virtual
async def test_the_chance_comes_at_once_then_the_verdict_then_the_fairer_deck():
    async with lobby(bots := Bots(seconds=10)) as ask:
        first = await ask(7)
        assert first["pending"] and first["advice"] is None and 0 < first["chance"]["town"] < 1
        await asyncio.sleep(2)
        second = await ask(7)
        assert second["pending"] and not second["advice"]["fair"] and not second["advice"]["fairer"]
        last = await keep_asking(ask, 7)
        assert last["advice"]["fairer"] and await ask(7) == last
        taken = await ask(7, 2)
        assert taken["advice"]["fair"] and not taken["pending"] and bots.begun == [7]


@virtual
async def test_one_deck_is_played_at_a_time_and_the_queue_is_bounded():
    async with lobby(bots := Bots(seconds=1)) as ask:
        await asyncio.gather(*(keep_asking(ask, players) for players in range(5, 31)))
        assert bots.most == 1 and sorted(bots.begun) == list(range(5, 31))


@virtual
async def test_decks_that_nobody_waits_for_are_dropped():
    async with lobby(bots := Bots(seconds=60)) as ask:
        for players in range(5, 31):
            await ask(players)
        await asyncio.sleep(balance.PATIENCE + 1)
        assert (bots.begun, bots.running) == ([5], 0)
        assert (await keep_asking(ask, 5))["advice"]["fairer"]


@virtual
async def test_a_run_that_takes_too_long_ends_with_what_it_has():
    async with lobby(bots := Bots(seconds=10_000)) as ask:
        advice = (await keep_asking(ask, 7))["advice"]
        assert advice["bots"] and not advice["fairer"] and not bots.running


@virtual
async def test_a_search_that_was_cut_short_says_so_and_is_tried_again_later():
    async with lobby(bots := Bots(seconds=10_000)) as ask:
        assert (await keep_asking(ask, 7))["cut_short"]
        assert (await ask(7))["cut_short"] and bots.begun == [7]
        bots.seconds = 2
        await asyncio.sleep(balance.REST)
        answer = await keep_asking(ask, 7)
        assert answer["advice"]["fairer"] and not answer["cut_short"]
        await asyncio.sleep(balance.REST)
        assert await ask(7) == answer and bots.begun == [7, 7]


@virtual
async def test_a_run_that_fails_after_its_verdict_is_cut_short():
    async def dying(case, report):
        report(Advice(dict(case.cards), {}, rating({}, 0.9).bots, False, ()))
        raise ChildProcessError

    async with lobby(dying) as ask:
        answer = await keep_asking(ask, 7)
        assert answer["advice"] and answer["cut_short"]


@virtual
async def test_a_failed_run_leaves_the_chance_and_is_not_tried_again_at_once(caplog):
    async def broken(case, report):
        raise OSError("no more processes")

    async with lobby(broken) as ask:
        answer = await keep_asking(ask, 7)
        assert answer["advice"] is None and answer["chance"] and await ask(7) == answer
    assert caplog.text.count("could not finish") == 1


@virtual
async def test_only_so_many_decks_are_remembered(monkeypatch):
    monkeypatch.setattr(balance, "MOST_KEPT", 4)
    async with lobby(bots := Bots()) as ask:
        for players in (5, 6, 7, 8, 8, 5):
            await keep_asking(ask, players)
        assert bots.begun == [5, 6, 7, 8, 5]


async def test_the_other_process_gives_the_advice_that_this_one_would():
    deck, heard = CLASSIC.deck(5), []
    await self_play(Case(CLASSIC.rules, tuple(deck.items())), heard.append, games=10)
    assert heard == list(advise(deck, lambda cards: rate(CLASSIC.rules, cards, 10, 0)))


async def test_the_other_process_plays_the_tables_own_cards():
    own, heard = own_cards([Card(Role("own_fool"), "town", wins="jailed", face=Face("Шут"))]), []
    deck = fill_deck({Role.MAFIA: 1, own[0].id: 1}, 5)
    await self_play(Case(CLASSIC.rules, tuple(deck.items()), own), heard.append, games=2)
    assert heard[0].bots.personal_wins.keys() == {"own_fool"}


@pytest.fixture
def started(monkeypatch):
    """The self-play processes, as they start."""
    started, spawn = asyncio.Queue(), asyncio.create_subprocess_exec

    async def noted(*command, **options):
        started.put_nowait(process := await spawn(*command, **options))
        return process

    monkeypatch.setattr(asyncio, "create_subprocess_exec", noted)
    return started


async def test_a_process_that_is_killed_is_a_failure(started):
    run = asyncio.create_task(self_play(Case(CLASSIC.rules, tuple(CLASSIC.deck(30).items())), print, 1000))
    (await started.get()).kill()
    with pytest.raises(ChildProcessError):
        await run


async def test_a_dropped_run_ends_its_process(started):
    run = asyncio.create_task(self_play(Case(CLASSIC.rules, tuple(CLASSIC.deck(30).items())), print, 1000))
    process = await started.get()
    run.cancel()
    await asyncio.wait([run])
    assert process.returncode


async def test_the_server_refuses_what_is_no_deck():
    good = body(7)
    async with served() as client:
        for bad, code in (
            (body(4, mafia=2), "deck-town-outnumbered"),
            (body(10**12), "too-many-players"),
            ({**good, "deck": {"mafia": -1, "citizen": 9}}, "deck-negative"),
            ({**good, "deck": {"wolf": 1}}, "bad-request"),
            ({**good, "deck": {"mafia": 1, "own_x": 4}}, "no-such-card"),
            ({**good, "own": [{"id": "own_x", "team": "town"}]}, "card-name"),
            ({**good, "rules": {}}, "bad-request"),
            ({**good, "games": 10**6}, "bad-request"),
        ):
            response = await client.http.post("/api/balance", json=bad)
            assert (response.status_code, response.json()["code"]) == (400, code)
