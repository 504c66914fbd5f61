/** A ballot: one tap for each candidate's hands, until the rest is known. */

import { allVotes, enter } from "../device/entry";
import { votes } from "../device/votes";
import { t } from "../i18n";
import { table } from "../net/room";
import { kept } from "../storage";
import type { Command } from "../wire";
import type { Prompt } from "./Keys";
import { next, onward, sanctioned } from "./pace";

/** Kept for the ballot and without its last count, so that an undo asks for that one again. */
export const counted = kept<readonly number[]>("judge-ballot", [], () => {
  const { code, since, round, phase, candidates } = table();
  return `${code} ${since} ${round} ${phase} ${candidates}`;
});

const sum = (counts: readonly number[]) => counts.reduce((all, count) => all + count, 0);

const totals = (given: readonly number[]): Command => ({
  type: "give-totals",
  step: table().step,
  counts: table().candidates.map((one, at) => [one, given[at] ?? 0]),
});

/** A removal comes after a ballot whose leader cannot be caught, but the host has yet to hear these counts. */
export async function closeIfDecided(): Promise<void> {
  const [first = 0, second = 0] = [...counted.value].sort((one, other) => other - one);
  if (first > Math.max(second, allVotes() - sum(counted.value))) await enter(totals(counted.value));
}

function hands(most: number, give: (count: number) => void, tapped: number): Omit<Prompt, "ask"> {
  const { turnout } = table();
  const byPhones = turnout?.[0] === turnout?.[1] && !counted.value.length;
  return {
    hint: t(tapped ? "judge-hands.phones" : "judge-hands", { count: most, tapped }),
    most,
    pick: give,
    untimed: true,
    forward: byPhones
      ? { id: "close-step", words: t("hands-close-vote"), run: () => next() }
      : { id: "no-hands", words: t("judge-hands.none"), run: () => give(0), plain: true },
  };
}

export function ballot(): Prompt {
  const { candidates, default_vote, picks } = table();
  const counts = counted.value;
  const [seat = 0, following] = candidates.slice(counts.length);
  const left = allVotes() - sum(counts);
  function give(count: number) {
    const given = [...counts, count];
    sanctioned.value = false;
    if (count < left && following && following !== default_vote) counted.value = given;
    else void onward(totals(given));
  }
  return {
    ...hands(left, give, picks.filter(([, pick]) => pick === seat).length),
    ask: t("judge-against", { seat }),
    lit: [seat],
    back: counts.length
      ? () => {
          counted.value = counts.slice(0, -1);
        }
      : undefined,
  };
}

/** Where it matters whose hands they were. */
export function byVoters(): Prompt {
  const entry = votes();
  return { ...entry, hint: t(entry.back ? "judge-voters" : "judge-voters.candidate"), untimed: true };
}

export function lift(): Prompt {
  const { candidates, picks, step } = table();
  const give = (count: number) =>
    onward({ type: "give-totals", step, counts: [[candidates[0] ?? 0, count]] });
  return { ...hands(allVotes(), give, picks.length), ask: t("judge-lift"), lit: candidates };
}
