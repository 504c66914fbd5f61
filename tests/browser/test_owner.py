"""The owner's controls, as the menu and the notices offer them."""

import re
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.browser.flaws import flaws
from tests.browser.kit import Devices, Puppet, Server, await_phase
from tests.browser.party import NAMES, Party

# The server, giving an absent owner a second rather than a minute.
IMPATIENT = """
import runpy, mafia.runtime.audience
mafia.runtime.audience.OWNER_AWAY = 1000
runpy.run_module("mafia", run_name="__main__")
"""


@pytest.fixture
def server(lasting_server):
    return lasting_server


def choose(page, *entries):
    page.locator("[data-do=menu]").tap()
    for entry in entries:
        page.locator(f"dialog [data-seat='{entry}'], dialog [data-do='{entry}']").tap()


def test_the_owner_pauses_adds_time_and_moves_on(devices, gather):
    party = gather(5)
    party.start()
    party.go_to("night")
    owner, guest = party.phone(devices, 1), party.phone(devices, 2)
    owner.locator("[data-do=pause]").tap()
    expect(guest.locator("[data-notice=pause]")).to_be_visible()
    expect(guest.locator("[data-do=resume], [data-do=pause]")).to_have_count(0)
    seconds = -(-party.table["timer"]["left"] // 1000) + 30
    choose(owner, "add-time")
    expect(guest.locator("[role=timer]")).to_have_text(f"{seconds // 60}:{seconds % 60:02}")
    owner.locator("[data-do=resume]").tap()
    expect(guest.locator("[data-notice=pause]")).to_have_count(0)
    choose(owner, "next", "yes")
    expect(guest.locator("html")).to_have_attribute("data-theme", "day")


def test_the_owner_replaces_removes_and_hands_over(devices, gather):
    party = gather(9)
    party.start()
    party.go_to("discussion")
    owner = party.phone(devices, 1)
    removed = party.holders("citizen")[-1]
    to_bot, to_shared, heir = [seat for seat in party.alive if seat not in (1, removed)][:3]
    for seat in (to_bot, to_shared):
        party.seats[seat].close()
    for seat, power in (
        (removed, "remove"),
        (to_bot, "to-bot"),
        (to_shared, "to-shared"),
        (heir, "hand-over"),
    ):
        choose(owner, "players", seat, power, "yes")
        expect(owner.locator("dialog")).to_have_count(0)
    players = party.table["players"]
    assert players[removed - 1]["out"]["fate"] == "removed"
    assert (players[to_bot - 1]["kind"], players[to_shared - 1]["kind"]) == ("bot", "guest")
    assert party.table["owner"] == players[heir - 1]["member"]
    expect(owner.locator("[data-do=pause]")).to_have_count(0)


def test_a_seat_moves_to_a_new_phone_once_the_owner_and_another_player_approve(devices, gather):
    party = gather(5)
    party.start()
    party.go_to("discussion")
    owner, second, new = party.phone(devices, 1), party.phone(devices, 2), devices.phone(f"/{party.code}")
    vera = new.locator(f"[data-claim='{party.table['players'][2]['member']}']")
    new.locator("[data-do=claim]").tap()
    vera.tap()
    expect(new.locator("dialog .toast")).to_contain_text("Это место на связи")
    new.keyboard.press("Escape")
    party.seats[3].close()
    party.await_away(3)
    for answer in ("decline", "approve"):
        new.locator("[data-do=claim]").tap()
        vera.tap()
        for page, button in ((owner, "approve"), (second, answer)):
            expect(page.locator("[data-notice=claim]")).to_contain_text("Вера")
            expect(new.locator("[data-hold]")).to_have_count(0)
            page.locator(f"[data-do={button}]").tap()
            expect(page.locator("[data-notice=claim]")).to_have_count(0)
    expect(new.locator("[data-question=nominate]")).to_be_visible()
    expect(owner.locator("[data-line=reclaimed]")).to_be_visible()
    old = party.phone(devices, 3)
    expect(old.locator(".join")).to_be_visible()
    expect(old.locator("[data-hold]")).to_have_count(0)


def test_a_player_whose_seat_went_to_a_bot_is_offered_it_back(devices, gather):
    party = gather(5)
    party.start()
    party.go_to("discussion")
    party.seats[3].close()
    party.await_away(3)
    party.owner.do("reseat", member=party.table["players"][2]["member"], kind="bot")
    phone = party.phone(devices, 3)
    phone.locator("[data-do=take-back]").tap()
    expect(phone.locator("[data-hold]")).to_be_visible()
    assert party.table["players"][2]["kind"] == "phone"


def test_the_owner_locks_abandons_and_deletes_the_room(devices, gather):
    party = gather(5)
    party.start()
    owner, stranger = party.phone(devices, 1), devices.phone(f"/{party.code}")
    choose(owner)
    owner.get_by_role("switch").tap()
    expect(stranger.locator("[data-join=locked]")).to_be_visible()
    owner.locator("[data-do=abandon]").tap()
    owner.locator("[data-do=no]").tap()
    assert party.table["phase"] == "deal"
    owner.locator("[data-do=abandon]").tap()
    owner.locator("[data-do=yes]").tap()
    await_phase(stranger, "lobby")
    choose(owner, "shut", "yes")
    expect(stranger.locator("[data-trouble=shut]")).to_be_visible()
    stranger.reload()
    expect(stranger.locator("[data-trouble=no-room]")).to_be_visible()
    stranger.locator("[data-do=home]").tap()
    expect(stranger.locator("[data-way=table]")).to_be_visible()


def test_when_the_owner_leaves_the_controls_pass_on(devices, gather):
    party = gather(8)
    party.start()
    owner, heir = party.phone(devices, 1), party.phone(devices, 2)
    choose(owner, "leave", "yes")
    expect(owner).to_have_url(re.compile("/$"))
    expect(heir.locator("[data-do=pause]")).to_be_visible()


def test_a_player_takes_the_controls_of_an_owner_who_is_away(browser, tmp_path):
    with ExitStack() as stack:
        server = Server(tmp_path, ("-c", IMPATIENT))
        server.start()
        stack.callback(server.kill)
        devices = stack.enter_context(closing(Devices(browser, server)))
        party = stack.enter_context(closing(Party(server, NAMES[:5])))
        party.start()
        party.owner.do("pause")
        heir = party.phone(devices, 2)
        notice = heir.locator("[data-notice=ownerless]")
        expect(notice).to_have_count(0)
        party.owner.close()
        expect(notice).to_be_visible()
        assert flaws(heir) == []
        heir.locator("[data-do=take-controls]").tap()
        heir.locator("[data-do=resume]").tap()
        expect(heir.locator("[data-notice]")).to_have_count(0)
        assert devices.faults == []


def test_a_host_whose_console_has_died_names_the_cards_and_goes_on(browser, tmp_path):
    with ExitStack() as stack:
        server = Server(tmp_path, ("-c", IMPATIENT))
        server.start()
        stack.callback(server.kill)
        devices = stack.enter_context(closing(Devices(browser, server)))
        code = server.http("/api/rooms", {"way": "console", "token": "h" * 32})["code"]
        with closing(Puppet(server, code, token="h" * 32)) as host:
            host.do("add-guests", names=", ".join(NAMES[:6]))
            host.do("configure", cards={"mafia": 1}, real_cards=False)
            host.do("start", step=host.table["step"])
            [mafia] = [int(seat) for seat, card in host.me["cards"].items() if card == "mafia"]
        new, other = devices.phone(f"/{code}"), mafia % 6 + 1
        new.locator("[data-do=claim]").tap()
        new.locator("[data-claim='1']").tap()
        new.locator("[data-do=stand-in]").tap()
        go_on = new.locator("[data-do=name-cards]")
        expect(go_on).to_be_disabled()
        new.select_option(f"[name=card-{other}]", "mafia")
        go_on.tap()
        expect(new.locator("[data-takeover=wrong]")).to_be_visible()
        assert flaws(new) == []
        new.select_option(f"[name=card-{other}]", "citizen")
        new.select_option(f"[name=card-{mafia}]", "mafia")
        new.wait_for_timeout(600)
        go_on.tap()
        expect(new.locator("[data-do=close-step]")).to_be_visible()
        assert devices.faults == []


def test_the_owner_closes_a_vote_whose_clock_has_stopped(devices, gather):
    party = gather(6, timers={"vote": 1})
    party.start()
    party.go_to("discussion")
    first, second = party.holders("citizen")[-2:]
    party.answer(first, second)
    party.answer(second, first)
    owner, guest = party.phone(devices, 1), party.phone(devices, 2)
    party.owner.do("next", step=party.table["step"])
    expect(owner.locator("[data-notice=stalled]")).to_be_visible()
    expect(guest.locator("[data-line=vote-stalled]")).to_be_visible()
    expect(guest.locator("[data-do=close-vote]")).to_have_count(0)
    assert flaws(owner) == []

    owner.locator("[data-do=close-vote]").tap()
    # The question names whom the missing votes will jail.
    expect(owner.locator("dialog")).to_contain_text(NAMES[first - 1])
    owner.locator("[data-do=yes]").tap()
    expect(guest.locator("[data-line=jailed]")).to_contain_text(NAMES[first - 1])
    expect(owner.locator("[data-notice=stalled]")).to_have_count(0)


def test_with_only_bots_left_the_game_skips_to_its_end(devices, gather):
    party = gather(1, "online")
    party.owner.do("add-bots", count=8)
    party.start()
    phone = party.phone(devices, 1)
    party.remove(1)
    phone.locator("[data-do=hurry]").tap()
    expect(phone.locator("[data-winner]")).to_be_visible()
