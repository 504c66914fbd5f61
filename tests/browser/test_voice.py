"""The speaker's controls, and what a table does when its sound fails."""

import re
import time

import pytest
from playwright.sync_api import expect

from mafia.locales import words
from tests.browser.aloud import NO_TIMERS, Aloud
from tests.browser.clips import Recorder
from tests.browser.kit import PATIENCE, Puppet, await_phase, axe_violations, make_room

FULL_NIGHT = {"rules": {"first_night": "full"}}
# As a phone does after a call: the sound stops, and no tap brings it back until `allowSound` is set.
BLOCK_SOUND = """() => {
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    return window.allowSound ? resume.call(this) : new Promise(() => {});
  };
  return window.lastSource.context.suspend();
}"""
# An unlocked phone replaces its socket. The new one says hello only at `greet()`.
WAKE_UP = """() => new Promise((opened) => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (hello) {
    WebSocket.prototype.send = send;
    window.greet = () => this.send(hello);
    opened();
  };
  document.dispatchEvent(new Event("visibilitychange"));
})"""
TIME_TO_QUESTION = """() => new MutationObserver(() => {
  if (!document.querySelector("[data-sound]")) window.releasedAt ??= Date.now();
  if (document.querySelector("[data-question]")) window.shownAt ??= Date.now();
}).observe(document.body, { childList: true, subtree: true })"""
# A browser with an offline Russian voice, a remote one, and an engine that fails on request.
SPEECH_ENGINE = """
  const voices = [
    { lang: "ru-RU", localService: false, default: true, name: "remote" },
    { lang: "ru-RU", localService: true, default: false, name: "local" },
  ];
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak(utterance) {
      if (!utterance.text) return;
      if (window.engineFails) return utterance.onerror();
      spoken.push(`${utterance.voice.name}: ${utterance.text}`);
      utterance.onstart();
    },
  });
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
"""


@pytest.fixture
def server(lasting_server):
    return lasting_server


def tap(page, *actions):
    for action in actions:
        page.locator(f"[data-do={action}]").last.click()


def await_holds(party, *holds):
    deadline = time.monotonic() + PATIENCE
    while party.table["holds"] != list(holds):
        assert time.monotonic() < deadline, party.table["holds"]
        party.screen.evaluate("new Promise((resolve) => setTimeout(resolve, 50))")


def test_the_sound_check_the_volume_and_say_that_again(devices, server):
    page = devices.phone()
    voice = Recorder(page)
    code = make_room(page)
    tap(page, "sound-check")
    voice.await_said("sound-check")
    assert voice.loudness() == 0.64

    tap(page, "menu", "sound")
    page.get_by_label(words("ru", "sound-volume")).fill("50")
    expect(page.get_by_role("switch")).to_have_count(1)
    page.get_by_role("switch").click()
    assert axe_violations(page) == []
    page.reload()
    owner = Puppet(server, code, "Аня", page.evaluate("localStorage['mafia.token.player']"))
    guests = [Puppet(server, code, name) for name in ("Борис", "Вера", "Глеб")]
    tap(page, "start")
    voice.await_said("deal")
    assert voice.loudness() == 0.25

    owner.do("next", step=owner.look().table["step"])
    voice.await_said("quiet-night")
    voice.hear_out()
    tap(page, "say-again")
    voice.hear_out()
    night = ["dusk-together", "quiet-night"]
    assert voice.said() == ["sound-check", "manners", "deal", *night, *night]
    assert "night" not in voice.effects(), "the rain was turned off"
    for puppet in owner, *guests:
        puppet.close()


def test_say_that_again_repeats_the_mornings_news_during_the_discussion(devices):
    with Aloud(devices, 6, **FULL_NIGHT) as party:
        seat = party.deal()
        party.go("call", "mafia")
        party.answer({seat["mafia"]: seat["doctor"]})
        party.go("discussion")
        tap(party.screen, "say-again")
        assert party.news() == [f"killed {seat['doctor']}", "card-doctor", "discussion-nominate"]


def test_a_pause_at_night_closes_the_eyes_again_and_time_is_called(devices):
    with Aloud(devices, 6, timers={**NO_TIMERS, "vote": 25}, **FULL_NIGHT) as party:
        party.deal()
        party.go("call", "commissar")
        party.owner.do("pause")
        party.voice.await_said("paused")
        party.owner.do("pause", on=False)
        party.voice.await_said("wake-commissar", times=2)
        assert party.news() == ["paused", "night-goes-on", "wake-commissar"]
        party.go("vote")
        party.voice.await_said("left-10")


def test_a_bots_statement_is_said_without_its_reason_and_a_persons_is_not(devices):
    with Aloud(devices, 3) as party:
        party.owner.do("add-bots", count=2)
        party.deal()
        party.go("discussion")
        party.puppets[1].do("state", kind="suspect", target=4)
        party.voice.await_said("statement")
        party.voice.hear_out()
        said = party.voice.said()
        first = said.index("discussion-nominate") + 1
        assert said[first] in ("statement 4", "statement 5")
        assert re.fullmatch(r"claim-\w+|(check|heal|suspect|trust|ask) [1-5]", said[first + 1])
        assert "statement 1" not in said


