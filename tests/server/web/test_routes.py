"""HTTP: what each route tells, and to whom."""

import re
import tomllib

import pytest

from mafia.host import commands as cmd
from mafia.host.items import Chat
from mafia.rules import CLASSIC, GANGSTER, Role
from mafia.server.web import api
from mafia.server.web.addresses import base_urls, rank
from tests.runtime.kit import FaultyStore, deal, play_to_the_end, world
from tests.server.web.kit import served, token

GAME_ROUTES = [route.path for route in api.ROUTES if "{number}" in route.path]


async def statuses(client, code, number):
    paths = [path.format(code=code, number=number) for path in GAME_ROUTES]
    return {(await client.http.get(path)).status_code for path in paths}


async def test_the_library_of_cards_comes_whole_in_each_language_and_is_not_sent_twice():
    async with served() as client:
        russian, english = [await client.http.get(f"/api/cards/{language}") for language in ("ru", "en")]
        cards = {card["id"]: card for card in russian.json()["cards"]}
        assert list(cards) == list(Role) and english.json()["cards"] == russian.json()["cards"]
        assert cards["don"]["rivals"] == ["gangster"]
        assert [(one["id"], one["call"]) for one in cards["don"]["abilities"]] == [
            ("shot", "mafia"),
            ("seek", "don"),
        ]
        assert "Любовница" in russian.json()["words"] and "Mistress" in english.json()["words"]
        cached = {"If-None-Match": russian.headers["ETag"]}
        again = [
            await client.http.get(f"/api/cards/{language}", headers=cached) for language in ("ru", "en", "fr")
        ]
        assert [response.status_code for response in again] == [304, 200, 404]


async def test_a_page_starts_with_the_words_of_a_few_cards_and_a_theme_is_a_part_of_its_own():
    async with served() as client:
        first, kids, none = [
            await client.http.get(f"/api/cards/ru/{part}") for part in ("first", "kids", "x")
        ]
        worded = {card["id"] for card in first.json()["cards"] if card["written"]}
        assert worded == {*CLASSIC.deck(30), *GANGSTER.deck(30)}
        assert "Любовница" in first.json()["words"] and "Шпион" not in first.json()["words"]
        assert "Фея снов" in kids.json()["words"] and "line-jailed = Домой" in kids.json()["words"]
        assert none.status_code == 404


async def test_unsaved_cards_get_their_words_or_the_reason_why_not():
    card = {"id": "own_a", "team": "yakuza", "face": {"name": "Ронин"}}
    bodies = [[card], [card, card], [card | {"team": 3}], [card] * 400]
    async with served() as client:
        good, *bad = [await client.http.post("/api/own-cards/ru", json={"own": own}) for own in bodies]
        assert "Ронин" in good.json()["words"] and good.json()["house"] == {"mafia_wins": ["own_a"]}
        assert [(one.status_code, one.json()["code"], one.json()["n"]) for one in bad] == [
            (400, "card-id", 2),
            (400, "bad-request", 0),
            (413, "bad-request", 0),
        ]


async def test_no_route_tells_of_a_game_that_is_running_or_was_abandoned():
    assert len(GAME_ROUTES) >= 3
    async with served() as client:
        code, owner, players = await client.started()
        await owner.next_until("discussion")
        for number in (0, 1, 2, -1, "9" * 5000):
            assert await statuses(client, code, number) == {404}
        await play_to_the_end(owner, players)
        cards = [player.me.role for player in players]
        await owner.do(cmd.Reopen(owner.table.step))
        await owner.do(cmd.Start(owner.table.step))
        assert await statuses(client, code, 2) == {404}
        await owner.do(cmd.Reopen(owner.table.step))
        assert await statuses(client, code, 2) == await statuses(client, "999999", 1) == {404}
        sheet = await client.http.get(f"/api/rooms/{code}/games/1/sheet")
        assert tomllib.loads(sheet.text)["roles"] == cards


