import { shelf } from "../storage";

/** The secrets of overlays, by a room's code, or by `tourneyTable` where each round is a room. */
export const passes = shelf<string>("overlay", (pass) => typeof pass === "string");

export const tourneyTable = (tourney: string, table: number | string) => `${tourney}-${table}`;
