"""One page, and what a hand can do to it."""

import json
from contextlib import suppress

from playwright.sync_api import Error, Page

from tests.platforms.monkey.next_chair import SIGNS

SCREENS = {
    "home": ".home",
    "lobby": ".lobby",
    "phone": ".game",
    "screen": ".screen",
    "device": ".device, .look, .in-the-middle, .room-body > .still:not(.curtain)",
    "console": ".console",
    "judge": ".judge",
    "overlay": ".overlay-seat",
    "ending": ".ending",
    "card": ".secret-role, .hold-card [data-card]",
    "sign": "[data-sign]",
    "curtain": ".curtain",
    "chat": ".chat",
    "menu": ".menu-list",
    "offline": "[data-notice=offline]",
    "trouble": ":is([data-trouble], [data-status]):not([data-trouble=connecting], [data-status=connecting],"
    " [data-trouble=offline], [data-status=offline], [data-status=online])",
    "story": "[data-scene]",
    "finale": ".finale",
    "settings": "[data-setting]",
    "editor": "[data-do=save-card]",
    "print": ".print-shop",
    "club": "[data-section]",
    "tournament": "[data-view]",
}


class Chair:
    def __init__(self, name, page: Page):
        self.name, self.page, self.url = name, page, page.url
        self.cut = self.held = False
        self.sight, self.token = {}, None
        self.pressed = set()
        """The controls that were tapped in this step."""
        self.since = 0
        """How much of its room's log the page is known to have heard."""
        self._loading = set()
        page.on("request", lambda request: "/voice/" in request.url or self._loading.add(request))
        for event in "requestfinished", "requestfailed":
            page.on(event, lambda request: self._loading.discard(request))

    def look(self):
        """False while the page is loading, which it may begin by itself once the network is back."""
        try:
            sight = json.loads(self.page.evaluate("all => monkey.look(...all)", [SCREENS, SIGNS]))
        except Error as error:
            if "context was destroyed" in error.message or "innerText" in error.message:
                return False
            raise
        if sight["step"] != self.sight.get("step"):
            self.pressed.clear()
        self.sight, self.token = sight, sight["token"] or self.token
        loading, self._loading = self._loading, set()
        return not loading

    def offers(self, *names):
        """The places of these controls, but for those that are barred or chosen already."""
        return [at for at, (name, free) in enumerate(self.sight["controls"]) if free and name in names]

    def tap(self, at, times=1, text="", hold=False):
        self.let_go()
        with suppress(Error):
            if aim := self.page.evaluate("at => monkey.aim(at)", at):
                x, y, is_field = aim
                self.pressed.add(self.sight["controls"][at][0])
                if hold:
                    self.page.mouse.move(x, y)
                    self.page.mouse.down()
                    self.held = True
                for _ in range(0 if hold else times):
                    self.page.touchscreen.tap(x, y)
                if is_field:
                    self.page.keyboard.insert_text(text)

    def let_go(self):
        if self.held:
            self.page.mouse.up()
            self.held = False

    def escape(self):
        self.let_go()
        self.page.keyboard.press("Escape")

    def set_cut(self, on):
        self.cut = on
        with suppress(Error):
            if not on:
                self.page.context.set_offline(False)
            self.page.evaluate("on => monkey.cut(on)", on)
            self.page.context.set_offline(on)

    def load(self, url=None):
        self.let_go()
        self.cut = False
        self.pressed.clear()
        self.page.context.set_offline(False)
        with suppress(Error):
            self.page.goto(url) if url else self.page.reload()
