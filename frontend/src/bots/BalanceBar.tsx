import { useState } from "preact/hooks";
import { t } from "../i18n";
import { filler, killersFirst, kindOf } from "../library";
import { act, can, table } from "../net/room";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Advice, BalanceAnswer, Rating, Role, Winner } from "../wire";
import { useAdvice } from "./advice";
import "./balance.css";

type Shares = Partial<Record<Winner, number>>;

const kind = (side: Winner) => (side === "draw" ? side : kindOf(side));
const percent = (share = 0) => Math.round(100 * share);
const sideName = (side: Winner) => t(side === "draw" ? "winner-draw" : `team-${side}`);
const strongestGang = (shares: Shares) =>
  killersFirst()
    .filter((side) => kind(side) === "gang")
    .reduce((best, side) => ((shares[side] ?? 0) > (shares[best] ?? 0) ? side : best));

function Bar({ shares, ranges }: { shares: Shares; ranges?: NonNullable<Rating["bots"]>["intervals"] }) {
  const [town = "", ...killers] = killersFirst().reverse();
  const all = [town, "draw", ...killers];
  // A gang with no chance is named only if no gang has one.
  const gang = strongestGang(shares);
  const sides = all.filter((side) => side === town || side === gang || percent(shares[side]));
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
            {sideName(side)} <b>{percent(shares[side])}%</b>
            {ranges && ` (${ranges[side]?.map(percent).join("–")})`}
          </li>
        ))}
      </ul>
    </div>
  );
}

function PersonalWins({ bots }: { bots: NonNullable<Rating["bots"]> }) {
  return (
    <>
      {Object.entries(bots.personal_wins ?? {}).map(([role, wins = 0]) => (
        <p key={role} class="muted" data-personal={role}>
          {t("balance-personal", { card: t("card-name", { role }) })}, {percent(wins / bots.games)}%
        </p>
      ))}
    </>
  );
}

function Methods({ answer: { chance, advice }, onClose }: { answer: BalanceAnswer; onClose(): void }) {
  const bots = advice?.bots;
  return (
    <Dialog title={t("balance-how")} onClose={onClose}>
      {bots && (
        <>
          <h3>{t("balance-bots")}</h3>
          <Bar shares={bots.shares} ranges={bots.intervals} />
          <p class="muted">
            {t("balance-bots.assumes", { games: bots.games })} {t("balance-intervals")}
          </p>
        </>
      )}
      <h3>{t("balance-chance")}</h3>
      <Bar shares={chance} />
      <p class="muted">{t("balance-chance.assumes")}</p>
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
      <small>{t("balance-then", { town: percent((to.bots?.shares ?? to.chance).town) })}</small>
    </Button>
  );
}

function verdict({ fair, bots, chance }: Advice): string {
  const shares: Shares = bots?.shares ?? chance;
  const gang = strongestGang(shares);
  const leader = (shares.town ?? 0) > (shares[gang] ?? 0) ? "town" : gang;
  return t(fair ? "balance-fair" : `balance-favours-${leader}`);
}

function whyNoFairer({ pending, cut_short }: BalanceAnswer): string {
  if (pending) return "balance-searching";
  return cut_short ? "balance-unfinished" : "balance-no-fairer";
}

/** Each side's chances with the lobby's deck and rules, and for the owner a fairer deck. */
export function BalanceBar() {
  const { deck, settings, cannot_start } = table();
  const { answer, stale } = useAdvice(
    cannot_start ? null : { rules: settings.rules, deck, own: settings.own },
  );
  const [explained, explain] = useState(false);
  if (cannot_start || !answer) return null;
  const { advice, chance } = answer;
  const waiting = stale || (answer.pending && !advice);
  const owed = !waiting && can("configure") && advice && !advice.fair;
  // Only the final suggestion is offered, so that the button never changes under a finger.
  const fairer = owed && !answer.pending && advice.fairer[0];
  return (
    <section class="balance" aria-label={t("balance")} data-balance={waiting ? "waiting" : "known"}>
      <div class="row">
        <p class="grow">
          <b>{waiting ? t("balance-waiting") : advice ? verdict(advice) : t("balance")}</b>
          <span class="muted">{t(advice?.bots ? "balance-bots.short" : "balance-chance.short")}</span>
        </p>
        <Button kind="quiet" icon="help" label={t("balance-how")} onClick={() => explain(true)} />
      </div>
      <Bar shares={advice?.bots?.shares ?? chance} />
      {advice?.bots && <PersonalWins bots={advice.bots} />}
      {fairer && <Fairer from={advice} to={fairer} />}
      {owed && !fairer && <p class="muted">{t(whyNoFairer(answer))}</p>}
      {explained && <Methods answer={answer} onClose={() => explain(false)} />}
    </section>
  );
}
