/** The owner's fouls: a tap on a player gives one. */

import { useState } from "preact/hooks";
import { giveFoul, takeFoulBack } from "../game/fouls";
import { t } from "../i18n";
import { playerAt, table } from "../net/room";
import { Button } from "../ui/Button";
import { SeatPicker } from "../ui/SeatPicker";

export function Fouls() {
  const [mending, mend] = useState(false);
  const players = table().players.filter(({ out }) => !out);
  const clean = (seat: number) => mending && !playerAt(seat)?.fouls;
  function pick(seat: number) {
    const player = playerAt(seat);
    if (!player || clean(seat)) return;
    mend(false);
    void (mending ? takeFoulBack : giveFoul)(player);
  }
  return (
    <>
      <Button icon="undo" data-do="unfoul" aria-pressed={mending} onClick={() => mend(!mending)}>
        {t("foul-back")}
      </Button>
      <p class="ask-hint">{t(mending ? "foul-back.how" : "foul-how")}</p>
      <SeatPicker players={players} onPick={pick} barred={clean} />
    </>
  );
}
