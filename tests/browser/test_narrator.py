"""Online, every page says the host's lines to its own listener."""

import pytest
from playwright.sync_api import expect

from tests.browser.clips import Recorder
from tests.browser.kit import await_phase, axe_violations, sit
from tests.browser.party import holding

DECK = {"cards": {"mafia": 1, "commissar": 1}, "rules": {"first_night": "full", "reveal": True}}
# A phone's rule, whatever this Chromium's is: no sound before a real tap.
NEEDS_A_TAP = """{
  let tapped = false;
  addEventListener("pointerdown", () => { tapped = true }, true);
  window.AudioContext = class extends AudioContext {
    constructor() { super(); void this.suspend(); }
    get state() { return tapped ? super.state : "suspended"; }
    resume() { return tapped ? super.resume() : new Promise(() => {}); }
  };
}"""
# A clip lasts until `release()`.
HOLD_CLIPS = """() => {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    start.call(this);
    if (this.loop) return;
    this.playbackRate.value = 0;
    Object.defineProperty(this.buffer, "duration", { value: 1000 });
    window.release = () => {
      AudioBufferSourceNode.prototype.start = start;
      this.playbackRate.value = 40;
    };
  };
}"""
IPHONE_ON_A_CALL = """
  Object.defineProperty(navigator, "audioSession", { value: { type: "play-and-record" } });
  speechSynthesis.speak = () => console.error("the device's own voice was used");
"""


@pytest.fixture
def server(lasting_server):
    return lasting_server


class Listener:
    """A player's phone, with what it has played and fetched."""

    def __init__(self, devices, party, seat, system=""):
        self.party, self.fetched = party, []
        self.page = page = devices.phone("about:blank")
        token = party.seats[seat].token
        page.add_init_script(f"localStorage['mafia.token.player'] = '{token}'; {NEEDS_A_TAP}{system}")
        page.on("request", self._note)
        self.voice = Recorder(page)
        self.button = page.locator("[data-do=narrator]")
        page.goto(f"/{party.code}")
        self.shows(False)

    def shows(self, on):
        expect(self.button).to_have_attribute("data-heard", str(on).lower())

    def tap_anywhere(self):
        self.page.locator(".top-bar").dispatch_event("pointerdown")
        self.page.keyboard.press("Shift")
        self.shows(True)
        return self

    def hear_out(self):
        self.party.show(self.page)
        self.voice.hear_out()
        return self.voice.said()

    def _note(self, request):
        if "/voice/" in request.url:
            self.fetched.append(request.url.split("/voice/")[1])


def test_every_player_hears_and_fetches_the_same_whatever_their_card(devices, gather):
    party = gather(5, "online", **DECK)
    party.start()
    killer, victim = party.holders("mafia")[0], party.holders("citizen")[-1]
    seats = killer, party.holders("commissar")[0], victim
    ears = [Listener(devices, party, seat, IPHONE_ON_A_CALL).tap_anywhere() for seat in seats]
    while True:
        heard = [ear.hear_out() for ear in ears]
        phase = party.table["phase"]
        if phase == "over":
            break
        if phase == "night":
            party.answer(killer, victim)
            party.answer(seats[1], killer)
        for seat in party.alive if phase == "vote" else ():
            party.answer(seat, killer)
        party.next()
    assert heard[0] == heard[1] == heard[2]
    assert heard[0][:2] == ["deal", "dusk-together"]
    morning = heard[0].index("morning")
    assert heard[0][morning : morning + 3] == ["morning", f"killed {victim}", "card-citizen"]
    assert heard[0][-3:] == [f"jailed {killer}", "card-mafia", "winner-town"]
    for ear in ears:
        assert sorted(ear.fetched) == sorted(ears[0].fetched)
        assert sorted(ear.voice.effects()) == ["dawn", "dusk", "night", "vote"]
        assert ear.page.evaluate("navigator.audioSession.type") == "play-and-record"


