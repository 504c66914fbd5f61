/** Saving and deleting a card, on the device and in this lobby alike. A dealt game has its own copy. */

import { t } from "../i18n";
import { refusalText, send, table } from "../net/room";
import { toast } from "../ui/Toast";
import type { Card } from "../wire";
import { nameOf, needing, withKin } from "./cards";
import { CardFault, vetted } from "./file";
import { forRoom } from "./room";
import { allOwn, dropUnusedPictures, inRoom, keepPictures, ownCards } from "./shelf";

async function tellRoom(own: readonly Card[]): Promise<void> {
  const refusal = await send({ type: "configure", own: await forRoom(own) });
  if (refusal) throw new CardFault(refusalText(refusal));
}

const isHere = ({ id }: Card) => table().settings.own.some((card) => card.id === id);

/** Throws a `CardFault`. */
export async function keepCard(made: Card): Promise<Card> {
  const leaning = needing(made.id, allOwn()).map(({ id }) => id);
  const { cards } = await vetted({ cards: withKin([made.id, ...leaning], [made, ...allOwn()]) });
  const [card = made] = cards;
  if (isHere(card)) {
    const here = inRoom().map(({ id }) => id);
    await tellRoom(withKin(here, [card, ...allOwn()]));
  }
  const kin = withKin([card.id], cards).filter(({ id }) => id === card.id || !ownCards.get(id));
  for (const each of kin) ownCards.put(each.id, each);
  keepPictures(kin);
  toast(ownCards.lasts(card.id) ? t("own-saved", { name: nameOf(card) }) : t("own-saved.briefly"));
  return card;
}

/** Why it cannot be deleted, if so. */
export function neededBy(card: Card): string | null {
  const names = needing(card.id, allOwn()).map(nameOf);
  return names.length ? t("own-delete.needed", { names: names.join(", ") }) : null;
}

/** Throws a `CardFault`. */
export async function deleteCard(card: Card): Promise<void> {
  if (isHere(card)) await tellRoom(inRoom().filter(({ id }) => id !== card.id));
  ownCards.drop(card.id);
  dropUnusedPictures();
}
