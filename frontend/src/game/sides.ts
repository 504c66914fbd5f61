/** Whose side a card is on, as people are told it. */

import { factsOf, filler, kindOf, teams } from "../library";
import type { Role, Team } from "../wire";

/** Stands for every card that counts with a team but does not share its win. */
export const APART = "apart";

export function sideOf(card: Role): Team {
  const { team, wins } = factsOf(card);
  return wins === "team" ? team : APART;
}

export const oneGang = (card: Role, other: Role) =>
  kindOf(sideOf(card)) === "gang" && sideOf(card) === sideOf(other);

/** Which colour a card's name takes. Every gang but the first is a `rival`. */
export function hueOf(card: Role) {
  const side = sideOf(card);
  if (kindOf(side) !== "gang") return card === filler() ? "plain" : kindOf(side);
  return side === teams().find((team) => kindOf(team) === "gang") ? "gang" : "rival";
}
