import { lazy } from "../ui/lazy";

export const Moving = lazy(() => import("./Moving").then((module) => module.Moving), "moving");
export const NewLink = lazy(() => import("./NewLink").then((module) => module.NewLink), "moving");
