"""One device for a whole table, and for the guests without a phone at a table with phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.clips import Recorder
from tests.browser.kit import await_phase
from tests.browser.sitting import NAMES, NO_TIMERS, Sitting, by_card

FULL_NIGHT = {"first_night": "full"}


@pytest.fixture
def server(lasting_server):
    return lasting_server


class Voiced(Sitting):
    def __init__(self, devices, guests, **settings):
        super().__init__(devices, "device", guests, **settings)
        self.voice, self._heard = Recorder(self.page), 0

    def go(self, phase, awake=None) -> list[str]:
        """Hear each step out, up to this one, and give what was said since the last time."""
        self.skip_to(phase, awake, each=self.voice.hear_out)
        said = self.voice.said()
        news, self._heard = said[self._heard :], len(said)
        return news

    def choose(self, seat):
        self.tap(seat)
        self.page.wait_for_selector(f'.board [data-seat="{seat}"][aria-pressed=true]')

    def check(self, seat, found):
        self.tap(seat)
        self.press("confirm")
        self.page.wait_for_selector(f"[data-found={found}]")


def pass_round(game: Sitting, seats):
    """Each guest looks at their card in turn. Gives the seats by card."""
    cards = {}
    for seat in seats:
        game.page.wait_for_selector(f'[data-look="{seat}"]')
        expect(game.page.locator(".card-name")).to_have_count(0)
        cards[seat] = game.look_at_card()
        game.press("seen")
    return by_card(cards)


def deal(game: Voiced):
    game.press("start")
    assert game.go("deal") == ["manners", "deal-device"]
    cards = pass_round(game, game.alive)
    await_phase(game.page, "dusk")
    return cards


def listed(*seats):
    return [*(f"list-item {seat}" for seat in seats[:-1]), f"list-last {seats[-1]}"]


def test_a_classic_game(devices):
    with Voiced(devices, NAMES[:10]) as game:
        cards = deal(game)
        (first, second), (victim, patient, guest, bystander) = cards["mafia"], cards["citizen"]
        [maniac], [commissar], [doctor] = cards["maniac"], cards["commissar"], cards["doctor"]
        quiet = ["dusk", "quiet-night", "meet-mafia", "sleep-mafia", "morning", "discussion-nominate"]
        assert game.go("discussion") == quiet
        game.close_step()
        assert game.go("poll") == ["poll"]
        with game.closing():
            for seat in game.alive:
                game.tap(first, second) if seat == doctor else game.press("poll-on")
        ballot = ["candidates", *listed(first, second), f"vote-default {second}"]
        assert game.go("vote") == ["vote", *ballot]
        with game.closing():
            game.tap(first)
            game.press("the-rest")

        assert game.go("call", "mafia") == [f"jailed {first}", "card-mafia", "dusk", "wake-mafia"]
        game.choose(victim)
        assert game.go("call", "maniac") == ["sleep-mafia", "wake-maniac"]
        game.press("pass")
        assert game.go("call", "commissar") == ["sleep-maniac", "wake-commissar"]
        game.voice.reload()
        game.check(second, "mafia")
        again = ["night-goes-on", "wake-commissar"]
        assert game.go("call", "doctor") == [*again, "sleep-commissar", "wake-doctor"]
        game.choose(patient)
        assert game.go("call", "mistress") == ["sleep-doctor", "wake-mistress"]
        game.choose(guest)
        news = ["morning", f"killed {victim}", "card-citizen", f"silenced-1 {guest}", "discussion-nominate"]
        assert game.go("discussion") == ["sleep-mistress", *news]

        game.tap(guest)
        game.expect_refusal("refusal-silenced", seat=guest)
        game.nominate((commissar, second), (second, bystander))
        ballot = ["candidates", *listed(second, bystander), f"vote-default {bystander}"]
        assert game.go("vote") == ["vote", *ballot]
        game.raise_hands(second, game.alive[:4])
        game.close_step()
        assert game.go("defence") == ["tie", *listed(second, bystander), f"defence {second}"]
        game.close_step()
        assert game.go("revote") == [f"defence {bystander}", "revote", *ballot]
        game.raise_hands(second, game.alive[4:])
        game.close_step()
        assert game.go("arbiter") == ["second-tie", *listed(second, bystander), f"arbiter {victim}"]
        game.tap(second)
        game.close_step("confirm")

        dusk = ["dusk", f"eyes-arbiter {victim}"]
        assert game.go("call", "maniac") == [f"jailed {second}", "card-mafia", *dusk, "wake-maniac"]
        game.choose(bystander)
        game.go("call", "commissar")
        game.check(maniac, "clean")
        game.go("call", "doctor")
        game.tap(patient)
        game.expect_refusal("refusal-healed-last-night")
        game.choose(bystander)
        assert game.go("discussion")[-3:] == ["morning", "nobody-killed", "discussion-nominate"]
        game.nominate((doctor, maniac), (maniac, doctor))
        game.go("vote")
        game.jail(maniac)
        assert game.go("over") == [f"jailed {maniac}", "card-maniac", "winner-town"]


def test_a_gangster_game(devices):
    with Voiced(devices, NAMES, preset="gangster") as game:
        cards = deal(game)
        [gangster], [mistress], [doctor] = cards["gangster"], cards["mistress"], cards["doctor"]
        victim, lover, suspect, *_ = cards["citizen"]
        assert game.go("call", "mafia") == ["dusk", "wake-mafia"]
        game.voice.reload()
        game.choose(victim)
        assert game.go("call", "commissar") == [
            "night-goes-on",
            "wake-mafia",
            "sleep-mafia",
            "wake-commissar",
        ]
        game.check(gangster, "mafia")
        assert game.go("call", "doctor") == ["sleep-commissar", "wake-doctor"]
        game.choose(doctor)
        assert game.go("call", "mistress") == ["sleep-doctor", "wake-mistress"]
        game.choose(lover)
        news = ["morning", f"killed {victim}", "card-citizen", "discussion"]
        assert game.go("discussion") == ["sleep-mistress", *news]
        game.close_step()
        assert game.go("vote") == ["vote", "all-candidates"]
        game.press("close-step")
        expect(game.page.get_by_role("dialog")).to_contain_text("0 из 11")
        game.page.keyboard.press("Escape")
        game.jail(lover)

        assert game.go("call", "mafia") == [f"spared-alibi {lover}", "dusk", "eyes-dead", "wake-mafia"]
        game.choose(mistress)
        game.go("call", "mistress")
        game.choose(lover)
        cards = {mistress: "card-mistress", lover: "card-citizen"}
        dead = [line for seat in sorted(cards) for line in (f"killed {seat}", cards[seat])]
        assert game.go("discussion") == ["sleep-mistress", "morning", *dead, "discussion"]
        game.go("vote")
        game.jail(suspect)
        assert game.go("over") == [f"jailed {suspect}", "card-citizen", "winner-mafia"]


def test_the_device_in_the_middle_keeps_nothing_for_the_next_pair_of_eyes(devices):
    closed = {"rules": {**FULL_NIGHT, "reveal": False}, "timers": {**NO_TIMERS, "call": 600}}
    with Sitting(devices, "device", NAMES[:6], on="laptop", **closed) as game:
        game.press("start")
        cards = pass_round(game, range(1, 7))
        [mafia], [commissar], body = cards["mafia"], cards["commissar"], game.page.locator(".room-body")
        game.skip_to("call", "mafia")
        blank = game.page.locator(".board").inner_html()
        game.tap(commissar)
        assert game.me["questions"][0]["picked"] is None, "a mouse must be led off the seat first"
        game.press("confirm")
        game.await_view(lambda view: view.me["questions"][0]["picked"] == [commissar])

        game.skip_to("call", "commissar")
        assert game.page.locator(".board").inner_html() == blank
        game.tap(commissar)
        game.press("confirm")
        game.expect_refusal("refusal-not-yourself")
        expect(game.page.locator(".board [aria-pressed=true]")).to_have_count(0)
        game.tap(mafia)
        game.press("confirm")
        expect(body.locator("[data-found=mafia]")).to_contain_text(NAMES[mafia - 1])
        game.press("pause")
        expect(body.locator("[data-asleep]")).to_be_visible()
        expect(body.locator("[data-found], .board, .who")).to_have_count(0)
        game.press("pause")
        game.skip_to("call", "doctor")
        assert game.page.locator(".board").inner_html() == blank
        expect(body.locator("[data-complaint]")).to_have_count(0)


def test_with_closed_cards_the_dead_pick_unseen_and_a_role_that_is_out_is_asked_like_any_other(devices):
    closed = {"rules": {**FULL_NIGHT, "reveal": False}, "timers": {**NO_TIMERS, "call": 600, "arbiter": 600}}
    with Sitting(devices, "device", NAMES[:7], **closed) as game:
        game.press("start")
        cards = pass_round(game, range(1, 8))
        [commissar], (first, second, *_) = cards["commissar"], cards["citizen"]
        game.skip_to("call", "mafia")
        game.tap(commissar)
        game.await_view(lambda view: view.me["questions"][0]["picked"])
        game.skip_to("discussion")
        game.nominate((second, first), (first, second))
        for ballot in "vote", "revote":
            game.skip_to(ballot)
            game.raise_hands(first, game.alive[:3])
            game.close_step()
        game.tap(commissar, second)
        game.press("confirm")
        expect(game.seat(commissar)).to_have_attribute("aria-disabled", "true")
        expect(game.page.locator(".board")).not_to_contain_text(NAMES[second - 1])
        game.skip_to("call", "mafia")
        assert second not in game.alive
        for_the_living = game.page.locator(".board").inner_html()
        game.skip_to("call", "commissar")
        assert game.page.locator(".board").inner_html() == for_the_living


def test_a_card_stays_its_holders_through_a_reload_and_a_second_look_is_announced(devices):
    with Sitting(devices, "device", NAMES[:4]) as game:
        game.press("start", "other-player")
        game.tap(3)
        card = game.look_at_card()
        game.page.reload()
        game.page.wait_for_selector('[data-look="3"]')
        expect(game.page.locator(".card-name")).to_have_count(0)
        game.press("seen")
        pass_round(game, (1, 2, 4))
        await_phase(game.page, "dusk")
        game.skip_to("discussion")
        game.press("peek")
        game.tap(3)
        assert game.look_at_card() == card
        game.press("seen")
        expect(game.page.locator(".room-body [data-line=peeked]")).to_contain_text(NAMES[2])


def test_a_vote_begins_with_its_first_candidate(devices):
    with Sitting(devices, "device", NAMES[:5]) as game:
        game.command("start")
        game.skip_to("discussion")
        game.nominate((1, 2), (2, 3), (3, 4))
        asked = game.page.locator(".entry-ask h2")
        game.press("hands-on")
        expect(asked).to_contain_text(NAMES[1])
        game.press("hands-on")
        game.page.reload()
        game.tap(5)
        game.await_view(lambda view: view.table["picks"])
        assert game.table["picks"] == [[5, 3]]


@pytest.mark.parametrize(("way", "buttons"), [("device", ["relay"]), ("console", ["powers", "relay"])])
def test_a_guest_is_heard_by_the_bots(devices, way, buttons):
    with Sitting(devices, way, NAMES[:4], real_cards=False) as game:
        game.owner.do("add-bots")
        game.command("start")
        game.skip_to("discussion")
        game.press(*buttons)
        game.tap(2)
        game.page.locator("[data-remark=suspect]").click()
        game.page.locator('dialog [data-seat="3"]').click()
        expect(game.page.locator(".board .seat")).to_have_count(5)
        game.press("top-history")
        expect(game.page.get_by_role("dialog")).to_contain_text(re.compile(f"{NAMES[1]}.*одозре.*{NAMES[2]}"))


def test_a_guest_without_a_phone_at_a_table_with_phones(devices):
    with Sitting(devices, "table", ["Аня"], on="laptop", rules=FULL_NIGHT) as game:
        phones = dict(enumerate(game.seat_phones(*NAMES[1:6]), 2))
        game.press("start")
        [card] = pass_round(game, [1])
        cards = by_card({1: card, **{seat: phone.look().me["role"] for seat, phone in phones.items()}})
        [mafia], victim = cards["mafia"], cards["citizen"][-1]
        game.skip_to("call", "mafia")
        assert [phone.look().me["questions"] for phone in phones.values()] == [[]] * 5
        game.page.reload()
        game.page.keyboard.press("Tab")
        game.tap(victim)
        game.press("confirm")
        game.await_view(lambda view: view.table["awake"] != "mafia" or view.me["questions"][0]["picked"])

        game.skip_to("discussion")
        assert victim not in game.alive
        expect(game.page.locator(".board .seat")).to_have_count(1)
        rival = next(seat for seat in game.alive[1:] if seat != mafia)
        game.tap(1, rival)
        game.await_view(lambda view: view.table["picks"] == [[1, rival]])
        phones[rival].do("answer", step=game.table["step"], seat=rival, picks=[mafia])
        game.skip_to("vote")
        with game.closing():
            for voter in game.alive[1:]:
                phones[voter].do("answer", step=game.table["step"], seat=voter, picks=[mafia])
            game.tap(mafia, 1)
        assert game.table["winner"] == "town"


def test_a_player_lends_their_phone_to_a_guest(devices):
    with Sitting(devices, "table", ["Аня"]) as game:
        game.owner.do("join", name="Борис")
        others = game.seat_phones("Вера", "Глеб")
        own, guest = (
            next(p["seat"] for p in game.table["players"] if p["name"] == n) for n in ("Борис", "Аня")
        )
        game.press("start")
        pass_round(game, (1, 2))
        game.skip_to("discussion")
        game.tap(guest, 3)
        game.await_view(lambda view: view.table["picks"] == [[guest, 3]])
        game.press("own-seat")
        game.page.locator('[data-question=nominate] [data-seat="4"]').click()
        game.press("confirm")
        game.await_view(lambda view: view.table["picks"] == [[guest, 3], [own, 4]])
        game.press("own-seat")
        expect(game.page.locator(".board .seat")).to_have_count(1)
        assert others[0].look().table["candidates"] == [3, 4]
