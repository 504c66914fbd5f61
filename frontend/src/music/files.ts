/** The host's own music. It stays in this browser, and is never sent. */

import { signal } from "@preact/signals";
import { type DBSchema, openDB } from "idb";

const HEAVIEST = 200_000_000;
const PATIENCE = 15_000;

export interface Track {
  name: string;
  sound: Blob;
}

interface Schema extends DBSchema {
  tracks: { key: string; value: Track };
}

const open = () =>
  openDB<Schema>("mafia-music", 1, { upgrade: (db) => db.createObjectStore("tracks", { keyPath: "name" }) });
const database = open();

/** In the order of their names. Null until they have been read. */
export const tracks = signal<readonly Track[] | null>(null);

async function read(): Promise<void> {
  tracks.value = await database.then((db) => db.getAll("tracks")).catch(() => []);
}
void read();

function playable(file: Blob): Promise<boolean> {
  const probe = Object.assign(new Audio(), { preload: "metadata", src: URL.createObjectURL(file) });
  return new Promise<boolean>((answer) => {
    probe.onloadedmetadata = () => answer(probe.duration > 0);
    probe.onerror = () => answer(false);
    setTimeout(answer, PATIENCE, false);
  }).finally(() => URL.revokeObjectURL(probe.src));
}

/** Gives the message for why it was not kept, if it was not. A namesake is replaced. */
export async function addTrack(file: File): Promise<string | null> {
  if (file.size > HEAVIEST) return "music-huge";
  if (!(await playable(file))) return "music-unplayable";
  try {
    await (await database).put("tracks", { name: file.name, sound: file });
  } catch {
    return "music-not-kept";
  }
  await read();
  return null;
}

export async function removeTrack(name: string): Promise<void> {
  await (await database).delete("tracks", name);
  await read();
}
