/** This player's part in the call: joining and leaving it, and their own say over the microphone. */

import { effect, signal, untracked } from "@preact/signals";
import { edition } from "../edition";
import { callView, me } from "../net/room";
import { kept } from "../storage";
import { allowRecording, unlock } from "../voice/audio";
import { sheetOpen } from ".";
import { Mesh } from "./mesh";
import { type Manner, manner, mesh, type Obstacle, obstacle, reloaded, room } from "./state";

export const asking = signal(false);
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

/** For as long as the player has a place in the room. Returns how to stop. */
export function attend(): () => void {
  if (reloaded.value && manner.value) void join(manner.value);
  reloaded.value = false;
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
