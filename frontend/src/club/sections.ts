/** A club's pages, by the part of the path that follows its id. */

import type { ComponentType } from "preact";

export interface Section {
  path: string;
  /** `rest` is the path's further parts. */
  Page: ComponentType<{ rest: string[] }>;
  /** With these it is a tab. */
  title?(): string;
  icon?: string;
  organiser?: boolean;
}

export const SECTIONS: Section[] = [];
