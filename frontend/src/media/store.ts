/** The room's pictures and sounds: sending one, and getting one by its id. */

import { type Signal, signal } from "@preact/signals";
import { fetchGame, HttpError } from "../net/api";
import { me, refusalText, send, table } from "../net/room";
import { route } from "../route";
import type { MediaFile } from "../wire";

/** Bytes that fit a frame as base64. */
const PIECE = 9_000;
const RETRY = 3_000;
/** A pocket host is another person's phone, and its word for a type is not enough. */
const TYPES = ["image/jpeg", "image/png", "audio/wav"];

/** Its message is for the user. */
export class MediaFault extends Error {}

export interface Fetched {
  blob: Blob;
  url: string;
}

const files = new Map<string, Signal<Fetched | null>>();
const sent = new Map<string, string>();
const fetched = (blob: Blob): Fetched => ({ blob, url: URL.createObjectURL(blob) });

/** Runs jobs one at a time. */
function lane() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(job: () => Promise<Result>): Promise<Result> => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}

// The host joins one upload a member, and a pocket host answers few questions at once.
const down = lane();
const ups = new Map<string, ReturnType<typeof lane>>();

async function upload(code: string, blob: Blob): Promise<string> {
  const bytes = Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte));
  const text = bytes.join("");
  const name = `${code} ${me().member} ${text}`;
  const known = sent.get(name);
  if (known) return known;
  for (let at = 0; at < text.length; at += PIECE) {
    const data = btoa(text.slice(at, at + PIECE));
    const refusal = await send({ type: "upload", size: text.length, at, data });
    if (refusal) throw new MediaFault(refusalText(refusal));
  }
  const id = me().uploaded;
  sent.set(name, id);
  return id;
}

/** Give the room a file of at most 64 KB, between games. It outlasts a lost line. Throws a `MediaFault`. */
export function putMedia(blob: Blob): Promise<string> {
  const { code } = table();
  // A lane for each room, since an upload to one that was left never ends.
  const up = ups.get(code) ?? lane();
  ups.set(code, up);
  return up(() => upload(code, blob));
}

async function download(code: string, id: string, into: Signal<Fetched | null>): Promise<void> {
  while (route.peek().code === code) {
    try {
      const path = `/api/rooms/${code}/media/${encodeURIComponent(id)}`;
      const { type, data }: MediaFile = await down(async () => (await fetchGame(path)).json());
      const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
      if (TYPES.includes(type)) into.value = fetched(new Blob([bytes], { type }));
      return;
    } catch (error) {
      // It has just been removed, and may be put back.
      if (error instanceof HttpError && error.status === 404) break;
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
  files.delete(`${code} ${id}`);
}

/** Null until it has come. A component that calls it redraws then. Each is fetched once. */
export function media(id: string): Fetched | null {
  const { code } = route.peek();
  if (!id || !code) return null;
  let file = files.get(`${code} ${id}`);
  if (!file) {
    file = signal<Fetched | null>(null);
    files.set(`${code} ${id}`, file);
    void download(code, id, file);
  }
  return file.value;
}

/** For an `<img src>`. */
export const mediaUrl = (id: string): string | undefined => media(id)?.url;

/** Fetch these now, so that no later request tells which of them this device needed. */
export function prefetch(ids: Iterable<string>): void {
  for (const id of ids) media(id);
}
