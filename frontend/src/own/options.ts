/** What the editor offers. It leaves out the mixes that the host would refuse, and the host has the last word. */

import { t } from "../i18n";
import { kindOf, teams } from "../library";
import { table } from "../net/room";
import { cardName, libraryCards } from "../rules/whole";
import type { Ability, Card, Mark, Role } from "../wire";
import { TOWN } from "../wire";
import { answersTo } from "./cards";
import { allOwn } from "./shelf";

export type Effect = Ability["effect"];
export type MarkKind = Mark["marks"][number];
type Option<Value> = readonly [Value, string];

export const MOST_MOVES = 3;
export const MARKS: readonly MarkKind[] = ["silent", "no_vote", "double_vote", "alibi", "bond"];

/** The things that a move can do, each as it starts out. The key is also the move's id. */
const DEEDS: Record<string, () => Effect> = {
  attack: () => ({ type: "attack" }),
  heal: () => ({ type: "guard", how: "heal" }),
  take: () => ({ type: "guard", how: "take" }),
  block: () => ({ type: "block" }),
  side: () => ({ type: "learn", what: "side" }),
  card: () => ({ type: "learn", what: "card" }),
  is: () => ({ type: "learn", what: "is", tag: sharedTags()[0] }),
  team: () => ({ type: "learn", what: "team", tag: teams().find((team) => team !== TOWN) }),
  same_side: () => ({ type: "learn", what: "same_side" }),
  visitors: () => ({ type: "learn", what: "visitors" }),
  disguise: () => ({ type: "disguise", as: TOWN }),
  ...Object.fromEntries(MARKS.map((mark) => [mark, (): Effect => ({ type: "mark", marks: [mark] })])),
  note: () => ({ type: "note" }),
};

export function deedOf(effect: Effect): string {
  if (effect.type === "guard") return effect.how;
  if (effect.type === "learn") return effect.what;
  return effect.type === "mark" ? String(effect.marks[0]) : effect.type;
}

export const effectOf = (deed: string) => (DEEDS[deed] as () => Effect)();
export const worded = <Value>(message: (value: Value) => string, values: readonly Value[]) =>
  values.map((value): Option<Value> => [value, t(message(value))]);

/** `others`: the card's other moves. */
export function deeds(others: readonly Ability[], now?: Effect): Option<string>[] {
  const asks = others.some(({ effect }) => effect.type === "learn");
  const offered = (deed: string) => {
    const { type } = effectOf(deed);
    return type === now?.type || (type === "learn" ? !asks : type !== "note" || table().staging.by_hand);
  };
  return worded((each) => `own-deed.${each}`, Object.keys(DEEDS).filter(offered));
}

export function moveOf(deed: string, others: readonly Ability[], was?: Ability): Ability {
  const id = [deed, `${deed}2`, `${deed}3`].find((each) => !others.some((other) => other.id === each));
  const effect = effectOf(deed);
  const compared = was?.effect.type === "learn" || effect.type === "learn";
  const targets = deed === "same_side" ? 2 : compared ? undefined : was?.targets;
  return { ...was, id: id ?? deed, effect, targets };
}

/** The card on another side, less what only the old side allowed. */
export function onSide(card: Card, team: string, wins?: Card["wins"]): Card {
  if (kindOf(team) === "gang") return { ...card, team, wins };
  const abilities = card.abilities?.map((move) =>
    move.effect.type === "learn" ? { ...move, effect: { ...move.effect, tells_gang: undefined } } : move,
  );
  return { ...card, team, wins, abilities, last_say: undefined };
}

const others = (card: Card) => [...allOwn().filter(({ id }) => id !== card.id), ...libraryCards()];
const namesOf = (cards: readonly Card[]) => cards.map(cardName).join(" / ");

export const sharedTags = () => [...new Set(libraryCards().flatMap((card) => card.tags ?? []))];
export const tagName = (tag: string) => namesOf(libraryCards().filter((card) => answersTo(card, tag))) || tag;
export const teamOptions = () => teams().map((team): Option<string> => [team, t(`team-${team}`)]);

/** Whom a card can know, hear or look for. */
export const whom = (card: Card, itself = true): Option<string>[] => [
  ...sharedTags().map((tag): Option<string> => [tag, tagName(tag)]),
  ...(itself ? [[card.id, t("own-itself")] as const] : []),
  ...others(card).map((other): Option<string> => [other.id, cardName(other)]),
];

const changes = ({ turns, abilities = [] }: Card) =>
  turns || abilities.some(({ effect }) => effect.type === "learn" && effect.becomes);

export const becomable = (card: Card, gangOnly = false): Option<Role>[] =>
  others(card)
    .filter((other) => !other.only_one && !changes(other))
    .filter(({ team }) => !gangOnly || (kindOf(team) === "gang" && team !== card.team))
    .map((other) => [other.id, cardName(other)]);

/** The words of `only_one` that it can share. */
export function rivalries(card: Card): Option<string>[] {
  const words = new Set(others(card).flatMap(({ only_one }) => only_one || []));
  words.delete(card.id);
  return [...words].map((word) => {
    const names = namesOf(others(card).filter(({ only_one }) => only_one === word));
    return [word, t("own-copies.instead", { names })];
  });
}
