/** The page's drawings as SVG markup, with one made up for a card that has none. */

import { decks, first, later, type Pack } from "virtual:art";
import { signal } from "@preact/signals";
import { t } from "../i18n";
import { factsOf, kindOf } from "../library";
import type { Card, Role } from "../wire";
import { reloadOnceOnline } from "./lazy";

/** For the emblem only: a whole card of its team's colour would be known from the next chair. */
const COLOUR = { town: "#2d3853", gang: "#8f2420", lone: "#523472" };

const packs = signal<Partial<Record<string, Pack>>>({});
const shownTheme = signal("");

/**
 * Draw in this theme from now on, and fetch what these cards lack. They must be cards that the whole table sees.
 * A pack comes whole, so that no request names a card. A theme that is only words keeps the usual pictures.
 */
export async function loadDrawings(roles: Role[], wanted: string): Promise<void> {
  const theme = later[`theme-${wanted}`] ? wanted : "";
  shownTheme.value = theme;
  const usual = !decks.includes(`theme-${theme}`) && roles.some((role) => !first[`cards/${role}`]);
  await Promise.all([theme && fetchPack(`theme-${theme}`), usual && fetchPack("cards")]);
}

async function fetchPack(name: string): Promise<void> {
  const pack = await later[name]?.().catch(reloadOnceOnline);
  if (pack && !packs.peek()[name]) packs.value = { ...packs.peek(), [name]: pack.default };
}

/** A theme with a deck draws every card by itself: the usual pictures have guns. */
function ofCard(path: string): string | undefined {
  const theme = `theme-${shownTheme.value}`;
  const own = packs.value[theme]?.[path];
  return decks.includes(theme) ? own : (own ?? first[path] ?? packs.value.cards?.[path]);
}

export function drawing(path: string): string {
  const markup = ofCard(path) ?? first[path];
  if (!markup) throw new Error(`no drawing ${path}`);
  return markup;
}

/** Where a card's picture goes. */
export const WINDOW = { x: 15, y: 15, width: 220, height: 269 };
/** Such an address holds only pixels, and cannot leave its quotes. */
export const RASTER = /^data:image\/(jpeg|png);base64,[A-Za-z0-9+/]+={0,2}$/;
/** Own cards' pictures as `data:` addresses, by their ids among a room's media. */
export const images = signal<Partial<Record<string, string>>>({});

/** The id in a `Face.picture` of `media/ID`. The others are `cards/ROLE` and `emblems/ROLE`. */
export const mediaOf = (card: Card) => card.face?.picture?.match(/^media\/(.+)/)?.[1] ?? "";

function imageOf(card: Card, box: typeof WINDOW): string | undefined {
  const address = images.value[mediaOf(card)];
  if (!address || !RASTER.test(address)) return undefined;
  const place = Object.entries(box).map(([key, value]) => `${key}="${value}"`);
  return `<image href="${address}" ${place.join(" ")} preserveAspectRatio="xMidYMid slice"/>`;
}

const cardOf = (card: Role | Card): Card =>
  typeof card === "string" ? (factsOf(card).written ?? { id: card, team: factsOf(card).team }) : card;

function initial({ id, face }: Card): string {
  const letter = (face?.name ?? t("card-name", { role: id })).codePointAt(0) ?? 63;
  const type = 'font-family="Playfair Display,serif" font-weight="700" font-size="24" text-anchor="middle"';
  return `<svg viewBox="0 0 24 24" fill="currentColor"><text x="12" y="20.5" ${type}>&#${letter};</text></svg>`;
}

/** Its own, or the one that it borrows, or that of its first effect, or its initial. */
export function emblemOf(which: Role | Card): string {
  const card = cardOf(which);
  const { id, face, abilities } = card;
  const image = imageOf(card, { x: 0, y: 0, width: 24, height: 24 });
  if (image) return `<svg viewBox="0 0 24 24"><g clip-path="inset(0 round 20%)">${image}</g></svg>`;
  const effect = face
    ? abilities?.[0]?.effect.type
    : factsOf(id).abilities.find(({ call }) => call === id)?.effect;
  const model = face?.picture?.split("/")[1] ?? id;
  return ofCard(`emblems/${model}`) ?? ofCard(`effects/${effect}`) ?? initial(card);
}

export function faceOf(which: Role | Card): string {
  const card = cardOf(which);
  const picture = card.face?.picture;
  const drawn = ofCard(picture?.startsWith("cards/") ? picture : `cards/${card.id}`);
  if (drawn) return drawn;
  const blank = drawing("blank-card").replace("<svg ", `<svg color="${COLOUR[kindOf(card.team)]}" `);
  const image = imageOf(card, WINDOW);
  if (image) return blank.replace("</svg>", `${image}</svg>`);
  const emblem = emblemOf(card).replace(/<svg.*?>(.*)<\/svg>/s, "$1");
  return blank.replace(
    "<g/>",
    `<g fill="currentColor" transform="translate(71 76) scale(4.5)">${emblem}</g>`,
  );
}
