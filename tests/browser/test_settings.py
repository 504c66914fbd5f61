"""What the owner sets is what the room plays by, and what everyone reads in the rules."""

import pytest
from playwright.sync_api import expect

from mafia.host.settings import Timers
from mafia.locales import words
from mafia.rules import CLASSIC
from tests.browser.kit import Puppet, axe_violations, make_room


@pytest.fixture
def room(devices, server):
    """The owner's page, and the same owner on a socket, at a table of nine."""
    page = devices.phone()
    code = make_room(page)
    owner = Puppet(server, code, token=page.evaluate("localStorage['mafia.token.player']"))
    guests = [Puppet(server, code, f"Игрок {seat}") for seat in range(1, 10)]
    yield page, owner
    for puppet in owner, *guests:
        puppet.close()


def settings_of(page, owner):
    """The settings once the server has everything that the page sent: it answers a socket in order."""
    page.locator("[data-tab=room]").click()
    page.get_by_role("switch").click()
    expect(page.get_by_role("switch")).to_be_checked(checked=True)
    owner.do("lock", on=False)
    expect(page.get_by_role("switch")).to_be_checked(checked=False)
    return owner.look().table["settings"]


def test_every_house_rule_can_be_set_and_guests_read_what_differs(devices, room):
    page, owner = room
    page.locator("[data-do=settings]").click()
    page.locator("[data-tab=rules]").click()
    before, wanted = owner.table["settings"]["rules"], {}
    page.locator("[data-setting=idle-rules] button").click()
    # An open ballot hides the rule about nominees.
    for key, values in sorted(CLASSIC.choices.items(), key=lambda rule: rule[0] == "ballot"):
        labels = {value: words("ru", f"rule-{key}.{str(value).lower()}") for value in values}
        rule = page.locator(f"[data-rule={key}]")
        rule.wait_for()
        assert sorted(rule.locator("label").all_text_contents()) == sorted(labels.values())
        wanted[key] = [value for value in values if value != before[key]][-1]
        rule.get_by_label(labels[wanted[key]], exact=True).dispatch_event("click")
    assert axe_violations(page) == []
    assert settings_of(page, owner)["rules"] == before | wanted
    assert axe_violations(page) == []

    guest = devices.phone(f"/{owner.table['code']}", "en-GB")
    guest.get_by_role("button", name=f"with {len(wanted)} changes").click()
    expect(guest.locator("[data-amended]")).to_have_count(len(wanted))
    expect(guest.locator("[data-role=doctor]")).to_contain_text("may not heal themselves")
    expect(guest.locator("[data-role=maniac]")).to_have_count(0)
    assert axe_violations(guest) == []

    page.locator("[data-tab=rules]").click()
    page.get_by_label("С гангстером").click()
    page.get_by_role("button", name="Отмена").click()
    expect(page.locator("[data-setting=preset] input").first).to_be_checked()
    page.locator("[data-do=book-rules]").click()
    expect(guest.locator("[data-amended]")).to_have_count(0)
    expect(guest.locator("[data-role=doctor]")).to_contain_text("two nights running")


def test_the_deck_the_timers_and_the_night(room):
    page, owner = room
    page.get_by_label("По очереди").click()
    page.locator("[data-do=settings]").click()
    page.get_by_label("С гангстером").click()
    mafia = page.locator("dialog [data-card=mafia]")
    expect(mafia.locator("output")).to_have_text("3")
    page.get_by_role("switch", name="Маньяк").click()
    expect(page.locator(".deck [data-card=maniac]")).to_have_count(1)
    assert owner.look().table["settings"]["cards"] is None
    mafia.get_by_role("button").last.click()
    expect(page.locator("#start-note")).to_have_text(words("ru", "refusal-deck-town-outnumbered"))
    expect(page.locator("[data-do=start]")).to_have_attribute("aria-disabled", "true")
    assert axe_violations(page) == []
    page.locator("dialog [data-do=book-deck]").click()
    expect(mafia.locator("output")).to_have_text("3")

    page.locator("[data-tab=timers]").click()
    page.locator("[data-timer=discussion]").get_by_role("button").last.click()
    page.locator("[data-timer=vote] input").click()
    page.locator("[data-timer=last_word] input").click()
    expect(page.locator("[data-timer=vote] output")).to_have_text("без таймера")
    owner.do("configure", rules={"reveal": False})
    expect(page.locator("[data-timer=call] input")).to_be_disabled()
    assert axe_violations(page) == []
    settings = settings_of(page, owner)
    assert Timers(**settings["timers"]) == Timers(discussion=300, vote=0, last_word=30)
    assert (settings["preset"], settings["night"]) == ("gangster", "called")
