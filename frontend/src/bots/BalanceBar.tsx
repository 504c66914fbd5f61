import { useState } from "preact/hooks";
import { t } from "../i18n";
import { filler, killersFirst, kindOf } from "../library";
import { act, can, table } from "../net/room";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/Fields";
import type { Advice, Rating, Role, Winner } from "../wire";
import { useAdvice } from "./advice";
import "./balance.css";

type Shares = Partial<Record<Winner, number>>;

const kind = (side: Winner) => (side === "draw" ? side : kindOf(side));
const percent = (share = 0) => Math.round(100 * share);
/** No finer than the model knows it, as `mafia balance` rounds. */
function roughly(share = 0): string {
  const near = 5 * Math.round(20 * share);
  return near === 0 ? "<5%" : near === 100 ? ">95%" : `≈${near}%`;
}
const sideName = (side: Winner) => t(side === "draw" ? "winner-draw" : `team-${side}`);
const strongestGang = (shares: Shares) =>
  killersFirst()
    .filter((side) => kind(side) === "gang")
    .reduce((best, side) => ((shares[side] ?? 0) > (shares[best] ?? 0) ? side : best));

function Bar({ shares }: { shares: Shares }) {
  const [town = "", ...killers] = killersFirst().reverse();
  const all = [town, "draw", ...killers];
  // A gang with no chance is named only if no gang has one.
  const gang = strongestGang(shares);
  const sides = all.filter((side) => side === town || side === gang || percent(shares[side]) > 2);
  return (
    <div class="odds">
      <div class="odds-bar" aria-hidden="true">
        {all.map((side) => (
          <span
            key={side}
            data-side={side}
            data-kind={kind(side)}
            style={{ flexGrow: percent(shares[side]) }}
          />
        ))}
      </div>
      <ul>
        {sides.map((side) => (
          <li key={side} data-side={side} data-kind={kind(side)}>
            {sideName(side)} <b>{roughly(shares[side])}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Method({ advice: { level, doubts }, onClose }: { advice: Advice; onClose(): void }) {
  return (
    <Dialog title={t("balance-how")} onClose={onClose}>
      <p>{t("balance-estimate.assumes", { level })}</p>
      {doubts.map((doubt) => (
        <p key={doubt} class="muted">
          {t(`balance-doubt.${doubt}`)}
        </p>
      ))}
    </Dialog>
  );
}

function Fairer({ from, to }: { from: Rating; to: Rating }) {
  const changes = (Object.keys({ ...from.deck, ...to.deck }) as Role[]).flatMap((role) => {
    const more = (to.deck[role] ?? 0) - (from.deck[role] ?? 0);
    if (!more || role === filler()) return [];
    return [`${more > 0 ? "+" : "−"}${Math.abs(more)}\u00a0${t("card-noun", { role })}`];
  });
  return (
    <Button data-do="fairer" onClick={() => act({ type: "configure", cards: to.deck })}>
      {t("balance-even-out", { changes: changes.join(", ") })}
      <small>{t("balance-then", { town: roughly(to.estimate.town) })}</small>
    </Button>
  );
}

const LEVELS = ["novice", "experienced"] as const;

/** Each side's chances with the lobby's deck and rules, and for the owner a fairer deck. */
export function BalanceBar() {
  const { deck, settings, cannot_start } = table();
  const { rules, own, level } = settings;
  const { advice, stale } = useAdvice(cannot_start ? null : { rules, deck, own, level });
  const [explained, explain] = useState(false);
  if (cannot_start || !advice) return null;
  const verdict = advice.favours ? `balance-favours-${advice.favours}` : "balance-fair";
  const owed = !stale && can("configure") && !advice.fair;
  const [fairer] = advice.fairer;
  const rough = stale ? [] : advice.rough.map((role) => t("card-noun", { role }));
  return (
    <section class="balance" aria-label={t("balance")} data-balance={stale ? "waiting" : "known"}>
      {can("configure") && (
        <Choice
          legend={t("balance-level")}
          value={level}
          options={LEVELS.map((one) => [one, t(`balance-level.${one}`)] as const)}
          onChange={(level) => act({ type: "configure", level })}
        />
      )}
      <div class="row">
        <p class="grow">
          <b>{t(stale ? "balance-waiting" : verdict)}</b>
          <span class="muted">{t("balance-estimate.short", { level })}</span>
        </p>
        <Button kind="quiet" icon="help" label={t("balance-how")} onClick={() => explain(true)} />
      </div>
      <Bar shares={advice.estimate} />
      {rough.length > 0 && <p class="muted">{t("balance-rough", { cards: rough.join(", ") })}</p>}
      {owed &&
        (fairer ? <Fairer from={advice} to={fairer} /> : <p class="muted">{t("balance-no-fairer")}</p>)}
      {explained && <Method advice={advice} onClose={() => explain(false)} />}
    </section>
  );
}
