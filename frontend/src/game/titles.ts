import { type Args, t } from "../i18n";
import { guide, table } from "../net/room";
import { roomNumber } from "../route";
import type { Role, UndoPoint } from "../wire";
import { inTheAudience } from "./Lines";

type Moment = Pick<UndoPoint, "phase" | "time" | "round" | "awake"> & { copy?: number };

const now = (): Moment => ({ ...table(), time: table().traits.time });

/** Holders of one card wake apart, each to a number. */
const calledBy = (copy = 0) => (table().night_form === "together" ? 0 : copy);

export const numbered = (words: string, copy?: number) =>
  calledBy(copy) ? t("numbered", { words, n: calledBy(copy) }) : words;

/** What is happening, in a word or two. */
export function phaseTitle({ phase, time, awake, copy } = now()): string {
  if (inTheAudience() && time === "night") return t("phase-night");
  const title = t(`phase-${phase}`, { role: awake ?? "" });
  return phase === "call" ? numbered(title, copy) : title;
}

/** «Ночь 2», «День 2», or outside the rounds the room's number. */
export function roundTitle({ time, round } = now()): string {
  if (time === "night") return t("night-number", { round });
  return time === "day" ? t("day-number", { round }) : t("room", { code: roomNumber(table().code) });
}

export const cardTitle = (role: Role, copy?: number) => numbered(t("card-name", { role }), copy);

/** From 1 for the table's own cards, which have no clips; 0 for any other. */
export const ownPlace = (role: Role) => table().settings.own.findIndex(({ id }) => id === role) + 1;

/** How a speaker with no voice of its own calls such a card, where anything is called. */
export const calledAs = (role: Role) =>
  calledBy(ownPlace(role)) ? t("called-as", { n: ownPlace(role) }) : "";

/** What a card's holder does, in a sentence or two. */
export function aboutRole(card: Role, copy?: number): string {
  const about = t("card-about", { ...(guide().facts as Args), role: card });
  const number = calledBy(copy) ? t("numbered.about", { n: calledBy(copy) }) : "";
  return [about, calledAs(card), number].filter(Boolean).join(" ");
}
