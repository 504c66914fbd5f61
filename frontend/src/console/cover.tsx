/** A host walks among the guests, so the console shows secrets by itself only while all eyes are closed. */

import { useEffect } from "preact/hooks";
import { draft } from "../device/entry";
import { eyesMayBeOpen } from "../eyes";
import { held, hold } from "../game/secrets";
import { t } from "../i18n";
import { eyesClosed, playerAt, table } from "../net/room";
import { wide } from "../route";
import { Button } from "../ui/Button";
import { holdProps } from "../ui/hold";
import { cardOf, marksOf } from "./marks";

export const townAsleep = () => eyesClosed() && table().phase !== "dusk" && !eyesMayBeOpen();

export const uncovered = () => townAsleep() || held.value || draft().errand === "correct";

/** What the seats show. */
export const knowledge = {
  card: (seat: number) => (uncovered() ? cardOf(seat) : (playerAt(seat)?.card ?? null)),
  marks: (seat: number) =>
    marksOf(seat).filter(({ id }) => uncovered() || (id === "silenced" && playerAt(seat)?.silenced)),
};

export function Glance() {
  useEffect(() => () => hold(false), []);
  const words = t("console-glance");
  return (
    <Button icon="eye" label={wide.value ? undefined : words} data-do="glance" {...holdProps(hold)}>
      {wide.value ? words : null}
    </Button>
  );
}
