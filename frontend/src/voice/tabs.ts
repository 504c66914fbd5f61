/** Two tabs of one browser are one device to the server, so the one opened last makes its sound. */

import { signal } from "@preact/signals";
import { table } from "../net/room";

export function turnsAt(job: string) {
  const tabs = new BroadcastChannel(`mafia.${job}`);
  const otherTab = signal(false);
  function takeTurn(until: AbortSignal): void {
    const { code } = table();
    const hear = ({ data }: MessageEvent<{ code: string; speaks: boolean }>) => {
      if (data.code === code) otherTab.value = data.speaks;
    };
    const leave = () => otherTab.peek() || tabs.postMessage({ code, speaks: false });
    otherTab.value = false;
    tabs.postMessage({ code, speaks: true });
    tabs.addEventListener("message", hear, { signal: until });
    addEventListener("pagehide", leave, { signal: until });
    until.addEventListener("abort", leave);
  }
  return { otherTab, takeTurn };
}
