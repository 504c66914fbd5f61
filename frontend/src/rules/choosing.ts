/** Changes of the lobby's deck. Each brings along what it needs, so that the deck stays one that can be dealt. */

import { t } from "../i18n";
import { library } from "../library";
import { act, table } from "../net/room";
import { answersTo, withKin } from "../own/cards";
import { forRoom } from "../own/room";
import { allOwn, inRoom, ownCards } from "../own/shelf";
import { toast } from "../ui/Toast";
import type { Card, Settings } from "../wire";
import { cardName, libraryCards } from "./whole";

const MOST_COPIES = 14;

type Counts = Settings["cards"] & object;

export const optionalOf = (settings: Settings) => settings.maniac === true;
export const withOptional = (settings: Settings, maniac: boolean): Settings => ({ ...settings, maniac });

/** What a `configure` with a preset must repeat to keep the deck. */
export const chosenDeck = (settings = table().settings) => ({
  cards: settings.cards,
  maniac: optionalOf(settings),
});

export const everyCard = () => [...libraryCards(), ...allOwn()];
export const countOf = ({ id }: Card) => table().deck[id] ?? 0;
export const namesOf = (cards: readonly Card[]) => cards.map(cardName).join(", ");

const among = (deck: Counts) => everyCard().filter(({ id }) => deck[id]);
const follows = (heir: Card, card: Card) => heir.id !== card.id && answersTo(card, heir.succeeds);

/** The deck with so many of this card, and the other cards that come or go with it. */
export function outcome(card: Card, count: number) {
  const before = table().deck;
  const deck: Counts = { ...before };
  const put = (one: Card, n: number) => {
    const rivals = among(deck).filter(({ only_one }) => only_one && only_one === one.only_one);
    const heirs = among(deck).filter((heir) => follows(heir, one));
    // An heir follows exactly one card.
    const doubles = among(deck).filter((other) => heirs.some((heir) => follows(heir, other)));
    if (n) for (const { id } of [...rivals, ...doubles]) deck[id] = 0;
    deck[one.id] = n;
  };
  const orphaned = (heir: Card) => heir.succeeds && !among(deck).some((other) => follows(heir, other));
  put(card, count);
  const elder = count && orphaned(card) && everyCard().find((other) => follows(card, other));
  if (elder) put(elder, 1);
  for (const heir of among(deck)) if (heir.id !== card.id && orphaned(heir)) deck[heir.id] = 0;
  const others = (now: Counts, then: Counts) => among(now).filter(({ id }) => id !== card.id && !then[id]);
  return { deck, come: others(deck, before), go: others(before, deck) };
}

export const mostOf = (card: Card) =>
  card.only_one || among(table().deck).some((heir) => follows(heir, card)) ? 1 : MOST_COPIES;

async function change(card: Card, count: number): Promise<void> {
  const { settings } = table();
  const { deck, come, go } = outcome(card, count);
  // The book's optional card, added or taken back, leaves the rest following the players.
  const optional = card.id === library().optional[settings.preset] && !settings.cards && !go.length;
  if (optional && (count ? !countOf(card) : settings.maniac)) {
    await act({ type: "configure", maniac: count > 0 });
    return;
  }
  // A card that this device does not keep would be lost if it left the room.
  const strangers = inRoom().filter(({ id }) => !ownCards.get(id));
  const ids = [...strangers, ...among(deck)].map(({ id }) => id);
  const own = await forRoom(withKin(ids, allOwn()));
  const cards = Object.fromEntries(Object.entries(deck).filter(([, n]) => n));
  if (!(await act({ type: "configure", cards, own, maniac: false }))) return;
  if (come.length) toast(t("deck-came", { names: namesOf(come) }));
  else if (go.length) toast(t("deck-went", { names: namesOf(go) }));
}

const queues = new Map<string, Promise<unknown>>();

/** One after another, so that quick taps each count. `to` is given the count as it is by then. */
export function recount(card: Card, to: (now: number) => number): Promise<unknown> {
  const { code } = table();
  const step = () =>
    change(card, Math.max(0, Math.min(to(countOf(card)), Math.max(mostOf(card), countOf(card)))));
  const queue = (queues.get(code) ?? Promise.resolve()).then(step, step);
  queues.set(code, queue);
  return queue;
}
