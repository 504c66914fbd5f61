/** The rules and the settings, fetched when first opened.  */

import { lazy } from "../ui/lazy";

export const RulesInForce = lazy(
  () => import("./RulesInForce").then((module) => module.RulesInForce),
  "rules",
);
export const Settings = lazy(
  () => import("./Settings").then((module) => module.Settings),
  "rules",
  "cards",
  "deck",
);
export const Timers = lazy(() => import("./Timers").then((module) => module.Timers), "rules");
export const Gist = lazy(() => import("./RulesInForce").then((module) => module.Gist), "rules");
