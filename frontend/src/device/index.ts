/** The device that people with no phone share. It is fetched when it is first drawn. */

import { inGame, me, table } from "../net/room";
import { lazy } from "../ui/lazy";

export const Device = lazy(() => import("./Device").then((module) => module.Device), "device", "day");

export function servesGuests(): boolean {
  const { players, night_form } = table();
  const needed = night_form === "device" || players.some((player) => player.kind === "guest");
  return me().shared && inGame() && needed;
}
