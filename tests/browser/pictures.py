"""Screenshots for a person to look at. They are taken only if MAFIA_PICTURES names a folder."""

import os
from pathlib import Path


def photograph(page, name):
    if folder := os.environ.get("MAFIA_PICTURES"):
        page.screenshot(path=Path(folder) / f"{name}.png")
