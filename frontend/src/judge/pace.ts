/** Moving the game on and back, past the steps in which a judge has nothing to do. */

import { signal } from "@preact/signals";
import { answer, enter } from "../device/entry";
import { eyesClosing } from "../eyes";
import { act, can, eyesClosed, me, table, thisStep } from "../net/room";
import { kept } from "../storage";
import type { Command, Line, Question, UndoPoint } from "../wire";

/**
 * The morning's news is a stop, since the next step's timer must wait until the masks are off.
 * So is a role's going to sleep, where a player's phone is about to light up.
 */
export const isEmpty = ({ phase, untold }: Pick<UndoPoint, "phase" | "untold">) =>
  phase === "verdict" ||
  (phase === "morning" && !untold) ||
  (phase === "rest" && table().players.every(({ kind }) => kind !== "phone"));

/** What was to be said in the steps that led to this one. */
export const carried = kept<readonly Line[]>("judge-lines", [], thisStep);

export async function onward(command: Command): Promise<void> {
  const told = me().script.map(({ code }) => code);
  const lines: Line[] = [];
  let accepted = await enter(command);
  while (accepted && isEmpty(table())) {
    lines.push(...table().lines.filter(({ code }) => !told.includes(code)));
    accepted = await enter({ type: "next", step: table().step });
  }
  if (lines.length) carried.value = lines;
}

export const next = (step = table().step) => onward({ type: "next", step });

/** The last thing done in this step was a sanction, and not an entry on the keys. */
export const sanctioned = kept<boolean>("judge-sanction", false, thisStep);

const onItsWay = signal<{ step: string; picks: readonly number[] } | null>(null);

/** Taps come faster than the host's answers, and go on while the network is away. */
export const picksIn = (question: Question) =>
  onItsWay.value?.step === thisStep() ? onItsWay.value.picks : (question.picked ?? []);

/** `last`: nothing more is entered in this step. */
export async function choose(question: Question, picks: readonly number[], last = false): Promise<void> {
  const [{ step }, sent] = [table(), { step: thisStep(), picks }];
  onItsWay.value = sent;
  sanctioned.value = false;
  const accepted = await answer(question.seat, picks, question.ability);
  if (onItsWay.value !== sent) return;
  onItsWay.value = null;
  if (accepted && last) await next(step);
}

export const undoPoint = () => (can("undo") ? me().undo.find((point) => !isEmpty(point)) : undefined);

export async function undo({ count }: UndoPoint): Promise<void> {
  const asleep = eyesClosed() && !table().holds.length;
  const undone = await act({ type: "undo", step: table().step, count });
  // Within one night nobody has woken.
  if (undone && asleep && eyesClosing()) await act({ type: "pause", on: false });
}
