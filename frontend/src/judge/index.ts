/** The judge's side of a game that is played in turn. Each part is fetched when it is first drawn. */

import { lazy } from "../ui/lazy";

const parts = () => import("./parts");
const WORDS = ["device", "console", "cards", "day", "players", "judge", "print", "club"];

export const Judge = lazy(() => parts().then((module) => module.Judge), ...WORDS);
export const JudgeTools = lazy(() => parts().then((module) => module.JudgeTools), ...WORDS);
