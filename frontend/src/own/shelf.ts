/** The own cards that this device keeps, and their pictures. */

import { evenings } from "../home/recent";
import { ruleSets } from "../memory/saved";
import { table } from "../net/room";
import { kept, shelf } from "../storage";
import { images, mediaOf, RASTER } from "../ui/drawings";
import type { Card } from "../wire";
import { asWritten } from "./cards";

export const ownCards = shelf<Card>(
  "card",
  ({ id, team, face }) => id.startsWith("own_") && team && face?.name.trim(),
);

/** As `data:` addresses, by the id that any room gives the same bytes. */
export const pictures = shelf<string>("picture", (address) => RASTER.test(address));

/** The card in the editor. It belongs to no room. */
export const draft = kept<Card | null>("card", null, () => "");

export const inRoom = () => table().settings.own.map(asWritten);

/** The room's come first: a rule set may have brought another edition of a card that is kept here. */
export function allOwn(): Card[] {
  const here = inRoom();
  const others = ownCards.all().filter(([id]) => !here.some((card) => card.id === id));
  return [...here, ...others.map(([, card]) => card)];
}

export const imageOf = (card: Card) => pictures.get(mediaOf(card)) ?? images.peek()[mediaOf(card)];

/** Let these cards be drawn though the room has not got their pictures. */
export function showPictures(cards: readonly Card[]): void {
  for (const card of cards) {
    const image = images.peek()[mediaOf(card)] ? undefined : pictures.get(mediaOf(card));
    if (image) images.value = { ...images.peek(), [mediaOf(card)]: image };
  }
}

/** Copy the room's pictures of these cards to the device. */
export function keepPictures(cards: readonly Card[]): void {
  for (const card of cards) {
    const image = imageOf(card);
    if (image && !pictures.get(mediaOf(card))) pictures.put(mediaOf(card), image);
  }
}

export function dropUnusedPictures(): void {
  const hosted = evenings.all().filter(([, evening]) => evening.hosted);
  const users = JSON.stringify([ownCards.all(), ruleSets.all(), hosted, draft.value]);
  for (const [id] of pictures.all()) if (!users.includes(id)) pictures.drop(id);
}
