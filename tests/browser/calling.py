"""Callers whose microphones each play a tone of their own, and what arrives of those tones at the others."""

import math
import struct
import time
import wave

from playwright.sync_api import Page, expect

from tests.browser.kit import PATIENCE, Devices, launch

TONES = (430, 610, 830, 1130, 1490, 1930)
"""None is near a multiple of another."""
# Without the second, Chromium names its addresses by mDNS, which would go out to the network.
FLAGS = ("--use-fake-device-for-media-stream", "--disable-features=WebRtcHideLocalIpsWithMdns")

# It watches from outside the page's own code, and lets no link ask another machine.
PROBE = """{
  Object.assign(window, { links: [], descriptions: 0, microphones: [], signals: [], opened: [] });
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) {
      const foreign = settings.iceServers.find(({ urls }) => !urls.includes(":127.0.0.1:"));
      if (foreign) throw new Error(`a test must not reach ${foreign.urls}`);
      super(settings);
      links.push(this);
    }
    setRemoteDescription(given) { descriptions++; return super.setRemoteDescription(given) }
  };
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    if (/"type":"(signal|dial)"/.test(text)) signals.push(text);
    window.socket = this;
    send.call(this, text);
  };
  const enabled = Object.getOwnPropertyDescriptor(MediaStreamTrack.prototype, "enabled");
  Object.defineProperty(MediaStreamTrack.prototype, "enabled", { ...enabled, set(on) {
    if (on && !this.enabled) opened.push(Date.now());
    enabled.set.call(this, on);
  } });
  const ask = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
  if (ask) navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await ask(wanted);
    microphones.push(...stream.getTracks());
    return stream;
  };
  window.voices = () => [...document.querySelectorAll("audio[data-caller]")].flatMap((element) => {
    const track = element.srcObject?.getTracks()[0];
    const link = links.find((one) => one.getReceivers().some((receiver) => receiver.track === track));
    return link?.connectionState === "connected" ? [{ member: +element.dataset.caller, track, link }] : [];
  });
  window.statsOf = async (link, type) =>
    [...(await link.getStats()).values()].find((one) => one.type === type);
}"""
# By caller: the pitch that arrives, before any gate, or 0 for silence; and whether the browser played any.
LISTEN = """async () => {
  const context = (window.listening ??= new AudioContext({ sampleRate: 16000 }));
  const played = async ({ link }) => (await statsOf(link, "inbound-rtp"))?.totalAudioEnergy ?? 0;
  return Promise.all(voices().map(async (voice) => {
    const analyser = new AnalyserNode(context, { fftSize: 8192, smoothingTimeConstant: 0 });
    const source = context.createMediaStreamSource(new MediaStream([voice.track]));
    source.connect(analyser);
    const before = await played(voice);
    await new Promise((rested) => setTimeout(rested, 600));
    const levels = new Float32Array(analyser.frequencyBinCount);
    analyser.getFloatFrequencyData(levels);
    source.disconnect();
    const peak = Math.max(...levels);
    const pitch = peak > -90 ? (levels.indexOf(peak) * context.sampleRate) / analyser.fftSize : 0;
    return [voice.member, pitch, (await played(voice)) - before > 1e-6];
  }));
}"""
TRAFFIC = """() => Promise.all(voices().map(async ({ member, link }) => {
  const { packetsSent, bytesSent, headerBytesSent, timestamp } = await statsOf(link, "outbound-rtp");
  return [member, [packetsSent, bytesSent, headerBytesSent, timestamp]];
}))"""
SHAPE = """() => ({
  links: links.map((link) => link.connectionState), descriptions, signals: signals.length,
  microphones: microphones.map(({ readyState, enabled, muted }) => [readyState, enabled, muted]),
})"""
# A cheat's page. It always asks for packets that tell speech from silence, and its gates obey `cheats`.
CHANGED = r"""{
  window.cheats = {};
  const force = (kind, name, cheat, value) => {
    const real = Object.getOwnPropertyDescriptor(kind.prototype, name);
    const set = function (wanted) { real.set.call(this, cheats[cheat] ? value : wanted) };
    Object.defineProperty(kind.prototype, name, { ...real, set });
  };
  force(MediaStreamTrack, "enabled", "sends", true);
  force(HTMLMediaElement, "muted", "plays", false);
  const asked = ["a=fmtp:111 usedtx=1;cbr=0", "a=ptime:10", "a=rtcp-fb:111 transport-cc", "b=AS:9",
    "a=extmap:1 urn:ietf:params:rtp-hdrext:ssrc-audio-level"].join("\r\n");
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    const message = JSON.parse(text);
    if (message.type !== "signal") return send.call(this, text);
    const note = JSON.parse(message.text);
    note.sdp = note.sdp?.replace(/a=fmtp:111 .*/, asked);
    send.call(this, JSON.stringify({ ...message, text: JSON.stringify(note) }));
  };
}"""


