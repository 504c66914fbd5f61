"""The page asks for patches, and draws from them what it would from whole views."""

import json

import pytest
from playwright.sync_api import expect


@pytest.fixture
def server(lasting_server):
    return lasting_server


def test_a_phone_that_has_followed_a_vote_shows_what_a_new_one_does(devices, gather):
    party = gather(8)
    party.start()
    party.go_to("discussion")
    me, first, second, removed, *others = party.holders("citizen", "doctor", "commissar")
    phone, heard = party.phone(devices, me), []
    phone.on(
        "websocket", lambda line: line.on("framereceived", lambda frame: heard.append(json.loads(frame)))
    )
    phone.reload()
    party.show(phone)
    party.answer(first, second)
    party.answer(second, first)
    party.go_to("vote")
    for seat in (removed, *others, second):
        party.answer(seat, first)
    party.answer(others[0], second)
    party.remove(removed)

    fresh = party.phone(devices, me)
    expect(fresh.locator("[data-question]")).to_be_visible()
    expect(phone.locator("[data-question]")).to_have_text(fresh.locator("[data-question]").text_content())
    assert [sum(part in frame for frame in heard) for part in ("table", "me")] == [1, 1]
    assert any(path.startswith("picks/") for frame in heard for path in frame.get("table_patch", ()))
