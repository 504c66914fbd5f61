"""A human host's console: with real cards, and with players on phones."""

import pytest
from playwright.sync_api import expect

from mafia.locales import words
from tests.browser.kit import await_phase
from tests.browser.party import holding
from tests.browser.sitting import MAFIA, NAMES, Sitting, by_card

# By seat. Each preset's deck for twelve.
CARDS = {
    "classic": ["mafia"] * 3 + ["commissar", "doctor", "mistress", "maniac"] + ["citizen"] * 5,
    "gangster": ["mafia"] * 3 + ["commissar", "doctor", "mistress", "gangster"] + ["citizen"] * 5,
}


@pytest.fixture
def server(lasting_server):
    return lasting_server


def woken(game: Sitting, cards):
    awake = game.table["awake"]
    return [seat for seat, card in enumerate(cards, 1) if card in (MAFIA if awake == "mafia" else [awake])]


def roll_call(game: Sitting, cards):
    game.close_step()
    while game.table["phase"] == "roll-call":
        game.tap(*woken(game, cards))
        game.close_step()


def dealt(devices, preset="classic", **options) -> Sitting:
    """Twelve players with real cards, just after the roll call."""
    game = Sitting(devices, "console", preset=preset, **options)
    game.command("start")
    game.command("next")
    while game.table["phase"] == "roll-call":
        game.command("answer", seat=0, picks=woken(game, CARDS[preset]))
        game.command("next")
    game.announce()
    return game


def night(game: Sitting, **choices):
    """Enter each role's choice in the order given, which must be the order of the calls."""
    for role, seat in choices.items():
        assert game.table["awake"] == role
        before = game.taps
        game.tap(seat)
        game.close_step("sign-next" if role == "commissar" else "close-step")
        assert game.taps - before == 2


def marks(game: Sitting, *seats):
    """As they show under a finger."""
    with holding(game.page):
        game.page.wait_for_selector(".board [data-card=citizen]")
        shown = (game.seat(seat).locator("[data-mark]") for seat in seats)
        return [one.evaluate_all("all => all.map(mark => mark.dataset.mark)") for one in shown]


def script(game: Sitting):
    return game.page.locator(".prompter [data-line]").evaluate_all("all => all.map(p => p.dataset.line)")


def rule(game: Sitting, power, *seats):
    game.press("powers", power)
    game.tap(*seats)
    game.press("yes")


def test_a_classic_game_with_real_cards(devices):
    with Sitting(devices, "console") as game:
        page = game.page
        game.press("start")
        deck = page.locator(".console-deck [data-card]")
        expect(deck).to_have_count(6)
        shown = deck.evaluate_all(
            "all => all.flatMap(({ dataset }) => Array(+dataset.count).fill(dataset.card))"
        )
        assert sorted(shown) == sorted(CARDS["classic"])
        roll_call(game, CARDS["classic"])
        assert list(game.me["cards"].values()) == CARDS["classic"]
        assert script(game) == ["sleep"]
        game.close_step()
        assert script(game) == ["morning"]
        game.announce()
        game.nominate((4, 1), (1, 4))
        game.jail(1)

        assert script(game) == ["jailed", "card"]
        game.announce()
        night(game, mafia=8, maniac=2, commissar=3, doctor=9, mistress=10)
        game.announce()
        assert marks(game, 3, 8, 9, 10) == [
            ["checked"],
            ["arbiter"],
            ["healed"],
            ["silenced"],
        ]
        game.nominate((4, 3), (3, 4))
        game.press("totals")
        page.locator('[data-count="6"]').click()
        game.close_step("give-totals")
        game.announce()

        night(game, maniac=11)
        page.reload()
        game.press("eyes-closed")
        expect(game.seat(11).locator("[data-mark]")).to_have_attribute("data-mark", "tonight-maniac")
        game.tap(7)
        expect(page.locator("[data-sign=clean]")).to_contain_text(NAMES[6])
        game.close_step("sign-next")
        game.tap(9)
        game.expect_refusal("refusal-healed-last-night")
        game.press("sign-refusal")
        expect(page.locator("[data-sign] h2")).to_have_text("Выберите другого игрока")
        game.press("sign-away")
        night(game, doctor=11, mistress=12)
        game.announce()
        with game.closing():
            rule(game, "verdict", 7)
        game.announce()
        assert game.table["winner"] == "town"
        assert game.alive == [4, 5, 6, 9, 10, 11, 12]


