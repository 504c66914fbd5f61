/** Where a night may change a card, every living player is asked to look, so that a look tells nothing. */

import { guide, me, playerAt, table } from "../net/room";
import { kept } from "../storage";
import { alone, changes } from "./secrets";

const looked = kept("looked", false, () => `${table().code} ${table().since} ${table().round} ${me().seat}`);

/** It lasts all day, until they have. Online it is only for those who have news. */
export function mustLook(): boolean {
  const { traits, untold, phase } = table();
  // A dying word comes before the dawn takes effect.
  const dawned = traits.time === "day" && phase !== "dying-word" && !(untold && phase === "morning");
  const news = alone() ? changes().length > 0 : guide().tidings;
  return dawned && news && !playerAt(me().seat)?.out && !looked.value;
}

export function noteLook(): void {
  looked.value = true;
}
