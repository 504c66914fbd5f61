/** Clubs. A table that only wants a game fetches nothing of this. */

import { lazy } from "../ui/lazy";

export const RosterNames = lazy(() => import("./RosterNames").then((module) => module.RosterNames), "clubs");
export const ClubArea = lazy(() => import("./Area").then((module) => module.Area), "club", "clubs", "cards");