def test_a_gangster_game_with_real_cards(devices):
    with Sitting(devices, "console", preset="gangster", on="laptop") as game:
        game.press("start")
        await_phase(game.page, "deal")
        roll_call(game, CARDS["gangster"])
        night(game, mafia=8, commissar=7)
        game.page.reload()
        game.press("eyes-closed")
        night(game, doctor=5, mistress=9)
        game.announce()
        assert marks(game, 5, 9) == [["healed", "self-healed"], ["alibi", "bond"]]
        game.close_step()
        game.jail(9)
        assert script(game)[0] == "spared-alibi"
        game.announce()
        night(game, mafia=6, commissar=1)
        game.tap(5)
        game.expect_refusal("refusal-self-heal-spent")
        night(game, doctor=4, mistress=10)
        game.close_step()
        assert script(game).count("killed") == 2
        game.announce()
        game.close_step()
        game.jail(11)
        game.announce()
        assert game.table["winner"] == "mafia"


@pytest.mark.parametrize("preset", ["classic", "gangster"])
def test_a_game_with_players_on_phones(devices, preset):
    with Sitting(devices, "console", [], preset=preset) as game:
        phones = dict(enumerate(game.seat_phones(*NAMES[:6]), 1))
        screen = devices.phone(f"/{game.code}/screen")
        game.press("start")
        await_phase(game.page, "deal")
        cards = by_card({seat: phone.look().me["role"] for seat, phone in phones.items()})
        with holding(game.page):
            expect(game.page.locator(".board [data-card=mafia]")).to_have_count(len(cards["mafia"]))
        game.close_step()
        while (table := game.table)["phase"] != "over":
            mafia = [seat for seat in cards["mafia"] if seat in game.alive]
            town = [seat for seat in cards["citizen"] if seat in game.alive]

            def send(seat, pick, step=table["step"]):
                phones[seat].do("answer", step=step, seat=seat, picks=[pick])

            if table["phase"] == "call" and table["awake"] == "mafia":
                send(mafia[0], town[0])
                game.page.reload()
                game.press("eyes-closed")
                expect(game.seat(town[0]).locator("[data-mark=tonight-mafia]")).to_be_visible()
                await_phase(screen, "call")
                expect(screen.locator("[data-mark], .board")).to_have_count(0)
            elif table["phase"] == "vote":
                # The first day is wasted on a citizen, so that a classic game has a full night too.
                accused = town[-1] if (preset, table["round"]) == ("classic", 1) else mafia[0]
                for seat in game.alive[1:]:
                    send(seat, accused)
                game.tap(accused, game.alive[0])
                expect(game.page.locator(".board [aria-pressed=true]")).to_have_count(len(game.alive))
                game.press("back")
            game.close_step()
        assert (table["winner"], table["round"]) == ("town", 2)


def test_undo_from_any_point_then_the_same_taps_give_the_same_game(devices):
    cards = ["mafia", "commissar", "citizen", "citizen", "citizen"]
    first = [[], [1], [2], [], [], [], [2, 3, 3, 2], [3, 1, 3, 4], [], []]
    taps = [*first, [], [4], [1], [], [], [], [2, 1, 1, 2], [1, 2, 5], []]

    def play(steps):
        for seats in steps:
            phase, awake = game.table["phase"], game.owner.table["awake"]
            game.tap(*seats)
            checked = seats and (phase, awake) == ("call", "commissar")
            if seats and phase == "vote":
                game.press("back")
            game.close_step("sign-next" if checked else "close-step")
        assert game.table["winner"] == "town"
        return game.table["players"], game.me["cards"], game.me["checks"]

    with Sitting(devices, "console", NAMES[:5]) as game:
        game.command("start")
        ended = play(taps)
        assert list(ended[1].values()) == cards
        for count in range(1, len(game.me["undo"]) + 1):
            game.press("undo-many")
            with game.closing():
                game.page.locator(f'[data-undo="{count}"]').click()
                expect(game.page.locator("dialog").last).to_contain_text(words("ru", "console-undo-all-seen"))
                game.press("yes")
            if game.table["holds"]:
                game.press("eyes-closed")
            # The step that an undo returns to still has its answers.
            assert play([[], *taps[len(taps) - count + 1 :]]) == ended


