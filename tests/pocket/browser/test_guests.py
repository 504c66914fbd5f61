"""A phone each, with no server: guests reach the owner's phone over WebRTC."""

import json
import re
import secrets
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from mafia.rooms.limits import Limits
from tests.browser.clips import Recorder
from tests.browser.judging import Judge
from tests.browser.kit import await_phase, axe_violations, launch, sit
from tests.browser.party import NAMES, NO_HURRY, holding
from tests.browser.test_whole_game import Evening, town_errs
from tests.pocket.browser.guests import (
    OPEN_CONNECTIONS,
    ROGUE_GUEST,
    ROGUE_HOST,
    Friends,
    carried_to,
    link_of,
    token_of,
)
from tests.pocket.browser.kit import Owner, StaticHost, code_of
from tests.pocket.browser.relay import Relay
from tests.pocket.browser.test_storage import export, load, open_storage

LAPTOP = {"width": 1280, "height": 720}
PING = json.dumps({"type": "ping"})


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright, "localhost", "--allow-loopback-in-peer-connection")
        yield chromium
        chromium.close()


@pytest.fixture
def friends(browser):
    friends = Friends(browser, StaticHost(), Relay())
    friends.relay.start()
    yield friends
    friends.close()
    friends.relay.stop()
    friends.host.close()
    # Chromium itself reports each try to reach a relay that a test has stopped.
    assert [fault for fault in friends.faults if "WebSocket" not in fault] == []


def hello(code):
    return json.dumps({"type": "hello", "room": code, "token": secrets.token_hex(16)})


def test_an_overlay_on_another_device_has_the_cards_until_its_link_is_revoked(friends):
    page = friends.owner("console")
    owner, judge = Owner(page, code_of(page)), Judge(page)
    owner.do("add-guests", names="\n".join(NAMES[:10]))
    owner.do("configure", preset="sport", real_cards=False)
    judge.press("broadcast", "share-cards")
    judge.tap("[data-overlay=public] [data-do=invite]")
    overlay = friends.visit(page.locator("[data-overlay=secret] [data-link]").text_content())
    owner.do("start", step=owner.look().table["step"])
    expect(overlay.locator("[data-card]")).to_have_count(10)
    judge.press("more", "broadcast", "revoke-cards", "yes")
    expect(overlay.locator("[data-card]")).to_have_count(0)
    expect(overlay.locator(".overlay-seat")).to_have_count(10)


def test_online_the_owner_and_a_guest_each_hear_the_host(friends):
    page = friends.owner("online")
    sit(page, "Аня")
    phones = page, friends.guest(link_of(page), "Борис")
    voices = [Recorder(phone) for phone in phones]
    for phone in phones:
        phone.wait_for_selector("[data-do=narrator][data-heard=true]")
    owner = Owner(page, code_of(page))
    owner.do("add-bots", count=2)
    owner.do("configure", timers=NO_HURRY)
    for command, phrase in ("start", "deal"), ("next", "dusk-together"):
        owner.do(command, step=owner.look().table["step"])
        for voice in voices:
            voice.await_said(phrase)
    assert [voice.said()[:2] for voice in voices] == [["deal", "dusk-together"]] * 2


def card_of(phone):
    with holding(phone):
        return phone.locator("[data-card]").get_attribute("data-card")


class PocketEvening(Evening):
    def __init__(self, friends):
        self.screen = friends.owner(size=LAPTOP)
        Owner(self.screen, code_of(self.screen)).do(
            "configure", preset="gangster", timers=dict.fromkeys(NO_HURRY, 0)
        )
        self.link = link_of(self.screen)
        self.phones = {seat: friends.visit(self.link) for seat in range(1, 13)}
        for phone, name in zip(self.phones.values(), NAMES, strict=False):
            sit(phone, name)
        self.cards, self.alive = {}, list(self.phones)


