/** The keys under the thumb. They name a seat or a number of hands, and never give a foul. */

import { amend, type Entry } from "../device/entry";
import { table } from "../net/room";

export interface Prompt extends Entry {
  /** The keys count hands, up to this many. */
  most?: number;
  /** The judge's own voice sets the pace. */
  untimed?: boolean;
}

export function Keys({ prompt: { pick, bar, picked, most } }: { prompt: Prompt }) {
  const counting = most !== undefined;
  return (
    <div class="judge-keys" data-keys={counting ? "hands" : "seats"}>
      {table().players.map(({ seat: key }) => {
        const complaint = bar?.(key);
        return (
          <button
            key={key}
            type="button"
            class="button"
            data-key={key}
            aria-pressed={counting ? undefined : (picked?.includes(key) ?? false)}
            aria-disabled={Boolean(complaint)}
            disabled={!pick || (counting && key > most)}
            onClick={() => {
              amend({ complaint: complaint ?? undefined });
              if (!complaint) pick?.(key);
            }}
          >
            {key}
          </button>
        );
      })}
    </div>
  );
}
