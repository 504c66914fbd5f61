"""Pictures for the guides to each way to play: `python -m tests.browser.guide_pictures [NAME...]`."""

import base64
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.kit import PHONE, Devices, Server, launch
from tests.browser.party import NAMES, Party, holding
from tests.browser.scenes import SETTINGS, console_scenes, device_scenes
from tests.browser.sitting import Sitting

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
ENGLISH_NAMES = ["Anna", "Boris", "Vera", "Gleb", "Dasha", "Egor", "Jane", "Zoe", "Ilya"]
TABLES = {"ru": NAMES[:9], "en": ENGLISH_NAMES}
TALK = {
    "ru": ["Глеб подозрительно тихий.", "Я просто слушаю!", "Тогда скажи, кого выдвинешь."],
    "en": ["Gleb is suspiciously quiet.", "I am only listening!", "Then tell us whom you would nominate."],
}
LAPTOP = {"width": 1280, "height": 720}


def shot(page: Page) -> bytes:
    page.wait_for_load_state("networkidle")
    page.evaluate("document.fonts.ready")
    return page.screenshot()


def side_by_side(browser: Browser, shots: list[bytes], name: str) -> None:
    page = browser.new_page(viewport={"width": 1600, "height": 500})
    images = "".join(f'<img src="data:image/png;base64,{base64.b64encode(s).decode()}">' for s in shots)
    style = (
        "div{display:inline-flex;gap:12px;padding:12px;background:#66718f}img{height:420px;border-radius:8px}"
    )
    page.set_content(f"<style>{style}</style><div>{images}</div>")
    page.locator("div").screenshot(path=PICTURES / f"{name}.jpg", quality=80)
    page.close()


def at_a_table(devices: Devices, language: str) -> list[bytes]:
    party = Party(devices.server, TABLES[language], timers={"night": 60})
    screen = devices.laptop(f"/{party.code}/screen", language)
    screen.set_viewport_size(LAPTOP)
    screen.wait_for_selector(".qr path")
    screen.wait_for_selector(".rules-short")
    shots = [shot(screen)]
    party.start()
    phone = party.show(devices.phone("/", language), party.holders("commissar")[0])
    with holding(phone):
        shots.append(shot(phone))
    party.owner.do("next", step=party.table["step"])
    return [*shots, shot(party.show(phone))]


def online(devices: Devices, language: str) -> list[bytes]:
    party = Party(devices.server, TABLES[language], "online", timers={"discussion": 240})
    party.start()
    party.go_to("discussion")
    for seat, text in zip((2, 4, 3), TALK[language], strict=True):
        party.seats[seat].do("say", text=text, channel="all")
    party.answer(2, 4)
    laptop = devices.laptop("/", language)
    laptop.set_viewport_size(LAPTOP)
    return [shot(party.show(laptop, 5)), shot(party.show(devices.phone("/", language), 3))]


def one_device(devices: Devices, language: str) -> list[bytes]:
    with Sitting(devices, "device", TABLES[language], locale=language, **SETTINGS) as game:
        return [
            shot(game.page) for scene in device_scenes(game) if scene in ("card", "call", "answer", "hands")
        ]


def console(devices: Devices, language: str) -> list[bytes]:
    shots = []
    with Sitting(devices, "console", TABLES[language], locale=language, **SETTINGS) as game:
        for scene in console_scenes(game):
            if scene in ("refusal", "answer", "hands"):
                game.page.set_viewport_size(LAPTOP if scene == "refusal" else PHONE)
                game.page.wait_for_selector(
                    ".board .card", state="attached" if scene == "refusal" else "detached"
                )
                shots.append(shot(game.page))
    return shots


GUIDES = {"table": at_a_table, "online": online, "one-device": one_device, "console": console}


def main() -> None:
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server, browser = Server(Path(data)), launch(playwright)
        server.start()
        try:
            for language in TABLES:
                for name in sys.argv[1:] or GUIDES:
                    devices = Devices(browser, server)
                    side_by_side(browser, GUIDES[name](devices, language), f"{name}-{language}")
                    devices.close()
        finally:
            server.kill()


if __name__ == "__main__":
    main()
