"""A judge at the console, in any edition. It reads only the page."""

from contextlib import contextmanager

from playwright.sync_api import Page, expect

from tests.browser.kit import await_phase, phase_of

DON, SHERIFF, BLACKS = 1, 4, (1, 2, 3)


class Judge:
    def __init__(self, page: Page):
        self.page, self.taps = page, 0

    def tap(self, selector):
        self.taps += 1
        self.page.locator(selector).last.click()

    def press(self, *names):
        for name in names:
            self.tap(f"[data-do={name}]")

    def keys(self, *keys):
        for key in keys:
            self.tap(f'[data-key="{key}"]')

    def seat(self, seat):
        return self.page.locator(f'.judge-seat[data-seat="{seat}"]')

    def foul(self, seat):
        self.tap(f'.judge-seat[data-seat="{seat}"]')

    @property
    def phase(self):
        return phase_of(self.page)[0]

    @property
    def floor(self):
        return int(self.page.locator(".judge-seat[data-lit=true]").get_attribute("data-seat"))

    @contextmanager
    def closing(self):
        """What is done inside leads to the next step in which the judge has something to do."""
        step = phase_of(self.page)[1]
        yield
        self.page.wait_for_selector(f'[data-step]:not([data-step="{step}"]):not(:has([data-passing=true]))')

    def next(self, button="close-step"):
        with self.closing():
            self.press(button)

    def last_key(self, key, none="no-hands"):
        with self.closing():
            self.keys(key) if key else self.press(none)

    def zero_night(self, blacks=BLACKS, don=DON, sheriff=SHERIFF):
        """With real cards, from the deal to the first speech."""
        self.next()
        self.keys(*blacks)
        self.next()
        self.last_key(don)
        self.last_key(sheriff)
        self.until("speech")

    def until(self, phase):
        while self.phase != phase:
            self.next()

    def speeches(self, nominations):
        await_phase(self.page, "speech")
        while self.phase == "speech":
            if named := nominations.get(self.floor):
                self.keys(named)
                expect(self.page.locator(f'[data-candidate="{named}"]')).to_be_visible()
            self.next()

    def hands(self, *counts):
        for count in counts[:-1]:
            self.keys(count) if count else self.press("no-hands")
        self.last_key(counts[-1])

    def night(self, shot, *checks):
        """The answers that the console shows."""
        self.until("call")
        self.last_key(shot, "miss")
        answers = []
        for seat in checks:
            if seat:
                self.keys(seat)
                answers.append(self.page.locator("[data-found]").get_attribute("data-found"))
            self.next()
        return answers
