/** The judge's side of a game that is played in turn. A first visit does not carry even the list of its files. */

import { lazy } from "../ui/lazy";

const part = (name: "Judge" | "JudgeTools" | "Overlay") =>
  lazy(() => import("./lazies").then((module) => module[name]));

export const [Judge, JudgeTools, Overlay] = [part("Judge"), part("JudgeTools"), part("Overlay")];
