/** A ballot: one tap for each candidate's hands, until the rest is known. */

import { allVotes } from "../device/entry";
import { t } from "../i18n";
import { table } from "../net/room";
import { kept } from "../storage";
import type { Prompt } from "./Keys";
import { next, onward, sanctioned } from "./pace";

/** Kept for the ballot and without its last count, so that an undo asks for that one again. */
export const counted = kept<readonly number[]>("judge-ballot", [], () => {
  const { code, since, round, phase, candidates } = table();
  return `${code} ${since} ${round} ${phase} ${candidates}`;
});

const sum = (counts: readonly number[]) => counts.reduce((all, count) => all + count, 0);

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
  const { candidates, default_vote, picks, step } = table();
  const counts = counted.value;
  const [seat = 0, following] = candidates.slice(counts.length);
  const left = allVotes() - sum(counts);
  function give(count: number) {
    const given = [...counts, count];
    sanctioned.value = false;
    if (count < left && following && following !== default_vote) counted.value = given;
    else
      void onward({ type: "give-totals", step, counts: candidates.map((one, at) => [one, given[at] ?? 0]) });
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

export function lift(): Prompt {
  const { candidates, picks, step } = table();
  const give = (count: number) =>
    onward({ type: "give-totals", step, counts: [[candidates[0] ?? 0, count]] });
  return { ...hands(allVotes(), give, picks.length), ask: t("judge-lift"), lit: candidates };
}
