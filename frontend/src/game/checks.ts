/** What a check found, in the words of the card that made it. */

import { t } from "../i18n";
import type { Check } from "../wire";

/** 0 on the shared device, which does not say whose the check was. */
export const askerOf = (check: Check) => check.commissar;

export const readerOf = (check: Check) => check.to || askerOf(check);

export const aboutWhom = ({ seat, other }: Check) => (other ? [seat, other] : [seat]);

export function foundBy({ mafia, tagged, card, visitors }: Check) {
  if (card) return "identity";
  if (visitors) return "visitors";
  if (mafia !== null) return mafia ? "mafia" : "clean";
  return tagged === null ? "blocked" : tagged ? "tagged" : "untagged";
}

export function checkWord({ mafia, tagged, role, card, visitors }: Check): string {
  if (card) return t("card-noun", { role: card });
  if (visitors) return t("found-visitors", { count: visitors.length, seats: visitors.join(", ") });
  const answer = mafia ?? tagged;
  if (answer === null) return t("check-blocked");
  const word = answer ? "yes" : "no";
  // A check that an older program stored names no card.
  return role ? t(`card-${word}`, { role }) : t(`usual-side.${word}`);
}

/** The same, to stand alone on a screen. */
export function checkHeading(check: Check): string {
  if (foundBy(check) === "blocked") return t("check-blocked.heading");
  return checkWord(check).replace(/^./u, (first) => first.toUpperCase());
}

/** Whose answer it is. */
export const checkSource = ({ to, role }: Check) =>
  to && role ? t("found-by", { role }) : t("check-answer");
