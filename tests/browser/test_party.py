"""Photos, the title, the shuffle, recorded names, the music and the gong, as a party uses them."""

import base64
import copy
import io
import math
import secrets
import struct
import wave

import pytest
from playwright.sync_api import expect, sync_playwright

from mafia.locales import words
from tests.browser.aloud import Aloud
from tests.browser.flaws import flaws
from tests.browser.kit import PATIENCE, Puppet, await_phase, launch
from tests.browser.test_voice import tap

# Twelve megapixels as a sensor has them: red on the left, blue on the right.
SNAPSHOT = """() => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
  const pen = canvas.getContext("2d");
  for (const [x, colour] of [[0, "red"], [2000, "blue"]]) {
    pen.fillStyle = colour;
    pen.fillRect(x, 0, 2000, 3000);
  }
  return canvas.toDataURL("image/jpeg").split(",")[1];
}"""
TURNED = b"Exif\0\0MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0taken at home"
CORNERS = """async image => {
  await image.decode();
  const pen = new OffscreenCanvas(20, 20).getContext("2d");
  pen.drawImage(image, 0, 0, 20, 20);
  const colour = (x, y) => pen.getImageData(x, y, 1, 1).data[0] > 128 ? "red" : "blue";
  return [colour(1, 1), colour(18, 1), colour(1, 18), colour(18, 18)];
}"""
# `level()` is what reaches the loudspeaker now, and `fades` are the levels that the page has aimed at.
METER = """{
  const { connect } = AudioNode.prototype;
  let meter;
  AudioNode.prototype.connect = function (into) {
    if (into == this.context.destination) connect.call(this, meter ??= this.context.createAnalyser());
    return connect.call(this, into);
  };
  window.level = () => {
    const samples = new Float32Array(2048);
    meter?.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
  const { setTargetAtTime } = AudioParam.prototype;
  window.fades = [];
  AudioParam.prototype.setTargetAtTime = function (level, at, pace) {
    fades.push(level);
    return setTargetAtTime.call(this, level, at, pace / 20);
  };
}"""
# In order: the clips by their phrase, and `name` for a sound as long as the recording.
ORDER = """() => {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    if (Math.abs(this.buffer.duration - 0.777) < 0.0005) sessionStorage.clips += " name";
    start.call(this);
  };
}"""


def hum(seconds, rate=16_000, channels=1, silence=0.0):
    """A WAV that rises and falls like a voice."""
    times = (n / rate for n in range(round(seconds * rate)))
    tone = (9_000 * math.sin(1_400 * time + 60 * math.sin(9 * time)) for time in times)
    quiet = bytes(2 * channels * round(silence * rate))
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((channels, 2, rate, 0, "NONE", ""))
        sound.writeframes(quiet + b"".join(struct.pack("<h", int(one)) * channels for one in tone) + quiet)
    return file.getvalue()


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    voice = tmp_path_factory.mktemp("microphone") / "voice.wav"
    voice.write_bytes(hum(1))
    fakes = "--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"
    with sync_playwright() as playwright:
        chromium = launch(playwright, "mafia.*", *fakes, f"--use-file-for-fake-audio-capture={voice}")
        yield chromium
        chromium.close()


@pytest.fixture
def server(lasting_server):
    return copy.copy(lasting_server)


def choose(page, name, *files):
    given = [{"name": title, "mimeType": "application/octet-stream", "buffer": data} for title, data in files]
    with page.expect_file_chooser() as chooser:
        tap(page, f"choose-{name}")
    chooser.value.set_files(given)


def stored(server, code, id):
    return base64.b64decode(server.http(f"/api/rooms/{code}/media/{id}")["data"])


def give(puppet, field, data):
    for at in range(0, len(data), 9_000):
        puppet.do("upload", size=len(data), at=at, data=base64.b64encode(data[at : at + 9_000]).decode())
    puppet.do("portray", member=puppet.me["member"], **{field: puppet.me["uploaded"]})


