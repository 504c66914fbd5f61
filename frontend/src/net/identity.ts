import { recall, remember } from "../storage";

export function randomId(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This device's secret. A shared screen has one of its own, so that it holds no seat. */
export function token(use: "player" | "screen" = "player"): string {
  const known = recall(`token.${use}`);
  if (known) return known;
  const made = randomId(24);
  remember(`token.${use}`, made);
  return made;
}
