/** The rules in force on one page: the fullest telling that fits in readable type. */

import { calledAs } from "../game/titles";
import { t } from "../i18n";
import { library } from "../library";
import { guide, table } from "../net/room";
import { Endings, linesOf } from "../rules/telling";
import { Emblem } from "../ui/Art";
import type { HouseRules, Role } from "../wire";
import { shrink, useFit } from "./fit";

/**
 * From the fullest: everything; the house rules in place of the day and the secrets; one line for each card
 * and no night; and then only those house rules that differ from the book's.
 */
const TELLINGS = ["whole", "digest", "lines", "bare"] as const;
type Telling = (typeof TELLINGS)[number];
/** Of 10 points. */
const [SMALLEST, LARGEST] = [0.8, 1.2];

/** The attribute of a part that only these tellings have. */
const only = (first: Telling, last: Telling) => ({
  "data-told": TELLINGS.slice(TELLINGS.indexOf(first), TELLINGS.indexOf(last) + 1).join(" "),
});

function fit(box: HTMLElement): void {
  for (const telling of TELLINGS) {
    box.dataset.telling = telling;
    for (const part of box.querySelectorAll<HTMLElement>("[data-told]"))
      part.hidden = !part.dataset.told?.includes(telling);
    if (shrink(box, telling === "bare" ? 0.1 : SMALLEST, LARGEST)) return;
  }
}

function Card({ role, count }: { role: Role; count: number }) {
  return (
    <li data-role={role}>
      <Emblem card={role} />
      <p>
        <b>
          {t("card-name", { role })}
          {count > 1 && `\u00a0×${count}`}.
        </b>{" "}
        <span {...only("whole", "digest")}>{linesOf("card-rules", role).join(" ")}</span>
        <span {...only("lines", "bare")}>{linesOf("card-about", role).join(" ")}</span> {calledAs(role)}
      </p>
    </li>
  );
}

function Section({ name, until }: { name: string; until: Telling }) {
  return (
    <section {...only("whole", until)}>
      <h3>{t(`rules-${name}.title`)}</h3>
      {linesOf(`rules-${name}`).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </section>
  );
}

function House() {
  const { settings, amended } = table();
  const rules = ([...new Set([...Object.keys(guide().choices), ...amended])] as (keyof HouseRules)[]).filter(
    (rule) => library().house[rule]?.some((role) => guide().cards[role]) ?? true,
  );
  const until = (own: boolean) => only("digest", own ? "bare" : "lines");
  return (
    <section class="sheet-house" {...until(rules.some((rule) => amended.includes(rule)))}>
      <h3>{t("print-house")}</h3>
      {rules.map((rule) => (
        <p key={rule} {...until(amended.includes(rule))}>
          {t(`rule-${rule}`)} <b>{t(`rule-${rule}.${settings.rules[rule]}`)}</b>
        </p>
      ))}
    </section>
  );
}

export function RulesSheet() {
  return (
    <div class="rules-sheet" ref={useFit(fit)}>
      <div>
        <h2>
          {t("rules-title")} <bdi>{table().settings.title}</bdi>
        </h2>
        <p class="sheet-gist">{linesOf("rules-short").join(" ")}</p>
        <div class="sheet-columns">
          <h3>{t("print-cards")}</h3>
          <ul>
            {(Object.entries(guide().cards) as [Role, number][]).map(([role, count]) => (
              <Card key={role} role={role} count={count} />
            ))}
          </ul>
          <Section name="night" until="digest" />
          <Section name="day" until="whole" />
          <section>
            <h3>{t("rules-end.title")}</h3>
            <Endings />
          </section>
          <Section name="secrets" until="whole" />
          <House />
        </div>
        <p class="sheet-manners">{linesOf("rules-host")[0]}</p>
      </div>
    </div>
  );
}
