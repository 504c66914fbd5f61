/** The rules in force as text, for the screen and for paper alike. */

import { type Args, t } from "../i18n";
import { guide } from "../net/room";

export const linesOf = (id: string, role = "") =>
  t(id, { ...(guide().facts as Args), role })
    .split("\n")
    .filter((line) => line.trim());

export function Endings() {
  const [lead, ...endings] = linesOf("rules-end");
  return (
    <>
      <p>{lead}</p>
      <ol>
        {endings.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
    </>
  );
}
