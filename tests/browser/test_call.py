"""The players' call, measured in the sound and the packets that real browsers exchange."""

import re
import socket
import subprocess
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from mafia.host.people.call import DAWN_GAP
from tests.browser.calling import CHANGED, Callers, eventually, join
from tests.browser.kit import Server, axe_violations, sit
from tests.server.web.kit import free_port

SECRET = "of-this-test-only"
ROUTES = """() => Promise.all(voices().map(async ({ link }) => {
  const all = await link.getStats();
  const pair = all.get((await statsOf(link, "transport")).selectedCandidatePairId);
  return [pair.localCandidateId, pair.remoteCandidateId].map((id) => all.get(id).candidateType);
}))"""
# The line is lost, and no new one is greeted until `mend()`.
CUT = """() => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = () => {};
  window.mend = () => { WebSocket.prototype.send = send; dispatchEvent(new Event("online")) };
  socket.close();
}"""
AS_FIREFOX = """;Object.defineProperty(navigator, "userAgent", { value: "Firefox/150" })"""
LATER = "seconds => { const { now } = Date; Date.now = () => now() + seconds * 1000 }"


@pytest.fixture
def turn(tmp_path):
    """A real coturn, on loopback alone. Gives its address."""
    port = free_port()
    settings = (
        f"-n --listening-ip 127.0.0.1 --relay-ip 127.0.0.1 --listening-port {port} --allow-loopback-peers "
        f"--use-auth-secret --static-auth-secret {SECRET} --realm mafia.test --no-tls --no-dtls --no-cli "
        "--user-quota 120 --max-bps 32000 --no-tcp-relay --relay-threads 1 --log-file stdout"
    )
    files = ["--pidfile", tmp_path / "turn.pid", "--db", tmp_path / "turn.db"]
    process = subprocess.Popen(["turnserver", *settings.split(), *files], stdout=subprocess.DEVNULL)

    def answers():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        eventually(answers, True)
        yield f"turn:127.0.0.1:{port}"
    finally:
        process.kill()
        process.wait()


@pytest.fixture
def server(tmp_path, request, monkeypatch):
    """With a parameter, its calls go through coturn only, and that is the secret that it signs with."""
    options = ()
    if secret := getattr(request, "param", None):
        monkeypatch.setenv("MAFIA_TURN_SECRET", secret)
        options = ("--ice", request.getfixturevalue("turn"), "--turn-only")
    server = Server(tmp_path / "data", options=options)
    server.start()
    yield server
    server.kill()


@pytest.fixture
def callers(server, tmp_path):
    with sync_playwright() as playwright:
        callers = Callers(playwright, server, tmp_path)
        yield callers
        callers.close()


def heard(speakers, by="mncde"):
    return {listener: "".join(sorted(set(speakers) - {listener})) for listener in by}


def assert_steady(before, after):
    """Each packet has 100 bytes of sound and a bare header, and each link has 25 of them a second."""
    assert len(before) == 20
    rates = {}
    for link, counts in before.items():
        packets, sound, headers, time = (now - then for then, now in zip(counts, after[link], strict=True))
        assert (sound, headers) == (100 * packets, 12 * packets), link
        rates[link] = packets / time * 1000
    # A busy machine starves a fake microphone, so a link is compared with its sender's others.
    for link, rate in rates.items():
        assert 8 < rate < 35, rates
        assert rate > 0.8 * max(rates[other] for other in rates if other[0] == link[0]), rates


def test_who_hears_whom_through_a_game_and_nothing_else_differs_with_the_cards(callers, gather):
    """m and n are the mafia. c is silenced, d and then e are killed, and the pages of c and d cheat."""
    rules = {
        "speeches": True,
        "abstain": True,
        "second_tie": "nobody",
        "mistress": "silence",
        "first_night": "full",
        "reveal": True,
        "dead_watch": True,
    }
    party = gather(9, "online", cards={"mafia": 2, "mistress": 1}, rules=rules)
    party.start()
    seats = dict(zip("mncde", party.holders("mafia") + party.holders("citizen"), strict=False))
    for name, seat in seats.items():
        join(callers.add(name, party, seat, CHANGED if name in "cd" else ""))
    pages = callers.pages
    callers.await_links()
    callers.expect(heard("mncde"))
    shapes, at_the_deal = callers.shapes(), callers.traffic()
    for shape in shapes.values():
        assert (shape["links"][-4:], shape["microphones"]) == (["connected"] * 4, [["live", True, False]])

    def shoot(victim):
        for name in "mn":
            party.answer(seats[name], seats[victim])

    party.go_to("night")
    assert "mute-call" not in [line["code"] for line in party.table["lines"]]
    at_dusk = callers.traffic()
    callers.expect(heard("mn", by="mn"))
    expect(pages["m"].locator(".call-bar")).to_contain_text("Вас слышат только свои")
    expect(pages["m"].locator(f"[data-speaking] [data-seat='{seats['n']}']")).to_be_visible()
    expect(pages["e"].locator("[data-speaking]")).to_have_count(0)
    pages["c"].evaluate("cheats.plays = true")
    callers.expect(heard("mn", by="mn"))
    pages["c"].evaluate("cheats.plays = false")
    assert_steady(at_dusk, callers.traffic())

    shoot("d")
    party.answer(party.holders("mistress")[0], seats["c"])
    dawn = time.time() * 1000
    party.next()
    callers.expect(heard("mne"))
    for name in "mne":
        assert min(at for at in pages[name].evaluate("opened") if at > dawn) - dawn >= DAWN_GAP - 1

    while (party.table["phase"], party.table["floor"]) != ("speech", seats["e"]):
        party.next()
    callers.expect(heard("e"))
    party.go_to("discussion")
    expect(pages["c"].locator(".call-bar")).to_contain_text("Сегодня вы молчите")

    party.go_to("night")
    callers.expect(heard("mn", by="mnd"))
    shoot("e")
    party.go_to("discussion")
    by_day = heard("mnc") | heard("mncde", by="de")
    callers.expect(by_day)
    pages["d"].evaluate("cheats.sends = true")
    callers.expect(by_day, arrives=heard("mncd") | heard("mncde", by="de"))
    party.owner.do("mute", member=party.seats[seats["d"]].me["member"])
    callers.expect(by_day | heard("mnc", by="e"), arrives=heard("mncd") | heard("mncde", by="de"))

    assert callers.shapes() == shapes
    assert_steady(at_the_deal, callers.traffic())

    party.remove(gone := seats["e" if seats["d"] == 1 else "d"])
    [name] = [name for name, seat in seats.items() if seat == gone]
    eventually(lambda: callers.shapes()[name]["microphones"][0][0], "ended")
    assert set(callers.shapes()[name]["links"]) == {"closed"}


