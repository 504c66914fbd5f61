/** The page's words, from the Fluent catalogues that the server also reads. */

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { batch, signal } from "@preact/signals";
import type { ComponentChild, VNode } from "preact";
import { factsOf, fetchLibrary, fetchOwn, type Need, showLibrary } from "./library";
import { recall, remember } from "./storage";
import type { Card, Language, Refusal, Role } from "./wire";

export type Args = Record<string, string | number>;

const sources = import.meta.glob<string>(
  ["../../src/mafia/locales/{ru,en}/*.ftl", "!**/{cards,peers,server,sheet,telegram,voice}.ftl"],
  { query: "?raw", import: "default" },
);

/** An edition's own, which a server's page then need not carry. The paths are from a folder beside this file. */
export function addCatalogues(more: typeof sources): void {
  for (const [path, load] of Object.entries(more)) sources[path.replace("../", "")] = load;
}

/** These catalogues come with the whole library. */
const OF_ALL_CARDS = ["cards", "rules"];
const wanted = new Set(["game", "host", "page", "lobby"]);
const bundle = signal(new FluentBundle("ru"));

function firstLanguage(): Language {
  const chosen = recall("language");
  if (chosen === "ru" || chosen === "en") return chosen;
  return navigator.languages.some((tag) => /^(ru|be|kk|uk)\b/.test(tag)) ? "ru" : "en";
}

/** The reader's language. The room's, for the voice, is `table.settings.language`. */
export const language = signal(firstLanguage());

let need: Need = { whole: false, own: [], theme: "" };
let shown = need;

async function load(tongue: Language, catalogues: Iterable<string>, cards: Need) {
  const made = new FluentBundle(tongue, { useIsolating: false });
  const texts = [...catalogues].map((name) => sources[`../../src/mafia/locales/${tongue}/${name}.ftl`]?.());
  const [library, ...loaded] = await Promise.all([fetchLibrary(tongue, cards), ...texts]);
  for (const text of [...loaded, library.words]) {
    made.addResource(new FluentResource(text ?? ""), { allowOverrides: true });
  }
  return { made, library };
}

export const bundleOf = async (tongue: Language, catalogues: Iterable<string>) =>
  (await load(tongue, catalogues, need)).made;

/** Load the base catalogues and these, and keep them loaded through a change of language. "cards" is the whole library. */
export async function loadWords(...catalogues: string[]): Promise<void> {
  for (const name of catalogues) wanted.add(name);
  if (OF_ALL_CARDS.some((name) => wanted.has(name)) && !need.whole) need = { ...need, whole: true };
  const [tongue, count, cards] = [language.value, wanted.size, need];
  const { made, library } = await load(tongue, wanted, cards);
  if (tongue !== language.value || count !== wanted.size || cards !== need) return loadWords();
  shown = cards;
  batch(() => {
    showLibrary(library);
    bundle.value = made;
  });
  document.documentElement.lang = tongue;
}

/** Take up a table's cards and theme. Gives a promise only if their words have yet to come. */
export function followTable(
  { own, theme }: Omit<Need, "whole">,
  deck: Role[],
  formal = false,
): Promise<void> | undefined {
  if (formal && !wanted.has("sport")) {
    wanted.add("sport");
    need = { ...need };
  }
  const more = theme || own.length || deck.some((role) => !factsOf(role).written);
  if (more && !need.whole) need = { ...need, whole: true };
  if (theme !== need.theme || JSON.stringify(own) !== JSON.stringify(need.own))
    need = { ...need, own, theme };
  return need === shown ? undefined : loadWords();
}

/** The words of cards that are not saved yet, as a function like `t`; or what is wrong with them. */
export async function previewCards(own: readonly Card[]): Promise<typeof t | Refusal> {
  const cards = { whole: true, own, theme: need.theme };
  const answer = await fetchOwn(language.value, cards);
  if ("code" in answer) return answer;
  const { made } = await load(language.value, wanted, cards);
  return (id, args) => format(made, id, args);
}

export function setLanguage(tongue: Language): Promise<void> {
  remember("language", tongue);
  language.value = tongue;
  return loadWords();
}

/** Word `message` or `message.attribute`. A fault goes to the console, which fails the browser tests. */
export function format(from: FluentBundle, id: string, args?: Args): string {
  const [name = "", attribute] = id.split(".");
  const message = from.getMessage(`instead-${name}`) ?? from.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  const errors: Error[] = pattern ? [] : [new Error("no such message")];
  const text = pattern ? from.formatPattern(pattern, args, errors) : id;
  if (errors.length) console.error(`${id}: ${errors[0]?.message}`);
  return text;
}

export const t = (id: string, args?: Args): string => format(bundle.value, id, args);

const SLOT = "\uE000";

/** Like `t`, but an argument may be an element, and no line begins with a dash. */
export function rich(id: string, args: Record<string, string | number | VNode>): ComponentChild[] {
  const plain = Object.entries(args).map(([key, value]) => [
    key,
    typeof value === "number"
      ? value
      : typeof value === "string"
        ? value.replaceAll(SLOT, "")
        : SLOT + key + SLOT,
  ]);
  return t(id, Object.fromEntries(plain))
    .split(SLOT)
    .map((part, index) => (index % 2 ? args[part] : part.replaceAll(" —", "\u00a0—")));
}
