/** A together night at a table: until a finger is on the card, the screen shows only what was tapped. */

import { useEffect } from "preact/hooks";
import { eyesClosed, isNight, playerAt, thisStep } from "../net/room";
import { kept } from "../storage";
import type { Question } from "../wire";
import { type Answering, sendAnswer } from "./answering";
import { isSecond, type Turns } from "./questions";
import { alone, held } from "./secrets";

export const masked = () => isNight() && !eyesClosed() && !alone();

/** For each question, the last seat tapped, whatever came of it, or 0 for a pass; what was asked then; and whether the seat was empty already. */
const taps = kept<readonly ({ seat: number; ability: string; empty?: boolean } | null)[]>(
  "night-taps",
  [],
  thisStep,
);

export const tapFell = (at: number) =>
  Boolean(playerAt(taps.value[at]?.seat ?? 0)?.out) && !taps.value[at]?.empty;

export const tappedAt = (at: number) => (tapFell(at) ? null : (taps.value[at]?.seat ?? null));

function noteTap(at: number, seat: number, { ability }: Question): void {
  const before = taps.value;
  // A pass may open another move where a pick left only a guess, so everyone answers the rest again.
  const rest = !before[at]?.seat === !seat ? before.slice(at + 1) : [];
  const tap = { seat, ability, empty: Boolean(playerAt(seat)?.out) };
  taps.value = [...Array.from({ length: at }, (_, n) => before[n] ?? null), tap, ...rest];
}

/** A tap may have been cut off by a reload, or have met a question that was just changing. */
function sendAgain(question: Question, at: number): void {
  const seat = tappedAt(at);
  if (seat === null || question.fixed || question.barred[seat] || question.confirm.includes(seat)) return;
  // What was tapped as a guess must never become a move. A second target was meant, whatever stood there.
  const meant =
    question.kind === "suspect" || isSecond(question) || taps.value[at]?.ability === question.ability;
  if (meant && question.picked?.join() !== String(seat || "")) void sendAnswer(question, seat ? [seat] : []);
}

/** Whether a tap is barred, or needs repeating, depends on the card. So only the held card says. */
export function useMasked(questions: readonly Question[], turns: Turns, answer: Answering): Answering {
  const question = questions[turns.at] as Question;
  const seat = tappedAt(turns.at);
  useEffect(() => {
    if (masked()) questions.forEach(sendAgain);
  }, [questions.map(({ ability, options }) => [ability, options]).join()]);
  if (!masked()) return answer;
  function note(target: number) {
    noteTap(turns.at, target, question);
    turns.moveOn();
  }
  function give(picks: readonly number[]) {
    note(picks[0] ?? 0);
    if (!question.fixed) answer.give(picks);
  }
  function tap(target: number) {
    const waits = question.confirm.includes(target) && target !== seat;
    if (question.barred[target] || waits) note(target);
    else give([target]);
  }
  if (!held.value) {
    const state = seat === null ? "waiting" : seat ? "picked" : "passed";
    return { picks: seat ? [seat] : [], state, refusal: null, tap, give };
  }
  const unconfirmed = seat && question.confirm.includes(seat) && !question.picked?.includes(seat);
  const refusal = question.barred[seat ?? 0] ?? null;
  return { ...answer, ...(unconfirmed && { picks: [seat], state: "unconfirmed" }), refusal, tap, give };
}

/** Whether the host holds something other than what was tapped for this question. */
export function notTaken(question: Question, at: number): boolean {
  const seat = tappedAt(at);
  return seat !== null && !question.fixed && question.picked?.join() !== String(seat || "");
}
