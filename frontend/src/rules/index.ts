/** The rules and the settings, fetched when first opened. Each is a dialog's body. */

import { lazy } from "../ui/lazy";

export const RulesInForce = lazy(
  () => import("./RulesInForce").then((module) => module.RulesInForce),
  "rules",
);
export const Settings = lazy(() => import("./Settings").then((module) => module.Settings), "rules");
export const Timers = lazy(() => import("./Timers").then((module) => module.Timers), "rules");
