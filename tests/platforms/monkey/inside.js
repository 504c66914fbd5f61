// The monkey's eyes and its hand on the cable, in every page. It reads only the DOM and the socket.
{
  const CONTROLS = "button, a, summary, input, textarea, select";
  // They lead to another tab, another host or the end of the room.
  const SPARED = `[target], [type=file], [data-do=shut], [data-do=delete-club], [data-do=public-link],
    [data-do=call-join], [data-do=call-listen]`;
  // Here a card's name is nobody's card: the host's lines, the deck, the rules, and what people say.
  const COMMON = `.unseen, .top-title, [data-line], [data-count], [data-role], [data-channel=all], .feed-said:not([data-channel]),
    [data-statement], [data-understood], .claims, .remarks, .rules, th`;
  const NUMBERS = ".seat-number, .chair-token, .who-seat";

  let [line, hello, waited, controls, isCut] = [null, {}, 0, [], false];
  const unanswered = new Set();
  // A monkey is quicker than anyone, so by the page's reckoning a second passes at each look.
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() + waited });

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      line = this;
      unanswered.clear();
      if (isCut) this.close();
      this.addEventListener("message", ({ data }) => {
        this.greeted = true;
        for (const { id } of JSON.parse(data).acks ?? []) unanswered.delete(id);
      });
    }
    send(text) {
      const message = JSON.parse(text);
      if (message.type === "hello") hello = message;
      if (message.type === "request") unanswered.add(message.id);
      super.send(text);
    }
  };

  // A sheet that opens between the aim and the tap may put one of them under the finger.
  addEventListener("click", (tap) => tap.target.closest?.(SPARED) && tap.stopPropagation(), true);

  const isOpen = () => line?.readyState === WebSocket.OPEN;
  const pause = (ms) => new Promise((go) => setTimeout(go, ms));

  /** The answer to a request comes after every earlier update. */
  async function catchUp() {
    if (!isOpen() || !line.greeted) return;
    const command = { type: "ready", step: -1, seat: 0 };
    line.send(JSON.stringify({ type: "request", id: `monkey-${waited}`, command }));
    while (isOpen() && unanswered.size) await pause(1);
  }

  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = (root, selector) => [...root.querySelectorAll(selector)].filter(shown);

  function seatOf(element) {
    const place = element.closest("[data-seat], .seat, li, figure");
    return Number(place?.dataset.seat ?? place?.querySelector(NUMBERS)?.textContent ?? 0);
  }

  /** Each piece of text and each drawing, with the seat that it stands by. */
  function writings(root) {
    const found = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) found.push([texts.currentNode.parentElement, texts.currentNode.data]);
    for (const svg of root.querySelectorAll("span:not(.city) > svg"))
      found.push([svg, [...svg.querySelectorAll("[d]")].map((path) => path.getAttribute("d")).join("")]);
    return found
      .filter(([element, text]) => text.length > 2 && !element.closest(COMMON) && shown(element))
      .map(([element, text]) => [text, seatOf(element)]);
  }

  function nameOf(control) {
    const { dataset, name, tagName } = control;
    if ("hold" in dataset) return "hold";
    if (control.matches(".judge-seat")) return "foul";
    return dataset.do ?? Object.keys(dataset)[0] ?? control.getAttribute("aria-label") ?? (name || tagName.toLowerCase());
  }

  window.monkey = {
    async look(screens, signs) {
      waited += 1000;
      await catchUp();
      const dialog = document.querySelector(":modal") && all(document, "dialog[open]").at(-1);
      // Whatever lies under a sheet can be read round its edges, but a sign fills the display.
      const root = dialog?.matches(".sign") ? dialog : document.body;
      const present = (map) => Object.keys(map).filter((name) => all(root.parentElement, map[name]).length);
      const room = document.querySelector("[data-step]");
      const body = document.querySelector(".room-body:not([hidden])") ?? document.body;
      controls = all(dialog || document, CONTROLS).filter((one) => !one.disabled && !one.matches(SPARED));
      return JSON.stringify({
        code: location.pathname.match(/^\/(\d{6})\b/)?.[1] ?? null,
        token: hello.token ?? null,
        online: Boolean(isOpen() && line.greeted) && !document.querySelector("[data-trouble]"),
        step: room && Number(room.dataset.step),
        phase: room?.dataset.phase,
        dialog: Boolean(dialog),
        blank: !body.innerText.trim() && !all(body, "svg, .overlay").length,
        screens: present(screens),
        signs: Object.entries(signs).flatMap(([name, selector]) => all(root, selector).map((one) => [name, seatOf(one)])),
        writings: writings(root),
        controls: controls.map((one) => [nameOf(one), !one.matches("[aria-disabled=true], [aria-pressed=true]")]),
      });
    },

    /** Where to tap a control of the last look, if a finger can reach it. */
    aim(index) {
      const control = controls[index];
      if (!control?.isConnected) return null;
      control.scrollIntoView({ block: "nearest", inline: "nearest" });
      if (control.matches("select")) {
        control.selectedIndex = (control.selectedIndex + 1) % control.length;
        for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
        return null;
      }
      const box = control.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const met = document.elementFromPoint(x, y);
      const reached = control.contains(met) || met?.closest("label")?.contains(control);
      const field = control.matches("textarea, input:not([type=radio], [type=checkbox], [type=range])");
      return reached ? [x, y, field] : null;
    },

    async cut() {
      isCut = true;
      line?.close();
      while (line && line.readyState !== WebSocket.CLOSED) await pause(1);
    },

    mend() {
      const was = isCut;
      isCut = false;
      dispatchEvent(new Event("online"));
      return was;
    },
  };
}
