"""Where the game's own call will not do: on plain http, and in a room too large for it."""

from playwright.sync_api import expect

from tests.browser.kit import axe_violations


def test_plain_http_is_explained_and_a_large_room_gets_a_link(devices, gather):
    party = gather(17, "online")
    owner, guest = party.phone(devices, 1), party.phone(devices, 2)
    guest.locator("[data-do=call-sheet]").click()
    expect(guest.locator("[data-obstacle=insecure]")).to_contain_text("https://")
    expect(guest.locator("[data-do=call-join], [name=call-link]")).to_have_count(0)
    guest.keyboard.press("Escape")

    expect(owner.locator(".call-bar")).to_contain_text("только 16")
    owner.locator("[data-do=call-sheet]").click()
    owner.locator("[name=call-link]").fill("javascript:alert(1)")
    owner.locator("[data-do=save-link]").click()
    expect(owner.locator("form .error", has_text="Нужна ссылка")).to_be_visible()
    assert axe_violations(owner) == []
    owner.locator("[name=call-link]").fill("Заходите: https://meet.example.org/a?b=<c>")
    owner.locator("[data-do=save-link]").click()
    party.start()
    party.show(guest)
    expect(guest.locator(".call-bar a")).to_have_attribute("href", "https://meet.example.org/a?b=<c>")
    expect(guest.locator(".call-bar")).to_contain_text("meet.example.org")
    assert axe_violations(guest) == []
