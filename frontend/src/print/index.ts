/** What goes on paper, and the evening's finale. Each is fetched when it is first drawn. */

import { lazy } from "../ui/lazy";

export const PrintShop = lazy(
  () => import("./PrintShop").then((module) => module.PrintShop),
  "print",
  "rules",
);
export const Finale = lazy(() => import("./Finale").then((module) => module.Finale), "diplomas");
