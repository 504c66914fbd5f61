/** What to say for each thing that happens. Everything here follows from public data alone. */

import type { Line, LineCode, Role, Statement, Table } from "../wire";
import { CHIMES } from "./audio";

/** A message `say-<phrase>` of voice.ftl, or with a role `say-<phrase>-<role>`. */
export interface Cue {
  phrase: string;
  seat?: number;
  role?: Role | null;
  /** Which copy of the role; or with no role, `say-<phrase>-<n>` if there is one. */
  n?: number;
}

/**
 * vital: people with closed eyes act on it, so it is never dropped.
 * news: worth saying a little late. prompt: only while its step lasts. remark: only at once.
 */
export type Weight = "vital" | "news" | "prompt" | "remark";

export interface Utterance {
  cues: Cue[];
  weight: Weight;
  step: number;
  at: number;
  /** Picks among a phrase's wordings. */
  turn: number;
  chime?: string;
}

const LATEST = { news: 20_000, remark: 6_000 };
const VITAL: readonly LineCode[] = [
  "dusk",
  "night-again",
  "eyes-arbiter",
  "eyes-dead",
  "identify",
  "meet",
  "wake",
  "tell",
  "sleep",
  "morning",
];
const PROMPTS: readonly LineCode[] = [
  "deal",
  "deal-device",
  "dusk-together",
  "quiet-night",
  "speeches",
  "speech",
  "discussion",
  "discussion-nominate",
  "poll",
  "candidates",
  "all-candidates",
  "vote",
  "vote-default",
  "vote-missing",
  "vote-stalled",
  "defence",
  "revote",
  "arbiter",
  "arbiter-unnamed",
  "confirm",
  "last-word",
  "blast",
  "sitting",
  "best-move",
  "no-speech",
  "short-speech",
  "lift",
];
const LISTS: readonly LineCode[] = ["candidates", "vote-missing", "tie", "second-tie"];

export function utter(table: Table, weight: Weight, ...cues: Cue[]): Utterance {
  return { cues, weight, step: table.step, at: Date.now(), turn: table.games + table.round };
}

function lineCues({ code, role, seats, n }: Line): Cue[] {
  if (!LISTS.includes(code)) return [{ phrase: code, role, seat: seats[0], n }];
  const last = seats.length > 1 ? seats.at(-1) : 0;
  return [
    { phrase: code },
    ...seats.map((seat) => ({ phrase: seat === last ? "list-last" : "list-item", seat })),
  ];
}

/** Null for a prompt whose step had already closed when word of it came, and for manners away from a table. */
export function ofLine(table: Table, line: Line): Utterance | null {
  if (line.code === "manners" && table.staging.chat) return null;
  const weight = VITAL.includes(line.code) ? "vital" : PROMPTS.includes(line.code) ? "prompt" : "news";
  const same = (other: Line) => other.code === line.code && other.seats.join() === line.seats.join();
  if (weight === "prompt" && !table.lines.some(same)) return null;
  const turn = table.games + line.round;
  return { ...utter(table, weight, ...lineCues(line)), turn, chime: CHIMES[line.code] };
}

export function ofStatement(table: Table, { seat, kind, target, role, mafia }: Statement): Utterance {
  const cues: Cue[] = [
    { phrase: "statement", seat },
    { phrase: kind, role: kind === "claim" ? role : null, seat: target },
  ];
  if (kind === "check") cues.push({ phrase: mafia ? "found-mafia" : "found-clean" });
  return utter(table, "remark", ...cues);
}

export function stale({ weight, step, at }: Utterance, table: Table, begun: boolean): boolean {
  const movedOn = step !== table.step;
  // With only bots left the game ends in a moment, and nobody is waiting to be woken.
  if (movedOn && (table.hurried || table.phase === "lobby")) return true;
  if (weight === "prompt") return movedOn;
  // The game does not wait for a listener's own voice, and the screen has already told them.
  if (movedOn && table.staging.narrated) return !begun;
  if (weight === "vital") return false;
  const late = !begun && Date.now() - at > LATEST[weight];
  return weight === "news" ? movedOn && late : !begun && (movedOn || late);
}

/** Seconds left, and the shortest step that gets the warning. */
const WARNINGS = [
  [60, 120],
  [30, 90],
  [10, 25],
] as const;

/** The warning that falls due as the time left goes from `before` to `after` milliseconds. */
export function warning({ traits, timer }: Table, before: number, after: number): Cue | null {
  if (traits.interlude || timer.closes_at !== null) return null;
  const due = WARNINGS.find(
    ([left, shortest]) =>
      timer.total >= shortest * 1000 &&
      before > left * 1000 &&
      after <= left * 1000 &&
      after > (left - 3) * 1000,
  );
  return due ? { phrase: `left-${due[0]}` } : null;
}
