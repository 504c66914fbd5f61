/** A night's several questions: which of them is on show, and how each is worded. */

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { factsOf, powerOf } from "../library";
import { me } from "../net/room";
import { type Question, SECOND } from "../wire";

export const questionsOf = (seat: number) => me().questions.filter((asked) => asked.seat === seat);

/** It asks for the second target of the ability before it. */
export const isSecond = (question?: Question) => Boolean(question?.ability.endsWith(SECOND));

export const abilityOf = (question: Question) =>
  isSecond(question) ? question.ability.slice(0, -SECOND.length) : question.ability;

export const powerBehind = (question: Question) => powerOf(question.role, abilityOf(question));

/** For a second target, the seat that was picked first. */
export const firstPick = (question: Question) =>
  isSecond(question)
    ? (questionsOf(question.seat).find(({ ability }) => ability === abilityOf(question))?.picked ?? [])
    : [];

/** One of the words of the ability that a question is about. */
export function moveWords(key: "ask" | "hint" | "prompt" | "mark", question: Question): string {
  const args = { role: question.role ?? "", ability: abilityOf(question), seat: firstPick(question)[0] ?? 0 };
  return t(isSecond(question) ? `second-target.${key}` : `card-${key}`, args);
}

export const isShared = (question: Question) => Boolean(powerBehind(question)?.of_gang);

export function questionAfter({ seat, ability }: Question): Question | undefined {
  const all = questionsOf(seat);
  return all[all.findIndex((asked) => asked.ability === ability) + 1];
}

/** The move that a pass here leaves open, where a card has one of two. */
export function insteadOf(question: Question): Question | undefined {
  const next = questionAfter(question);
  const either = question.role && factsOf(question.role).either && !isShared(question);
  return either && next?.role === question.role && !isSecond(next) ? next : undefined;
}

export interface Turns {
  at: number;
  count: number;
  /** The question that the button leads to: on from an answered one, and otherwise back. -1 for none. */
  other: number;
  show(at: number): void;
  /** The question on show has been answered. */
  moveOn(): void;
}

/** Shows the first question that is not `done`, unless the player has turned to another. */
export function useTurns(done: () => readonly boolean[]): Turns {
  const [turned, show] = useState<number | null>(null);
  const now = done();
  const count = now.length;
  const at = Math.min(turned ?? (now.includes(false) ? now.indexOf(false) : count), count - 1);
  const other = now[at] ? (at + 1) % count : at - 1;
  return { at, count, other, show, moveOn: () => show(done().includes(false) ? null : at) };
}
