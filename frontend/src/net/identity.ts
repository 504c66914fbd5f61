import { edition } from "../edition";
import { overlay } from "../route";
import { recall, remember } from "../storage";

export function randomId(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

type Use = "player" | "screen";

export const tokenName = (use: Use, room?: string) => (room ? `token.${use}.${room}` : `token.${use}`);

/**
 * This device's secret. A shared screen has one of its own, so that it holds no seat, and a `room` that was
 * brought from another device keeps that device's. Each other person's phone is given a different one, or its
 * owner could take this device's seat in another room.
 */
export function token(use: Use = "player", room?: string | null): string {
  const pass = use === "screen" && overlay()?.pass;
  if (pass) return pass;
  const host = room && edition.otherHost?.(room);
  const name = host ? tokenName(use, `at.${host}`) : tokenName(use);
  const known = (room && !host && recall(tokenName(use, room))) || recall(name);
  if (known) return known;
  const made = randomId(24);
  remember(name, made);
  return made;
}
