import type { Role } from "../wire";

/** The order in which cards are shown: the town, the mafia, the maniac. */
export const ROLES: readonly Role[] = [
  "citizen",
  "commissar",
  "doctor",
  "mistress",
  "mafia",
  "gangster",
  "maniac",
];
