/**
 * A token lives in the storage of one origin, and a new tunnel is a new origin. So each address leaves a
 * small page in the browser, `public/moved`, and the next address sends the browser there on an errand.
 */

import { fetchJson } from "../net/api";
import { randomId, tokenName } from "../net/identity";
import { recall, remember } from "../storage";
import type { FormerAddress, Move } from "../wire";

const USES = ["player", "screen"] as const;

const errandOf = (code: string) => `errand.${code}`;

export const moveOf = (code: string) => fetchJson<Move>(`/api/rooms/${code}/move`).catch(() => null);
export const isCarried = (code: string) => USES.some((use) => recall(tokenName(use, code)));
/** The browser has been sent, and has brought nothing. */
export const hasTried = (code: string) => Boolean(recall(errandOf(code)));

/** A service worker keeps it best. An app's own browser may have none, and only its cache. */
export async function leavePage(): Promise<void> {
  await Promise.allSettled([
    ...["seat.html", "seat.js"].map(async (file) => (await fetch(`/moved/${file}`)).blob()),
    navigator.serviceWorker?.register("/moved/worker.js"),
  ]);
}

export function fetchSeat(code: string, { address, proofs }: FormerAddress): void {
  const errand = randomId(16);
  remember(errandOf(code), errand);
  const asked = new URLSearchParams({ room: code, to: location.origin + location.pathname, errand });
  for (const proof of proofs) asked.append("proof", proof);
  location.assign(`${address}/moved/seat.html#${asked}`);
}

/** Keep what an errand has brought. No other link may give this device a token, which its sender would know. */
export function takeSeat(code: string): boolean {
  const brought = new URLSearchParams(location.hash.slice(1));
  const errand = brought.get("errand");
  if (!errand) return false;
  history.replaceState(null, "", location.pathname);
  if (errand !== recall(errandOf(code))) return false;
  for (const use of USES) {
    const token = brought.get(use);
    if (token) remember(tokenName(use, code), token);
  }
  remember(errandOf(code), "");
  return true;
}
