/** The cards. They come from the server, so that a new one needs no new page. */

import { signal } from "@preact/signals";
import { transport } from "./net/transport";
import type { Card, CardFacts, Cards, Language, Library, Power, Refusal, Role, Team } from "./wire";
import { TOWN } from "./wire";

/** Which library: a default game needs only its first few cards' words. */
export interface Need {
  whole: boolean;
  own: readonly Card[];
  theme: string;
}

const RETRY = 2_000;
const KEPT = 12;
const REFUSALS = [400, 404, 413];
const fetched = new Map<string, Promise<unknown>>();
const current = signal<Library | null>(null);
let embedded: Library | undefined;

/** Nothing can be shown without it, so the page waits for the network. Null: there is no such thing. */
async function persist(path: string, body?: string): Promise<unknown> {
  try {
    const response = await transport.request(path, body);
    if (response.ok || (body && response.status === 400)) return await response.json();
    if (REFUSALS.includes(response.status)) return null;
  } catch {}
  await new Promise((resolve) => setTimeout(resolve, RETRY));
  return persist(path, body);
}

function once<Answer>(path: string, body?: string): Promise<Answer | null> {
  const key = path + body;
  const coming = fetched.get(key) ?? persist(path, body);
  fetched.delete(key);
  fetched.set(key, coming);
  for (const old of [...fetched.keys()].slice(0, -KEPT)) fetched.delete(old);
  return coming as Promise<Answer | null>;
}

/** Without what the host fills in, so that cards which fit into a command fit into a request. */
const written = (key: string, value: unknown) =>
  key === "abilities" && value
    ? (value as NonNullable<Card["abilities"]>)
        .filter(({ effect }) => !("gang" in effect && effect.gang))
        .map(({ call: _, ...rest }) => rest)
    : value;

export async function fetchOwn(language: Language, { own, theme }: Need): Promise<Cards | Refusal> {
  const body = JSON.stringify({ own, theme }, written);
  return (
    (await once<Cards | Refusal>(`/api/own-cards/${language}`, body)) ?? {
      code: "bad-request",
      seat: 0,
      n: 0,
    }
  );
}

export async function fetchLibrary(language: Language, need: Need): Promise<Library> {
  if (embedded) return embedded;
  const all = `/api/cards/${language}`;
  const part = need.theme || (need.whole || need.own.length ? "" : "first");
  const [some, own] = await Promise.all([
    part ? once<Library>(`${all}/${part}`) : null,
    need.own.length ? fetchOwn(language, need) : null,
  ]);
  const base = some ?? ((await once<Library>(all)) as Library);
  if (!own || "code" in own) return base;
  const house = Object.entries(base.house).map(([rule, cards]) => [
    rule,
    cards?.concat(own.house[rule] ?? []),
  ]);
  const cards = [...base.cards, ...own.cards];
  return { ...base, cards, house: Object.fromEntries(house), words: base.words + own.words };
}

export function showLibrary(loaded: Library): void {
  current.value = loaded;
}

/** A finished game's own library, which stands in for any other until it is taken away. */
export function embedLibrary(given: Library | undefined): void {
  embedded = given;
}

/** The server may have been restarted with other cards. */
export const forgetLibrary = () => fetched.clear();

export const library = () => current.value as Library;
export const roles = () => library().cards.map(({ id }) => id);
export const teams = () => Object.keys(library().teams);

/** A stored game may hold a card whose file has gone. */
export const factsOf = (id: Role): CardFacts =>
  library().cards.find((card) => card.id === id) ?? {
    id,
    team: TOWN,
    abilities: [],
    either: false,
    unique: true,
    rivals: [],
    wins: "team",
    needs: [],
    group: "others",
    written: null,
  };

export const powerOf = (role: Role | null | undefined, ability: string): Power | undefined =>
  role ? factsOf(role).abilities.find(({ id }) => [id, `${id}-2`].includes(ability)) : undefined;

export const plainCard = (team: Team): Role => library().teams[team]?.card ?? "";

/** The card of the seats that a deck leaves. */
export const filler = () => plainCard(TOWN);

export const kindOf = (team: Team) =>
  team === TOWN ? "town" : library().teams[team]?.gang ? "gang" : "lone";

/** The gangs, then the loners, then the town. */
export const killersFirst = () =>
  ["gang", "lone", "town"].flatMap((kind) => teams().filter((team) => kindOf(team) === kind));
