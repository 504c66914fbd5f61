"""A tournament on the organiser's phone alone."""

from playwright.sync_api import expect

from tests.browser.organising import FIELD, Organiser, do, view
from tests.pocket.browser.kit import await_host


def test_a_tournament_is_seated_and_judged_on_one_phone(phones):
    page = phones.tab()
    await_host(page)
    do(page, "my-games", "clubs")
    organiser = Organiser(page)
    organiser.fill(FIELD[:12], 2)
    organiser.seat()
    organiser.type_in(1, 1, don=1, blacks=(2, 3), sheriff=4, winner=0)
    view(page, "standings")
    expect(page.locator("[data-places] [data-figure=total]")).to_have_text(["1"] * 7 + ["0"] * 3)
    view(page, "office")
    do(page, "judge-1")
    expect(page.locator("dialog .qr")).to_have_count(0)
    do(page, "judge-here", "console")
    expect(page.locator(".room [data-fixture$='-2-1']")).to_be_visible()
