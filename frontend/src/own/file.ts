/** A card or a deck as a file. The host checks all but the pictures, which would not fit a request. */

import { t } from "../i18n";
import { MediaFault, putMedia } from "../media/store";
import { refusalText } from "../net/room";
import { transport } from "../net/transport";
import { mediaOf, RASTER } from "../ui/drawings";
import { saveFile } from "../ui/save";
import type { Card, CardFile, FileFlaw, FileVerdict, SharedDeck } from "../wire";
import { nameOf, withPicture } from "./cards";
import { hasMarkup, isSeen, oneLine } from "./names";
import { blobOf } from "./room";
import { imageOf } from "./shelf";

const FORMAT = "mafia-cards";
const VERSION = 1;
const LARGEST = 2_000_000;
const LARGEST_PICTURE = 65_536;

/** Its message is for the user. */
export class CardFault extends Error {}

export interface Parcel {
  cards: readonly Card[];
  deck?: SharedDeck | null;
  /** How many of the deck's house rules differ from its preset's. */
  amended: number;
  /** By the ids that the cards give them. */
  pictures: Record<string, string>;
}

export function exportFile(name: string, cards: readonly Card[], deck?: SharedDeck): void {
  const drawn = cards.filter(imageOf);
  const file = {
    format: FORMAT,
    version: VERSION,
    deck,
    cards: cards.map((card) => (mediaOf(card) && !imageOf(card) ? withPicture(card, "") : card)),
    pictures: Object.fromEntries(drawn.map((card) => [mediaOf(card), imageOf(card)])),
  };
  const text = `${JSON.stringify(file, null, 2)}\n`;
  saveFile(new Blob([text], { type: "application/json" }), `${name}.mafia.json`);
}

const short = (value: unknown) => [...String(value)].slice(0, 40).join("");

/** `card` may be anything that a file held. */
export function ofCard(card: Card | undefined, n: number, why: string): string {
  const name = card?.face?.name;
  return t("own-fault", { name: typeof name === "string" && name.trim() ? short(name) : `#${n}`, why });
}

/** The host's verdict, with the cards in the form in which they are kept. Throws a `CardFault`. */
export async function vetted(content: { cards?: readonly Card[] }): Promise<Omit<Parcel, "pictures">> {
  const body = JSON.stringify({ format: FORMAT, version: VERSION, ...content });
  const response = await transport.request("/api/card-file", body).catch(() => null);
  if (!response?.ok)
    throw new CardFault(t(response?.status === 413 ? "own-file.wordy" : "own-file.no-answer"));
  const { file, amended, flaw }: FileVerdict = await response.json();
  if (file) return { cards: file.cards, deck: file.deck, amended };
  const { refusal, cause, key, card } = flaw as FileFlaw;
  const why = refusal ? refusalText(refusal) : t(`own-file.${cause}`, { key });
  throw new CardFault(card ? ofCard(content.cards?.[card - 1], card, why) : why);
}

const textOf = (file: Blob) =>
  new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });

async function parse(file: Blob): Promise<Partial<CardFile> & { pictures?: Record<string, unknown> }> {
  if (file.size > LARGEST) throw new CardFault(t("own-file.huge", { n: LARGEST / 1e6 }));
  const text = await textOf(file);
  let read: Partial<CardFile> | null;
  try {
    read = JSON.parse(text, (key, value) =>
      (key === "name" || key === "wake") && typeof value === "string" ? oneLine(value) : value,
    );
    // What is nested too deep can be read, but not written.
    JSON.stringify(read);
  } catch {
    throw new CardFault(t(text.includes(FORMAT) ? "own-file.broken" : "own-file.alien"));
  }
  if (read?.format !== FORMAT) throw new CardFault(t("own-file.alien"));
  if (read.version !== VERSION) {
    throw new CardFault(
      t("own-file.version", { found: short(JSON.stringify(read.version ?? null)), n: VERSION }),
    );
  }
  if (text.includes("\uFFFD")) throw new CardFault(t("own-file.encoding"));
  return read;
}

/** The room tells a picture by its content and limits its sides, so it sees one before the browser does. */
async function admit(address: unknown): Promise<[id: string, address: string]> {
  if (address === undefined) throw new MediaFault(t("own-file.picture-missing"));
  if (typeof address !== "string" || !RASTER.test(address)) {
    throw new MediaFault(t("own-file.picture-kind"));
  }
  const blob = blobOf(address);
  if (blob.size > LARGEST_PICTURE)
    throw new MediaFault(t("own-file.picture-large", { n: LARGEST_PICTURE / 1024 }));
  const id = await putMedia(blob).catch((fault) =>
    Promise.reject(
      fault.message === t("refusal-media-kind") ? new MediaFault(t("own-file.picture-kind")) : fault,
    ),
  );
  await Object.assign(new Image(), { src: address })
    .decode()
    .catch(() => Promise.reject(new MediaFault(t("own-file.picture-kind"))));
  return [id, address];
}

/** It keeps nothing on the device. Throws a `CardFault`. */
export async function readFile(file: Blob): Promise<Parcel> {
  const { pictures: given, ...content } = await parse(file);
  const parcel = await vetted(content);
  const { deck } = parcel;
  if (deck && (hasMarkup(deck.name) || !isSeen(deck.name))) throw new CardFault(t("own-file.deck-name"));
  if (!deck && !parcel.cards.length) throw new CardFault(t("own-file.empty"));
  const addresses = new Map(Object.entries(given ?? {}));
  const cards: Card[] = [];
  const pictures: Parcel["pictures"] = {};
  for (const [at, card] of parcel.cards.entries()) {
    const fault = (why: string) => new CardFault(ofCard(card, at + 1, why));
    if (hasMarkup(`${nameOf(card)} ${card.face?.wake}`)) throw fault(t("own-name.markup"));
    if (!isSeen(nameOf(card))) throw fault(t("own-name.empty"));
    if (!mediaOf(card)) {
      cards.push(card);
      continue;
    }
    const [id, address] = await admit(addresses.get(mediaOf(card))).catch((error) =>
      Promise.reject(error instanceof MediaFault ? fault(error.message) : error),
    );
    pictures[id] = address;
    cards.push(withPicture(card, `media/${id}`));
  }
  return { ...parcel, cards, pictures };
}
