/** Brings saved people and settings into this lobby. Doing it twice changes nothing more. */

import type { Person } from "../home/recent";
import { library, roles } from "../library";
import { me, memberOf, oneDevice, send, table } from "../net/room";
import { forRoom } from "../own/room";
import { chosenDeck } from "../rules/choosing";
import { themes } from "../rules/whole";
import type { Refusal, Timers } from "../wire";
import { HOUSE_RULE_VALUES } from "../wire-rules";
import { type Loss, report } from "./plan";
import { type RuleSet, seatOf } from "./saved";
import { ownOf } from "./sharing";

/** A name that `add-guests` could not take for a list, a number or a heading. */
const PLAIN = /^\p{L}[\p{L} -]*$/u;
/** Holds the seat of any other name, until it is renamed. */
const BLANK = "…";

const within = (most: number, value: unknown) =>
  Number.isInteger(value) && 0 <= Number(value) && Number(value) <= most;
export const isPreset = (name: string) => Object.hasOwn(library().optional, name);
const RULE_VALUES = new Map<string, readonly unknown[]>(Object.entries(HOUSE_RULE_VALUES));

/** On one device a person enters everybody's hands, so the time for a ballot does not carry to or from it. */
export function timersHere({ settings, run_by }: RuleSet): Timers {
  const { poll, vote } = table().settings.timers;
  return { ...settings.timers, ...((run_by === "device") !== oneDevice() && { poll, vote }) };
}

/** Only what the game still has is sent: one unknown word would cost the whole command. Gives its refusal. */
export async function restoreRules(set: RuleSet): Promise<Refusal | null> {
  const { settings, players } = set;
  const dropped: Loss[] = [];
  function sift<Value>(saved: object, what: "card" | "rule", known: (name: string, value: Value) => unknown) {
    const entries: [string, Value][] = Object.entries(saved);
    for (const [name, value] of entries) if (!known(name, value)) dropped.push({ what, name });
    return Object.fromEntries(entries.filter(([name, value]) => known(name, value)));
  }
  const now = table().settings;
  const preset = isPreset(settings.preset) ? settings.preset : now.preset;
  if (preset !== settings.preset) dropped.push({ what: "preset", name: String(settings.preset) });
  const rules = sift<string | boolean>(settings.rules, "rule", (rule, value) =>
    RULE_VALUES.get(rule)?.includes(value),
  );
  const timers = sift<number>(
    timersHere(set),
    "rule",
    (timer, seconds) => Object.hasOwn(now.timers, timer) && within(3600, seconds),
  );
  const own = await forRoom(ownOf(settings));
  const exists = (card: string) =>
    card.startsWith("own_") ? own.some(({ id }) => id === card) : roles().includes(card);
  // A preset's own theme is none to choose, and comes with the preset.
  const ofTheBook = library().book_themes[preset];
  const theme = ofTheBook ?? themes().find(([id]) => id === settings.theme)?.[0] ?? "";
  if (settings.theme && !theme) dropped.push({ what: "rule", name: String(settings.theme) });
  const cards = settings.cards
    ? sift<number>(settings.cards, "card", (card, count) => exists(card) && within(1000, count))
    : null;
  const refusal = await send({
    type: "configure",
    preset,
    rules,
    timers,
    own,
    theme,
    ...chosenDeck({ ...settings, cards }),
  });
  if (!refusal)
    report.value = { ...report.value, dropped, deck: [JSON.stringify(table().settings.cards), players] };
  return refusal;
}

/** What belongs to one way of playing, and so to a repeated evening but not to a rule set. */
export function restoreManner({
  settings: { night, real_cards, language, level },
}: RuleSet): Promise<Refusal | null> {
  return send({
    type: "configure",
    night: night === "called" ? night : "together",
    real_cards: typeof real_cards === "boolean" ? real_cards : null,
    language: language === "en" ? language : "ru",
    ...(level === "experienced" && { level }),
  });
}

const newest = (kind: string) =>
  Math.max(...table().players.map((player) => (player.kind === kind ? player.member : 0)));

export async function seatGuest(name: string): Promise<Refusal | null> {
  if (PLAIN.test(name)) return send({ type: "add-guests", names: name });
  const blank = () => seatOf({ name: BLANK, kind: "guest" })?.member ?? 0;
  const full = blank() ? null : await send({ type: "add-guests", names: BLANK });
  if (full) return full;
  const refusal = await send({ type: "rename", member: blank(), name });
  if (refusal) await send({ type: "remove", member: blank() });
  return refusal;
}

/** A bot whose old name is taken plays under the one that it is given. */
async function seatBot(name: string, spare: number | undefined): Promise<Refusal | null> {
  const full = spare ? null : await send({ type: "add-bots" });
  if (full) return full;
  const member = spare ?? newest("bot");
  if (memberOf(member)?.name !== name) await send({ type: "rename", member, name });
  return null;
}

/** One by one, so that a name that is refused keeps nobody else from their seat. */
export async function restorePeople(people: readonly Person[], leaving: readonly number[]): Promise<void> {
  for (const member of leaving) if (memberOf(member)) await send({ type: "remove", member });
  const placed = people.map((person) => seatOf(person)?.member);
  const spare = table().players.filter(({ kind, member }) => kind === "bot" && !placed.includes(member));
  const unseated: Loss[] = [];
  for (const person of people) {
    const { name, kind } = person;
    if (seatOf(person)) continue;
    let refusal: Refusal | null = null;
    if (kind === "guest") refusal = await seatGuest(name);
    else if (kind === "bot") refusal = await seatBot(name, spare.shift()?.member);
    else if (kind === "own" && !memberOf(me().member)) refusal = await send({ type: "join", name });
    if (refusal) unseated.push({ name, refusal });
  }
  const awaited = people.filter((one) => one.kind === "phone" && !seatOf(one)).map(({ name }) => name);
  report.value = { ...report.value, awaited, unseated };
}
