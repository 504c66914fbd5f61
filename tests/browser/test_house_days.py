"""Secret ballots, confirmed verdicts, powers by day, fouls, rulings, and the news that ends a night."""

import pytest
from playwright.sync_api import expect

from tests.browser.flaws import flaws
from tests.browser.kit import await_phase, await_step
from tests.browser.party import holding
from tests.browser.sitting import NAMES, Sitting, by_card
from tests.browser.test_cards import tap
from tests.browser.test_console import script

FULL_NIGHT = {"first_night": "full"}
CONFIRMED = {"ballot": "open", "confirm": True}
SPILLING = """async buttons => {
  await document.fonts.ready;
  return buttons.filter(one => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth)
    .map(one => one.textContent);
}"""
WITCH = {
    "id": "own_witch",
    "team": "town",
    "face": {"name": "Ведьма", "wake": "Ведьма варит зелье."},
    "abilities": [{"id": "brew", "effect": {"type": "note"}}],
}


@pytest.fixture
def server(lasting_server):
    return lasting_server


def peeked(game: Sitting):
    """Starts a game on one device, and gives the seats of each card."""
    game.command("start")
    cards = {}
    for seat in game.alive:
        game.owner.do("peek", seat=seat)
        cards[seat] = game.owner.me["peek"]["role"]
    game.owner.do("peek", seat=0)
    return by_card(cards)


def test_on_phones_a_mayor_shows_and_a_kamikaze_is_confirmed_and_takes_the_last_mafioso(devices, gather):
    party = gather(6, cards={"mafia": 1, "mayor": 1, "kamikaze": 1, "jester": 1}, rules=CONFIRMED)
    party.start()
    party.go_to("discussion")
    mafia, mayor, kamikaze, jester, plain = (
        party.holders(role)[0] for role in ("mafia", "mayor", "kamikaze", "jester", "citizen")
    )
    phone, screen = party.phone(devices, plain), devices.laptop(f"/{party.code}/screen")
    tap(phone, "show-card", "yes")
    expect(phone.locator("dialog")).to_contain_text("осталась закрытой")
    tap(party.show(phone, mayor), "show-card", "yes")
    expect(screen.locator('[data-votes="2"]')).to_have_count(1)
    expect(phone.locator("[data-do=show-card]")).to_have_count(0)

    party.go_to("vote")
    for seat in party.alive:
        party.answer(seat, mafia if seat == kamikaze else kamikaze)
    party.go_to("confirm")
    tap(phone, "nay", "aye")
    party.answer(plain)
    expect(screen.locator("[data-ayes] dd")).to_have_text(["2", "1"])
    assert flaws(phone) == []
    party.go_to("blast")
    expect(screen.locator("[data-ballot] b")).to_have_text(["6", "1", "2", "1"])
    assert screen.locator("[data-default-votes]").count() == 0

    tap(party.show(phone, kamikaze), "pass", "no", mafia, "confirm")
    await_phase(phone, "over")
    expect(phone.locator("[data-side=apart] .who-seat")).to_have_text(str(jester))


def test_a_discussions_four_buttons_hold_their_words(devices, gather):
    party = gather(15, cards={"mafia": 2, "mayor": 1, "turncoat": 1})
    party.owner.do("add-bots", count=7)
    party.start()
    party.go_to("discussion")
    for locale in ("ru-RU", "en-GB"):
        buttons = party.phone(devices, 1, locale=locale).locator(".stage-dock > .button")
        expect(buttons).to_have_count(4)
        assert buttons.evaluate_all(SPILLING) == []


def test_the_projector_shows_an_owners_foul_but_no_secret_vote(devices, gather):
    party = gather(7, cards={"mafia": 2}, rules={"ballot": "open", "secret_ballot": True, "fouls": True})
    party.start()
    party.go_to("vote")
    phone, screen = party.phone(devices, 1), devices.laptop(f"/{party.code}/screen")
    tap(phone, "menu", "fouls")
    phone.locator('dialog [data-seat="5"]').click()
    expect(screen.locator('[data-fouls="1"]')).to_be_visible()
    tap(party.show(phone, 2), 3)
    expect(phone.locator("[data-answer=picked]")).to_be_visible()
    expect(screen.locator(".chair [data-icon=check]")).to_have_count(1)
    for page in (phone, screen):
        assert page.locator("[aria-pressed=true], .seat-count, .arrow, [data-ballot]").count() == 0
    with holding(phone):
        expect(phone.locator("[data-own-vote] .who-seat")).to_have_text("3")
    for seat in (1, 3, 4, 5, 6, 7):
        party.answer(seat, 3 if seat < 7 else 4)
    party.go_to("verdict")
    expect(screen.locator("[data-ballot] b")).to_have_text(["6", "1"])


