"""Play a game in a real browser, and make docs/pictures/game.webp of it.

Run it from the repository's root, after `make page`: python -m scripts.take_pictures
"""

import base64
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.kit import Devices, Server, launch
from tests.browser.party import NAMES, Party, holding

PICTURE = Path(__file__).parents[1] / "docs" / "pictures" / "game.webp"
LAYOUT = """
<style>
  body { margin: 0; height: 800px; background: radial-gradient(circle at 60% 30%, #2a3557, #0d1220 85%); }
  img { position: absolute; border: solid #05070e; box-shadow: 0 0 0 1.5px #66718f, 0 18px 50px #000a; }
  img:first-of-type { left: 40px; top: 64px; width: 1152px; border-width: 12px; border-radius: 16px; }
  img + img { width: 297px; border-width: 9px; border-radius: 26px; }
  img:nth-of-type(2) { left: 1248px; top: 64px; }
  img:nth-of-type(3) { left: 1587px; top: 190px; }
</style>
"""


def shot(page: Page) -> bytes:
    page.evaluate("document.fonts.ready")
    return page.screenshot()


def play(party: Party, devices: Devices) -> list[bytes]:
    """The shared screen in the second day's vote, and the commissar's card and night."""
    party.start()
    [commissar], (exposed, partner) = party.holders("commissar"), party.holders("mafia")
    framed, victim, *_ = party.holders("citizen")
    phone = party.phone(devices, commissar)
    with holding(phone):
        card = shot(phone)

    party.go_to("vote")
    for seat in party.alive[1:]:
        party.answer(seat, framed)
    party.go_to("night")
    party.answer(commissar, exposed)
    for seat in (exposed, partner):
        party.answer(seat, victim)
    with holding(party.show(phone)):
        night = shot(phone)

    screen = devices.laptop(f"/{party.code}/screen")
    party.go_to("discussion")
    party.answer(commissar, exposed)
    party.answer(exposed, commissar)
    party.go_to("vote")
    *believers, doubter, _ = [seat for seat in party.alive if seat not in (exposed, partner, commissar)]
    for seat in (commissar, *believers):
        party.answer(seat, exposed)
    for seat in (exposed, doubter):
        party.answer(seat, commissar)
    expect(screen.locator(".arrow")).to_have_count(len(believers) + 3)
    return [shot(screen), card, night]


def arrange(browser: Browser, shots: list[bytes]) -> bytes:
    page = browser.new_page(viewport={"width": 1942, "height": 800})
    images = (f'<img src="data:image/png;base64,{base64.b64encode(png).decode()}">' for png in shots)
    page.set_content(LAYOUT + "".join(images))
    # Playwright's own screenshots are PNG or JPEG only.
    devtools = page.context.new_cdp_session(page)
    return base64.b64decode(
        devtools.send("Page.captureScreenshot", {"format": "webp", "quality": 90})["data"]
    )


def main() -> None:
    with ExitStack() as stack:
        server = Server(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        server.start()
        stack.callback(server.kill)
        browser = stack.enter_context(launch(stack.enter_context(sync_playwright())))
        party = stack.enter_context(closing(Party(server, NAMES[:10], timers={"night": 120, "vote": 120})))
        PICTURE.write_bytes(arrange(browser, play(party, Devices(browser, server))))


if __name__ == "__main__":
    main()
