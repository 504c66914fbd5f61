/** What a guest needs to find the host's phone. It travels in a link's fragment, which no server is sent. */

import { keyIn } from "./rooms";
import { chosenServers, iceServer, type Servers, USUAL, unusual, usable } from "./servers";

export interface Invitation {
  /** Everyone with the link knows it. It keeps the relays, and whoever watches them, out. */
  secret: string;
  /** The fingerprint of the host's key. It keeps a guest from posing as the host. */
  host: string;
  servers: Servers;
}

export function writeInvitation({ secret, host, servers }: Invitation): string {
  const lists = Object.entries(unusual(servers)).map(([kind, list]) => [kind, list.join(" ")]);
  return new URLSearchParams([["key", secret + host], ...lists]).toString();
}

/** A guest's are in the invitation, and the host's in the settings from which that was written. */
export const iceFor = (written: string | null): RTCIceServer[] =>
  (readInvitation(written ?? "")?.servers ?? chosenServers.peek()).ice.flatMap((one) => iceServer(one) ?? []);

/** Null for one that was cut short or mistyped. */
export function readInvitation(text: string): Invitation | null {
  const [key, fields] = [keyIn(text), new URLSearchParams(text)];
  const list = (kind: keyof Servers) => fields.get(kind)?.split(" ").filter(Boolean) ?? USUAL[kind];
  const servers = { relays: list("relays"), ice: list("ice") };
  return key && usable(servers) ? { ...key, servers } : null;
}
