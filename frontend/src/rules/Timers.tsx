import "../ui/tick.css";
import "./rules.css";
import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { act, guide, table } from "../net/room";
import { Stepper } from "../ui/Fields";
import type { Timers as Lengths } from "../wire";

type Timer = keyof Lengths;

const STOPS = [10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 420, 600, 900];

/** With no time, these steps are left out. */
const SKIPPED: readonly Timer[] = ["last_word", "signal", "free_sitting"];

export const timersInUse = () => guide().timers as readonly Timer[];

const mustRun = (timer: Timer) => guide().fixed_timers.includes(timer);

export function timerText(timer: Timer): string {
  const total = table().settings.timers[timer];
  if (!total && SKIPPED.includes(timer)) return t("setting-no-last-word");
  if (!total) return t(mustRun(timer) || timer === "meet" ? "setting-usual-timer" : "setting-no-timer");
  return total % 60
    ? t("setting-seconds", { seconds: total })
    : t("setting-minutes", { minutes: total / 60 });
}

function TimerRow({ timer }: { timer: Timer }) {
  const now = table().settings.timers[timer];
  const before = useRef(timer === "last_word" ? 30 : 60);
  if (now) before.current = now;
  const name = t(`setting-timer-${timer}`);
  const set = (seconds: number) => act({ type: "configure", timers: { [timer]: seconds } });
  const moveTo = (stop: number | undefined) => (stop === undefined ? undefined : () => set(stop));
  return (
    <div class="row" data-timer={timer}>
      <input
        type="checkbox"
        class="tick"
        aria-label={name}
        checked={now > 0 || mustRun(timer)}
        disabled={mustRun(timer)}
        onChange={() => set(now ? 0 : before.current)}
      />
      <Stepper
        name={name}
        shown={timerText(timer)}
        less={moveTo(STOPS.filter((stop) => stop < now).at(-1))}
        more={moveTo(now ? STOPS.find((stop) => stop > now) : before.current)}
      />
    </div>
  );
}

export function Timers() {
  const timers = timersInUse();
  return (
    <div class="stack timers">
      <div>
        {timers.map((timer) => (
          <TimerRow key={timer} timer={timer} />
        ))}
      </div>
      {table().staging.by_hand && <p class="muted">{t("setting-timers-advise")}</p>}
      {timers.some(mustRun) && <p class="muted">{t("setting-timers-must-run")}</p>}
    </div>
  );
}
