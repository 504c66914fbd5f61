"""A new address costs nobody their seat. Each tunnel is an HTTPS origin of its own, on loopback."""

import secrets
import signal
import time
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.calling import LISTEN, PROBE, TONES, eventually, join, tone_flags
from tests.browser.kit import PATIENCE, Devices, Server, await_phase, axe_violations, launch, make_room, sit
from tests.browser.party import holding
from tests.server.tunnel.kit import Cloudflare, address

STRANGER = "https://stranger.trycloudflare.com"


class Guests(Devices):
    def _note_request(self, request):
        if not request.url.startswith((self.server.url, "https://quiet-town", STRANGER, "blob:", "data:")):
            self.faults.append(f"asked another host: {request.url}")

    def _note_console(self, message):
        if "status of 530" not in message.text:
            super()._note_console(message)


@pytest.fixture
def cloudflare(tmp_path):
    return Cloudflare(tmp_path / "cloudflare", https=True)


@pytest.fixture
def server(cloudflare, tmp_path):
    server = Server(tmp_path / "data", cloudflare.launcher("--tunnel"))
    server.start()
    await_tunnel(server, 1)
    yield server
    server.kill()


@pytest.fixture
def devices(cloudflare, server, tmp_path):
    server.url = f"http://localhost:{server.port}"
    with sync_playwright() as playwright:
        names = f"*.trycloudflare.com 127.0.0.1:{cloudflare.port}, MAP localhost"
        microphone = (*tone_flags(tmp_path, TONES[0]), "--use-fake-ui-for-media-stream")
        browser = launch(playwright, names, "--ignore-certificate-errors", *microphone)
        devices = Guests(browser, server)
        yield devices
        browser.close()
    assert devices.faults == []


def await_tunnel(server, run):
    deadline = time.monotonic() + PATIENCE
    while server.http("/api/server")["addresses"] != [address(run)]:
        assert time.monotonic() < deadline
        time.sleep(0.1)


def await_worker(page):
    """A person is never so quick as to need this."""
    page.evaluate("""async () => {
      while (!(await navigator.serviceWorker.getRegistration("/moved/"))?.active)
        await new Promise((done) => setTimeout(done, 20));
    }""")


def guest(devices, code, name):
    page = devices.phone(f"{address(1)}/{code}")
    sit(page, name)
    await_worker(page)
    return page


def card(page):
    with holding(page):
        return page.locator("[data-card]").get_attribute("data-card")


def seat(page):
    """Its place in the room, as the host sees it."""
    return page.evaluate("""() => new Promise((done) => {
      const room = location.pathname.slice(1), socket = new WebSocket(`wss://${location.host}/ws`);
      const token = localStorage[`mafia.token.player.${room}`] ?? localStorage["mafia.token.player"];
      socket.onopen = () => socket.send(JSON.stringify({ type: "hello", room, token }));
      socket.onmessage = ({ data }) => (socket.close(), done(JSON.parse(data).me.seat));
    })""")


def come_back(page, link, which=0):
    page.goto(link)
    page.locator("[data-do=fetch-seat]").nth(which).click()
    expect(page.locator("[data-hold]")).to_be_visible()
    assert page.url == link
    await_worker(page)


def deal(owner):
    for _ in range(3):
        owner.locator("[data-do=add-bot]").click()
    owner.locator("[data-do=start]").click()
    await_phase(owner, "deal")


