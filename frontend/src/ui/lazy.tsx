import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { loadWords } from "../i18n";

const RETRY = 2_000;

let retry: number | undefined;

/** A browser remembers a failed import, so only a reload helps, once the server is back. */
export function reloadOnceOnline(): void {
  // A tunnel that is down answers with an error page of its own.
  const reload = ({ ok }: Response) => {
    if (!ok) return;
    clearInterval(retry);
    location.reload();
  };
  retry ??= setInterval(() => fetch(import.meta.env.BASE_URL).then(reload, () => {}), RETRY);
}

/** A file that did not come, and that nothing can do without, would leave the page blank or deaf for good. */
export function guardImports(): void {
  const failures = new Set<unknown>();
  addEventListener("vite:preloadError", ({ payload }) => failures.add(payload));
  addEventListener("unhandledrejection", (event) => {
    if (!failures.has(event.reason)) return;
    event.preventDefault();
    reloadOnceOnline();
  });
}

/** A component that is fetched, with the catalogues that it needs, when it is first drawn. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  ...catalogues: string[]
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  let asked = false;
  async function fetchIt() {
    try {
      [loaded.value] = await Promise.all([load(), catalogues.length && loadWords(...catalogues)]);
    } catch {
      reloadOnceOnline();
    }
  }
  return (props) => {
    if (!asked) void fetchIt();
    asked = true;
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}