def assert_carried_only_its_own_lines(owner, guest):
    carried = carried_to(guest)
    lines, token = owner.evaluate("Object.values(lines)"), token_of(guest)
    own = [line["sent"] for line in lines if line["token"] == token]
    heard = [list(filter(None, texts)) for (action, _), texts in carried.items() if action == "line"]
    assert sum(map(len, heard)) > 20
    assert all(any(sent[: len(texts)] == texts for sent in own) for texts in heard)
    rest = {text for (action, _), texts in carried.items() if action != "line" for text in texts}
    assert [text for text in rest if not re.fullmatch(r'|{"__trystero_pw":"\w+","\w":"\w+"}', text)] == []


def test_twelve_phones_play_to_the_end_and_each_is_sent_only_its_own(friends):
    evening = PocketEvening(friends)
    owner, phones = evening.screen, evening.phones
    evening.deal()
    for round in (1, 2):
        evening.reach("night")
        victims, killed, suspect = town_errs(evening, round)
        for seat, target in evening.night_choices(round, victims):
            evening.choose(seat, target)
        evening.hear(killed)
        evening.day(suspect)
    for page in (owner, *phones.values()):
        expect(page.locator("[data-winner]")).to_have_attribute("data-winner", "mafia")

    for phone in phones.values():
        phone.wait_for_function(f"{OPEN_CONNECTIONS} === 1")
        assert_carried_only_its_own_lines(owner, phone)
    key = re.search(r"key=(.{22})(.{22})", evening.link).groups()
    overheard = json.dumps(friends.relay.events) + " ".join(friends.host.served)
    assert [word for word in (*key, token_of(phones[1]), "peerId") if word in overheard] == []

    with phones[1].expect_download() as download:
        phones[1].locator("[data-do=sheet]").tap()
    command = [sys.executable, "-m", "mafia", "replay", download.value.path(), "--json"]
    replayed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (replayed["winner"], replayed["alive"]) == ("mafia", evening.alive)


