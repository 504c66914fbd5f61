/** A called night that stops opens everybody's eyes, and then no screen may show who is awake. */

import { computed, effect, signal } from "@preact/signals";
import { arrived, me, status, table } from "./net/room";

/** Long enough for the speaker to reload without waking the table. */
export const ALARM_AFTER = 6_000;
/** How long the voice takes to close all eyes again. */
const CLOSING = 5_000;

const stopped = computed(
  () => arrived() && (table().holds.length > 0 || (me().speaker && status.value !== "online")),
);
const closing = signal(false);
let openedAt = Number.POSITIVE_INFINITY;
let timer: number | undefined;

effect(() => {
  if (stopped.value) {
    openedAt = Math.min(openedAt, Date.now() + (table().holds.includes("pause") ? 0 : ALARM_AFTER));
    return;
  }
  if (openedAt <= Date.now()) {
    closing.value = true;
    clearTimeout(timer);
    timer = setTimeout(() => {
      closing.value = false;
    }, CLOSING);
  }
  openedAt = Number.POSITIVE_INFINITY;
});

export const eyesMayBeOpen = () => stopped.value || closing.value;
