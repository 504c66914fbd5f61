/** The human host's console. Each part is fetched when it is first drawn. */

import { lazy } from "../ui/lazy";

const WORDS = ["device", "console", "cards", "day", "players"];

export const Console = lazy(() => import("./Console").then((module) => module.Console), ...WORDS);
export const UndoEnding = lazy(() => import("./Undo").then((module) => module.UndoEnding), ...WORDS);
export const Takeover = lazy(() => import("./Takeover").then((module) => module.Takeover), "console");