def test_the_one_device_tells_a_turncoat_and_goes_round_for_a_secret_ballot(devices):
    cards = dict.fromkeys(("mafia", "turncoat", "journalist", "kamikaze"), 1)
    rules = {**FULL_NIGHT, **CONFIRMED, "secret_ballot": True, "reveal": False}
    with Sitting(devices, "device", NAMES[:6], cards=cards, rules=rules) as game:
        page, seats = game.page, peeked(game)
        mafia, turncoat, kamikaze = (seats[role][0] for role in ("mafia", "turncoat", "kamikaze"))
        game.skip_to("call", "mafia")
        game.command("answer", seat=0, picks=[turncoat])
        game.skip_to("call", "journalist")
        game.tap(mafia)
        expect(page.locator(".entry-ask h2")).to_contain_text("кто второй")
        game.tap(kamikaze)
        game.press("confirm")
        expect(page.locator("[data-found=untagged] .who-seat")).to_have_text([str(mafia), str(kamikaze)])

        game.skip_to("tell", "turncoat")
        game.command("add-time", seconds=600)
        expect(page.locator("[data-turned] h2")).to_have_text("Мафия")
        expect(page.locator("[data-known]")).to_have_attribute("data-known", str(mafia))
        game.owner.do("pause")
        page.wait_for_selector("[data-asleep]")
        assert page.locator(".tidings").count() == 0
        game.owner.do("pause", on=False)

        game.skip_to("vote")
        for seat in game.alive:
            expect(page.locator(".entry-ask .who-seat")).to_have_text(str(seat))
            assert page.locator(".board :is([aria-pressed=true], .seat-count, .tile-names)").count() == 0
            game.tap(mafia if seat == kamikaze else kamikaze)
            game.press("cast")
        game.await_view(lambda view: view.table["phase"] != "vote" or not view.me["questions"])
        game.skip_to("confirm")
        for seat in game.alive:
            if seat != kamikaze:
                expect(page.locator(".entry-ask .who-seat")).to_have_text(str(seat))
                assert page.locator("[aria-pressed=true]").count() == 0
                game.press("nay" if seat == mafia else "aye", "cast")
        game.await_view(lambda view: view.table["phase"] != "confirm" or not view.me["questions"])
        game.skip_to("blast")
        game.tap(leaver := seats["citizen"][0])
        game.owner.do("remove", member=game.table["players"][leaver - 1]["member"])
        expect(game.button("confirm")).to_be_disabled()
        game.tap(mafia)
        game.close_step("confirm")
        game.command("add-time", seconds=600)
        assert mafia not in game.alive
        expect(page.locator("[data-ballot] b")).to_have_text(["5", "1", "4", "1"])


def test_on_one_device_a_mayor_shows_from_the_peek_and_hands_that_stay_down_are_against(devices):
    with Sitting(devices, "device", NAMES[:6], cards={"mafia": 1, "mayor": 1}, rules=CONFIRMED) as game:
        seats = peeked(game)
        [mayor], [accused, *_] = seats["mayor"], seats["citizen"]
        game.skip_to("discussion")
        game.press("peek")
        game.tap(mayor)
        game.page.locator(".look [data-hold]").click()
        game.press("show-card", "yes")
        expect(game.seat(mayor).locator("[data-votes]")).to_have_attribute("data-votes", "2")
        game.skip_to("vote")
        game.jail(accused)
        game.tap(mayor)
        expect(game.page.locator(".entry-ask p")).to_contain_text("Рук: 1, голосов: 2")
        game.close_step("rest-against")
        assert "spared-unconfirmed" in [line["code"] for line in game.table["lines"]]


def test_a_console_notes_a_target_rules_in_secret_and_gives_fouls_in_one_tap(devices):
    cards = {"mafia": 1, "own_witch": 1, "tramp": 2}
    settings = {"real_cards": False, "own": [WITCH], "rules": {**FULL_NIGHT, **CONFIRMED, "fouls": True}}
    with Sitting(devices, "console", NAMES[:9], cards=cards, **settings) as game:
        page, screen = game.page, devices.laptop(f"/{game.code}/screen")
        game.command("start")
        seats = by_card(game.me["cards"])
        cursed, doomed, muted, rowdy, accused = seats["citizen"]
        game.skip_to("call", "own_witch")
        expect(page.locator(".prompter")).to_contain_text("Ведьма варит зелье.")
        game.tap(cursed)
        game.press("powers", "kill")
        game.tap(doomed)
        expect(game.seat(doomed).locator("[data-mark=doomed]")).to_be_visible()
        game.skip_to("call", "tramp")
        expect(page.locator(".top-title h1")).to_contain_text("1")
        expect(page.locator(".board .lit")).to_have_count(1)
        game.tap(cursed)
        expect(page.locator(".entry-ask p")).to_contain_text("в конце ночи")
        game.skip_to("tell", "tramp")
        game.press("tidings")
        expect(page.locator("[data-sign] [data-check] h2")).to_have_text(f"В гостях №{seats['own_witch'][0]}")
        game.close_step("sign-next")

        game.skip_to("morning")
        game.press("powers", "no_vote")
        game.tap(muted)
        expect(page.locator(".prompter [data-line=no-vote]")).to_be_visible()
        assert "killed" in script(game)
        await_step(screen, game.table["step"])
        assert screen.locator(".chair.out, [data-votes]").count() == 0
        game.close_step()
        expect(screen.locator('[data-votes="0"]')).to_have_count(1)
        with holding(page):
            expect(game.seat(cursed).locator("[data-mark]")).to_have_attribute("title", "Ведьма")

        game.skip_to("discussion")
        foul = page.locator(f'[data-foul="{rowdy}"]')
        for count in (1, 2, 3):
            foul.click()
            expect(screen.locator("[data-fouls]")).to_have_attribute("data-fouls", str(count))
        assert flaws(page) == []
        foul.click()
        game.press("no", "powers", "fouls", "unfoul")
        page.locator(f'dialog [data-seat="{rowdy}"]').click()
        page.keyboard.press("Escape")
        expect(game.seat(rowdy).locator("[data-fouls]")).to_have_attribute("data-fouls", "2")

        game.skip_to("vote")
        game.command("give-totals", counts=[[accused, 7]])
        game.press("totals")
        expect(page.locator("[data-count]")).to_have_count(7)
        with game.closing():
            page.locator('[data-count="3"]').click()
        assert script(game) == ["spared-unconfirmed"]
