"""The judge's console, the protocol and the overlay."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.flaws import flaws
from tests.browser.judging import Judge
from tests.browser.kit import await_phase
from tests.browser.sitting import NAMES, Sitting

PLACES = "all => all.map(one => one.getBoundingClientRect().toJSON())"


@pytest.fixture
def server(lasting_server):
    return lasting_server


def sport(devices, **settings) -> Sitting:
    return Sitting(devices, "console", NAMES[:10], preset="sport", timers={}, **settings)


def overlays(judge, devices):
    judge.press("broadcast", "share-cards")
    links = [judge.page.locator(f"[data-overlay={kind}] [data-link]") for kind in ("public", "secret")]
    pages = [devices.laptop(link.text_content()) for link in links]
    judge.page.keyboard.press("Escape")
    return pages


def test_a_whole_game_from_the_heading_to_the_protocol(devices):
    game = sport(devices)
    page, judge = game.page, Judge(game.page)
    judge.press("protocol")
    page.locator("[name=judge]").fill("<b>Марина")
    page.locator(".dialog-head button").click()
    public, secret = overlays(judge, devices)
    expect(public.locator(".overlay-seat")).to_have_count(10)
    game.owner.do("lock")
    judge.press("start")
    await_phase(page, "deal")
    judge.taps = 0
    judge.zero_night()
    assert judge.taps == 9
    places = page.locator(".judge-seat, [data-key]").evaluate_all(PLACES)
    expect(page.locator(".judge [data-card]")).to_have_count(0)
    for _ in range(3):
        judge.foul(7)
    judge.speeches({1: 5, 2: 6, 3: 8})
    judge.keys(5)
    expect(page.locator("[data-key]:enabled")).to_have_count(5)
    expect(public.locator("[data-candidate]")).to_have_text(["5", "6", "8"])
    assert flaws(page) == []
    page.reload()
    judge.hands(4)
    judge.next("undo")
    expect(page.locator("[data-candidate='5'] i")).to_have_text("5")
    judge.hands(5)
    judge.until("revote")
    judge.hands(5)
    judge.hands(0)
    assert judge.night(9, 4, 2) == ["tagged", "mafia"]
    judge.keys(1, 2)
    judge.last_key(5)
    expect(secret.locator("[data-black=true]")).to_have_count(3)
    expect(secret.locator("[data-checks]")).to_have_count(2)
    expect(public.locator("[data-card], [data-checks]")).to_have_count(0)
    judge.until("speech")
    assert page.locator(".judge-seat, [data-key]").evaluate_all(PLACES) == places
    judge.foul(7)
    judge.press("yes")
    expect(public.locator("[data-out=removed]")).to_have_attribute("data-seat", "7")
    judge.speeches({4: 2})
    assert judge.night(0, 0, 0) == []
    judge.until("speech")
    judge.speeches({4: 2})
    judge.night(3, 0, 0)
    judge.until("speech")

    judge.press("more", "broadcast", "revoke-cards", "yes")
    expect(secret.locator(".overlay")).to_have_attribute("data-status", "locked")
    expect(secret.locator("[data-card]")).to_have_count(0)
    page.reload()
    judge.speeches({4: 1})
    judge.until("over")
    judge.tap("[data-points='4']")
    judge.tap("[data-extra='0.6']")
    judge.press("yes")
    expect(page.locator("[data-points] > b")).to_have_text("0 0 0 1,6 1 1 0,5 1 1,25 1".split())  # noqa: SIM905
    judge.press("again", "protocol")
    page.locator("[name=which]").select_option("1")
    sheet = page.locator(".paper")
    expect(sheet.locator("[data-field=judge] b")).to_have_text("<b>Марина")
    expect(sheet.locator("[data-field=best-move] b")).to_have_text("1, 2, 5")
    expect(sheet.locator("[data-field=left] b")).to_contain_text(["никто", "голосование отменено", "2", "1"])
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1


def test_a_removal_cancels_a_ballot_unless_its_leader_cannot_be_caught(devices):
    game = sport(devices, real_cards=False)
    game.command("start")
    game.skip_to("speech")
    judge = Judge(game.page)
    for count in (1, 2, 3):
        game.owner.do("foul", seat=7, count=count)
    judge.speeches({1: 5, 2: 6, 3: 8})
    judge.keys(5)
    judge.foul(7)
    judge.press("yes")
    await_phase(game.page, "verdict")
    assert [line["code"] for line in game.me["script"]] == ["removed", "spared-cancelled"]
    judge.next("undo")
    judge.press("undo")
    judge.keys(6)
    judge.foul(7)
    judge.press("yes")
    game.await_view(lambda view: view.me["expelled"] == [7])
    assert (game.table["phase"], game.table["floor"]) == ("last-word", 5)
    judge.next("undo")
    judge.next("undo")
    judge.press("more")
    judge.keys(9)
    judge.press("disqualify", "yes")
    game.await_view(lambda view: view.me["expelled"] == [9])
    game.skip_to("dusk")
    assert (game.alive, game.table["vote_cancelled"]) == ([1, 2, 3, 4, 6, 7, 8, 10], True)


def test_a_double_tap_is_one_foul_and_taps_with_no_network_all_count(devices):
    devices.real_time = True
    game = sport(devices, real_cards=False)
    game.command("start")
    game.skip_to("speech")
    page, judge = game.page, Judge(game.page)
    judge.seat(5).dblclick()
    game.await_view(lambda view: view.table["players"][4]["fouls"])
    game.server.kill()
    expect(page.locator("[data-notice=offline]")).to_be_visible()
    for seat in (6, 8, 6):
        judge.foul(seat)
    judge.keys(3)
    game.server.start()
    expect(page.locator("[data-candidate='3']")).to_be_visible()
    page.reload()
    expect(page.locator(".judge-seat")).to_have_count(10)
    fouls = page.locator(".judge-seat").evaluate_all("all => all.map(seat => +seat.dataset.fouls)")
    assert fouls == [0, 0, 0, 0, 1, 2, 0, 1, 0, 0]


def test_the_judge_enters_the_voters_where_a_leader_leaves_only_by_their_own_vote(devices):
    page = sport(devices, rules={"first_day_vote": "self_only"}).page
    judge = Judge(page)
    judge.press("start")
    await_phase(page, "deal")
    judge.zero_night()
    judge.speeches({1: 5, 2: 6})
    judge.press("hands-on")
    judge.keys(1, 2, 3, 4, 5, 7)
    expect(page.locator("[data-key][aria-pressed=true]")).to_have_count(6)
    assert flaws(page) == []
    judge.press("hands-on")
    expect(page.locator("[data-key][aria-pressed=true]")).to_have_count(0)
    judge.press("hands-on")
    judge.next()
    assert (judge.phase, judge.floor) == ("last-word", 5)
