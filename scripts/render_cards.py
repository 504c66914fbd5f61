"""Render the role cards to the pictures that the Telegram bot sends, and the desktop app's icons.

Run it after changing a card, an emblem or the favicon: `python scripts/render_cards.py`.
It uses Chromium from PATH if there is one, otherwise Playwright's own browser.
"""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
ART = ROOT / "frontend/src/art"
PICTURES = ROOT / "src/mafia/server/telegram/cards"
ICONS = {64: ROOT / "src/mafia/cli/icon.png", 512: ROOT / "scripts/app/icon.png"}

# The emblem stands where the page writes the role's name, so one picture serves every language.
LAYOUT = """
<body style="margin: 0">
<svg viewBox="0 0 250 350" color="#f3ead8" style="display: block">
  {card}
  <svg x="109" y="297" width="32" height="32">{emblem}</svg>
  <path d="M45 313h52m56 0h52" stroke="#9597a0"/>
</svg>
"""


def photograph(page: Page, markup: str, file: Path) -> None:
    page.set_content(markup)
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    # Five inks and the blends along their edges.
    picture.quantize(32, Image.Quantize.MAXCOVERAGE, kmeans=1).save(file, optimize=True)


def render_deck(page: Page, art: Path, pictures: Path) -> None:
    pictures.mkdir(parents=True, exist_ok=True)
    for emblem in sorted((art / "emblems").glob("*.svg")):
        card = art / "cards" / emblem.name
        markup = LAYOUT.format(card=card.read_text("utf-8"), emblem=emblem.read_text("utf-8"))
        photograph(page, markup, pictures / f"{emblem.stem}.png")
    # For a card that has no picture of its own.
    back = (art / "cards/back.svg").read_text("utf-8")
    photograph(page, f'<body style="margin: 0">{back}', pictures / "back.png")


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-headless-shell")
        )
        page = browser.new_page(viewport={"width": 500, "height": 700})
        render_deck(page, ART, PICTURES)
        for cards in (ART / "themes").glob("*/cards"):
            render_deck(page, cards.parent, PICTURES / cards.parent.name)
        page.set_content(f'<body style="margin: 0">{(ART / "favicon.svg").read_text("utf-8")}')
        for side, icon in ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            page.screenshot(path=icon, omit_background=True)
        browser.close()


if __name__ == "__main__":
    main()
