/** The cards. They come from the server, so that a new one needs no new page. */

import { signal } from "@preact/signals";
import { transport } from "./net/transport";
import type { CardFacts, Language, Library, Power, Role, Team } from "./wire";
import { TOWN } from "./wire";

const RETRY = 2_000;
const fetched = new Map<Language, Promise<Library>>();
const current = signal<Library | null>(null);

async function fetchLibrary(language: Language): Promise<Library> {
  try {
    const response = await transport.request(`/api/cards/${language}`);
    if (response.ok) return await response.json();
  } catch {
    // Nothing can be shown without it, so the page waits for the network.
  }
  await new Promise((resolve) => setTimeout(resolve, RETRY));
  return fetchLibrary(language);
}

/** `given`: the library itself, for a page that has no server. */
export async function loadLibrary(language: Language, given?: Library): Promise<Library> {
  const coming = fetched.get(language) ?? Promise.resolve(given ?? fetchLibrary(language));
  fetched.set(language, coming);
  current.value = await coming;
  return coming;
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
  };

export const powerOf = (role: Role | null | undefined, ability: string): Power | undefined =>
  role ? factsOf(role).abilities.find(({ id }) => id === ability) : undefined;

export const plainCard = (team: Team): Role => library().teams[team]?.card ?? "";

/** The card of the seats that a deck leaves. */
export const filler = () => plainCard(TOWN);

export const kindOf = (team: Team) =>
  team === TOWN ? "town" : library().teams[team]?.gang ? "gang" : "lone";

/** The gangs, then the loners, then the town. */
export const killersFirst = () =>
  ["gang", "lone", "town"].flatMap((kind) => teams().filter((team) => kindOf(team) === kind));
