/** Brings the device's own cards into the room. */

import { MediaFault, putMedia } from "../media/store";
import { table } from "../net/room";
import { mediaOf } from "../ui/drawings";
import type { Card } from "../wire";
import { withPicture } from "./cards";
import { imageOf } from "./shelf";

export function blobOf(address: string): Blob {
  const [, type, data = ""] = address.split(/^data:|;base64,/);
  // A stray last letter holds no whole byte, and `atob` would throw.
  const letters = data.replaceAll("=", "");
  const whole = letters.length % 4 === 1 ? letters.slice(0, -1) : letters;
  return new Blob([Uint8Array.from(atob(whole), (letter) => letter.charCodeAt(0))], { type });
}

async function withItsPicture(card: Card): Promise<Card> {
  const id = mediaOf(card);
  if (!id || table().settings.own.some((other) => mediaOf(other) === id)) return card;
  const image = imageOf(card);
  try {
    return withPicture(card, image ? `media/${await putMedia(blobOf(image))}` : "");
  } catch (fault) {
    if (fault instanceof MediaFault) return withPicture(card, "");
    throw fault;
  }
}

/** For a `configure`. A card whose picture is lost, or finds no place in the room, plays with an emblem. */
export const forRoom = (cards: readonly Card[]) => Promise.all(cards.map(withItsPicture));
