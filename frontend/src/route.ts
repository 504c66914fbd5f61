import { signal } from "@preact/signals";

function read() {
  const [, code, screen] = location.pathname.match(/^\/(\d+)(\/screen)?\/?$/) ?? [];
  return { code: code ?? null, screen: Boolean(screen) };
}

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
