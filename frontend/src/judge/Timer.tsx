/** The step's time, which a judge feels and hears without looking down. A tap holds it. */

import { useEffect } from "preact/hooks";
import { clockText, useSecondsLeft } from "../game/Countdown";
import { t } from "../i18n";
import { gongOn } from "../music/choice";
import { act, isNight, serverNow, table } from "../net/room";
import { context, unlocked } from "../voice/audio";

const WARNING = 10_000;

function beep(): void {
  const [tone, level] = [
    new OscillatorNode(context, { frequency: 880 }),
    new GainNode(context, { gain: 0.15 }),
  ];
  tone.connect(level).connect(context.destination);
  tone.start();
  tone.stop(context.currentTime + 0.15);
}

/** The gong marks the end by day. At night nothing sounds. */
function useSignals(end: number | null): void {
  useEffect(() => {
    const at = (before: number, signal: () => void) => {
      const wait = (end ?? 0) - before - serverNow();
      return wait > 500 ? setTimeout(signal, wait) : undefined;
    };
    const timers = [
      at(WARNING, () => {
        navigator.vibrate?.(200);
        if (gongOn.value && unlocked.value && !isNight()) beep();
      }),
      at(0, () => navigator.vibrate?.([300, 100, 300])),
    ];
    return () => timers.forEach(clearTimeout);
  }, [end]);
}

export function Timer() {
  const { timer, holds } = table();
  const seconds = useSecondsLeft();
  useSignals(timer.ends_at);
  if (seconds === null) return null;
  const paused = holds.includes("pause");
  return (
    <button
      type="button"
      class="judge-timer"
      data-do="hold"
      data-state={
        holds.length ? "held" : !seconds ? "over" : seconds * 1000 <= WARNING ? "urgent" : "running"
      }
      onClick={() => act({ type: "pause", on: !paused })}
    >
      {clockText(seconds)}
      <small>{t(paused ? "resume" : "pause")}</small>
    </button>
  );
}
