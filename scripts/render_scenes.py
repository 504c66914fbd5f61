"""Render the day and the night that the Telegram bot shows a group, from each theme's skyline.

Run it after changing a skyline: `python scripts/render_scenes.py`.
"""

import shutil
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from render_cards import ART, PICTURES, photograph

SCENES = PICTURES.with_name("scenes")
WIDTH, HEIGHT = 800, 360

# The inks, the rays and the frame are the cards'. There are no words, so one picture serves every language.
LAYOUT = """
<style>[opacity=".45"] {{ opacity: 1; fill: {distance} }}</style>
<body style="margin: 0">
<svg viewBox="0 0 800 360" fill="none" style="display: block">
  <path fill="{sky}" d="M0 0h800v360H0z"/>
  {heavens}
  <svg y="150" width="800" height="196" color="{town}">{skyline}</svg>
  <path fill="{frame}" fill-rule="evenodd" d="M0 0h800v360H0zM46 22v24H22v292h756V46h-24V22z"/>
  <path stroke="#9597a0" stroke-width="2" d="M46 22v24H22v292h756V46h-24V22z"/>
  <path stroke="{trim}" stroke-width="3" d="M11 11h778v338H11z"/>
  <path fill="{trim}" d="M29 21l8 8-8 8-8-8zM771 21l8 8-8 8-8-8z"/>
</svg>
"""
RAYS = """<circle cx="400" cy="{y}" r="{r}" stroke="{ink}" stroke-width="{length}" pathLength="480"
  stroke-dasharray="1.1 8.9" stroke-dashoffset=".55"/>"""
STARS = ((92, 84, 7), (168, 142, 4), (214, 62, 5), (286, 116, 4), (520, 70, 5), (596, 128, 7), (668, 64, 4),
         (728, 120, 5))  # fmt: skip
NIGHT = {
    "sky": "#2d3853",
    "town": "#0d1220",
    "distance": "#1d263c",
    "frame": "#0d1220",
    "trim": "#f3ead8",
    "heavens": """<mask id="crescent"><path fill="#fff" d="M0 0h800v360H0z"/>
        <circle cx="436" cy="108" r="68" fill="#000"/></mask>
        <circle cx="400" cy="130" r="80" fill="#f3ead8" mask="url(#crescent)"/>"""
    + "".join(
        f'<path fill="#f3ead8" transform="translate({x} {y}) scale({size})" '
        'd="M0-1.4Q0 0 1.4 0 0 0 0 1.4 0 0-1.4 0 0 0 0-1.4z"/>'
        for x, y, size in STARS
    ),
}
DAY = {
    "sky": "#f3ead8",
    "town": "#2d3853",
    "distance": "#9597a0",
    "frame": "#f3ead8",
    "trim": "#0d1220",
    "heavens": RAYS.format(y=170, r=290, ink="#d3c4a5", length=360)
    + '<circle cx="400" cy="170" r="92" fill="#e2bd6b"/>',
}


def render_scenes(page: Page, skyline: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, scene in ("day", DAY), ("night", NIGHT):
        photograph(page, LAYOUT.format(skyline=skyline.read_text("utf-8"), **scene), folder / f"{name}.png")


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-headless-shell")
        )
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        render_scenes(page, ART / "skyline.svg", SCENES)
        for skyline in (ART / "themes").glob("*/skyline.svg"):
            render_scenes(page, skyline, SCENES / skyline.parent.name)
        browser.close()


if __name__ == "__main__":
    main()
