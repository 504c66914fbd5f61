/** What scripts/pocket/pack.py tells the build. */

import type { Lockfile } from "pyodide";
import type { Staging, Way } from "../wire";

export type Part = "loader" | "glue" | "wasm" | "library" | "host" | "words" | "bots" | "tables";

declare const ENGINE: {
  /** Of stored games. */
  format: number;
  files: Record<Part, { file: string; bytes: number }>;
  stagings: Record<Way, Staging>;
  lock: Lockfile;
};

export const facts = ENGINE;