def test_a_tap_unlocks_it_a_reload_repeats_nothing_and_off_is_remembered(devices, gather):
    # With no abstaining, a vote that nobody casts goes by lot, and may end the game.
    party = gather(5, "online", cards=DECK["cards"], rules=DECK["rules"] | {"abstain": True})
    party.start()
    party.go_to("night")
    ear = Listener(devices, party, 2)
    party.go_to("discussion")
    party.show(ear.page)
    assert (ear.voice.said(), ear.voice.effects()) == ([], [])
    ear.button.tap()
    ear.shows(True)
    assert ear.hear_out() == ["discussion-nominate"]
    assert axe_violations(ear.page) == []

    ear.page.reload()
    ear.shows(False)
    assert ear.tap_anywhere().hear_out() == ["discussion-nominate"]

    ear.button.tap()
    ear.page.reload()
    ear.page.locator("[data-do=menu]").tap()
    ear.page.locator("[data-do=sound]").tap()
    ear.shows(False)
    ear.fetched.clear()
    party.go_to("vote")
    party.show(ear.page)
    assert (ear.fetched, ear.voice.effects()) == ([], [])
    ear.page.get_by_text("Сигнал, когда").tap()
    assert axe_violations(ear.page) == []
    party.go_to("night")
    ear.page.wait_for_function("() => sessionStorage.effects")
    assert (ear.voice.effects(), ear.voice.said()) == (["dusk"], ["discussion-nominate"])


def test_it_skips_what_a_fast_game_has_left_behind_and_leaves_the_chat_alone(devices, gather):
    party = gather(4, "online", **DECK)
    party.owner.do("add-bots", count=2)
    ear = Listener(devices, party, 2).tap_anywhere()
    ear.page.evaluate(HOLD_CLIPS)
    party.start()
    ear.page.wait_for_function("() => window.release")
    party.go_to("discussion")
    party.show(ear.page)
    ear.page.evaluate("release()")
    ear.page.locator("[data-do=chat]").tap()
    expect(ear.page.locator(".chat-log .feed-said").first).to_be_visible()
    said = ear.hear_out()
    assert (said[0], said[-1]) == ("deal", "discussion-nominate")
    assert not {"manners", "morning", "statement"} & {phrase.split()[0] for phrase in said}


def test_music_is_each_listeners_own_choice(devices, gather):
    party = gather(4, "online")
    ear = Listener(devices, party, 2).tap_anywhere()
    for action in "menu", "music":
        ear.page.locator(f"[data-do={action}]").tap()
    ear.page.locator("dialog fieldset label").nth(1).tap()
    party.start()
    party.go_to("night")
    ear.page.wait_for_function(
        "() => ['alley', 'rain'].every((one) => sessionStorage.effects?.includes(one))"
    )
    assert not party.table["has_music"]


def test_a_guest_fetches_no_code_of_it_before_sitting_down_and_no_sound_before_the_deal(devices, gather):
    party = gather(4, "online")
    phone, asked = devices.phone("about:blank"), []
    phone.on("request", lambda request: asked.append(request.url))
    phone.goto(f"/{party.code}")
    await_phase(phone, "lobby")
    phone.wait_for_load_state("networkidle")
    assert not any("Loudspeaker" in url for url in asked)
    with phone.expect_request("**/Loudspeaker*"):
        sit(phone, "Даша")
    expect(phone.locator("[data-do=narrator]")).to_have_attribute("data-heard", "true")
    assert not any("/voice/" in url or "CallBar" in url for url in asked)


def test_a_network_that_drops_at_the_deal_costs_only_those_words(devices, gather):
    party = gather(5, "online", **DECK)
    ear = Listener(devices, party, 2).tap_anywhere()
    ear.page.wait_for_load_state("networkidle")
    lost = []
    ear.page.route("**/*", lambda route: (lost.append(route.request.url), route.abort()))
    party.start()
    ear.shows(False)
    with holding(ear.page):
        expect(ear.page.locator("[data-card]")).to_be_visible()
    assert [url for url in lost if "/voice/" not in url] == []
    ear.page.unroute("**/*")
    party.go_to("night")
    ear.shows(True)
    assert "dusk-together" in ear.hear_out()
