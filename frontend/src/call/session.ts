/** This player's part in the call: joining and leaving it, and their own say over the microphone. */

import { effect, signal, untracked } from "@preact/signals";
import { edition } from "../edition";
import { callView, me } from "../net/room";
import { route } from "../route";
import { kept } from "../storage";
import { allowRecording, unlock } from "../voice/audio";
import type { CallView } from "../wire";
import { Mesh } from "./mesh";
import { sheetOpen } from "./offer";

export type Obstacle =
  NonNullable<CallView["cutoff"]> | "insecure" | "no-webrtc" | "refused" | "no-microphone";
type Manner = "talk" | "listen";

export const mesh = signal<Mesh | null>(null);
export const asking = signal(false);
export const obstacle = signal<Obstacle | null>(null);

const room = () => route.peek().code ?? "";
const manner = kept<Manner | null>("call", null, room);
export const muted = kept("call.muted", false, room);
export const pushToTalk = kept("call.push", false, () => "");
export const pushed = signal(false);
export const talks = () => (pushToTalk.value ? pushed.value : !muted.value);

/** What is known before asking for anything. */
export const hindrance = (): Obstacle | null =>
  !("RTCPeerConnection" in window) ? "no-webrtc" : isSecureContext ? null : "insecure";

let visit = 0;

async function microphone(): Promise<MediaStreamTrack | undefined> {
  allowRecording(true);
  const audio = { echoCancellation: true, noiseSuppression: true, autoGainControl: true };
  return (await navigator.mediaDevices.getUserMedia({ audio })).getAudioTracks()[0];
}

export async function join(how: Manner): Promise<void> {
  if (asking.peek()) return;
  leave();
  const [mine, member] = [visit, me().member ?? 0];
  asking.value = true;
  void unlock();
  try {
    const ice = (await edition.iceServers?.()) ?? [];
    const track = how === "talk" ? await microphone() : undefined;
    if (mine !== visit) return track?.stop();
    track?.addEventListener("ended", () => leave("no-microphone"));
    mesh.value = new Mesh(member, track, talks, ice);
    manner.value = how;
    sheetOpen.value = false;
  } catch (error) {
    if (mine === visit) leave((error as Error).name === "NotAllowedError" ? "refused" : "no-microphone");
  } finally {
    asking.value = false;
  }
}

export function leave(why: Obstacle | null = null): void {
  visit++;
  mesh.peek()?.close();
  mesh.value = manner.value = null;
  obstacle.value = why;
  allowRecording(false);
}

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
/** A link that is opened some other day must not switch a microphone on. */
let reloaded = arrival?.type === "reload" && arrival.name.includes(room());

/** For as long as a room is on show. Returns how to stop. */
export function attend(): () => void {
  if (reloaded && manner.value) void join(manner.value);
  reloaded = false;
  const stops = [
    callView.subscribe(({ cutoff, link }) => cutoff && mesh.peek() && leave(link ? null : cutoff)),
    effect(() => {
      talks();
      untracked(() => mesh.value?.gate());
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    leave();
    sheetOpen.value = false;
  };
}
