"""Records what a page really plays, by listening in on the browser's own audio calls."""

from playwright.sync_api import Page

# Decoded sounds are tied back to the files that they came from, and sped up so that a game takes seconds.
LISTEN = """(speed) => {
  const files = new WeakMap();
  const { arrayBuffer } = Response.prototype;
  Response.prototype.arrayBuffer = async function () {
    const bytes = await arrayBuffer.call(this);
    files.set(bytes, new URL(this.url).pathname.split("/voice/").pop());
    return bytes;
  };
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    const buffer = await decodeAudioData.call(this, bytes);
    files.set(buffer, files.get(bytes));
    return buffer;
  };
  const note = (key, file) => sessionStorage.setItem(key, `${sessionStorage.getItem(key) ?? ""} ${file}`);
  const { start, stop } = AudioBufferSourceNode.prototype;
  const speaking = new Set();
  AudioBufferSourceNode.prototype.start = function () {
    const file = files.get(this.buffer);
    if (!this.loop) this.playbackRate.value = speed;
    if (file && (this.loop || file.startsWith("effects/"))) note("effects", file);
    else if (file) {
      if (speaking.size) console.error(`${file} overlaps another clip`);
      speaking.add(this);
    }
    window.lastSource = this;
    start.call(this);
  };
  const { connect } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.connect = function (into) {
    if (!this.loop && into.gain) window.loudness = into.gain.value;
    return connect.call(this, into);
  };
  // The page stops every clip, at its end if not before. One that a reload cuts off was not heard out.
  AudioBufferSourceNode.prototype.stop = function (...when) {
    if (speaking.delete(this)) note("clips", files.get(this.buffer));
    stop.apply(this, when);
  };
}"""
# What the voice has still to say, from the bookmark that it keeps for reloads.
CAUGHT_UP = """() => {
  const bookmark = JSON.parse(localStorage.getItem("mafia.sound.bookmark"));
  return bookmark?.step === +document.querySelector("[data-step]")?.dataset.step && !bookmark.pending.length;
}"""


class Recorder:
    """Attach it at any time; it keeps recording through reloads. Overlapping clips fail the test."""

    def __init__(self, page: Page, speed=40):
        self.page = page
        page.add_init_script(f"({LISTEN})({speed})")
        page.evaluate(LISTEN, speed)

    def files(self) -> list[str]:
        """Every clip played to its end, such as `ru/killed.a1.7.0f3c9a21.mp3`."""
        return self._noted("clips")

    def said(self) -> list[str]:
        """The phrases, in any wording: `dusk`, `wake-mafia`, `killed 7`. Time warnings are left out."""
        phrases: list[str] = []
        for file in self.files():
            phrase, sentence, *seat = file.split("/")[1].split(".")[:-2]
            if sentence.endswith("1"):
                phrases.append(phrase)
            elif phrases[-1].startswith("list-item "):
                # A line that borrows its first sentence.
                phrases[-1] = phrases[-1].replace("list-item", phrase)
            phrases[-1] = " ".join([phrases[-1], *seat])
        return [phrase for phrase in phrases if not phrase.startswith("left-")]

    def effects(self) -> list[str]:
        """The chimes and the ambience that were started: `dusk`, `night`, `dawn`, `vote`, `alarm`."""
        return [file.removeprefix("effects/").removesuffix(".mp3") for file in self._noted("effects")]

    def loudness(self) -> float:
        """The gain that the last clip was played at."""
        return round(self.page.evaluate("loudness"), 2)

    def await_said(self, phrase, times=1):
        self.page.wait_for_function(
            "([name, times]) => sessionStorage.clips?.split(name).length > times",
            arg=[f"/{phrase}.", times],
            polling=20,
        )

    def hear_out(self):
        """Wait until the step on show has been said. A day line is dropped if the game moves on before."""
        self.page.wait_for_function(CAUGHT_UP, polling=20)

    def reload(self):
        step = self.page.locator("[data-step]").get_attribute("data-step")
        self.page.reload()
        # A browser wants a tap before it plays again.
        self.page.wait_for_selector(f'[data-step="{step}"]')
        self.page.wait_for_selector("[data-do=say-again]")
        self.page.keyboard.press("Shift+Tab")

    def _noted(self, key) -> list[str]:
        return self.page.evaluate("key => sessionStorage.getItem(key) ?? ''", key).split()