@pytest.mark.parametrize("server", [SECRET], indirect=True)
def test_through_coturn_with_mute_push_to_talk_a_lost_line_and_a_reload(callers, gather):
    party = gather(3, "online")
    a, b = callers.add("a", party, 1), callers.add("b", party, 2, AS_FIREFOX)
    join(a)
    expect(b.locator(".call-bar")).to_contain_text("На связи: Аня")
    b.locator("[data-do=call-sheet]").click()
    assert axe_violations(b) == []
    b.locator("[data-do=call-join]").click()
    both, only_a = heard("ab", by="ab"), {"b": "a"}
    callers.expect(both)
    for page in (a, b):
        assert page.evaluate(ROUTES) == [["relay", "relay"]]
        told = " ".join(page.evaluate("signals"))
        assert set(re.findall(r"\b\d+\.\d+\.\d+\.\d+\b", told)) <= {"127.0.0.1", "0.0.0.0"}
        assert set(re.findall(r" typ (\w+)", told)) == {"relay"}
    assert {link: sound / packets for link, (packets, sound, *_) in callers.traffic().items()} == {
        "ab": 100,
        "ba": 320,
    }
    assert axe_violations(a) == []

    a.locator("[data-do=call-sheet]").click()
    assert axe_violations(a) == []
    a.locator("[data-mute]").click()
    expect(b.locator(".call-bar")).to_contain_text("Хозяин выключил ваш микрофон")
    a.locator("[data-mute]").click()
    a.get_by_role("switch").click()
    a.keyboard.press("Escape")
    callers.expect({"a": "b"})
    a.keyboard.down("v")
    callers.expect(both)
    a.keyboard.up("v")
    expect(a.locator(".call-bar")).to_have_attribute("data-call", "ready")
    a.locator("[data-do=call-push]").hover()
    a.mouse.down()
    callers.expect(both)

    b.evaluate(CUT)
    expect(b.locator(".call-bar")).to_contain_text("Соединяем")
    callers.expect({})
    b.evaluate("mend()")
    callers.expect(both)

    b.locator("[data-do=call-mute]").click()
    b.reload()
    callers.await_links()
    callers.expect(only_a)

    tab = b.context.new_page()
    tab.goto(b.url)
    join(tab)
    expect(b.locator(".call-bar")).to_contain_text("Разговор в другой вкладке")
    assert b.evaluate("microphones.map((track) => track.readyState)") == ["ended"]


@pytest.mark.parametrize("server", ["not-the-secret"], indirect=True)
def test_a_refused_microphone_and_a_failed_link_are_explained(callers, gather):
    party = gather(3, "online")
    join(a := callers.add("a", party, 1))
    b = callers.add("b", party, 2, allowed=False)
    b.locator("[data-do=call-sheet]").click()
    b.locator("[data-do=call-join]").click()
    expect(b.locator("[data-obstacle]")).to_contain_text("чат работает как обычно")
    b.locator("[data-do=call-listen]").click()
    expect(b.locator(".call-bar")).to_contain_text("Вы только слушаете")
    eventually(lambda: a.evaluate("descriptions"), 1)
    a.locator("[data-do=call-sheet]").click()
    a.evaluate(LATER, 15)
    party.owner.do("say", text="Слышно?", channel="all")
    expect(a.locator("[data-obstacle=failed]")).to_contain_text("Не помог и ретранслятор")
    expect(a.locator(".call-bar")).to_contain_text("Нет связи: Борис")

    party.remove(2)
    sit(b, "Борис")
    expect(b.locator(".call-bar")).to_contain_text("Говорить голосом")

    # Whoever comes back by the link is out of the call, and a reload must not put them in it.
    link = a.url
    a.goto("/")
    for arrive in (lambda: a.goto(link), a.reload):
        arrive()
        expect(a.locator(".call-bar")).to_be_visible()
        a.wait_for_load_state("networkidle")
        assert a.evaluate("microphones.length") == 0
