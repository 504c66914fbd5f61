"""A club through its pages, on a phone."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from mafia.locales import words
from tests.browser.kit import Devices, await_phase, axe_violations
from tests.rooms.clubs.kit import NAMES, SECRET, spreadsheet, typed


@pytest.fixture
def devices(browser, lasting_server):
    devices = Devices(browser, lasting_server)
    yield devices
    devices.close()
    # Chromium itself reports each refusal.
    assert [fault for fault in devices.faults if "status of 40" not in fault] == []


def do(page, *actions):
    for action in actions:
        page.locator(f"[data-do={action}]").first.click()


def tab(page, name):
    page.locator(f"[data-tab='{name}']").click()


def total(page, name):
    return page.locator(f"[data-places] [data-player={name}] [data-figure=total]")


def upload(page, data):
    page.locator("[name=table]").set_input_files({"name": "club.csv", "mimeType": "text/csv", "buffer": data})


def found(page):
    do(page, "my-games", "clubs")
    page.locator("[name=club]").fill("Чёрная кошка")
    do(page, "found")
    expect(page.locator("[data-empty]")).to_be_visible()


def test_an_organiser_imports_types_corrects_and_posts_a_season(devices):
    page = devices.phone()
    expect(page.locator("[data-way=table]")).to_be_visible()
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()")
    assert "Area" not in fetched and "club" not in fetched
    found(page)
    do(page, "import")
    upload(page, spreadsheet((NAMES, "town")).replace(b"don", b"king"))
    expect(page.locator("[data-preview] .error")).to_contain_text("king")
    upload(page, spreadsheet((NAMES, "town")))
    do(page, "save-import")
    expect(total(page, "Катя")).to_have_text("1")
    assert axe_violations(page) == []

    do(page, "enter")
    page.locator("[name=player]").fill("ка")
    page.keyboard.press("Enter")
    page.locator("[name=player]").fill("Ан")
    do(page, "new-player")
    for _ in range(8):
        page.locator("[data-offer]").first.click()
    for seat in (3, 4, 5, 6, 1):
        page.locator(f"[data-seat='{seat}']").click()
    page.reload()
    page.get_by_label("3", exact=True).check()
    page.get_by_label(words("ru", "winner-draw")).check()
    page.locator("[data-part=points] summary").click()
    page.locator("[name=penalty-2]").fill("0,3")
    assert axe_violations(page) == []

    def lose_the_answer(route):
        route.fetch(url=route.request.url.replace("mafia.test", "127.0.0.1"))
        route.abort()

    page.route("**/commands", lose_the_answer, times=1)
    do(page, "save-result")
    expect(page.locator(".toast")).to_have_text(words("ru", "club-failed.no-answer"))
    do(page, "save-result")
    expect(page.locator("[data-game]")).to_have_count(2)
    page.locator("[data-game] summary").first.click()
    do(page, "correct")
    page.locator(".club-typing form .choice").last.locator("input").first.check()
    do(page, "save-result")
    expect(page.locator("[data-game]")).to_have_count(2)

    tab(page, "manage")
    page.locator("[data-season]").click()
    page.locator("[name=win]").fill("два")
    do(page, "save-scoring")
    expect(page.locator("[name=win]")).to_be_focused()
    page.locator("[name=win]").fill("2")
    do(page, "save-scoring")
    page.locator("[name=teams]").fill("вера,Глеб")
    do(page, "save-teams")
    expect(page.locator("[name=teams]")).to_have_value("Вера, Глеб")
    assert axe_violations(page) == []
    tab(page, "")
    expect(total(page, "Катя")).to_have_text("4,55")
    expect(total(page, "Ан")).to_have_text("1,7")
    do(page, "export")
    with page.expect_download() as picture:
        do(page, "picture")
    assert Image.open(picture.value.path()).width == 1080
    with page.expect_download() as file:
        do(page, "standings-csv")
    assert "Катя;4,55" in file.value.path().read_text("utf-8-sig")


def test_the_public_link_reads_and_only_the_present_secret_link_writes(devices, lasting_server):
    id = lasting_server.http("/api/clubs", {"secret": SECRET, "name": "<b>Club</b>"})["id"]
    for number, names in enumerate([NAMES, ["Анюта", *NAMES[1:]]]):
        command = {"type": "enter-game", **typed(names, "mafia")}
        lasting_server.http(
            f"/api/clubs/{id}/commands", {"secret": SECRET, "id": f"{number}", "command": command}
        )
    page = devices.phone(f"/{id}", "en-US")
    expect(total(page, "Аня")).to_have_text("1")
    expect(page.locator("h1")).to_have_text("<b>Club</b>")
    expect(page.locator("[data-do=enter], [data-tab=manage]")).to_have_count(0)

    page.goto(f"/{id}#key={SECRET}")
    expect(page.locator("[data-do=enter]")).to_be_visible()
    assert page.url.endswith(id)
    page.locator("[data-player=Аня] a").click()
    do(page, "edit-player")
    page.locator("[name=merge]").fill("аню")
    page.locator("[data-offer=Анюта]").click()
    do(page, "yes")
    expect(page.locator("[data-cards] [data-figure=total]")).to_have_text("2")
    assert axe_violations(page) == []
    do(page, "unmerge")
    expect(page.locator("[data-cards] [data-figure=total]")).to_have_text("1")

    page.goto(f"/{id}/manage")
    do(page, "secret-link", "replace-secret", "yes")
    expect(page.locator("[data-link]")).not_to_contain_text(SECRET)
    stale = devices.phone(f"/{id}#key={SECRET}", "en-US")
    expect(stale.locator(".toast")).to_have_text(words("en", "refusal-club-secret"))
    expect(stale.locator("[data-tab=games]")).to_be_visible()
    expect(stale.locator("[data-tab=manage]")).to_have_count(0)

    page.goto(f"/{id}")
    do(page, "play")
    page.locator("[data-way=console]:first-child").click()
    await_phase(page, "lobby")
    page.locator("[data-offer=Вера]").click()
    expect(page.locator(".lobby .seat")).to_contain_text("Вера")
    page.locator("[name=names]").fill(", ".join(name for name in NAMES if name != "Вера"))
    do(page, "add-guests")
    expect(page.locator(".lobby .seat").nth(9)).to_be_in_viewport(ratio=1)
    do(page, "menu", "club")
    expect(total(page, "Аня")).to_have_text("1")
