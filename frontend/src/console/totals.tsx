/** A vote entered as one number for each candidate. */

import { allVotes, type Entry, enoughVotes, enter, redraft } from "../device/entry";
import { nextCandidate, tally, votesEntered } from "../device/votes";
import { rich, t } from "../i18n";
import { table } from "../net/room";
import { kept } from "../storage";
import { Button } from "../ui/Button";
import { Who } from "../ui/Who";

interface Totals {
  given: Readonly<Record<number, number>>;
  /** The host is entering totals rather than hands. */
  open?: boolean;
  /** The candidate who is being asked about. */
  who?: number;
}

/** Kept for the ballot rather than its step, so that an undo or a redo comes back to the numbers. */
const typed = kept<Totals>("totals", { given: {} }, () => {
  const { code, since, round, phase } = table();
  return `${code} ${since} ${round} ${phase}`;
});

function change(changes: Partial<Totals>): void {
  redraft();
  typed.value = { ...typed.value, ...changes };
}

const countOf = (seat: number) => typed.value.given[seat] ?? 0;
export const typedVotes = () => table().candidates.reduce((sum, seat) => sum + countOf(seat), 0);

/** Who to ask about after `seat`. The last candidate is not asked about where they get the rest anyway. */
function following(seat: number): number | undefined {
  const next = nextCandidate(seat);
  return next === table().default_vote ? undefined : next;
}

/** Begins from the numbers typed before, or else from the hands entered so far. */
export function startTotals(): void {
  const hands = Object.fromEntries(table().candidates.map((seat) => [seat, votesEntered(seat)]));
  change(typedVotes() ? { open: true, who: 0 } : { open: true, given: hands, who: following(0) });
}

const Pad = ({ most, give }: { most: number; give(count: number): void }) => (
  <div class="pad">
    {[...Array(most + 1).keys()].map((count) => (
      <Button key={count} data-count={count} onClick={() => give(count)}>
        {String(count)}
      </Button>
    ))}
  </div>
);

/** A confirmation needs one number: whoever is not for it is against. */
export function ayeTotals(accused: number): Entry | null {
  if (!typed.value.open) return null;
  const { step } = table();
  const back = () => change({ open: false });
  return {
    ask: rich("console-how-many", { player: <Who seat={accused} /> }),
    hint: t("console-ayes", { count: allVotes() }),
    body: (
      <Pad
        most={allVotes()}
        give={(count) => enter({ type: "give-totals", step, counts: [[accused, count]] })}
      />
    ),
    back,
    forward: { id: "drop", words: t("cancel"), run: back, plain: true },
  };
}

export function totals(): Entry | null {
  const { candidates, step } = table();
  const { given, open, who = 0 } = typed.value;
  if (!open) return null;
  const cast = typedVotes();
  if (!candidates.includes(who)) {
    const counts = candidates.map((seat) => [seat, countOf(seat)] as const);
    return {
      ...tally(cast, countOf),
      pick: (who) => change({ who }),
      back: () => change({ open: false }),
      forward: {
        id: "give-totals",
        words: t("hands-close-vote"),
        run: async () => (await enoughVotes(cast)) && enter({ type: "give-totals", step, counts }),
      },
    };
  }
  const left = Math.max(0, allVotes() - cast + countOf(who));
  const give = (count: number) => change({ given: { ...given, [who]: count }, who: following(who) });
  const toTally = () => change({ who: 0 });
  return {
    ask: rich("console-how-many", { player: <Who seat={who} /> }),
    hint: t("console-votes-left", { count: left }),
    body: <Pad most={left} give={give} />,
    back: toTally,
    forward: { id: "hands-on", words: t("hands-done"), run: toTally },
  };
}
