/** This player's part in the call, as far as it is known without the code that makes links. */

import { signal } from "@preact/signals";
import { route } from "../route";
import { kept } from "../storage";
import type { CallView } from "../wire";
import type { Mesh } from "./mesh";

export type Obstacle =
  NonNullable<CallView["cutoff"]> | "insecure" | "no-webrtc" | "refused" | "no-microphone";
export type Manner = "talk" | "listen";

export const mesh = signal<Mesh | null>(null);
export const obstacle = signal<Obstacle | null>(null);

export const room = () => route.peek().code ?? "";
export const manner = kept<Manner | null>("call", null, room);

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
/** A link that is opened some other day must not switch a microphone on. */
export const reloaded = signal(arrival?.type === "reload" && arrival.name.includes(room()));
