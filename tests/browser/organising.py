"""A tournament's organiser. It reads only the page."""

from playwright.sync_api import Page, expect

FIELD = (  # noqa: SIM905
    "Аврора Барс Вега Гром Дюна Ёжик Жасмин Зенит Ирис Кактус Лиса Маэстро Нота Омут Пуля Ромашка Сова Туман "
    "Улитка Факир Химера Цезарь Чайка Шторм Щука Эхо Юла Ястреб Бархат Валет"
).split()


def do(page: Page, *actions):
    for action in actions:
        page.locator(f"[data-do={action}]").last.click()


def view(page: Page, name):
    page.locator(f"[data-view={name}]").click()
    expect(page.locator(f"[data-view={name}]")).to_have_attribute("aria-current", "page")


def unfold(page: Page, part):
    if page.locator(f"[data-part={part}]").get_attribute("open") is None:
        page.locator(f"[data-part={part}] > summary").click()


class Organiser:
    def __init__(self, page: Page):
        """On the page of clubs. It founds one, and opens the form of a new tournament."""
        self.page = page
        page.locator("[name=club]").fill("Чёрная кошка")
        do(page, "found")
        page.locator("[data-tab=tourneys]").click()
        do(page, "new-tourney")

    def fill(self, players, rounds):
        page = self.page
        page.locator("[name=name]").fill("Кубок осени")
        page.locator("[name=players]").fill("\n".join(f"{n}. {name}" for n, name in enumerate(players, 1)))
        expect(page.locator("[name=players]")).to_have_attribute("data-names", str(len(players)))
        while int(page.locator("[data-count=rounds] output").inner_text()) > rounds:
            page.locator("[data-count=rounds] button").first.click()

    def keep_apart(self, one, other):
        unfold(self.page, "apart")
        self.page.locator("[name=one]").select_option(label=one)
        self.page.locator("[name=other]").select_option(label=other)

    def seat(self):
        do(self.page, "save-plan")
        expect(self.page.locator("[data-fixture]").first).to_be_visible()

    def link(self, button):
        """What the QR code holds."""
        do(self.page, button)
        link = self.page.locator("dialog [data-link]").text_content()
        self.page.keyboard.press("Escape")
        return link

    def seating(self, round):
        view(self.page, "seating")
        self.page.locator("[name=round]").select_option(index=round - 1)
        tables = [table.locator("bdi").all_inner_texts() for table in self.page.locator("[data-table]").all()]
        view(self.page, "office")
        return tables

    def fixture(self, round, table):
        return self.page.locator(f"[data-fixture='{round}-{table}']")

    def open_result(self, round, table):
        unfold(self.page, f"round-{round}")
        self.fixture(round, table).locator("a").click()

    def type_in(self, round, table, don, blacks, sheriff, winner):
        """`winner` is 0 for red, and 1 for black."""
        self.open_result(round, table)
        for seat in (don, *blacks, sheriff):
            self.page.locator(f".club-typing [data-seat='{seat}']").click()
        self.page.locator(".club-typing form .choice").last.locator("input").nth(winner).check()
        do(self.page, "save-result")
        expect(self.fixture(round, table)).to_have_attribute("data-state", "done")

    def substitute(self, leaves, comes):
        do(self.page, "substitute")
        self.page.locator("[name=leaves]").select_option(label=leaves)
        self.page.locator("[name=comes]").fill(comes)
        do(self.page, "save-substitute")
        expect(self.page.locator("dialog")).to_have_count(0)
