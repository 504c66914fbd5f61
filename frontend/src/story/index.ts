/** What the page draws of the story. Each part is fetched when it is first drawn. */

import { lazy } from "../ui/lazy";

/** A button that opens the story of the room's last game. */
export const Story = lazy(() => import("./Opener").then((module) => module.Opener), "story");
export const Scoreboard = lazy(() => import("./Scoreboard").then((module) => module.Scoreboard), "story");
