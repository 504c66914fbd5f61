/** Entering other people's choices: what the shared device and the console have in common. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { me, playerAt, refusalText, send, table } from "../net/room";
import type { Command, Question, StepKind } from "../wire";

export interface Action {
  /** The button's `data-do`. */
  id: string;
  words: string;
  /** Left out while the action is not possible. */
  run?(): void;
  /** It stands in the main button's place, but is not the thing to do next. */
  plain?: boolean;
}

/** What a tap on a seat means at this moment. */
export interface Entry {
  ask: ComponentChildren;
  hint?: ComponentChildren;
  /** The seats that matter, where the others need not be drawn. */
  only?: readonly number[];
  picked?: readonly number[];
  /** Seats to pick out: candidates, or whoever is speaking. */
  lit?: readonly number[];
  /** Why a seat may not be tapped. */
  bar?(seat: number): string | null;
  pick?(seat: number): void;
  /** Whom a seat has named. */
  names?(seat: number): readonly number[];
  count?(seat: number): number;
  /** Drawn in place of the seats. */
  body?: ComponentChildren;
  back?(): void;
  actions?: readonly (Action | false)[];
  /** Takes the place of the button that closes the step. */
  forward?: Action;
}

/** What is half entered. It never outlives its step, so the next person to look learns nothing from it. */
export interface Draft {
  /** The seat that the next tap is about. */
  who?: number;
  picks?: readonly number[];
  totals?: Readonly<Record<number, number>>;
  /** A side job that has taken over the seats. */
  errand?: "peek" | "own-seat" | "relay" | "verdict" | "correct" | "remove";
  complaint?: string;
}

const kept = signal<{ moment: string; draft: Draft }>({ moment: "", draft: {} });
const moment = () => `${table().code} ${table().step}`;

export const draft = (): Draft => (kept.value.moment === moment() ? kept.value.draft : {});

export function redraft(next: Draft = {}): void {
  kept.value = { moment: moment(), draft: next };
}

export const amend = (change: Draft) => redraft({ ...draft(), complaint: undefined, ...change });

/** Send a command. A refusal is explained above the seats, and only during its own step. */
export async function enter(command: Command): Promise<boolean> {
  const { step } = table();
  const refusal = await send(command);
  if (refusal && step === table().step) amend({ complaint: refusalText(refusal) });
  return !refusal;
}

export const answer = (seat: number, picks: readonly number[]) =>
  enter({ type: "answer", step: table().step, seat, picks });

/** Gives up a side job. */
export const dropErrand = (): Action => ({
  id: "drop",
  words: t("cancel"),
  run: () => redraft(),
  plain: true,
});

export const closeStep = () => enter({ type: "next", step: table().step });

export const guestSeats = () => table().players.flatMap(({ seat, kind }) => (kind === "guest" ? [seat] : []));

export const questionOf = (seat: number | undefined) => me().questions.find((asked) => asked.seat === seat);

export const barOut = (seat: number) => (playerAt(seat)?.out ? t("refusal-actor-out", { seat }) : null);

export function barAnswer({ options, barred }: Question, seat: number): string | null {
  if (options.includes(seat)) return null;
  const refusal = barred[seat];
  return refusal ? refusalText(refusal) : (barOut(seat) ?? t("refusal-not-a-candidate", { n: seat }));
}

/** The picks after a tap on `seat`. With room for one, the tap replaces it. */
export function toggled(picks: readonly number[], seat: number, most = 1): readonly number[] {
  if (picks.includes(seat)) return picks.filter((pick) => pick !== seat);
  return most === 1 ? [seat] : [...picks, seat];
}

const CLOSED_AS: Partial<Record<StepKind, string>> = {
  discussion: "discussion",
  poll: "poll",
  vote: "vote",
  revote: "vote",
  defence: "speech",
  "last-word": "speech",
};

/** The words on the button that closes a step of the day. */
export function closingWords(): string {
  const kind = CLOSED_AS[table().phase];
  return t(kind ? `hands-close-${kind}` : "hands-go-on");
}
