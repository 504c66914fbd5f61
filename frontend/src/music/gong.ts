/** The gong for a timer that runs out by day. At night it would tell that somebody had not answered. */

import { computed } from "@preact/signals";
import { arrived, current, isNight, me, serverNow, table } from "../net/room";
import { chime, context, effectSound } from "../voice/audio";
import { volume } from "../voice/choices";
import { speaks } from "../voice/watch";
import { gongOn } from "./choice";

/** Milliseconds. The host closes the step on the dot, and word of that may beat this page's own timer. */
const EARLY = 400;

/** One device strikes it: the speaker, or with a human host the one that has the music, or else the console. */
export function strikes(): boolean {
  const { staging, has_music } = table();
  return staging.spoken ? speaks.value : has_music ? me().music : me().console;
}

const deadline = computed(() => {
  if (!arrived() || !current.value || !gongOn.value || !strikes()) return null;
  const { timer, traits, hurried } = table();
  return isNight() || traits.interlude || hurried ? null : timer.ends_at;
});

/** Returns how to stop. */
export function watchTimer(): () => void {
  let timer: number | undefined;
  let strikeIfDue = () => {};
  const stop = deadline.subscribe((end) => {
    clearTimeout(timer);
    strikeIfDue();
    strikeIfDue = () => {};
    if (end === null || end - EARLY < serverNow()) return;
    void effectSound("gong");
    strikeIfDue = () => {
      // A tab that slept through the moment lets it pass.
      if (Math.abs(serverNow() - end - 1_000) > 1_000 + 2 * EARLY) return;
      strikeIfDue = () => {};
      const level = new GainNode(context, { gain: (volume.value / 100) ** 2 });
      level.connect(context.destination);
      void chime("gong", level);
    };
    timer = setTimeout(() => strikeIfDue(), end - EARLY - serverNow());
  });
  return () => {
    stop();
    clearTimeout(timer);
  };
}
