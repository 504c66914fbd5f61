import { t } from "../i18n";
import { table } from "../net/room";
import { deciding } from "./ballots";

/** How many have done what the step waits for. */
export function Turnout() {
  const { phase, turnout } = table();
  const [done, all] = turnout ?? [0, 0];
  if (!done) return null;
  return <p class="turnout">{t(deciding() ? "count-vote" : `count-${phase}`, { done, all })}</p>;
}
