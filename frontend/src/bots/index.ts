/** What the page draws for the bots. Each part is fetched when it is first drawn. */

import { lazy } from "../ui/lazy";

export const BalanceBar = lazy(() => import("./BalanceBar").then((module) => module.BalanceBar), "bots");
export const Statements = lazy(() => import("./Statements").then((module) => module.Statements), "bots");
export const StatementText = lazy(
  () => import("./StatementText").then((module) => module.StatementText),
  "bots",
);
export const Understanding = lazy(
  () => import("./Understanding").then((module) => module.Understanding),
  "bots",
);
