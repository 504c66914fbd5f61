/** «Мои игры»: the rooms that this device has been in, the latest first. */

import { useEffect, useRef, useState } from "preact/hooks";
import { type Evening, evenings, leaveBehind, newestFirst, type Setup } from "../home/recent";
import { WAYS } from "../home/ways";
import { language, t } from "../i18n";
import { go, roomNumber } from "../route";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { People } from "./People";
import { refresh } from "./refresh";

/** Each room on show is woken to be asked how it stands, so they come a few at a time. */
const PAGE = 6;
const ICONS = new Map<string, string>(Object.entries(WAYS));

function when(at: number): string {
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = { weekday: "short", day: "numeric", month: "long", year } as const;
  return new Date(at).toLocaleString(language.value, { ...day, hour: "numeric", minute: "2-digit" });
}

function kindOf({ way, people }: Setup) {
  const icon = ICONS.get(way);
  if (!icon) return { icon: "send", title: "Telegram", repeats: false };
  const humans = people.filter(({ kind }) => kind !== "bot");
  const alone = people.length > 1 && humans.length === 1 && humans[0]?.kind === "own";
  if (alone) return { icon: "bot", title: t("memory-solo"), repeats: true };
  return { icon, title: t(`home-way-${way}`), repeats: people.length > 0 };
}

interface RowProps {
  code: string;
  evening: Evening;
  onRepeat(setup: Setup): void;
  onForgotten(): void;
}

function Row({
  code,
  evening: { at, games, running, gone, elsewhere, setup },
  onRepeat,
  onForgotten,
}: RowProps) {
  const [reached, setReached] = useState<boolean>();
  useEffect(() => void refresh(code).then(setReached), []);
  const room = t("room", { code: roomNumber(code) });
  const { icon, title, repeats } = setup ? kindOf(setup) : { icon: "history", title: room, repeats: false };
  async function forget() {
    const cost = gone ? "gone" : running ? "running" : "sure";
    if (!(await askTwice(t(`memory-forget.${cost}`, { code: roomNumber(code) }), t("memory-forget")))) return;
    leaveBehind(code);
    evenings.drop(code);
    onForgotten();
  }
  return (
    <li class="panel evening" data-evening={code} data-gone={Boolean(gone)} aria-busy={reached === undefined}>
      {at > 0 && <p class="eyebrow">{when(at)}</p>}
      <h3>
        <Icon name={icon} /> {title}
      </h3>
      {setup && <People people={setup.people} />}
      {setup && (
        <p class="muted">
          {room} · {t(running && !games ? "memory-games.first" : "memory-games", { games })}
        </p>
      )}
      {running && <p class="evening-running">{t("memory-running")}</p>}
      {gone && <p class="error">{t("memory-gone")}</p>}
      {reached === false && (
        <p class="muted" data-unreached>
          {t(elsewhere ? "memory-unreached.elsewhere" : "memory-unreached")}
        </p>
      )}
      <div class="row fill">
        {!gone && (
          <Button kind={running ? "primary" : "plain"} data-do="open" onClick={() => go(`/${code}`)}>
            {t("memory-open")}
          </Button>
        )}
        {setup && repeats && (
          <Button data-do="repeat" onClick={() => onRepeat(setup)}>
            {t("memory-repeat")}
          </Button>
        )}
        <Button kind="quiet" data-do="forget" onClick={forget}>
          {t("memory-forget")}
        </Button>
      </div>
    </li>
  );
}

export function Games({ onRepeat }: Pick<RowProps, "onRepeat">) {
  const [shown, setShown] = useState(PAGE);
  const note = useRef<HTMLParagraphElement>(null);
  const all = newestFirst();
  const keepFocus = () => setTimeout(() => note.current?.focus({ preventScroll: true }));
  return (
    <>
      <Button icon="trophy" data-do="clubs" onClick={() => go("/clubs")}>
        {t("memory-clubs")}
      </Button>
      <p ref={note} class="muted evenings-note" tabIndex={-1}>
        {t(all.length ? "memory-games.about" : "memory-games.none")}
      </p>
      {all.some(([code]) => !evenings.lasts(code)) && <p class="error">{t("memory-unsaved")}</p>}
      {all.length > 0 && (
        <ul class="stack">
          {all.slice(0, shown).map(([code, evening]) => (
            <Row key={code} code={code} evening={evening} onRepeat={onRepeat} onForgotten={keepFocus} />
          ))}
        </ul>
      )}
      {all.length > shown && (
        <Button data-do="earlier" onClick={() => setShown(shown + PAGE)}>
          {t("memory-games.earlier")}
        </Button>
      )}
    </>
  );
}
