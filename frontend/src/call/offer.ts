/** All that the menu needs of the call. */

import { signal } from "@preact/signals";
import { can, mayCall, me, memberOf } from "../net/room";

export const sheetOpen = signal(false);

/** Has a chair, or waits for one. An owner who has none may still give the others a link. */
export const seated = () => Boolean(memberOf(me().member)) && can("leave");
export const offersCall = () => mayCall() && (seated() || can("link-call"));