def metered(page):
    page.add_init_script(METER)
    page.reload()
    return page


def test_a_phones_photo_and_the_title_reach_the_projector_and_the_owner_takes_the_photo_down(
    devices, gather, server
):
    party = gather(5)
    phone, screen = party.phone(devices, 2), devices.laptop(f"/{party.code}/screen")
    tap(phone, "portrait")
    choose(phone, "photo", ("photo.jpg", b"<html><script>alert(1)</script>"))
    expect(phone.get_by_text(words("ru", "picture-unreadable"))).to_be_visible()
    plain = base64.b64decode(phone.evaluate(SNAPSHOT))
    exif = b"\xff\xe1" + struct.pack(">H", len(TURNED) + 2) + TURNED
    choose(phone, "photo", ("IMG_1.JPG", plain[:2] + exif + plain[2:]))
    photo = screen.locator(".chair:nth-child(2) > .photo")
    assert photo.evaluate(CORNERS) == ["red", "red", "blue", "blue"]
    assert b"at home" not in stored(server, party.code, party.table["players"][1]["photo"])
    expect(phone.locator("[data-do=remove-photo]")).to_be_enabled()
    assert flaws(phone) == []

    party.start()
    owner = party.show(phone, 1)
    tap(owner, "menu", "title")
    owner.locator("input[name=title]").fill("<i>Юбилей</i>")
    tap(owner, "save-title")
    expect(screen.locator(".event-title")).to_have_text("<i>Юбилей</i>")
    expect(photo).to_be_visible()
    tap(owner, "menu", "portraits")
    owner.locator("dialog [data-seat='2']").click()
    tap(owner, "remove-photo", "yes")
    expect(photo).to_have_count(0)


def test_the_shuffle_asks_first_and_keeps_everybody(devices, gather):
    party = gather(14)
    phone = party.phone(devices, 1)

    def order():
        return [player["name"] for player in party.table["players"]]

    before = order()
    tap(phone, "seating", "shuffle", "no")
    assert order() == before
    tap(phone, "shuffle", "yes")
    expect(phone.locator("dialog .seat bdi")).not_to_have_text(before)
    assert sorted(order()) == sorted(before) != order()


def test_a_name_from_the_microphone_or_a_file_is_stored_as_a_short_plain_recording(devices, gather, server):
    party = gather(3)

    def seconds(seat):
        with wave.open(
            io.BytesIO(stored(server, party.code, party.table["players"][seat - 1]["recording"]))
        ) as sound:
            return sound.getnframes() / sound.getframerate()

    phone = party.phone(devices, 2)
    tap(phone, "portrait")
    expect(phone.get_by_text(words("ru", "name-about.no-microphone"))).to_be_visible()
    for data, why in (b"not a sound", "name-unreadable"), (hum(0, silence=0.5), "name-silent"):
        choose(phone, "recording", ("name.m4a", data))
        expect(phone.get_by_text(words("ru", why))).to_be_visible()
    choose(phone, "recording", ("name.wav", hum(0.6, 44_100, 2, silence=2)))
    tap(phone, "hear-name")
    assert 0.6 < seconds(2) < 1.1

    phone.close()
    server.url = server.url.replace("mafia.test", "mafia.localhost")
    phone = party.phone(devices, 3)
    tap(phone, "portrait", "record", "hear-name")
    assert 0.3 < seconds(3) <= 2
    tap(phone, "remove-name", "yes")
    expect(phone.locator("[data-do=hear-name]")).to_have_count(0)
    assert party.table["players"][2]["recording"] == ""


