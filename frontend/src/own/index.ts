/** Cards of one's own: the editor and the files, fetched when first shown. */

import { lazy } from "../ui/lazy";

const tools = () => import("./Tools");

export const Editor = lazy(() => import("./Editor").then((module) => module.Editor), "own", "media");
export const Import = lazy(() => import("./Import").then((module) => module.Import), "own");
export const NewCard = lazy(() => tools().then((module) => module.NewCard), "own");
export const CardTools = lazy(() => tools().then((module) => module.CardTools), "own");
