"""dist/pocket in a folder of a static host with no rewrites or compression, and phones that open it."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, Playwright, expect

from tests.browser.kit import PATIENCE, PHONE, UNHURRIED, await_phase, launch
from tests.browser.sitting import NAMES, NO_TIMERS, Sitting

SITE = Path(__file__).parents[3] / "dist/pocket"
FOLDER = "/friends/mafia/"
BACKGROUND = r"sw\.js|engine/(bots|words|tables)-|\.mp3"
"""What the first deal does not wait for."""
# Another line of the page's own device, by the way in that a shared screen's tab has.
ASK = """async ([room, command]) => {
  const channel = (window.channel ??= new BroadcastChannel("mafia.host"));
  const call = (method, ...given) => new Promise((resolve) => {
    const id = crypto.randomUUID();
    channel.addEventListener("message", function hear({ data }) {
      if (data.id !== id) return;
      channel.removeEventListener("message", hear);
      resolve(data.value);
    });
    const argumentList = given.map((value) => ({ type: "RAW", value }));
    channel.postMessage({ id, type: "APPLY", path: [method], argumentList });
  });
  const send = (message) => call("send", "test", JSON.stringify(message));
  if (window.views?.room !== room) {
    await call("open", "test", "test");
    const token = localStorage[`mafia.token.player.${room}`] ?? localStorage["mafia.token.player"];
    await send({ type: "hello", room, token });
    window.views = { room };
  }
  const id = crypto.randomUUID();
  await send({ type: "request", id, command });
  for (;;) {
    const message = JSON.parse(await call("receive", "test"));
    if (message.type === "bye") {
      delete window.views;
      return { bye: message.reason };
    }
    Object.assign(window.views, message, { acks: null });
    const ack = message.acks?.find((ack) => ack.id === id);
    if (ack) return { ...window.views, refusal: ack.refusal };
  }
}"""


class Files(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, host, *given):
        self.host = host
        super().__init__(*given, directory=host.site)

    def do_GET(self):
        host, self.directory = self.host, str(self.host.site)
        if not self.path.startswith(FOLDER):
            host.strays.append(self.path)
            return self.send_error(404)
        self.path = "/" + self.path.removeprefix(FOLDER)
        with host.changed:
            host.asked.append(self.path)
            host.changed.notify_all()
            host.changed.wait_for(lambda: not (host.held and re.search(host.held, self.path)))
        if host.down:
            self.close_connection = True
            return None
        host.served.append(self.path)
        return self.answer()

    def answer(self):
        super().do_GET()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A page that closes leaves its downloads."""


class StaticHost:
    """On `localhost`, which a browser trusts as it does HTTPS."""

    def __init__(self, site: Path = SITE, handler=Files):
        assert (site / "index.html").exists(), "`make pocket` builds what these tests need"
        self.site, self.held, self.down = site, None, False
        self.asked, self.served, self.strays = [], [], []
        self.changed = threading.Condition()
        self._server = _Server(("127.0.0.1", 0), partial(handler, self))
        self.origin = f"http://localhost:{self._server.server_port}"
        self.url = self.origin + FOLDER
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def hold(self, pattern):
        """Leave these files unanswered, and let any others go."""
        with self.changed:
            self.held = pattern
            self.changed.notify_all()

    def await_request(self, part):
        with self.changed:
            assert self.changed.wait_for(lambda: any(part in path for path in self.asked), PATIENCE)

    def close(self):
        self.down = True
        self.hold(None)
        self._server.shutdown()
        self._server.server_close()


def launch_locally(playwright: Playwright) -> Browser:
    return launch(playwright, "localhost")


class Phones:
    """`faults` gathers what no page or worker may do."""

    def __init__(self, browser: Browser, host: StaticHost):
        self.browser, self.host = browser, host
        self.contexts, self.faults = [], []

    def phone(self, locale="ru-RU", script=None) -> BrowserContext:
        context = self.browser.new_context(
            viewport=PHONE, locale=locale, has_touch=True, reduced_motion="reduce"
        )
        context.set_default_timeout(PATIENCE * 1000)
        for each in filter(None, (UNHURRIED, "HTMLVideoElement.prototype.play = async () => {}", script)):
            context.add_init_script(each)
        context.on("weberror", lambda failed: self.faults.append(f"{failed.error}\n{failed.error.stack}"))
        context.on("console", self._note_console)
        context.on("request", self._note_request)
        self.contexts.append(context)
        return context

    def tab(self, phone: BrowserContext | None = None, route="") -> Page:
        page = (phone or self.phone()).new_page()
        page.goto(self.host.url + route)
        return page

    def fly(self, phone: BrowserContext):
        self.host.down = True
        phone.set_offline(True)

    def close(self):
        for context in self.contexts:
            context.close()

    def _note_console(self, message):
        # Chromium itself reports each try to reach a host that a test has stopped.
        if message.type == "error" and not re.search("net::ERR_|when fetching the script", message.text):
            self.faults.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.host.url, "blob:", "data:")):
            self.faults.append(f"asked outside the site: {request.url}")


def await_host(page: Page):
    page.wait_for_selector("[data-stage=ready]")


def await_offline(page: Page):
    page.wait_for_selector("[data-offline=ready]")


def code_of(page: Page) -> str:
    return re.search(r"#/(\d{6})", page.url)[1]


class Owner:
    """The page's own device, as a `Puppet` is."""

    def __init__(self, page: Page, code):
        self.page, self.code = page, code

    def send(self, type, **fields):
        await_host(self.page)
        answer = self.page.evaluate(ASK, [self.code, {"type": type, **fields}])
        if answer.get("bye") in ("too-many", "restart"):
            return self.send(type, **fields)
        self.table, self.me = answer["table"], answer["me"]
        return answer["refusal"]

    def do(self, type, **fields):
        refusal = self.send(type, **fields)
        assert refusal is None, (type, fields, refusal)

    def look(self):
        self.send("ready", step=-1, seat=0)
        return self


class PocketGame(Sitting):
    """A room that is made from the home page, with the names typed in. No timer ends a step."""

    def __init__(self, page: Page, way, guests=NAMES[:7], **settings):
        page.locator(f"[data-way={way}]").click()
        await_phase(page, "lobby")
        self.page, self.code, self.taps = page, code_of(page), 0
        self._owner = Owner(page, self.code)
        page.locator("[name=names]").fill(", ".join(guests))
        self.press("add-guests")
        expect(page.locator(".lobby .seat")).to_have_count(len(guests))
        self.owner.do("configure", **{"timers": NO_TIMERS, **settings})

    @property
    def owner(self):
        self._owner.page = self.page
        return self._owner