def test_everyone_and_the_owner_too_comes_back_to_a_locked_room_after_two_new_addresses(
    devices, server, cloudflare
):
    owner = devices.phone(address(1))
    code = make_room(owner, "online")
    sit(owner, "Аня")
    await_worker(owner)
    closed = guest(devices, code, "Борис")
    deal(owner)
    cards = [card(owner), card(closed)]
    owner.locator("[data-do=menu]").click()
    owner.get_by_role("switch", name="Не впускать новых").click()
    expect(owner.get_by_role("switch", name="Не впускать новых")).to_be_checked()
    closed.context.new_cdp_session(closed).send("Network.clearBrowserCache")
    closed.close()

    cloudflare.signal(signal.SIGKILL)
    expect(owner.locator("[data-notice=offline]")).to_contain_text("новую ссылку")
    await_tunnel(server, 2)
    come_back(owner, f"{address(2)}/{code}")

    # Now the host itself is killed, and the second player has not been back at all.
    server.kill()
    while cloudflare.is_listening():
        time.sleep(0.02)
    server.start()
    await_tunnel(server, 3)
    link, reopened = f"{address(3)}/{code}", closed.context.new_page()
    come_back(reopened, link, which=1)
    expect(reopened.locator("[data-notice=pause]")).to_be_visible()
    come_back(owner, link)
    assert [(seat(page), card(page)) for page in (owner, reopened)] == [(1, cards[0]), (2, cards[1])]
    owner.locator("[data-do=resume]").click()
    expect(reopened.locator("[data-notice]")).to_have_count(0)


def test_the_hosts_page_gives_the_new_link_and_no_other_link_takes_or_plants_a_token(
    devices, server, cloudflare
):
    owner = devices.phone()
    code = make_room(owner, "online")
    expect(owner.locator("[data-link]")).to_have_text(f"{address(1)}/{code}")
    sit(owner, "Аня")
    player = guest(devices, code, "Борис")
    deal(owner)
    cloudflare.signal(signal.SIGKILL)
    link = f"{address(2)}/{code}"
    expect(owner.locator("[data-notice=new-link] [data-link]")).to_have_text(link)
    assert axe_violations(owner) == []

    # The owner follows the same steps, and finds nobody's seat at the old address.
    tab = owner.context.new_page()
    tab.goto(link)
    expect(tab.locator("[data-moving=offer]")).to_be_visible()
    assert axe_violations(tab) == []
    with tab.expect_navigation():
        tab.locator("[data-do=fetch-seat]").click()
    tab.go_back()
    expect(tab.locator("[data-moving=missed]")).to_be_visible()
    assert seat(tab) == 0

    # The room's true proofs, with another site's address: the browser is only sent back.
    asked = []
    player.on("request", lambda request: asked.append(request.url))
    [former] = server.http(f"/api/rooms/{code}/move")["former"]
    errand = {"room": code, "to": f"{STRANGER}/{code}", "errand": "1", "proof": former["proofs"]}
    player.goto(link)
    with player.expect_navigation(url=link):
        player.evaluate(
            "url => location.assign(url)", f"{address(1)}/moved/seat.html#{urlencode(errand, doseq=True)}"
        )
    assert f"{address(1)}/moved/seat.js" in asked
    assert [url for url in asked if url.startswith(STRANGER)] == []

    planted = secrets.token_hex(24)
    player.goto("about:blank")
    player.goto(f"{link}#player={planted}&errand=1")
    player.wait_for_url(link)
    assert planted not in player.evaluate("JSON.stringify(localStorage)")

    come_back(player, link)
    assert seat(player) == 2
    expect(owner.locator("[data-notice=new-link]")).to_have_count(0)


def test_the_call_goes_through_the_tunnel_and_on_at_its_next_address(devices, server, cloudflare):
    devices.script = PROBE
    owner = devices.phone()
    code = make_room(owner, "online")
    sit(owner, "Аня")
    pages = [owner, guest(devices, code, "Борис")]

    def heard():
        return [
            [member for member, pitch, played in page.evaluate(LISTEN) if pitch and played] for page in pages
        ]

    for page in pages:
        join(page)
    deal(owner)
    eventually(heard, [[2], [1]])
    cloudflare.signal(signal.SIGKILL)
    expect(pages[1].locator(".call-bar")).to_contain_text("Соединяем")
    eventually(heard, [[], []])
    await_tunnel(server, 2)
    pages[1] = pages[1].context.new_page()
    come_back(pages[1], f"{address(2)}/{code}")
    expect(pages[1].locator(".call-bar")).to_contain_text("На связи: Аня")
    join(pages[1])
    eventually(heard, [[2], [1]])
