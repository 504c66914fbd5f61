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
        page.on("request", self._note)
        page.on("response", lambda response: self._loading.discard(response.request))
        page.on("requestfailed", lambda request: self._loading.discard(request))
        page.on("framenavigated", lambda _: self._loading.clear())

    def _note(self, request):
        if request.resource_type in ("script", "stylesheet", "fetch") and "/voice/" not in request.url:
            self._loading.add(request)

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
        return not self._loading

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

    def lose_network(self):
        self.cut = True
        with suppress(Error):
            self.page.evaluate("monkey.cut()")
        self.page.context.set_offline(True)

    def regain_network(self):
        self.cut = False
        self.page.context.set_offline(False)
        with suppress(Error):
            if self.page.evaluate("monkey.mend()"):
                return
        # The cut fell into a reload, and no script was there to mind it.
        self.load(self.url)

    def load(self, url=None):
        self.let_go()
        self.cut = False
        self.pressed.clear()
        self.page.context.set_offline(False)
        with suppress(Error):
            self.page.goto(url) if url else self.page.reload()
