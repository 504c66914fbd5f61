/** What the page draws of the voice. Each part is fetched when it is first drawn. */

import { lazy } from "../ui/lazy";

export const Sound = lazy(() => import("./Sound").then((module) => module.Sound), "speaker");
export const SayAgain = lazy(() => import("./SayAgain").then((module) => module.SayAgain), "speaker");
export const SoundCheck = lazy(
  () => import("./SoundSettings").then((module) => module.SoundCheck),
  "speaker",
);
export const SoundSettings = lazy(
  () => import("./SoundSettings").then((module) => module.SoundSettings),
  "speaker",
);