def test_a_different_move_after_an_undo_and_the_warning_of_who_has_seen_the_cards(devices):
    with dealt(devices) as game:
        with game.closing():
            rule(game, "verdict", 1)
        game.announce()
        game.press("powers", "undo-many")
        game.page.locator('[data-undo="4"]').click()
        expect(game.page.get_by_role("dialog").last).to_contain_text("известны все карты: №1 Аня")
        game.page.keyboard.press("Escape")
        assert 1 not in game.alive
        with game.closing():
            game.page.locator('[data-undo="4"]').click()
            game.press("yes")
        with game.closing():
            game.press("powers", "verdict", "nobody")
            game.press("yes")
        assert (script(game)[:2], len(game.alive)) == (["ruling", "spared-ruling"], 12)
        game.close_step("undo")
        assert game.table["phase"] == "discussion"


def test_correcting_cards_removing_a_player_and_showing_a_card(devices):
    with dealt(devices) as game:
        rule(game, "correct", 4, 12)
        game.page.wait_for_selector("[data-do=close-step]")
        game.press("powers", "correct")
        expect(game.seat(12).locator("[data-card=commissar]")).to_be_visible()
        expect(game.seat(4).locator("[data-card=citizen]")).to_be_visible()
        game.tap(8)
        game.press("other-card")
        game.page.locator(".pad [data-card=mistress]").click()
        game.press("yes")
        game.expect_refusal("refusal-deck-second-copy")
        game.page.locator(".pad [data-card=gangster]").click()
        game.press("yes")
        game.await_view(lambda view: view.me["cards"]["8"] == "gangster")
        rule(game, "remove", 9)
        expect(game.page.locator(".board .out")).to_contain_text(NAMES[8])
        game.press("powers", "peek")
        game.tap(12)
        expect(game.page.locator("[data-sign] .card-name")).to_have_count(0)
        game.page.locator("[data-sign] [data-hold]").hover()
        game.page.mouse.down()
        expect(game.page.locator("[data-sign] .card-name")).to_have_text("Комиссар")


def test_hiding_leaves_no_secret_on_the_page_and_lasts_through_a_reload(devices):
    with dealt(devices, "gangster", on="laptop") as game:
        page = game.page
        for hide in (lambda: game.press("hide"), lambda: game.press("powers") or page.keyboard.press("h")):
            hide()
            expect(game.button("unhide")).to_be_visible()
            page.reload()
            expect(game.button("unhide")).to_be_visible()
            assert not any(name in page.content() for name in NAMES)
            game.press("unhide", "eyes-closed")
        with page.context.expect_page() as opened:
            game.press("screen")
        await_phase(opened.value, "call")
        expect(opened.value.locator(".room-body")).to_contain_text(NAMES[0])
        expect(opened.value.locator(".room-body")).not_to_contain_text("комиссар", ignore_case=True)


def test_a_roll_call_must_be_whole(devices):
    with Sitting(devices, "console", preset="gangster") as game:
        game.command("start")
        game.close_step()
        game.tap(1, 2)
        game.press("close-step")
        game.expect_refusal("refusal-identify-all", n=4)
        game.tap(3, 4, 5)
        game.expect_refusal("console-identified-all", of=4)
        game.close_step()
        game.tap(5)
        game.expect_refusal("console-among-gang", role="gangster")
