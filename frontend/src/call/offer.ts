/** All that the menu needs of the call. */

import { signal } from "@preact/signals";
import { can, mayCall, me, memberOf } from "../net/room";

export const sheetOpen = signal(false);

/** To whoever has a chair, or waits for one. */
export const offersCall = () => mayCall() && Boolean(memberOf(me().member)) && can("leave");
