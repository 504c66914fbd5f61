/** Plays the host's own files in turn, each night from where the last left off. */

import { fade } from "../voice/ambience";
import { context } from "../voice/audio";
import { fault } from "./choice";
import type { Track } from "./files";

/** Records are louder than the bundled pieces. */
const LEVEL = 0.6;

// An element streams its file: a decoded hour of music would not fit a phone's memory.
const element = new Audio();
const gain = new GainNode(context, { gain: 0 });
context.createMediaElementSource(element).connect(gain);

let current: Track | undefined;
let pausing: number | undefined;
let playing = false;

function cue(track: Track | undefined): void {
  current = track;
  URL.revokeObjectURL(element.src);
  if (track) element.src = URL.createObjectURL(track.sound);
}

function resume(): void {
  element.play().catch(({ name }: Error) => {
    if (name === "NotAllowedError") fault.value = ["music-blocked"];
  });
}

/** iOS lets an element start by itself only once it has been started from a tap. Call it on each. */
export function primePlaylist(): void {
  if (!element.paused) return;
  resume();
  if (!playing) element.pause();
}

/** Returns how to fade it out. */
export function playlist(tracks: readonly Track[], fades: number, into: AudioNode): () => void {
  let failures = 0;
  const place = () => tracks.findIndex(({ name }) => name === current?.name);
  function next() {
    cue(tracks[(place() + 1) % tracks.length]);
    resume();
  }
  element.onended = next;
  element.onplaying = () => {
    if (!failures) fault.value = null;
    failures = 0;
  };
  element.onerror = () => {
    fault.value = ["music-unplayable", { name: current?.name ?? "" }];
    if (++failures < tracks.length) next();
  };
  clearTimeout(pausing);
  playing = true;
  gain.connect(into);
  fade(gain, LEVEL, fades);
  if (place() < 0 || element.error) next();
  else resume();
  return () => {
    playing = false;
    element.onended = element.onerror = null;
    fade(gain, 0, fades);
    pausing = setTimeout(() => element.pause(), fades * 1000);
  };
}
