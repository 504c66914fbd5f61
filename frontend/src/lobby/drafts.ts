/** Names that are typed but not yet sent. Start sends them first, so that nobody is left out by a missed tap. */

import { guide, send, table } from "../net/room";
import { route } from "../route";
import { kept, remember } from "../storage";
import type { Refusal } from "../wire";

const inRoom = () => route.value.code ?? "";

/** Null until the person types. */
export const ownName = kept<string | null>("own-name", null, inRoom);
export const guestNames = kept("guest-names", "", inRoom);

/** A format's table has all its players, so a field for more names would only push them off the screen. */
export const isFull = () => table().players.length === guide().players && !guestNames.value;

export async function sitAs(name: string): Promise<Refusal | null> {
  const refusal = await send({ type: "join", name });
  if (refusal) return refusal;
  remember("name", name.trim());
  ownName.value = null;
  return null;
}

export async function seatGuests(): Promise<Refusal | null> {
  const names = guestNames.value;
  // The field empties at once, since the next name may be typed before the answer comes.
  guestNames.value = "";
  const refusal = await send({ type: "add-guests", names });
  if (refusal) guestNames.value = [names, guestNames.value].filter(Boolean).join("\n");
  return refusal;
}