def test_everyone_comes_back_and_no_guest_loads_the_engine(friends):
    owner = friends.owner()
    sit(owner, "Аня")
    Owner(owner, code_of(owner)).do("configure", timers=dict.fromkeys(NO_HURRY, 0))
    link = link_of(owner)
    owner.locator("[data-do=screen-help]").tap()
    screen = friends.visit(owner.locator("dialog [data-link]").text_content())
    owner.keyboard.press("Escape")
    guests = [friends.guest(link, name) for name in ("Борис", "Вера")]
    owner.locator("[data-do=start]").tap()
    cards = [card_of(phone) for phone in (owner, *guests)]
    await_phase(screen, "deal")
    expect(screen.locator("[data-hold]")).to_have_count(0)

    guests[0].reload()
    assert card_of(guests[0]) == cards[1]
    # The page's own links name only the room.
    guests[0].goto(link.split("?")[0])
    guests[0].reload()
    assert card_of(guests[0]) == cards[1]

    # As a lock does: the channel dies with no event, and a move is made before that is noticed.
    guests[1].evaluate("""() => {
      const { send } = RTCDataChannel.prototype, count = connections.length;
      RTCDataChannel.prototype.send = function (data) {
        if (connections.length > count) send.call(this, data);
      };
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    guests[1].locator("[data-do=ready]").tap()
    guests[1].wait_for_function(f"connections.length > 1 && {OPEN_CONNECTIONS} === 1")

    phone, address = owner.context, owner.url
    owner.close()
    guests[0].locator("[data-notice=offline] [data-why=no-host]").tap()
    expect(guests[0].locator("dialog [data-do=one-device]")).to_be_visible()
    owner = phone.new_page()
    owner.goto(address)
    assert card_of(owner) == cards[0]
    expect(guests[0].locator("[data-notice=offline]")).to_have_count(0)
    owner.reload()
    assert [card_of(phone) for phone in (owner, guests[0])] == cards[:2]
    for phone in (owner, guests[0]):
        phone.locator("[data-do=ready]").tap()
    for page in (owner, screen, *guests):
        await_phase(page, "night")

    for page in (screen, *guests):
        fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        assert fetched
        assert [name for name in fetched if re.search(r"engine/|worker", name)] == []
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_a_false_host_gets_no_channel_and_another_host_no_token(friends):
    owner = friends.owner()
    link = link_of(owner)
    keys = json.loads(owner.evaluate(f"localStorage['mafia.peers.keys.{code_of(owner)}']"))
    phone, address = owner.context, owner.url
    owner.close()
    # Every guest learns the host's public key.
    rogues = [friends.rogue(), friends.rogue()]
    for rogue, claimed in zip(rogues, ({}, {"public": keys["public"]}), strict=True):
        rogue.evaluate(ROGUE_HOST, [link, claimed])
    guest = friends.visit(link)
    for rogue in rogues:
        rogue.wait_for_function("callers.size")
    guest.wait_for_selector("[data-trouble=no-host]")
    assert guest.evaluate("connections.length") == 0
    phone.new_page().goto(address)
    sit(guest, "Борис")
    assert [rogue.evaluate("[met, stolen]") for rogue in rogues] == [[[], []]] * 2

    # A link of the rogue's own, to a room with the same number, does lead to it.
    token, other = token_of(guest), friends.rogue()
    guest.goto(other.evaluate(ROGUE_HOST, [link, "nothing"]))
    other.wait_for_function("stolen.length")
    assert json.loads(other.evaluate("stolen[0]"))["type"] == "hello"
    assert token not in "".join(other.evaluate("stolen"))
    guest.goto(link)
    await_phase(guest, "lobby")
    expect(guest.locator("[data-do=join]")).to_have_count(0)


def test_a_guest_is_held_to_one_room_and_to_the_limits_of_a_socket(friends):
    owner = friends.owner("device")
    private = code_of(owner)
    Owner(owner, private).do("lock", on=True)
    owner.goto(friends.host.url + "#/")
    assert friends.relay.events == []
    owner.locator("[data-way=online]").click()
    link, code, limits = link_of(owner), code_of(owner), Limits()
    rogue = friends.rogue()
    rogue.evaluate(ROGUE_GUEST, link)

    def ending(*texts):
        return rogue.evaluate("texts => talk(texts)", texts)[-1].get("reason")

    def status(path, body=None):
        ask = "([path, body]) => guest.request(path, body).then(({ status }) => status)"
        return rogue.evaluate(ask, [path, body and json.dumps(body)])

    assert ending(hello(private)) == "no-room"
    assert ending(hello(code), "{") == "bad-message"
    largest = PING.ljust(limits.frame_bytes)
    assert rogue.evaluate("texts => talk(texts, 2)", [hello(code), largest])[-1]["type"] == "update"
    assert ending(hello(code), largest + " ") == "bad-message"
    assert ending(hello(code), *[PING] * 2 * limits.messages) in ("too-many", "busy")
    # The engine has no words until a game ends. A fault gives a status, and never a traceback.
    assert status("/api/cards/ru") in (200, 500)
    assert status("/api/rooms", {"way": "table", "token": secrets.token_hex(16)}) == 403
    Owner(owner, code).do("lock", on=True)
    assert [status(f"/api/rooms/{room}/games/1/sheet") for room in (code, private)] == [403, 404]
    Owner(owner, code).do("lock", on=False)
    assert status(7) == 400
    # What is far too long is not even taken in, and who goes on flooding loses the channel.
    rogue.evaluate("texts => talk(texts)", [hello(code), "x" * 1_000_000])
    rogue.evaluate("texts => talk(texts, 1)", [hello(code)])
    flood = """async () => {
      for (let round = 0; round < 50 && guest.host; round++) {
        await Promise.allSettled(Array.from({ length: 200 }, () => guest.request("/api/none")));
      }
      return guest.host;
    }"""
    assert rogue.evaluate(flood) is None
    friends.guest(link, "Борис")
    expect(owner.locator(".lobby .seat")).to_have_count(1)


def test_what_stands_in_the_way_is_named_and_one_device_is_offered(friends):
    owner = friends.owner("console")
    owner.locator("[data-do=invite]").tap()
    link = link_of(owner)
    expect(friends.visit(link[: link.index("key=") + 30]).locator("[data-trouble=bad-link]")).to_be_visible()
    old = friends.visit(link, "delete window.RTCPeerConnection;")
    expect(old.locator("[data-trouble=no-webrtc]")).to_be_visible()
    walled = friends.visit(link, "window.walledIn = true;")
    expect(walled.locator("[data-trouble=no-route]")).to_be_visible()
    assert axe_violations(walled) == []

    friends.relay.stop()
    guest = friends.visit(link)
    expect(guest.locator("[data-trouble=no-relay]")).to_be_visible()
    expect(owner.locator("[data-why=no-relay] [data-do=one-device]")).to_be_visible()
    guest.context.set_offline(True)
    expect(guest.locator("[data-trouble=no-internet]")).to_be_visible()
    friends.relay.start()
    guest.context.set_offline(False)
    sit(guest, "Борис")

    walled.locator("[data-do=one-device]").tap()
    await_phase(walled, "lobby")
    assert code_of(walled) != code_of(owner)
    expect(walled.locator("[name=names]")).to_be_visible()


def test_the_servers_are_settings_that_travel_in_the_link(friends):
    owner = friends.owner()
    friends.relay.stop()
    friends.relay = Relay()
    friends.relay.start()
    owner.locator("[data-do=help]").tap()
    owner.locator("dialog [data-do=servers]").tap()
    turn = "turn:1700:anya:pa+ss@127.0.0.1:9?transport=tcp"
    for relays, ice, fault in (
        ("", "", "хотя бы один"),
        ("http://relay.test", "", "«http://relay.test»"),
        (friends.relay.url, "turn:127.0.0.1", "«turn:127.0.0.1»"),
        (f"wss://gone.test\n{friends.relay.url}", turn, None),
    ):
        owner.locator("[name=relays]").fill(relays)
        owner.locator("[name=ice]").fill(ice)
        owner.locator("[data-do=save-servers]").tap()
        if fault:
            expect(owner.locator("dialog .error")).to_contain_text(fault)
    expect(owner.locator("[data-link]")).to_contain_text("gone.test")
    guest = friends.guest(link_of(owner), "Борис")
    [server] = guest.evaluate("connections[0].getConfiguration().iceServers")
    assert server == {
        "urls": ["turn:127.0.0.1:9?transport=tcp"],
        "username": "1700:anya",
        "credential": "pa+ss",
    }


def test_a_guest_s_games_lead_back_to_the_friend_s_phone_and_do_not_call_its_room_gone(friends):
    owner = friends.owner()
    guest = friends.guest(link_of(owner), "Даша")
    guest.goto(friends.host.url + "#/")
    guest.locator("[data-do=my-games]").click()
    expect(guest.locator("[data-gone=false] [data-unreached]")).to_contain_text("на другом телефоне")
    guest.locator("[data-do=open]").click()
    expect(guest.locator("[data-own-seat]")).to_contain_text("Даша")


def test_guests_follow_a_room_that_is_moved_to_another_phone(friends):
    old = friends.owner()
    code, guest = code_of(old), friends.guest(link_of(old), "Даша")
    file = export(old)
    expect(guest.locator("[data-notice=offline]")).to_be_visible()
    new = friends.owner()
    open_storage(new)
    load(new, file, "taken", taken=1, known=0)
    with new.expect_event("load"):
        new.keyboard.press("Escape")
    new.goto(f"{friends.host.url}#/{code}")
    sit(new, "Егор")
    expect(guest.locator(".lobby")).to_contain_text("Егор")
    expect(guest.locator("[data-own-seat]")).to_contain_text("Даша")

    # With the room open on both, a guest stays with one of them.
    before = guest.evaluate("connections.length")
    old.locator("[data-do=return]").click()
    guest.wait_for_timeout(5_000)
    assert guest.evaluate("connections.length") - before < 10
