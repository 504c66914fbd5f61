/** The page's drawings as SVG markup, with one made up for a card that has none. */

import { first, later, type Pack } from "virtual:art";
import { signal } from "@preact/signals";
import { t } from "../i18n";
import { factsOf, kindOf } from "../library";
import type { Role } from "../wire";
import { reloadOnceOnline } from "./lazy";

/** For the emblem only: a whole card of its team's colour would be known from the next chair. */
const COLOUR = { town: "#2d3853", gang: "#8f2420", lone: "#523472" };

const packs = signal<Partial<Record<string, Pack>>>({});
const shownTheme = signal("");

/**
 * Draw in this theme from now on, and fetch what these cards lack. They must be cards that the whole table sees.
 * A pack comes whole, so that no request names a card.
 */
export async function loadDrawings(roles: Role[], theme: string): Promise<void> {
  shownTheme.value = theme;
  if (!theme && roles.every((role) => first[`cards/${role}`])) return;
  const name = theme ? `theme-${theme}` : "cards";
  const pack = await later[name]?.().catch(reloadOnceOnline);
  if (pack && !packs.peek()[name]) packs.value = { ...packs.peek(), [name]: pack.default };
}

/** Under a theme a card is drawn by that theme alone: the usual pictures have guns. */
const ofCard = (path: string) =>
  shownTheme.value
    ? packs.value[`theme-${shownTheme.value}`]?.[path]
    : (first[path] ?? packs.value.cards?.[path]);

export function drawing(path: string): string {
  const markup = ofCard(path) ?? first[path];
  if (!markup) throw new Error(`no drawing ${path}`);
  return markup;
}

function initial(role: Role): string {
  const letter = t("card-name", { role }).codePointAt(0);
  const type = 'font-family="Playfair Display,serif" font-weight="700" font-size="24" text-anchor="middle"';
  return `<svg viewBox="0 0 24 24" fill="currentColor"><text x="12" y="20.5" ${type}>&#${letter};</text></svg>`;
}

/** Its own, or that of its first effect, or its initial. */
export function emblemOf(role: Role): string {
  const own = factsOf(role).abilities.find(({ call }) => call === role);
  return ofCard(`emblems/${role}`) ?? ofCard(`effects/${own?.effect}`) ?? initial(role);
}

export function faceOf(role: Role): string {
  const drawn = ofCard(`cards/${role}`);
  if (drawn) return drawn;
  const emblem = emblemOf(role).replace(/<svg.*?>(.*)<\/svg>/s, "$1");
  return drawing("blank-card")
    .replace("<svg ", `<svg color="${COLOUR[kindOf(factsOf(role).team)]}" `)
    .replace("<g/>", `<g fill="currentColor" transform="translate(71 76) scale(4.5)">${emblem}</g>`);
}
