import { t } from "../i18n";
import { table } from "../net/room";
import { readiness } from "./ballots";

/** How many have done what the step waits for. */
export function Turnout() {
  const { phase } = table();
  const count = readiness();
  if (!count?.done) return null;
  return <p class="turnout">{t(`count-${phase === "revote" ? "vote" : phase}`, count)}</p>;
}
