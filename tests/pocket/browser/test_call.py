"""The players' call with no server: its letters pass through the owner's phone."""

from playwright.sync_api import expect, sync_playwright

from tests.browser.calling import LISTEN, PROBE, TONES, eventually, join, tone_flags
from tests.browser.kit import launch, sit
from tests.pocket.browser.guests import Friends, link_of
from tests.pocket.browser.kit import StaticHost
from tests.pocket.browser.relay import Relay


def test_the_owner_and_two_guests_hear_each_other_until_one_is_muted(tmp_path):
    with sync_playwright() as playwright:
        flags = (*tone_flags(tmp_path, TONES[0]), "--use-fake-ui-for-media-stream")
        friends = Friends(launch(playwright, "localhost", *flags), StaticHost(), Relay())
        friends.relay.start()
        try:
            owner = friends.owner("online")
            sit(owner, "Аня")
            pages = [owner, *(friends.guest(link_of(owner), name) for name in ("Борис", "Вера"))]
            for page in pages:
                page.evaluate(f"() => {PROBE}")
                join(page)

            def heard():
                found = (page.evaluate(LISTEN) for page in pages)
                return [sorted(member for member, pitch, played in one if pitch and played) for one in found]

            eventually(heard, [[2, 3], [1, 3], [1, 2]])
            owner.locator("[data-do=call-sheet]").click()
            owner.locator("[data-mute='3']").click()
            expect(pages[2].locator(".call-bar")).to_contain_text("Хозяин выключил ваш микрофон")
            eventually(heard, [[2], [1], [1, 2]])
        finally:
            friends.close()
            friends.relay.stop()
            friends.host.close()
    assert [fault for fault in friends.faults if "WebSocket" not in fault] == []
