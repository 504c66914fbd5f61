"""The solo game from its one tap to the ending, and the lobby's advice on a deck."""

import re

import pytest
from playwright.sync_api import TimeoutError as Late
from playwright.sync_api import expect

from mafia.bots.balance import BalanceQuery, advise
from mafia.bots.estimate import roughly
from mafia.locales import words
from mafia.rules import CLASSIC
from tests.browser.kit import PHONE, Puppet, Server, await_phase, axe_violations, make_room, phase_of, sit
from tests.browser.party import holding
from tests.browser.pictures import photograph

# What a player taps, the first that is on show.
TAPS = [
    "[data-do=hurry]",
    "[data-do=yes]",
    "[data-do=confirm]",
    "[data-answer=waiting]:not([data-question=nominate]) [data-seat]:not([aria-disabled=true])",
    "[data-do=ready]:not([aria-pressed=true])",
    "[data-do=onward]",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAFIA_BOT_PACE", "0.02")
        server.start()
    yield server
    server.kill()


def play_until(page, phase):
    while phase_of(page)[0] != phase:
        page.wait_for_selector(", ".join([*TAPS, f"[data-phase={phase}]"]))
        control = next((found for tap in TAPS if (found := page.locator(tap)).count()), None)
        try:
            if control and phase_of(page)[0] != phase:
                control.last.click(timeout=2000)
        except Late:
            continue  # The game moved on under the finger.


def test_the_solo_game_is_played_to_its_end_and_the_bots_answer_a_question(devices):
    page = devices.phone()
    page.locator("[data-do=solo]").click()
    await_phase(page, "deal")
    with holding(page):
        expect(page.locator("[data-card]")).to_be_visible()
    play_until(page, "discussion")
    expect(page.locator("[data-statement=suspect]").first).to_be_attached()
    photograph(page, "bots-discussion")

    page.locator("[data-remark=claim]").click()
    photograph(page, "bots-claim")
    assert axe_violations(page) == []
    page.locator("[data-claim=citizen]").click()
    page.locator("[data-remark=ask]").click()
    photograph(page, "bots-ask")
    expect(page.locator("dialog [data-seat='1']")).to_have_count(0)
    page.locator("dialog [data-seat='2']").click()
    assert axe_violations(page) == []

    page.set_viewport_size({"width": 1280, "height": 720})
    answered = r"Гость: 2\sАгата, назовите свою роль.*Агата: .{0,160}(ирн|за город|доктор|комиссар)"
    expect(page.get_by_role("log")).to_contain_text(re.compile(answered))
    photograph(page, "bots-wide")
    page.set_viewport_size(PHONE)
    play_until(page, "vote")
    photograph(page, "bots-vote")
    play_until(page, "over")
    expect(page.locator("[data-winner]")).to_be_visible()
    photograph(page, "bots-over")


def test_a_newcomer_types_to_the_bots_and_sees_what_they_understood(devices):
    page = devices.phone()
    page.locator("[data-do=solo]").click()
    await_phase(page, "deal")
    with holding(page):
        expect(page.locator("[data-card]")).to_be_visible()
    play_until(page, "discussion")
    page.locator("[data-do=chat]").click()
    log, field = page.get_by_role("log"), page.locator("#chat-text")

    field.fill("Агата, ты кто? Думаю, мафия — Бруно")
    field.press("Enter")
    expect(log.locator("[data-understood=ask]")).to_contain_text("Агата")
    expect(log.locator("[data-understood=suspect]")).to_contain_text("Бруно")
    expect(
        log.locator("p:has([data-statement=claim])", has_text=re.compile("Агата:.*Гость"))
    ).not_to_have_count(0)
    expect(log.locator("p:has([data-statement])", has_text="Гость:")).to_have_count(0)

    field.fill("я док")
    field.press("Enter")
    affirm = log.locator("[data-do=affirm]")
    expect(affirm).to_be_visible()
    photograph(page, "bots-typed")
    assert axe_violations(page) == []
    page.reload()
    page.locator("[data-do=chat]").click()
    affirm.click()
    expect(affirm).to_have_count(0)
    expect(log.locator("p:has([data-understood=claim])")).to_have_text("Боты поняли: ваша роль — доктор")
    photograph(page, "bots-affirmed")


def test_only_someone_alone_among_bots_is_offered_to_pass_the_news(devices, gather):
    for people, offers in ((1, 1), (2, 0)):
        party = gather(people, "online")
        party.owner.do("add-bots", count=5)
        party.start()
        party.go_to("morning")
        page = party.phone(devices, 1)
        page.wait_for_selector(".stage-dock")
        expect(page.locator("[data-do=onward]")).to_have_count(offers)
        if offers:
            page.locator("[data-do=onward]").click()
            await_phase(page, "discussion")


def test_the_bar_follows_the_settings_and_one_tap_takes_the_fairer_deck(devices, server):
    page = devices.phone(token=(token := "the-owners-own-long-token"))
    owner = Puppet(server, make_room(page, "online"), token=token)
    sit(page, "Аня")
    expect(page.locator("[data-balance]")).to_have_count(0)
    owner.do("add-bots", count=6)
    bar = page.locator("[data-balance=known]")
    expect(bar).to_contain_text("Колода в пользу города")
    expect(bar).to_contain_text("Примерная оценка для новичков")
    bar.get_by_role("radio", name="Опытные").click()
    expect(bar).to_contain_text("Примерная оценка для опытных")
    advice = advise(BalanceQuery(CLASSIC.rules, CLASSIC.deck(7), level="experienced"))
    page.reload()
    expect(bar).to_contain_text(f"Город {roughly(advice.estimate['town'])}")
    bar.scroll_into_view_if_needed()
    photograph(page, "bots-balance")
    assert axe_violations(page) == []
    bar.get_by_role("button", name="Откуда эта оценка").click()
    expect(page.locator("dialog")).to_contain_text("расчёт по модели, а не статистика")
    photograph(page, "bots-methods")
    page.keyboard.press("Escape")

    fairer = advice.fairer[0]
    assert owner.look().table["settings"]["cards"] is None
    expect(page.locator("[data-do=fairer]")).to_contain_text("перестанет следовать за числом игроков")
    page.locator("[data-do=fairer]").click()
    expect(bar).to_contain_text(f"Город {roughly(fairer.estimate['town'])}")
    expect(bar).to_contain_text("Силы примерно равны")
    assert owner.look().table["deck"] == fairer.deck

    owner.do("add-bots", count=5)
    expect(page.locator(".deck-own")).to_contain_text("прибавятся только мирные")
    page.locator("[data-do=book-deck]").scroll_into_view_if_needed()
    photograph(page, "bots-own-deck")
    assert axe_violations(page) == []
    page.set_viewport_size({"width": 1280, "height": 720})
    expect(page.locator(".lobby-table .deck-own")).to_be_visible()
    photograph(page, "bots-own-deck-wide")
    page.get_by_role("button", name="Подбирать колоду по числу игроков").click()
    expect(page.locator(".deck-own")).to_have_count(0)
    assert owner.look().table["deck"] == CLASSIC.deck(12)
    owner.close()


def test_an_own_deck_is_not_said_to_follow_the_players_while_they_are_too_few(devices, gather):
    guest = gather(2, "online", cards={"mafia": 1}).phone(devices, 2)
    expect(guest.locator(".deck-waiting")).to_contain_text("Колода своя")


def test_the_bar_names_a_second_gang_and_the_cards_that_it_only_guesses_at(devices, gather):
    party = gather(2, "online", cards={"mafia": 1, "yakuza": 2, "jester": 1})
    page = party.phone(devices, 1)
    party.owner.do("add-bots", count=6)
    bar = page.locator("[data-balance=known]")
    for said in (words("ru", "balance-favours-yakuza"), "Якудза ≈", "Учтены лишь на глаз:", "самоубийца"):
        expect(bar).to_contain_text(said)
    bar.scroll_into_view_if_needed()
    photograph(page, "bots-two-gangs")


def test_the_bar_says_so_when_no_deck_is_fairer(devices, gather):
    party = gather(2, "online", preset="gangster")
    page = party.phone(devices, 1)
    party.owner.do("add-bots", count=1)
    expect(page.locator("[data-balance=known]")).to_contain_text(words("ru", "balance-no-fairer"))
