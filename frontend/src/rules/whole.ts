/** The whole library as cards to choose, copy and read about. It needs the catalogue "cards". */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { type Args, language, previewCards, t } from "../i18n";
import { library } from "../library";
import { guide, table } from "../net/room";
import { withKin } from "../own/cards";
import { allOwn } from "../own/shelf";
import type { Card, Refusal } from "../wire";

const AT_ONCE = 12;
const PAUSE = 200;

export const libraryCards = () =>
  library().cards.flatMap(({ written }) => (written && !written.face ? written : []));
export const cardName = ({ id, face }: Card) => face?.name ?? t("card-name", { role: id });
export const libraryNames = () => libraryCards().map(cardName);
export const themes = () => Object.entries(library().themes).map(([id, name = id]) => [id, name] as const);

const keyOf = (cards: readonly Card[]) => JSON.stringify([language.value, table().settings.theme, cards]);
const previews = signal<Partial<Record<string, typeof t>>>({});
const asked = new Set<string>();

/** The host words even the cards that only this device keeps. Undefined until it has. */
function wordsOf({ id, face }: Card): typeof t | undefined {
  if (!face || table().settings.own.some((card) => card.id === id)) return t;
  const own = allOwn();
  const cards = own.length <= AT_ONCE ? own : withKin([id], own);
  const key = keyOf(cards);
  if (!asked.has(key)) {
    asked.add(key);
    void previewCards(cards).then((words) => {
      if (typeof words === "function") previews.value = { ...previews.peek(), [key]: words };
    });
  }
  return previews.value[key];
}

/** As if it were in the deck. */
const factsWith = ({ id }: Card): Args => {
  const facts = guide().facts as Args;
  return { ...facts, [`n_${id}`]: facts[`n_${id}`] || 1, role: id };
};

export const gistOf = (card: Card) => wordsOf(card)?.("card-gist", factsWith(card)) ?? "";
export const rulesOf = (card: Card) => wordsOf(card)?.("card-rules", factsWith(card)) ?? "";

/** The rule of the first of these cards, or what is wrong with them. The last answer stays until the next. */
export function usePreview(cards: readonly Card[]) {
  const [answer, setAnswer] = useState<{ key: string; rules: string; refusal?: Refusal }>({
    key: "",
    rules: "",
  });
  const key = keyOf(cards);
  useEffect(() => {
    let wanted = true;
    async function ask() {
      const words = await previewCards(cards);
      if (!wanted || !cards[0]) return;
      if (typeof words === "function") setAnswer({ key, rules: words("card-rules", factsWith(cards[0])) });
      else setAnswer({ key, rules: "", refusal: words });
    }
    const timer = setTimeout(ask, answer.key ? PAUSE : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return { ...answer, stale: answer.key !== key };
}
