/** Entering other people's choices: what the shared device and the console have in common. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { accused, deciding, motion, nominating, secretBallot, weigh } from "../game/ballots";
import { orator } from "../game/floor";
import { questionsOf } from "../game/questions";
import { t } from "../i18n";
import { me, playerAt, refusalText, send, table, thisStep } from "../net/room";
import { kept } from "../storage";
import { askTwice } from "../ui/Dialog";
import type { Command, Decree, Question } from "../wire";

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

export type Ruling = Exclude<Decree["kind"], "foul">;

/** What is half entered. It never outlives its step, so the next person to look learns nothing from it. */
export interface Draft {
  /** The seat that the next tap is about. */
  who?: number;
  picks?: readonly number[];
  /** Which of a woken role's moves is being entered. */
  ability?: string;
  /** A side job that has taken over the seats. */
  errand?: "peek" | "own-seat" | "relay" | "verdict" | "correct" | "remove" | "show" | Ruling;
  complaint?: string;
}

const inHand = signal<{ step: string; draft: Draft } | null>(null);
const stored = kept<Draft>("entry", {}, thisStep);

export const draft = (): Draft => (inHand.value?.step === thisStep() ? inHand.value.draft : stored.value);

/** The half-made pick for a question, unless that player has left meanwhile. */
export function drafted({ options }: Question): readonly number[] | undefined {
  const { picks } = draft();
  return picks?.every((seat) => options.includes(seat)) ? picks : undefined;
}

export function redraft(next: Draft = {}): void {
  inHand.value = { step: thisStep(), draft: next };
  // Whoever reopens the page must not find somebody's secret on it.
  const secret = next.errand || table().traits.awake || table().phase === "arbiter" || secretBallot();
  stored.value = secret ? {} : { who: next.who, picks: next.picks };
}

export const amend = (change: Draft) => redraft({ ...draft(), complaint: undefined, ...change });

/** Send a command. A refusal is explained above the seats, and only during its own step. */
export async function enter(command: Command): Promise<boolean> {
  const { step } = table();
  const refusal = await send(command);
  if (refusal && step === table().step) amend({ complaint: refusalText(refusal) });
  return !refusal;
}

export const answer = (seat: number, picks: readonly number[], ability?: string) =>
  enter({ type: "answer", step: table().step, seat, picks, ability });

/** Gives up a side job. */
export const dropErrand = (): Action => ({
  id: "drop",
  words: t("cancel"),
  run: () => redraft(),
  plain: true,
});

export const living = () => table().players.filter((player) => !player.out);

/** Who has a vote in this ballot. */
export const voters = () => living().filter(({ seat, votes }) => votes && seat !== accused());

export const allVotes = () => weigh(voters().map(({ seat }) => seat));

/** The votes that are in. An open ballot's abstentions are not among them. */
export function castVotes(): number {
  const { picks, players } = table();
  const done = players.flatMap(({ seat, ready }) => (ready ? [seat] : []));
  return weigh(secretBallot() || motion() ? done : picks.map(([who]) => who));
}

/** Whether to count a vote of which only `cast` hands are in: the missing ones would decide the day. */
export async function enoughVotes(cast: number): Promise<boolean> {
  const of = allVotes();
  // A human host still has the verdict to announce, and an undo.
  const few = me().console ? !cast : 2 * cast < of;
  return !few || askTwice(t("device-few-votes", { cast, of }), t("hands-close-vote"));
}

export async function closeStep(): Promise<void> {
  const { step } = table();
  if (deciding() && !(await enoughVotes(castVotes()))) return;
  await enter({ type: "next", step });
}

export const guestSeats = () => table().players.flatMap(({ seat, kind }) => (kind === "guest" ? [seat] : []));

export const questionOf = (seat: number | undefined) => me().questions.find((asked) => asked.seat === seat);

/** The woken role's question that was turned to, if any was. */
export const turnedTo = () => questionsOf(0).find(({ ability }) => ability === draft().ability);

/** How to turn to the question before this one, if there is one. */
export function turnBack({ ability }: Question): (() => void) | undefined {
  const all = questionsOf(0);
  const before = all[all.findIndex((asked) => asked.ability === ability) - 1];
  return before && (() => redraft({ ability: before.ability }));
}

export const barOut = (seat: number) => (playerAt(seat)?.out ? t("refusal-actor-out", { seat }) : null);

export const barVoter = (seat: number) =>
  questionOf(seat)
    ? null
    : (barOut(seat) ??
      t(voters().some((one) => one.seat === seat) ? "hands-not-asked" : "refusal-no-vote", { seat }));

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

/** The words on the button that closes a step of the day. */
export function closingWords(): string {
  if (orator()) return t("hands-close-speech");
  if (nominating()) return t("hands-close-discussion");
  if (deciding()) return t("hands-close-vote");
  return t(table().traits.picks === "votes" ? "hands-close-poll" : "hands-go-on");
}
