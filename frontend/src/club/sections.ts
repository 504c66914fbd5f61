/** A club's pages, by the part of the path that follows its id. */

import type { ComponentType } from "preact";
import { t } from "../i18n";
import { Tourneys } from "../tourney";
import { Games } from "./Games";
import { Import } from "./Import";
import { Manage } from "./Manage";
import { Players } from "./Players";
import { Rating } from "./Rating";
import { Standings } from "./Standings";

export interface Section {
  path: string;
  /** `rest` is the path's further parts. */
  Page: ComponentType<{ rest: string[] }>;
  /** With these it is a tab. */
  title?(): string;
  icon?: string;
  organiser?: boolean;
}

export const SECTIONS: Section[] = [
  { path: "", Page: Standings, title: () => t("club-tab.standings"), icon: "trophy" },
  { path: "games", Page: Games, title: () => t("club-tab.games"), icon: "history" },
  { path: "players", Page: Players, title: () => t("club-tab.players"), icon: "phones" },
  { path: "rating", Page: Rating, title: () => t("club-tab.rating"), icon: "crown" },
  { path: "tourneys", Page: Tourneys, title: () => t("club-tab.tourneys"), icon: "gavel" },
  { path: "manage", Page: Manage, title: () => t("club-tab.manage"), icon: "settings", organiser: true },
  { path: "import", Page: Import, organiser: true },
];