def tone_flags(folder, pitch):
    """The tone swells and fades, or the browser would take it for a hum and suppress it."""
    path, rate = folder / f"{pitch}.wav", 16_000
    turns = [2 * math.pi * at / rate for at in range(rate)]
    samples = [int(12_000 * math.sin(pitch * turn) * math.sin(2 * turn) ** 2) for turn in turns]
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{rate}h", *samples))
    return *FLAGS, f"--use-file-for-fake-audio-capture={path}"


def eventually(measure, wanted):
    deadline = time.monotonic() + PATIENCE
    while (found := measure()) != wanted and time.monotonic() < deadline:
        time.sleep(0.05)
    assert found == wanted, found


def join(page: Page):
    """By the menu, which has the way in at any time."""
    page.locator("[data-do=menu]").click()
    page.locator("[data-do=call]").click()
    expect(page.locator("[data-addresses]")).to_be_visible()
    page.locator("[data-do=call-join]").click()
    expect(page.locator(".call-microphone")).to_be_visible()


class Callers:
    """A browser each, since a browser has one fake microphone. Each caller's name is a letter."""

    def __init__(self, playwright, server, folder):
        self.playwright, self.server, self.folder = playwright, server, folder
        # A browser trusts localhost as it does HTTPS.
        server.url = f"http://localhost:{server.port}"
        self.pages, self.members, self.devices = {}, {}, []

    def add(self, name, party, seat, script="", allowed=True) -> Page:
        """A phone on that seat, which has yet to join the call."""
        flags = tone_flags(self.folder, TONES[len(self.pages)])
        browser = launch(self.playwright, "localhost", *flags, *["--use-fake-ui-for-media-stream"] * allowed)
        self.devices.append(devices := Devices(browser, self.server))
        devices.script = PROBE + script
        self.pages[name] = page = party.phone(devices, seat)
        self.members[party.seats[seat].me["member"]] = name
        return page

    def await_links(self):
        for page in self.pages.values():
            eventually(lambda page=page: page.evaluate("voices().length"), len(self.pages) - 1)

    def hearing(self):
        """For each listener: whose tones arrive, and whose are played. Each must come by its own link."""
        for page in self.pages.values():
            page.evaluate(f"() => {{ window.heard = ({LISTEN})() }}")
        arrives, plays = {}, {}
        for name, page in self.pages.items():
            found = sorted((self.members[member], *rest) for member, *rest in page.evaluate("heard"))
            arrives[name] = "".join(self._whose(caller, pitch) for caller, pitch, _ in found if pitch)
            plays[name] = "".join(caller for caller, _, played in found if played)
        return arrives, plays

    def _whose(self, caller, pitch):
        return caller if abs(pitch - TONES[list(self.pages).index(caller)]) < 30 else "?"

    def expect(self, plays, arrives=None):
        """Listeners that are left out hear nobody."""
        nobody = dict.fromkeys(self.pages, "")
        eventually(self.hearing, (nobody | (arrives or plays), nobody | plays))

    def traffic(self):
        """Packets, their bytes, their headers' bytes and the time, so far, by sender and receiver."""
        return {
            name + self.members[member]: counts
            for name, page in self.pages.items()
            for member, counts in page.evaluate(TRAFFIC)
        }

    def shapes(self):
        return {name: page.evaluate(SHAPE) for name, page in self.pages.items()}

    def close(self):
        for devices in self.devices:
            devices.browser.close()
        faults = [fault for devices in self.devices for fault in devices.faults]
        assert not faults, faults
