/** Memory between evenings. Its screens and words are fetched when first shown. */

import { lazy } from "../ui/lazy";

const screens = () => import("./screens");

export const Games = lazy(() => screens().then((module) => module.Games), "memory");
export const Companies = lazy(() => screens().then((module) => module.Companies), "memory");
export const RuleSets = lazy(() => screens().then((module) => module.RuleSets), "memory", "cards");
export const Preparing = lazy(() => screens().then((module) => module.Preparing), "memory");
export const Tonight = lazy(() => screens().then((module) => module.Tonight), "memory");