def test_the_devices_own_voice_says_names_and_the_clips_stand_in_when_it_fails(devices):
    with Aloud(devices) as party:
        party.puppets[2].do("join", name="Аня 🌹<b>")
        party.screen.evaluate(f"() => {{ {SPEECH_ENGINE} }}")
        party.screen.get_by_role("switch", name=words("ru", "sound-own-voice")).click()
        party.deal()
        party.go("discussion")
        party.answer({1: 2, 2: 3})
        assert party.go("vote") == []
        assert party.screen.evaluate("spoken")[-3:-1] == [
            "local: Номер 2, Аня b,",
            "local: И номер 3, Игрок 3.",
        ]
        party.screen.evaluate("engineFails = true")
        party.vote(2)
        party.skip_to("verdict" if party.puppets[2].look().me["role"] != "mafia" else "over")
        assert party.news()[0] == "jailed 2"


def test_the_day_goes_on_by_subtitles_with_sound_blocked_or_broken(devices):
    with Aloud(devices, 6) as party:
        seat = party.deal()
        party.go("discussion")
        screen = party.screen
        screen.evaluate(BLOCK_SOUND)
        expect(screen.locator("[data-sound=blocked]")).to_be_visible()
        assert axe_violations(screen) == []
        party.skip_to("poll")
        expect(screen.locator(".room-body")).to_contain_text(words("ru", "line-poll"))
        assert party.table["holds"] == []
        screen.evaluate("allowSound = true")
        tap(screen, "speak")
        party.voice.await_said("poll")

        screen.route("**/*.mp3", lambda route: route.fulfill(body="not a sound"))
        party.skip_to("vote")
        expect(screen.locator("[data-sound=broken]")).to_be_visible()
        expect(screen.locator(".room-body")).to_contain_text(words("ru", "line-vote"))
        assert party.table["holds"] == []
        assert party.voice.said()[-2:] == ["discussion-nominate", "poll"]

        # A night cannot go on unheard, unless the table says that someone will read it out.
        party.vote(seat["doctor"])
        party.skip_to("call")
        await_holds(party, "speaker", "eyes")
        tap(screen, "subtitles")
        await_holds(party)
        expect(screen.locator("[data-sound]")).to_have_count(0)
        expect(screen.locator(".room-body")).to_contain_text("Просыпается мафия")


def test_when_the_speaker_drops_out_the_night_holds_every_phone_chimes_and_any_takes_over(devices):
    with Aloud(devices, 6, timers={**NO_TIMERS, "call": 600}, **FULL_NIGHT) as party:
        seat = party.deal()
        phones = [party.phone(seat[card]) for card in ("commissar", "citizen1")]
        ears = [Recorder(phone) for phone in phones]
        for phone in phones:
            phone.keyboard.press("Tab")
        party.go("call", "commissar")
        assert [(ear.files(), ear.effects()) for ear in ears] == [([], [])] * 2
        party.screen.goto("about:blank")
        await_holds(party, "speaker", "eyes")
        held = party.table
        for phone, ear in zip(phones, ears, strict=True):
            expect(phone.locator("[data-sound=night-holds]")).to_be_visible()
            phone.wait_for_function("() => sessionStorage.effects")
            assert set(ear.effects()) == {"alarm"}
        assert axe_violations(phones[1]) == []
        assert party.table == held

        # Eyes are open now, and stay so until the new voice has closed them.
        expect(phones[0].locator("[data-question]")).to_have_count(0)
        phones[0].evaluate(TIME_TO_QUESTION)
        tap(phones[1], "speak")
        ears[1].await_said("wake-commissar")
        assert ears[1].said() == ["night-goes-on", "wake-commissar"]
        assert (party.table["holds"], party.table["step"]) == ([], held["step"])
        expect(phones[0].locator("[data-sound]")).to_have_count(0)
        expect(phones[0].locator("[data-question=power]")).to_be_visible()
        assert phones[0].evaluate("shownAt - releasedAt") > 2_000

        party.screen.go_back()
        await_phase(party.screen, "call")
        party.skip_to("call", "doctor")
        ears[1].await_said("wake-doctor")
        assert party.voice.said()[-1] == "wake-commissar", "the old speaker stays silent"


def test_a_speaker_whose_screen_was_locked_picks_the_game_up(devices):
    with Aloud(devices, 6, timers={**NO_TIMERS, "call": 600}) as party:
        seat = party.deal()
        party.go("discussion")
        screen = party.screen
        screen.evaluate(WAKE_UP)
        party.skip_to("poll")
        screen.evaluate("greet()")
        assert party.news() == ["poll"]

        party.go("vote")
        party.vote(seat["doctor"])
        party.go("call", "commissar")
        screen.evaluate(WAKE_UP)
        await_holds(party, "speaker", "eyes")
        screen.evaluate("greet()")
        party.voice.await_said("wake-commissar", times=2)
        assert party.news() == ["night-goes-on", "wake-commissar"]
