/** What a gang that shoots blind has agreed. */

import { t } from "../i18n";
import { factsOf } from "../library";
import { feed, me, table } from "../net/room";

export const blind = () => table().settings.rules.shooting === "blind";

export const withBots = () => table().players.some(({ kind }) => kind === "bot");

/** The reminder for this player, who may have none. */
export function planWords(): string {
  if (!blind() || !factsOf(me().role ?? "").abilities.some(({ of_gang }) => of_gang)) return "";
  const plan = feed().findLast((item) => item.type === "plan");
  if (plan?.type === "plan") return t("plan", { seat: plan.seat });
  return withBots() && table().round > 1 ? t("plan.none") : "";
}
