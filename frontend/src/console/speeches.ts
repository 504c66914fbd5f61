/** Timing each player's speech in turn. It only advises the host, so it lives on this device. */

import { signal } from "@preact/signals";
import { serverNow, table } from "../net/room";
import { recall, remember } from "../storage";

interface Speech {
  code: string;
  step: number;
  seat: number;
  total: number;
  ends_at: number;
}

export const SPEECH_LENGTHS = [30, 45, 60, 90];
export const speechSeconds = signal(Number(recall("speech.seconds") ?? 60));
const stored = signal<Speech | null>(JSON.parse(recall("speech") ?? "null"));
speechSeconds.subscribe((seconds) => remember("speech.seconds", String(seconds)));
stored.subscribe((speech) => remember("speech", JSON.stringify(speech)));

/** Who speaks today, in order. Each day begins one seat further on. */
function speakers(): number[] {
  const { players, round } = table();
  const first = (round - 1) % players.length;
  const order = [...players.slice(first), ...players.slice(0, first)];
  return order.flatMap(({ seat, out, silenced }) => (out || silenced ? [] : [seat]));
}

export function speech(): Speech | null {
  const { code, step } = table();
  const now = stored.value;
  return now?.code === code && now.step === step && speakers().includes(now.seat) ? now : null;
}

export const nextSpeaker = () => speakers()[speakers().indexOf(speech()?.seat ?? 0) + 1];

/** With no seat, the round of speeches is over. */
export function giveFloor(seat?: number): void {
  const { code, step } = table();
  const total = speechSeconds.value * 1000;
  stored.value = seat ? { code, step, seat, total, ends_at: serverNow() + total } : null;
}
