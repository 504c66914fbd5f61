import "./device.css";
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { isNight, me, oneDevice, table } from "../net/room";
import { wide } from "../route";
import { GameTable } from "../screen/GameTable";
import { Button } from "../ui/Button";
import { Ask } from "./Ask";
import { Board } from "./Board";
import { DayBar, dayEntry, News, Subtitles } from "./Day";
import { draft, redraft } from "./entry";
import { looking } from "./Look";
import { Night } from "./Night";

/** `children`: what this device shows when it serves nobody else: its player's screen, or the public one. */
export function Device({ children }: { children: ComponentChildren }) {
  const { phase, night_form, floor } = table();
  const look = looking();
  if (look) return look;
  // A best move is made aloud, though the night is not over.
  const dark = isNight() && !floor;
  if (dark && night_form === "device") return <Night />;
  if (dark || phase === "deal") return <>{children}</>;
  const asked = dayEntry();
  const ownSeat = draft().errand === "own-seat";
  const entry = ownSeat ? null : asked;
  return (
    <div class="device" data-entering={Boolean(entry)}>
      {!entry && <div class="device-stage">{oneDevice() && !wide.value ? <News /> : children}</div>}
      {entry && wide.value && (
        <div class="device-stage">
          <GameTable />
        </div>
      )}
      {entry && (
        <div class="entry">
          <Subtitles />
          <Ask entry={entry} />
          {entry.body ?? <Board entry={entry} />}
        </div>
      )}
      <DayBar entry={entry}>
        {asked && me().seat > 0 && !entry?.back && draft().errand !== "relay" && (
          <Button data-do="own-seat" onClick={() => redraft(ownSeat ? {} : { errand: "own-seat" })}>
            {t(ownSeat ? "device-guests" : "device-own-seat")}
          </Button>
        )}
      </DayBar>
    </div>
  );
}
