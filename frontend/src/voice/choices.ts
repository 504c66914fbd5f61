/** This device's own sound settings, and the state of its voice. */

import { computed, effect, type Signal, signal } from "@preact/signals";
import { recall, remember } from "../storage";
import { unlocked } from "./audio";

function kept<Value extends string | number | boolean>(key: string, first: Value): Signal<Value> {
  const stored = recall(`sound.${key}`);
  const made = signal<Value>(stored === null ? first : JSON.parse(stored));
  effect(() => remember(`sound.${key}`, JSON.stringify(made.value)));
  return made;
}

/** Percent. */
export const volume = kept<number>("volume", 80);
/** Where each device speaks for itself. */
export const narratorOn = kept<boolean>("narrator", true);
export const ambienceOn = kept<boolean>("ambience", true);
export const chimesOn = kept<boolean>("chimes", true);
export const ownVoiceOn = kept<boolean>("own-voice", false);
/** The room that goes on by subtitles. It is not a plain switch, so that the next evening speaks again. */
export const silentRoom = kept<string>("silent-room", "");

/** A clip would not load or play. Cleared by the next try. */
export const broken = signal(false);
export const trouble = computed(() => (broken.value ? "broken" : unlocked.value ? null : "blocked"));
