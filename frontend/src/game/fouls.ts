import { t } from "../i18n";
import { act } from "../net/room";
import { askTwice } from "../ui/Dialog";
import { playerText } from "../ui/Who";
import { LAST_FOUL, type Player } from "../wire";

/** True when it was given. Only the one that removes a player asks first, and then waits for `before`. */
export async function giveFoul({ seat, fouls }: Player, before?: () => Promise<void>): Promise<boolean> {
  const count = fouls + 1;
  const question = t("foul-last", { player: playerText(seat), n: count });
  if (count === LAST_FOUL) {
    if (!(await askTwice(question, t("power-remove")))) return false;
    await before?.();
  }
  return act({ type: "foul", seat, count });
}

export const takeFoulBack = ({ seat, fouls }: Player) => act({ type: "foul", seat, count: fouls - 1 });
