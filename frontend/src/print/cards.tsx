/** The deck, nine cards to a sheet. */

import { type Args, t } from "../i18n";
import { factsOf, plainCard } from "../library";
import { guide } from "../net/room";
import { RoleCard } from "../ui/Art";
import type { Role } from "../wire";
import { Fit } from "./fit";
import { HEIGHT, inGroups, WIDTH } from "./Paper";

const CUTS_ACROSS = [0, 1, 2, 3].map((at) => 5.5 + 63 * at);
const CUTS_DOWN = [0, 1, 2, 3].map((at) => 5 + 88 * at);

/** The host calls such copies one at a time. */
const isNumbered = (role: Role) => role !== plainCard(factsOf(role).team);

function copies(): [role: Role, number: number][] {
  return Object.entries(guide().cards).flatMap(([role, length = 0]) => {
    return Array.from({ length }, (_, at): [Role, number] => [
      role,
      length > 1 && isNumbered(role) ? at + 1 : 0,
    ]);
  });
}

/** Only in the margins: a mark left on a card would tell it from the others. */
const CuttingMarks = () => (
  <svg class="paper-lines" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
    <path d={CUTS_ACROSS.map((x) => `M${x} 0v4M${x} ${HEIGHT}v-4`).join("")} />
    <path d={CUTS_DOWN.map((y) => `M0 ${y}h4.5M${WIDTH} ${y}h-4.5`).join("")} />
  </svg>
);

const Face = ({ role, number }: { role: Role; number: number }) => (
  <li data-card={role}>
    <RoleCard card={role} named={false} />
    <Fit class="paper-card-name">
      {t("card-name", { role })}
      {number > 0 && ` ${t("print-copy", { n: number })}`}
    </Fit>
    <Fit class="paper-card-power">{t("card-about", { ...(guide().facts as Args), role })}</Fit>
  </li>
);

/** With `backs`, each sheet is followed by its mirror image, for a printer that turns it by the long edge. */
export function cardSheets(backs: boolean) {
  return inGroups(copies(), 9).flatMap((cards) => {
    const faces = (
      <>
        <ul class="paper-cards">
          {cards.map(([role, number], at) => (
            <Face key={at} role={role} number={number} />
          ))}
        </ul>
        <CuttingMarks />
      </>
    );
    const reverse = (
      <ul class="paper-cards backs">
        {cards.map((_, at) => (
          <li key={at}>
            <RoleCard card={null} />
          </li>
        ))}
      </ul>
    );
    return backs ? [faces, reverse] : [faces];
  });
}
