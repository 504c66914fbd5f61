/** What the page's frame needs of the call. */

import { signal } from "@preact/signals";
import { lazy } from "../ui/lazy";

export const sheetOpen = signal(false);

export const Call = lazy(() => import("./Call").then((module) => module.Call), "chat");
