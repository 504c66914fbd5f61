/** Everything on this device as one file: the rooms' logs, and what the page remembers. */

import { signal } from "@preact/signals";
import { tokenName } from "../net/identity";
import { everything, recall, remember } from "../storage";
import { saveFile } from "../ui/save";
import { startHost } from "./engine";
import { facts } from "./facts";
import { openShelf } from "./shelf";

/** `mafia.pocket.luggage.Unpacked`. */
export interface Unpacked {
  refused: "not-ours" | "cut" | "newer" | "damaged" | "not-saved" | null;
  room: string;
  taken: string[];
  known: string[];
  differing: string[];
}

const LARGEST = 200_000_000;

/** How many files this page has saved. */
export const exported = signal(0);

function pack(name: string, rows: [string, number, string][], values: Record<string, unknown>) {
  const rooms: Record<string, string[]> = {};
  for (const [room, , data] of rows) {
    rooms[room] ??= [];
    rooms[room].push(data);
  }
  const file = JSON.stringify({ kind: "mafia-pocket", format: facts.format, values, rooms });
  const day = new Date().toLocaleDateString("sv");
  saveFile(new Blob([file], { type: "application/json" }), `${name}-${day}.json`);
}

export async function exportAll(): Promise<void> {
  const shelf = await openShelf();
  pack("mafia", await shelf.everything().finally(shelf.close), everything());
  exported.value++;
}

/** One club, with its organiser's secret. */
export async function saveClub(id: string): Promise<void> {
  const shelf = await openShelf();
  const rows = JSON.parse(await shelf.read(id, 0).finally(shelf.close));
  pack("mafia-club", rows, { [`club.${id}`]: recall(`club.${id}`) });
}

export async function importAll(file: File): Promise<Unpacked> {
  const text = file.size > LARGEST ? "" : await file.text();
  const outcome: Unpacked = JSON.parse(await (await startHost()).worker.unpack(text));
  if (outcome.refused) return outcome;
  const values: Record<string, string> = JSON.parse(text).values;
  // A room knows its owner by the token of the device on which it was made.
  for (const use of ["player", "screen"] as const) {
    for (const code of [...outcome.taken, ...outcome.known]) {
      const token = values[tokenName(use, code)] ?? values[tokenName(use)];
      if (token) remember(tokenName(use, code), token);
    }
  }
  // What this device remembers stands, except about a room that has gone further.
  const furtherOn = (key: string) => outcome.taken.some((code) => key.endsWith(`.${code}`));
  for (const [key, value] of Object.entries(values)) {
    if (!key.startsWith("token.") && (!recall(key) || furtherOn(key))) remember(key, value);
  }
  return outcome;
}
