import { signal } from "@preact/signals";

function read() {
  const [, code, screen] = location.pathname.match(/^\/(\d+)(\/screen)?\/?$/) ?? [];
  return { code: code ?? null, screen: Boolean(screen) };
}

/** What a room is called on screen. The rest of a Telegram room's code is the key to it. */
export const roomNumber = (code: string) => code.slice(0, 6);

export const route = signal(read());

/** Change the page without a reload, which would cost the tap that lets it play sound. */
export function go(path: string): void {
  history.pushState(null, "", path);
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
