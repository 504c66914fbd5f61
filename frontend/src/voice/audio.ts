/** The page's one audio context, which phones keep locked until a tap. */

import { signal } from "@preact/signals";
import type { LineCode } from "../wire";

const LOAD_TIMEOUT = 8_000;
/** How long past a sound's length to wait for an "ended" event that may never come. */
const ENDED_SLACK = 500;

export const context = new AudioContext();
export const unlocked = signal(context.state === "running");

function noteState(): void {
  unlocked.value = context.state === "running";
}
context.onstatechange = noteState;

/** Stays pending for as long as the browser wants a tap first. */
export const unlock = () => context.resume().then(noteState, noteState);

// iOS locks the context again after a call or a locked screen, so every tap tries.
for (const tap of ["click", "touchend", "keydown"]) addEventListener(tap, unlock, true);
document.addEventListener("visibilitychange", () => document.hidden || unlock());

const session = { playback: "auto", recording: false };

function setSession(change: Partial<typeof session>): void {
  const { playback, recording } = Object.assign(session, change);
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = recording ? "play-and-record" : playback;
}

/** Play through an iPhone's silent switch, as a film would. It stops the phone's own music. */
export const ignoreSilentSwitch = (on: boolean) => setSession({ playback: on ? "playback" : "ambient" });

/** An iPhone gives no microphone to a page that has said it only plays. */
export const allowRecording = (recording: boolean) => setSession({ recording });

export async function fetchFile(path: string, cache: RequestCache = "default"): Promise<Response> {
  const response = await fetch(`${import.meta.env.BASE_URL}voice/${path}`, {
    cache,
    signal: AbortSignal.timeout(LOAD_TIMEOUT),
  });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

export const load = async (path: string) =>
  context.decodeAudioData(await (await fetchFile(path)).arrayBuffer());

const sounds = new Map<string, Promise<AudioBuffer | null>>();

/** Kept once loaded; null while it cannot be. */
export async function keptSound(path: string): Promise<AudioBuffer | null> {
  const loading = sounds.get(path) ?? load(path).catch(() => null);
  sounds.set(path, loading);
  const sound = await loading;
  if (!sound) sounds.delete(path);
  return sound;
}

export const effectSound = (name: string) => keptSound(`effects/${name}.mp3`);

/** Resolves when the sound is over, or cut off. False if the device's audio stood still meanwhile. */
export function play(buffer: AudioBuffer, into: AudioNode, cut?: AbortSignal): Promise<boolean> {
  const source = new AudioBufferSourceNode(context, { buffer });
  const began = context.currentTime;
  source.connect(into);
  source.start();
  return new Promise((resolve) => {
    const finish = (sounded: boolean) => {
      clearTimeout(timer);
      cut?.removeEventListener("abort", stop);
      source.onended = null;
      source.stop();
      resolve(sounded);
    };
    const stop = () => finish(true);
    const timer = setTimeout(() => finish(context.currentTime > began), buffer.duration * 1000 + ENDED_SLACK);
    cut?.addEventListener("abort", stop);
    source.onended = stop;
  });
}

export const CHIMES: Partial<Record<LineCode, string>> = {
  dusk: "dusk",
  "dusk-together": "dusk",
  morning: "dawn",
  vote: "vote",
  revote: "vote",
  confirm: "vote",
};

/** A chime is for its moment: one that is blocked now must not sound at the next tap. */
export async function chime(name: string, into: AudioNode = context.destination): Promise<void> {
  const sound = await effectSound(name);
  if (sound && unlocked.value) await play(sound, into);
}
