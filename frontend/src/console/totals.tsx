/** A vote entered as one number for each candidate. */

import { amend, draft, type Entry, enter, redraft } from "../device/entry";
import { living, nextCandidate, tally } from "../device/votes";
import { votesFor } from "../game/ballots";
import { rich, t } from "../i18n";
import { table } from "../net/room";
import { Button } from "../ui/Button";
import { Who } from "../ui/Who";

/** Who to ask about after `seat`. The last candidate is not asked about where they get the rest anyway. */
function following(seat: number): number | undefined {
  const next = nextCandidate(seat);
  return next === table().default_vote ? undefined : next;
}

/** Begins from the hands entered so far. */
export function startTotals(): void {
  const { candidates } = table();
  redraft({
    totals: Object.fromEntries(candidates.map((seat) => [seat, votesFor(seat)])),
    who: following(0),
  });
}

export function totals(given: Readonly<Record<number, number>>): Entry {
  const { candidates, step } = table();
  const { who = 0 } = draft();
  const counts = candidates.map((seat) => [seat, given[seat] ?? 0] as const);
  const cast = counts.reduce((sum, [, count]) => sum + count, 0);
  if (!candidates.includes(who)) {
    return {
      ...tally(cast, (seat) => given[seat] ?? 0),
      back: () => redraft(),
      forward: {
        id: "give-totals",
        words: t("hands-close-vote"),
        run: () => enter({ type: "give-totals", step, counts }),
      },
    };
  }
  const left = living().length - cast + (given[who] ?? 0);
  const give = (count: number) => amend({ totals: { ...given, [who]: count }, who: following(who) });
  const toTally = () => amend({ who: undefined });
  return {
    ask: rich("console-how-many", { player: <Who seat={who} /> }),
    hint: t("console-votes-left", { count: left }),
    body: (
      <div class="pad">
        {[...Array(left + 1).keys()].map((count) => (
          <Button key={count} data-count={count} onClick={() => give(count)}>
            {String(count)}
          </Button>
        ))}
      </div>
    ),
    back: toTally,
    forward: { id: "hands-on", words: t("hands-done"), run: toTally },
  };
}
