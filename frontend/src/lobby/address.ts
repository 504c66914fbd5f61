/** The address at which other devices reach this server. */

import { computed, signal } from "@preact/signals";
import { serverInfo } from "../net/api";
import { recall, remember } from "../storage";
import type { ServerInfo } from "../wire";

const LOOPBACK = /\/\/(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])(:|$)/;
const HOME_NETWORK = /\/\/(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|169\.254\.|[^/:]+\.local(:|$))/;

const ASK_EVERY = 5_000;

/** The server is a computer at hand, which may join another Wi-Fi or open a tunnel. */
export const nearHost = LOOPBACK.test(location.origin) || HOME_NETWORK.test(location.origin);
export const tunnelled = location.host.endsWith(".trycloudflare.com");

const info = signal<ServerInfo | null>(null);
const picked = signal(recall("address"));

async function refresh(): Promise<void> {
  info.value = await serverInfo().catch(() => info.value);
}

/** Returns how to stop. */
export function watchAddresses(): () => void {
  void refresh();
  const timer = nearHost ? setInterval(refresh, ASK_EVERY) : undefined;
  return () => clearInterval(timer);
}

/** The likeliest first. This page's own address is known to work from at least one device. */
export const addresses = computed(() => {
  const known = info.value;
  if (known?.public) return known.addresses;
  return [...new Set([location.origin, ...(known?.addresses ?? [])])].filter((url) => !LOOPBACK.test(url));
});

export const address = computed(
  () => addresses.value.find((url) => url === picked.value) ?? addresses.value[0] ?? location.origin,
);

export function pickAddress(url: string): void {
  picked.value = url;
  remember("address", url);
}

/** Who can open the address. */
export const reach = computed(() => {
  if (LOOPBACK.test(address.value)) return info.value ? "computer" : "unknown";
  return HOME_NETWORK.test(address.value) ? "network" : "world";
});

export const shortly = (url: string) => url.replace(/^https?:\/\//, "");
