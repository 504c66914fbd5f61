"""Each figure is timed inside the page, in milliseconds."""

from playwright.sync_api import BrowserContext, Page

from benchmarks.pocket.pages_host import BARE, PagesHost
from tests.browser.kit import await_phase
from tests.browser.party import NAMES
from tests.browser.sitting import NO_TIMERS
from tests.pocket.browser.kit import BACKGROUND, Owner, Phones, PocketGame, await_offline, code_of

TAPS = 40
PYODIDE_FILES = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"
WHEN_SHOWN = """new MutationObserver((_, watch) => {
  if (!document.querySelector("%s")) return;
  watch.disconnect();
  requestAnimationFrame(() => setTimeout(() => { window.shownAt = performance.now() }));
}).observe(document, { childList: true, subtree: true, attributes: true })"""
# From a tap until the frame after the host's answer has been drawn.
TIME_TAPS = """{
  window.times = [];
  window.longest = 0;
  let tapped = 0, drawn = 0;
  for (const type of ["click", "keydown"]) addEventListener(type, () => { tapped = performance.now() }, true);
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        if (!tapped || !data.value?.includes?.('"acks"')) return;
        const from = tapped;
        tapped = 0;
        requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - from)));
      });
    }
  };
  window.watchFrames = (now = performance.now()) => {
    if (drawn) longest = Math.max(longest, now - drawn);
    drawn = now;
    requestAnimationFrame(watchFrames);
  };
}"""


def _shown_at(page: Page, url: str) -> float:
    page.goto(url)
    shown_at: float = page.wait_for_function("window.shownAt", polling=250).json_value()
    page.close()
    return shown_at


def home(phones: Phones, latency: int) -> float:
    page = (phone := phones.phone(script=WHEN_SHOWN % "[data-way]")).new_page()
    tools = phone.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    tools.send("Network.enable")
    speeds = {"downloadThroughput": 200_000, "uploadThroughput": 94_000}
    tools.send("Network.emulateNetworkConditions", {"offline": False, "latency": latency, **speeds})
    return _shown_at(page, phones.host.url)


def first_deal(phones: Phones, host: PagesHost) -> int:
    """Bytes. What is fetched in the background is held back, which shows that the deal does not need it."""
    host.hold(BACKGROUND)
    page = phones.phone().new_page()
    before = host.sent
    page.goto(host.url)
    game = PocketGame(page, "device")
    game.press("start")
    game.look_at_card()
    sent = host.sent - before
    page.context.close()
    host.hold(None)
    return sent


def installed(phones: Phones, host: PagesHost) -> tuple[BrowserContext, int]:
    """A phone that is ready for flight mode, and the bytes that it took."""
    page = (phone := phones.phone(script=WHEN_SHOWN % "[data-stage=ready]")).new_page()
    before = host.sent
    page.goto(host.url)
    await_offline(page)
    sent = host.sent - before
    files = [f"bare/{name}" for name in (*BARE, *PYODIDE_FILES)]
    page.evaluate("files => caches.open('bare').then((cache) => cache.addAll(files))", files)
    page.close()
    return phone, sent


def starts(phones: Phones, phone: BrowserContext) -> tuple[float, float]:
    """Ours and a bare Pyodide's, each from navigation and through the same service worker."""
    url = phones.host.url
    return _shown_at(phone.new_page(), url), _shown_at(phone.new_page(), f"{url}bare/bare.html")


def _timed_page(phones: Phones, phone: BrowserContext) -> Page:
    page = phone.new_page()
    page.add_init_script(TIME_TAPS)
    page.goto(phones.host.url)
    return page


def night_taps(phones: Phones, phone: BrowserContext) -> list[float]:
    page = _timed_page(phones, phone)
    game = PocketGame(page, "device", NAMES, rules={"first_night": "full"})
    game.command("start")
    game.skip_to("call")
    seats = game.me["questions"][0]["options"]
    page.reload()
    # After a reload the night waits for a tap that allows sound.
    page.locator("[data-do=speak]").click()
    page.wait_for_selector(".board button[data-seat]")
    for n in range(TAPS):
        page.wait_for_timeout(200)
        game.tap(seats[n % len(seats)])
        page.wait_for_function(f"times.length > {n}", polling=100)
    times: list[float] = page.evaluate("times")
    page.close()
    return times


def taps_among_bots(phones: Phones, phone: BrowserContext) -> tuple[list[float], float]:
    page = _timed_page(phones, phone)
    page.locator("[data-do=solo]").click()
    await_phase(page, "deal")
    owner = Owner(page, code_of(page)).look()
    owner.do("reopen", step=owner.table["step"])
    owner.do("add-bots", count=30 - len(owner.table["players"]))
    owner.do("configure", cards={"mafia": 7, "commissar": 1, "doctor": 1}, timers=NO_TIMERS)
    owner.do("start", step=owner.table["step"])
    while owner.look().table["phase"] != "discussion":
        owner.send("next", step=owner.table["step"])
    page.reload()
    page.locator("[data-do=chat]").click()
    page.wait_for_selector("[data-statement]", state="attached")
    page.evaluate("times.length = 0; watchFrames()")
    for n in range(TAPS):
        page.wait_for_timeout(500)
        page.locator("[name=message]").fill(f"{n}")
        page.keyboard.press("Enter")
        page.wait_for_function(f"times.length > {n}", polling=100)
    times, longest = page.evaluate("[times, longest]")
    page.close()
    return times, longest
