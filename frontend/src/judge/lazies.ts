import { lazy } from "../ui/lazy";

const parts = () => import("./parts");
const WORDS = ["device", "console", "cards", "day", "players", "judge", "print", "club"];

export const Judge = lazy(() => parts().then((module) => module.Judge), ...WORDS);
export const JudgeTools = lazy(() => parts().then((module) => module.JudgeTools), ...WORDS);
export const Overlay = lazy(() => import("../overlay/Overlay").then((module) => module.Overlay), "judge");
