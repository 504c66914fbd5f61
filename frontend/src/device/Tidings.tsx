/** What a role that is woken once more is shown. No news and any news are equally dim. */

import "./tidings.css";
import { checkHeading, checkSource } from "../game/checks";
import { About, Change } from "../game/Findings";
import { oneGang, sideOf } from "../game/sides";
import { aboutRole, cardTitle } from "../game/titles";
import { t } from "../i18n";
import { kindOf, plainCard } from "../library";
import { table } from "../net/room";
import { Who } from "../ui/Who";
import type { Tidings } from "../wire";

/** A gang is told who joins it; anyone else, of their own new card. */
export function ownChange({ turned }: Tidings) {
  const role = table().awake ?? "";
  const gang = kindOf(sideOf(role)) === "gang" && plainCard(sideOf(role)) === role;
  return gang ? undefined : turned[0];
}

export const isEmpty = ({ checks, turned, cards }: Tidings) =>
  !checks.length && !turned.length && !Object.keys(cards).length;

export function TidingsOnShow({ tidings }: { tidings: Tidings }) {
  const own = ownChange(tidings);
  const role = own?.role ?? table().awake ?? "";
  const known = Object.entries(tidings.cards).map(([seat, card]) => [Number(seat), card ?? ""] as const);
  const { checks, turned, copy } = tidings;
  return (
    <div
      class="tidings"
      data-tidings={!isEmpty(tidings)}
      data-many={known.length + checks.length + 2 * turned.length > 3}
    >
      {own ? (
        <section data-turned={own.seat}>
          <p class="eyebrow">{t("tidings-new-card")}</p>
          <h2>{cardTitle(role, copy)}</h2>
          <p class="muted">{aboutRole(role, copy)}</p>
        </section>
      ) : (
        turned.map((one) => <Change key={one.seat} turned={one} own={false} />)
      )}
      {checks.map((check, at) => (
        <section key={at} data-check={check.seat}>
          <p class="eyebrow">{checkSource(check)}</p>
          <About check={check} />
          <h2>{checkHeading(check)}</h2>
        </section>
      ))}
      {known.length > 0 && (
        <section>
          <p class="eyebrow">
            {t(known.every(([, card]) => oneGang(card, role)) ? "secret-team" : "secret-known")}
          </p>
          {known.map(([seat, card]) => (
            <p key={seat} data-known={seat}>
              <Who seat={seat} /> — {t("card-noun", { role: card })}
            </p>
          ))}
        </section>
      )}
      {isEmpty(tidings) && <h2>{t("tidings-none")}</h2>}
    </div>
  );
}