def test_the_speaker_plays_a_recorded_name_beside_its_number_and_plain_rain_under_the_music(devices):
    with Aloud(devices, 5, night="together") as party:
        with party.screen.expect_response("**/media/*"):
            give(party.puppets[2], "recording", hum(0.777))
        party.screen.evaluate(ORDER)
        tap(party.screen, "party-music")
        party.screen.get_by_label(words("ru", "music-waltz")).click()
        party.screen.wait_for_selector("[data-do=listen]")
        party.deal()
        party.go("night")
        party.screen.wait_for_function("() => sessionStorage.effects?.includes('rain')")
        party.screen.wait_for_function("() => sessionStorage.effects.includes('music/waltz')")
        assert "night" not in party.voice.effects()
        party.owner.do("remove", member=party.table["players"][1]["member"])
        party.voice.await_said("removed")
        heard = party.voice.files()
        assert heard[heard.index("name") + 1].startswith("ru/removed.a1.2.")
        assert heard.count("name") == 1


@pytest.fixture
def console(server):
    token = secrets.token_hex(16)
    code = server.http("/api/rooms", {"way": "console", "token": token})["code"]
    host = Puppet(server, code, token=token)
    host.do("add-guests", names="Аня, Борис, Вера, Глеб, Даша, Егор")
    host.do("configure", real_cards=False, rules={"first_night": "full"})
    yield host
    host.close()


def go(host, phase):
    while host.look().table["phase"] != phase:
        host.do("start" if host.table["phase"] == "lobby" else "next", step=host.table["step"])


def test_one_device_plays_the_music_from_dusk_to_dawn_and_drops_it_under_a_line(devices, console):
    code = console.table["code"]
    phone, screen = metered(devices.phone(f"/{code}", token=console.token)), devices.phone(f"/{code}/screen")
    asked = []
    metered(screen).on("request", lambda request: asked.append(request.url))
    for page, piece in (phone, "alley"), (screen, "lullaby"):
        tap(page, "party-music")
        page.get_by_label(words("ru", f"music-{piece}")).click()
        page.wait_for_selector("[data-do=listen]")
    expect(phone.get_by_label(words("ru", "music-elsewhere"))).to_be_checked()
    assert flaws(screen) == []
    assert screen.evaluate("level()") == 0
    go(console, "dusk")
    screen.wait_for_function("() => fades.includes(0.25) && level() > 0.02")
    assert phone.evaluate("level()") == 0
    go(console, "morning")
    screen.wait_for_function("() => level() < 0.0001")
    assert {url.rsplit("/", 1)[1] for url in asked if "/music/" in url} == {"lullaby.mp3"}


def test_own_music_outlives_a_reload_and_the_console_strikes_the_gong_only_by_day(devices, console):
    phone = metered(devices.phone(f"/{console.table['code']}", token=console.token))
    tap(phone, "party-music")
    phone.get_by_label(words("ru", "music-own")).click()
    choose(phone, "music", ("Танго.wav", hum(0.5)), ("битый.mp3", b"ID3 and no more"))
    expect(phone.get_by_role("alert")).to_have_text(words("ru", "music-unplayable", name="битый.mp3"))
    phone.reload()
    tap(phone, "menu", "music")
    expect(phone.locator(".track")).to_have_text("Танго.wav")
    phone.evaluate("""() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.gongs = 0;
      AudioBufferSourceNode.prototype.start = function () { gongs++; start.call(this) };
    }""")
    console.do("configure", timers={"call": 1, "discussion": 1})
    go(console, "call")
    phone.wait_for_function(f"() => level() > 0.02 && Date.now() > {console.table['timer']['ends_at']} + 200")
    assert phone.evaluate("gongs") == 0
    go(console, "discussion")
    await_phase(phone, "discussion")
    # A page that hears of the deadline only once it has passed is rightly silent, and gets a longer one.
    for seconds in 1, 4, PATIENCE:
        phone.wait_for_function(f"() => gongs || Date.now() > {console.table['timer']['ends_at']}")
        if not phone.evaluate("gongs"):
            console.do("add-time", step=console.table["step"], seconds=seconds)
    phone.wait_for_function("() => gongs == 1")
