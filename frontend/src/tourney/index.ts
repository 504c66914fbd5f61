/** Tournaments. Nobody else fetches anything of this. */

import { lazy } from "../ui/lazy";

export const Tourneys = lazy(() => import("./Tourneys").then((module) => module.Tourneys), "tourney");
export const NextRound = lazy(() => import("./InRoom").then((module) => module.NextRound), "tourney");
export const FixtureNote = lazy(() => import("./InRoom").then((module) => module.FixtureNote), "tourney");
