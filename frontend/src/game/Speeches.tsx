import { rich, t } from "../i18n";
import { act, can, me, oneDevice, table } from "../net/room";
import { wide } from "../route";
import { Button } from "../ui/Button";
import { Who } from "../ui/Who";
import { DayNotes } from "./day";
import { orator } from "./floor";

export function NextFloor() {
  const { next_floor } = table();
  if (!next_floor) return null;
  return (
    <span data-next-floor={next_floor}>
      {next_floor === me().seat
        ? t("next-floor.you")
        : rich("next-floor", { player: <Who seat={next_floor} /> })}
    </span>
  );
}

export const FloorNotes = () => (table().formal ? <DayNotes /> : null);

/** For an owner who has no other button for it: a large screen has one in its bar, a shared device below. */
export function mayCutShort(): boolean {
  const seat = orator();
  return seat !== null && can("next") && !wide.value && !me().may_ready.includes(seat) && !oneDevice();
}

export const CutShort = () => (
  <Button data-do="end-speech" onClick={() => act({ type: "next", step: table().step })}>
    {t("end-speech")}
  </Button>
);