async def test_a_second_tab_sees_what_its_token_may_and_no_more():
    async with served(world=world("MMKDcc")) as client:
        code = await client.create()
        owner, players = await client.gather(code, 6)
        await deal(owner, players, "MMKDcc", first_night="full")
        await owner.next_until("night")
        await players[0].until(lambda: players[0].table.phase == "night")
        await players[0].do(cmd.Say("Берём пятого", "mafia"))
        await players[0].pick(5)
        same, stranger = await client.enter(code, 1), await client.enter(code, "incognito")
        assert (same.me, same.feed) == (players[0].me, players[0].feed)
        assert await stranger.send(cmd.Answer(stranger.table.step, 1, (6,))) == "no-question"
        assert await stranger.send(cmd.Peek(1)) == "not-allowed"
        assert await stranger.send(cmd.Claim(players[0].me.member)) == "seat-in-use"
        await stranger.do(cmd.Join("Зритель"))
        for viewer in (stranger, owner):
            assert (viewer.me.role, viewer.me.cards, viewer.me.night, viewer.me.questions) == (
                None,
                {},
                (),
                (),
            )
            assert not any(player.card for player in viewer.table.players)
            assert not any(isinstance(item, Chat) for item in viewer.feed)


@pytest.fixture
def page(tmp_path):
    (tmp_path / "page/assets").mkdir(parents=True)
    (tmp_path / "page/index.html").write_text("the page")
    (tmp_path / "page/assets/main-abc.js").write_text("the script")
    (tmp_path / "private").write_text("not for guests")
    return tmp_path / "page"


async def test_the_page_is_served_for_any_room_and_nothing_outside_its_folder(page):
    async with served(page=page) as client:
        for path in ("/", "/123456", "/123456/screen"):
            response = await client.http.get(path)
            assert (response.text, response.headers["cache-control"]) == ("the page", "no-cache")
        for path in ("/123456", "/123456/screen"):
            assert (await client.http.get(f"{path}/")).headers["location"] == path
        script = await client.http.get("/assets/main-abc.js")
        assert script.headers["content-type"].startswith("text/javascript")
        assert "immutable" in script.headers["cache-control"]
        for path in (
            "/%2e%2e/private",
            "/assets/..%2f..%2fprivate",
            "/voice/%2e%2e/__init__.py",
            "/a%00",
            "/metrics",
        ):
            assert (await client.http.get(path)).status_code == 404


async def test_every_answer_carries_a_strict_content_security_policy(page):
    async with served(page=page) as client:
        for path in ("/", "/assets/main-abc.js", "/api/server", "/api/rooms", "/nothing", "/healthz"):
            headers = (await client.http.get(path)).headers
            policy = headers["content-security-policy"]
            assert "default-src 'self'" in policy
            assert "frame-ancestors 'none'" in policy
            assert not re.search(r"unsafe|\*|http", policy)
            assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"\xff\xfe", 400),
        (b'{"way":"online","token":"short"}', 400),
        (b'{"way":"telegram","token":"%s"}' % token("a").encode(), 400),
        (b'{"way":"online","token":"%s","more":1}' % token("a").encode(), 400),
        (b"[" * 10_000, 400),
        (b" " * 100_000, 413),
    ],
    ids=range(7),
)
async def test_a_bad_request_makes_no_room(body, status):
    store = FaultyStore()
    async with served(store) as client:
        response = await client.http.post("/api/rooms", content=body)
    assert (response.status_code, response.json()["code"], store.logs) == (status, "bad-request", {})


async def test_a_room_that_cannot_be_saved_is_refused():
    store = FaultyStore()
    store.fault = "full"
    async with served(store) as client:
        response = await client.http.post("/api/rooms", json={"way": "table", "token": token("a")})
    assert (response.status_code, response.json()["code"]) == (503, "not-saved")


async def test_a_server_that_is_stopping_is_alive_but_not_ready():
    async with served() as client:
        assert (await client.http.get("/readyz")).status_code == 200
        await client.site.rooms.stop()
        assert [(await client.http.get(path)).status_code for path in ("/healthz", "/readyz")] == [200, 503]


def test_the_home_networks_address_comes_first():
    adapters = [
        ("lo", "127.0.0.1"),
        ("eth1", "169.254.3.4"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("utun3", "10.8.0.2"),
        ("wlan0", "192.168.1.23"),
    ]
    assert rank(adapters) == ["192.168.1.23", "192.168.56.1", "10.8.0.2", "172.17.0.1", "169.254.3.4"]
    assert base_urls("::1", 7777) == ("http://[::1]:7777",)
