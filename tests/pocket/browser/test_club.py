"""A club that lives in one browser, and moves to another as a file."""

from playwright.sync_api import expect

from tests.browser.test_club import do, found, tab, total, upload
from tests.pocket.browser.kit import await_host
from tests.pocket.browser.test_storage import load, open_storage
from tests.rooms.clubs.kit import NAMES, spreadsheet


def test_a_club_fetches_its_libraries_when_it_needs_them_and_moves_by_a_file(phones, host):
    host.hold(r"sw\.js")
    old = phones.tab()
    await_host(old)
    found(old)
    assert not [path for path in host.asked if "engine/tables" in path]
    do(old, "import")
    upload(old, spreadsheet((NAMES, "town"), (NAMES[::-1], "town")).decode().encode("cp1251"))
    do(old, "save-import", "export")
    with old.expect_download() as table:
        do(old, "results-xlsx")
    old.keyboard.press("Escape")
    tab(old, "games")
    do(old, "import")
    upload(old, table.value.path().read_bytes())
    expect(old.locator("[data-preview]")).to_contain_text("пропущены: 2")
    tab(old, "rating")
    expect(old.locator("[data-rating] tbody tr")).to_have_count(10)
    tab(old, "manage")
    with old.expect_download() as file:
        do(old, "save-club")
    moved = file.value.path().read_bytes()
    old.close()

    new = phones.tab()
    open_storage(new)
    load(new, moved, "taken", taken=1, known=0)
    with new.expect_event("load"):
        new.keyboard.press("Escape")
    do(new, "my-games", "clubs")
    new.locator("[data-club]").click()
    expect(total(new, "Даша")).to_have_text("2")
    expect(new.locator("[data-tab=manage]")).to_be_visible()
