/** A preset that is for one size of table: how far the table is from it, and the way there. */

import { t } from "../i18n";
import { act, can, guide, table } from "../net/room";
import { Button } from "../ui/Button";

export function FillWithBots() {
  const size = guide().players ?? 0;
  const count = size - table().players.length;
  if (count < 1 || !can("add-bots")) return null;
  return (
    <Button icon="bot" data-do="fill" onClick={() => act({ type: "add-bots", count })}>
      {t("format-size.fill", { size })}
    </Button>
  );
}
