import { signal } from "@preact/signals";

const NUMBER = 6;
/** A Telegram room's code is longer than its number, and the rest is the key to it. */
export const isCode = (digits: string) => digits.length === NUMBER || digits.length === 3 * NUMBER;

/** What a room is called on screen. */
export const roomNumber = (code: string) => code.slice(0, NUMBER);

/** A static host knows no routes and may keep the site in any folder, so there they go in the fragment. */
const IN_FRAGMENT = import.meta.env.BASE_URL !== "/";

/** The link to a path of this page, such as `/123456`. */
export const href = (path: string) => (IN_FRAGMENT ? `#${path}` : path);

function read() {
  const path = IN_FRAGMENT ? location.hash.slice(1).split("?")[0] || "/" : location.pathname;
  const [, digits = "", screen] = path.match(/^\/(\d+)(\/screen|\/overlay(?:\/\w+)?)?\/?$/) ?? [];
  const code = isCode(digits) ? digits : null;
  const club = path.match(/^\/(clubs|club-.*?)\/?$/)?.[1];
  const lost = !code && !club && path !== "/" && path !== "/index.html";
  return { code, screen: Boolean(code && screen), club, lost };
}

/** A shared screen that is laid over a broadcast, and the secret in its link if that has one. */
export function overlay(): { pass?: string } | null {
  const found = route.value.screen && location.href.match(/\d\/overlay(?:[/#](\w{22,128}))?/);
  return found ? { pass: found[1] } : null;
}

export const route = signal(read());

/** Change the page without a reload, which would cost the tap that lets it play sound. */
export function go(path: string): void {
  history.pushState(null, "", href(path));
  route.value = read();
}

addEventListener("popstate", () => {
  route.value = read();
});

const roomy = matchMedia("(min-width: 900px) and (min-height: 520px)");
/** Whether the display has room for the round table beside the controls. */
export const wide = signal(roomy.matches);
roomy.addEventListener("change", () => {
  wide.value = roomy.matches;
});
