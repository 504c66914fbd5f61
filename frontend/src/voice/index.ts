/** What the page draws of the voice. Each part is fetched when it is first drawn. */

import { me, narrated, table } from "../net/room";
import { lazy } from "../ui/lazy";

export const Sound = lazy(() => import("./Sound").then((module) => module.Sound), "speaker");
export const SayAgain = lazy(() => import("./SayAgain").then((module) => module.SayAgain), "speaker");
export const SoundButton = lazy(
  () => import("./SoundButton").then((module) => module.SoundButton),
  "speaker",
);
export const SoundCheck = lazy(
  () => import("./SoundSettings").then((module) => module.SoundCheck),
  "speaker",
);
export const SoundSettings = lazy(
  () => import("./SoundSettings").then((module) => module.SoundSettings),
  "speaker",
);

/** A guest fetches nothing of the voice before sitting down, and has its code before the deal. */
export const listens = () => narrated() && (me().member !== null || table().phase !== "lobby");
