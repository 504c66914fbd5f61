"""A real server and real browsers, as guests meet them: on plain http, by a name that is not localhost."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Browser, Page, Playwright, expect
from websockets.sync.client import connect

HOST = "mafia.test"
PHONE = {"width": 360, "height": 640}
TV = {"width": 1920, "height": 1080}
PATIENCE = int(os.environ.get("MAFIA_PATIENCE", "60"))
AXE = Path(__file__).parents[2] / "frontend" / "node_modules" / "axe-core" / "axe.min.js"
# A test taps faster than anyone can, so by the page's reckoning a second passes before each press.
UNHURRIED = """{
  let waited = 0;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => { waited += 1000 }, true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() + waited });
}"""
# The next command goes nowhere until `release()`.
HOLD_NEXT_FRAME = """() => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (frame) {
    if (frame.includes("ping")) return send.call(this, frame);
    WebSocket.prototype.send = send;
    window.release = () => this.send(frame);
  };
}"""

expect.set_options(timeout=PATIENCE * 1000)


class Server:
    """`mafia serve` in a process of its own. `launcher` is what Python is told to run."""

    def __init__(self, data: Path, launcher=("-m", "mafia"), options=()):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.data, self.launcher, self.options = data, launcher, options
        self.url = f"http://{HOST}:{self.port}"
        self.loopback = f"127.0.0.1:{self.port}"

    def start(self):
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data), "--no-browser"]
        self.process = subprocess.Popen(
            [sys.executable, *self.launcher, "serve", *options, *self.options],
            stdout=subprocess.DEVNULL,
            # No browser may be told of a STUN server that the test has not started.
            env={**os.environ, "MAFIA_ICE": "none"},
        )
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return self.http("/api/server")
            except OSError:
                assert self.process.poll() is None, "the server has exited"
                assert time.monotonic() < deadline, "the server did not start"
                time.sleep(0.05)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def http(self, path, body=None):
        data = body and json.dumps(body).encode()
        request = urllib.request.Request(
            f"http://{self.loopback}{path}", data, {"content-type": "application/json"}
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return json.load(response)


def launch(playwright: Playwright, host=HOST, *flags) -> Browser:
    """Chromium from MAFIA_CHROMIUM or PATH, or else Playwright's own. It can reach only the test server."""
    # The headless shell is the same engine without the browser's own windows, which cost each context dearly.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    found = os.environ.get("MAFIA_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    rules = f"--host-resolver-rules=MAP {host} 127.0.0.1, MAP * ~NOTFOUND"
    # A partial repaint shades edges a little differently, and tests compare screenshots.
    return playwright.chromium.launch(
        executable_path=found,
        args=[rules, "--no-proxy-server", "--disable-gpu", "--disable-partial-raster", *flags],
    )


class Devices:
    """Browser contexts that share nothing. `faults` gathers what no page may do."""

    def __init__(self, browser: Browser, server: Server):
        self.browser, self.server = browser, server
        self.contexts, self.faults = [], []
        # Without a graphics card, the video that keeps a phone on costs more than the game.
        self.stay_awake = False
        self.real_time = False
        self.script = ""

    def phone(self, path="/", locale="ru-RU", token=None) -> Page:
        return self._open(path, token, viewport=PHONE, locale=locale, has_touch=True)

    def laptop(self, path="/", locale="ru-RU", token=None) -> Page:
        return self._open(path, token, viewport=TV, locale=locale)

    def guest(self, code, name, locale="ru-RU") -> Page:
        """A phone that has taken a seat."""
        page = self.phone(f"/{code}", locale)
        sit(page, name)
        return page

    def close(self):
        for context in self.contexts:
            context.close()

    def _open(self, path, token, **options) -> Page:
        context = self.browser.new_context(base_url=self.server.url, reduced_motion="reduce", **options)
        context.set_default_timeout(PATIENCE * 1000)
        self.contexts.append(context)
        if not self.stay_awake:
            context.add_init_script("HTMLVideoElement.prototype.play = async () => {}")
        if not self.real_time:
            context.add_init_script(UNHURRIED)
        if self.script:
            context.add_init_script(self.script)
        if token:
            context.add_init_script(f"localStorage['mafia.token.player'] ??= '{token}'")
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(f"{error}\n{error.stack}"))
        page.on("console", self._note_console)
        page.on("request", self._note_request)
        page.goto(path)
        return page

    def _note_console(self, message):
        # Chromium itself reports each try to reach a server that a test has stopped.
        if message.type == "error" and not any(noise in message.text for noise in ("net::ERR_", "WebSocket")):
            self.faults.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.server.url, "blob:", "data:")):
            self.faults.append(f"asked another host: {request.url}")


def make_room(page: Page, way="table") -> str:
    """Tap a way to play on the home page, and give the room's code."""
    page.locator(f"[data-way={way}]").click()
    await_phase(page, "lobby")
    return page.url.rsplit("/", 1)[1]


def sit(page: Page, name):
    page.locator("input[name=name]").fill(name)
    page.locator("[data-do=join]").click()
    expect(page.locator("[data-do=join]")).to_have_count(0)


def phase_of(page: Page) -> tuple[str, int]:
    """The phase on show, and the number of its step."""
    phase, step = page.locator("[data-phase]").evaluate("room => [room.dataset.phase, room.dataset.step]")
    return phase, int(step)


def await_phase(page: Page, phase):
    page.wait_for_selector(f"[data-phase={phase}]")


def await_step(page: Page, step):
    page.wait_for_selector(f'[data-step="{step}"]')


def axe_violations(page: Page, only=None) -> list[str]:
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    options = {"resultTypes": ["violations"], **({"runOnly": [only]} if only else {})}
    found = page.evaluate("options => axe.run(options).then(result => result.violations)", options)
    return [f"{rule['id']}: {node['html'][:160]}" for rule in found for node in rule["nodes"]]


class Puppet:
    """A player on a bare socket, for seats that need no browser. `table` and `me` are as of its last send."""

    def __init__(self, server: Server, code, name=None, token=None):
        self.token = token or secrets.token_hex(16)
        self._open = ExitStack()
        self.socket = self._open.enter_context(
            connect(f"ws://{server.loopback}/ws", proxy=None, max_queue=None, open_timeout=PATIENCE)
        )
        self.socket.send(json.dumps({"type": "hello", "room": code, "token": self.token}))
        self._read()
        if name:
            self.do("join", name=name)

    def send(self, type, **fields):
        """Send a command, and give its refusal or None."""
        id = secrets.token_hex(8)
        self.socket.send(json.dumps({"type": "request", "id": id, "command": {"type": type, **fields}}))
        while True:
            for ack in self._read().get("acks", ()):
                if ack["id"] == id:
                    return ack["refusal"]

    def do(self, type, **fields):
        refusal = self.send(type, **fields)
        assert refusal is None, (type, fields, refusal)

    def look(self):
        """Catch up with the room. The answer to a request comes after every earlier update."""
        self.send("ready", step=-1, seat=0)
        return self

    def wait(self):
        """Take the next update, whenever it comes."""
        self._read()

    def close(self):
        self._open.close()

    def _read(self):
        message = json.loads(self.socket.recv(PATIENCE))
        assert message["type"] == "update", message
        vars(self).update({part: message[part] for part in ("table", "me") if part in message})
        return message
