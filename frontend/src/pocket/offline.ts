/** Getting ready for flight mode, once the engine has come: the whole site, and then one language's voice. */

import { computed, effect, signal } from "@preact/signals";
import { language } from "../i18n";
import { piecePath } from "../music/choice";
import { arrived, table } from "../net/room";
import type { Manifest } from "../voice/pack";
import type { Language } from "../wire";
import { stage } from "./engine";
import { voiceCache, wholeBuilds } from "./versions";

const RETRY = 5_000;
const AT_ONCE = 6;

export const site = new URL(".", location.href).href;
export const offline = signal<"saving" | "ready" | "waiting" | "full" | "refused">("saving");
export const voiceShare = signal(0);

const music = computed(piecePath);

async function keepSite(): Promise<void> {
  const known = await navigator.serviceWorker.getRegistration(site);
  if (known?.scope === site && known.active) {
    if ((await wholeBuilds(site)).length) return void known.update().catch(() => {});
    // The browser has emptied the cache, and only an installation fills it.
    await known.unregister();
  }
  const { installing } = await navigator.serviceWorker.register(`sw.js${known ? `?${Date.now()}` : ""}`);
  while (installing && !["activated", "redundant"].includes(installing.state)) {
    await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
  }
  if (!(await wholeBuilds(site)).length) throw new Error("the site was not kept");
}

async function clipsOf(tongue: Language): Promise<Set<string>> {
  const manifest: Manifest = await (await fetch(`voice/${tongue}/manifest.json`)).json();
  const clips = Object.values(manifest).flatMap((wordings) => wordings.flat().flatMap(({ clips }) => clips));
  return new Set(clips.map(([file]) => `${site}voice/${tongue}/${file}`));
}

async function keepVoice(tongue: Language, stop: AbortSignal): Promise<void> {
  const [cache, wanted] = await Promise.all([caches.open(voiceCache(site)), clipsOf(tongue)]);
  if (music.value) wanted.add(`${site}voice/${music.value}`);
  const total = wanted.size;
  for (const { url } of await cache.keys()) {
    if (!wanted.delete(url) && url.startsWith(`${site}voice/${tongue}/`)) await cache.delete(url);
  }
  const missing = [...wanted];
  if (missing.length && offline.peek() === "ready") offline.value = "saving";
  while (missing.length && !stop.aborted) {
    await cache.addAll(missing.splice(0, AT_ONCE));
    offline.value = "saving";
    voiceShare.value = 1 - missing.length / total;
  }
}

/** A failed installation does not say why, so what room is left must tell. */
async function causeOf(error: unknown): Promise<typeof offline.value> {
  const { name } = error as Error;
  if (!navigator.serviceWorker || name === "SecurityError") return "refused";
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  return name === "QuotaExceededError" || quota - usage < 5_000_000 ? "full" : "waiting";
}

async function prepare(tongue: Language, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    const outcome = await keepSite()
      .then(() => keepVoice(tongue, stop))
      .then(() => "ready" as const, causeOf);
    if (!stop.aborted) offline.value = outcome;
    if (outcome === "ready" || outcome === "refused") return;
    await new Promise((resolve) => setTimeout(resolve, outcome === "full" ? 12 * RETRY : RETRY));
  }
}

const spoken = computed(() => (arrived() ? table().settings.language : language.value));
// A build that is too old for the stored games must go on looking for the new one.
const due = computed(() => stage.value === "ready" || stage.value === "newer");

effect(() => {
  if (!due.value) return;
  // A piece that is chosen later must be kept too.
  music.value;
  const stop = new AbortController();
  void prepare(spoken.value, stop.signal);
  return () => stop.abort();
});
