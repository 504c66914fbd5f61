/** Puts what a file held on the device's shelves: all of it or none, and over nothing that is there. */

import { t } from "../i18n";
import { ruleSets, SET_NAME_LENGTH } from "../memory/saved";
import { setOfDeck, shareable } from "../memory/sharing";
import { randomId } from "../net/identity";
import { libraryNames } from "../rules/whole";
import type { Shelf } from "../storage";
import type { Card, Role, SharedDeck } from "../wire";
import { essence, nameOf, retarget, withKin } from "./cards";
import { CardFault, type Parcel } from "./file";
import { comesFrom, freeName } from "./names";
import { allOwn, ownCards, pictures } from "./shelf";

const named = (card: Card, name: string): Card => ({ ...card, face: { ...card.face, name } });

/** Whether `kept` is this card, perhaps renamed when it came before. */
const isCopy = (kept: Card, card: Card) =>
  comesFrom(nameOf(kept), nameOf(card)) && essence(kept) === essence(named(card, nameOf(kept)));

/** New ids follow from the old, so a file that comes twice finds its own cards. */
function freeIds(cards: readonly Card[]): (id: Role) => Role {
  const kept = [...allOwn(), ...ownCards.all().map(([, card]) => card)];
  const tries = new Map<Role, number>();
  // Long ids may begin alike, so the place in the file keeps them apart.
  const stem = (id: Role) =>
    id.length > 19 ? `${id.slice(0, 16)}_${cards.findIndex((card) => card.id === id)}` : id;
  const to = (id: Role) => (tries.has(id) ? `${stem(id)}_${tries.get(id)}` : id);
  const kin = (card: Card) => withKin([card.id], cards);
  // A card is compared once those that it refers to have their ids.
  const ordered = [...cards].sort((one, other) => kin(one).length - kin(other).length);
  function clashes(card: Card, at: number): boolean {
    const moved = retarget(card, to);
    const twin = ordered.slice(0, at).some(({ id }) => to(id) === moved.id);
    return twin || kept.some((other) => other.id === moved.id && !isCopy(other, moved));
  }
  for (let clash = ordered.find(clashes); clash; clash = ordered.find(clashes)) {
    // Cards that refer to each other move together.
    for (const card of kin(clash)) {
      if (kin(card).includes(clash)) tries.set(card.id, (tries.get(card.id) ?? 1) + 1);
    }
  }
  return to;
}

function freeNames(cards: readonly Card[]): Card[] {
  const kept = allOwn();
  const taken = [...libraryNames(), ...kept.map(nameOf)];
  return cards.map((card) => {
    const old = kept.find(({ id }) => id === card.id);
    const name = old ? nameOf(old) : freeName(nameOf(card), taken);
    taken.push(name);
    return named(card, name);
  });
}

/** Gives what to tell the user. Throws a `CardFault`. */
export function unpack(parcel: Parcel): string {
  const to = freeIds(parcel.cards);
  const cards = freeNames(retarget(parcel.cards, to));
  const added: [Pick<Shelf<unknown>, "lasts" | "drop">, string][] = [];
  function add<Value>(shelf: Shelf<Value>, id: string, value: Value): boolean {
    if (shelf.get(id)) return false;
    shelf.put(id, value);
    added.push([shelf, id]);
    return true;
  }
  function addSet(deck: SharedDeck): string[] {
    const counts = Object.entries(deck.cards ?? {}).map(([id, count]) => [to(id), count]);
    const set = setOfDeck(
      { ...deck, cards: deck.cards && Object.fromEntries(counts) },
      cards,
      parcel.amended,
    );
    const kept = ruleSets.all().map(([, each]) => each);
    const isSame = (other: typeof set) =>
      comesFrom(other.name, set.name, SET_NAME_LENGTH) && shareable(other) === shareable(set);
    if (kept.some(isSame)) return [];
    const name = freeName(
      set.name,
      kept.map((each) => each.name),
      SET_NAME_LENGTH,
    );
    add(ruleSets, randomId(6), { ...set, name });
    return [t("own-imported.set", { name })];
  }
  for (const [id, address] of Object.entries(parcel.pictures)) add(pictures, id, address);
  const fresh = cards.filter((card) => add(ownCards, card.id, card)).map(nameOf);
  const news = parcel.deck ? addSet(parcel.deck) : [];
  if (!added.every(([shelf, id]) => shelf.lasts(id))) {
    for (const [shelf, id] of added) shelf.drop(id);
    throw new CardFault(t("own-file.no-space"));
  }
  if (fresh.length) news.push(t("own-imported.cards", { names: fresh.join(", ") }));
  return news.join(" ") || t("own-imported.nothing");
}
