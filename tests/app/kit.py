"""A desktop with no window manager: a program to double-click, a browser that only takes notes, a mouse."""

import asyncio
import os
import subprocess
import time
from contextlib import asynccontextmanager

from tests.browser.kit import PATIENCE
from tests.platforms.kit import TOOLS

BROWSER = '#!/bin/sh\necho "$1 $LD_LIBRARY_PATH" >>"${0%/*}/opened"\n'


def browser_in(folder):
    """The variables for a system whose browser is in this folder. Wine hands addresses to it as well."""
    (folder / "opened").touch()
    for name in ("browser", "xdg-open"):
        (folder / name).write_text(BROWSER)
        (folder / name).chmod(0o755)
    screen = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY")}
    return screen | {"PATH": str(folder)}  # No Python, and no real browser.


async def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline
        await asyncio.sleep(0.1)
    return found


def xdotool(*arguments):
    """A window may go while it is being looked at, so a failure is only an empty answer."""
    env = os.environ | {"LC_ALL": "C.UTF-8"}
    done = subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, env=env)
    return done.stdout.decode(errors="replace").strip()


class Desktop:
    def __init__(self, program, env, browser):
        self.program, self.env, self.browser = program, env, browser

    def opened(self):
        """Whatever the browser was given, with any libraries that were forced on it."""
        return [word.removesuffix("/") for word in (self.browser / "opened").read_text().split()]

    def windows(self):
        ids = xdotool("search", "--onlyvisible", "--name", "").split()
        return {title: id for id in ids if "—" in (title := xdotool("getwindowname", id))}

    async def window(self, title):
        return await eventually(lambda: self.windows().get(title))

    async def press(self, title, side, until, row=0):
        """The "left" or "right" button of a row, from the bottom. A window may miss a click as it appears."""
        window = await self.window(title)
        deadline = time.monotonic() + PATIENCE
        while not until():
            assert time.monotonic() < deadline
            if size := xdotool("getwindowgeometry", window).partition("Geometry: ")[2]:
                width, height = map(int, size.split("x"))
                x = 50 if side == "left" else width - 50
                xdotool("mousemove", "--window", window, x, height - 40 - 75 * row, "click", 1)
            await asyncio.sleep(0.5)

    async def quit(self, app, title):
        await self.press(title, "right", until=lambda: app.returncode is not None)
        return app.returncode

    @asynccontextmanager
    async def double_click(self, port, *options, system="en_US", **streams):
        """With an address and a port, as from a shortcut: a test listens on loopback only."""
        command = (*self.program, "--host", "127.0.0.1", "--port", port, *options)
        app = await asyncio.create_subprocess_exec(
            *map(str, command),
            env=self.env | {"LC_ALL": f"{system}.UTF-8", "LOCPATH": str(TOOLS / "locales")},
            cwd="/",
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL) | streams,
        )
        try:
            yield app
        finally:
            if app.returncode is None:
                app.kill()
            await app.wait()
