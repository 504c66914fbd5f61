/** A table's own cards as data: how they point at each other. What they may be is for the host to say. */

import type { Card, Role } from "../wire";

export const nameOf = (card: Card) => card.face?.name ?? "";
export const answersTo = (card: Card, tag?: string) =>
  card.id === tag || Boolean(card.tags?.includes(tag ?? ""));

/** Without what a room fills in. */
export function asWritten({ gang: _, ...card }: Card): Card {
  const own = (card.abilities ?? []).filter(({ effect }) => !(effect.type === "attack" && effect.gang));
  return { ...card, abilities: own.length ? own.map(({ call: _, ...ability }) => ability) : undefined };
}

const POINTERS = ["id", "only_one", "knows", "hears", "succeeds", "turns", "tag", "becomes"];

/** With each own card's id, its own among them, replaced by what `to` gives. */
export const retarget = <Value>(value: Value, to: (id: Role) => Role): Value =>
  JSON.parse(JSON.stringify(value), (key, each) =>
    POINTERS.includes(key) && String(each).startsWith("own_") ? to(each) : each,
  );

export function mentions(card: Card): Role[] {
  const found: Role[] = [];
  retarget({ ...card, only_one: "" }, (id) => {
    found.push(id);
    return id;
  });
  return found;
}

/** The cards of these ids, and all that they cannot do without. Of two with one id, the first counts. */
export function withKin(ids: Iterable<Role>, among: readonly Card[]): Card[] {
  const wanted = new Set(ids);
  const found: Card[] = [];
  for (const id of wanted) {
    const card = among.find((each) => each.id === id);
    if (!card) continue;
    found.push(card);
    for (const other of mentions(card)) wanted.add(other);
  }
  return found;
}

export const needing = (id: Role, among: readonly Card[]) =>
  among.filter((card) => card.id !== id && mentions(card).includes(id));

export const withPicture = (card: Card, picture: string): Card => ({
  ...card,
  face: { ...card.face, name: nameOf(card), picture: picture || undefined },
});

/** Equal for cards that play and look alike, however their keys are ordered. */
export const essence = (card: Card) =>
  JSON.stringify(asWritten(card), (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
