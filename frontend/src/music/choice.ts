/** What this device plays at night, whenever a room's music is its job. */

import { signal } from "@preact/signals";
import { me, narrated } from "../net/room";
import { kept } from "../storage";
import { narratorOn } from "../voice/choices";

/** Files of scripts/render_music.py. */
export const PIECES = ["alley", "waltz", "lullaby"] as const;
export type Piece = (typeof PIECES)[number] | "own";

const always = () => "";

export const piece = kept<Piece | null>("music", null, always);
/** Percent. */
export const musicVolume = kept<number>("music-volume", 80, always);
export const gongOn = kept<boolean>("gong", true, always);

/** A room has one device for its music, unless each listener has their own. */
export const playsHere = () => (narrated() ? narratorOn.value && piece.value !== null : me().music);

/** Under `voice/`. Null unless it is a bundled one. */
export const piecePath = () => (piece.value && piece.value !== "own" ? `music/${piece.value}.mp3` : null);

/** It is being tried out, between games. */
export const listening = signal(false);
/** Why it is not playing, as a message and its arguments. */
export const fault = signal<[id: string, args?: { name: string }] | null>(null);
