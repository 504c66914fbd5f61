/** Other people's servers, through which phones find each other. No game passes through a relay. */

import { signal } from "@preact/signals";
import { getRelays } from "@trystero-p2p/core";
import { defaultRelayUrls } from "@trystero-p2p/nostr";
import { recall, remember } from "../storage";
import { USUAL_STUN } from "../wire";

export const APP = "mafia-host";

export interface Servers {
  relays: string[];
  /** STUN and TURN, as `turn:name:password@host:port`. */
  ice: string[];
}

export const USUAL: Servers = {
  relays: getRelays({ appId: APP }, defaultRelayUrls, 6, true),
  ice: USUAL_STUN,
};

/** More would make the QR code too fine to scan. */
export const MOST = 8;

const ICE = /^(stuns?|turns?):(?:([^@\s]+):([^:@\s]+)@)?((?:[a-z\d.-]+|\[[\da-f:]+\])(?::(\d+))?)(\?\S+)?$/;

/** A page on HTTPS may open a plain socket only to its own device. */
export function isRelay(address: string): boolean {
  try {
    const { protocol, hostname } = new URL(address);
    const own = protocol === "ws:" && ["localhost", "127.0.0.1"].includes(hostname);
    return (own || protocol === "wss:") && !/[#\s]/.test(address);
  } catch {
    return false;
  }
}

/** Null for what a browser would refuse. */
export function iceServer(address: string): RTCIceServer | null {
  const [, scheme, username, credential, place, port = "1", query = ""] = address.match(ICE) ?? [];
  if (!scheme || Number(port) < 1 || Number(port) > 65_535) return null;
  const urls = `${scheme}:${place}${query}`;
  if (scheme.startsWith("stun")) return username || query ? null : { urls };
  return username && /^(\?transport=(udp|tcp))?$/.test(query) ? { urls, username, credential } : null;
}

export const usable = ({ relays, ice }: Servers) =>
  relays.length > 0 &&
  Math.max(relays.length, ice.length) <= MOST &&
  relays.every(isRelay) &&
  ice.every(iceServer);

/** Only what differs from the usual, so that the usual may change with the site. */
export const unusual = (servers: Servers): Partial<Servers> =>
  Object.fromEntries(
    Object.entries(servers).filter(([kind, list]) => `${list}` !== `${USUAL[kind as keyof Servers]}`),
  );

export const chosenServers = signal<Servers>({ ...USUAL, ...JSON.parse(recall("peers.servers") ?? "{}") });

export function chooseServers(servers: Servers): void {
  remember("peers.servers", JSON.stringify(unusual(servers)));
  chosenServers.value = servers;
}
