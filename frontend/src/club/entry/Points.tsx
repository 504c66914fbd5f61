/** The judge's extras and penalties, seat by seat. */

import { t } from "../../i18n";
import { factsOf } from "../../library";
import { Opens } from "../../lobby/Opens";
import { Stepper, Switch } from "../../ui/Fields";
import { Select } from "../pieces";
import type { TypedSeat } from "../wire";
import { withSeat } from "./draft";
import type { Editing } from "./Seats";

const TECHNICAL = ["", "minor", "major", "minor minor", "minor major", "major major"];
const MOST_BLUNDERS = 20;

function Marks({ seat, set }: { seat: TypedSeat; set(changes: Partial<TypedSeat>): void }) {
  const { blunders = 0, technical = [] } = seat;
  const fouls = (text: string) => (text ? text.split(" ") : []) as typeof technical;
  return (
    <div class="stack">
      {(["removed", "decisive", "forfeited", "failed_lift"] as const).map((key) => (
        <Switch key={key} on={Boolean(seat[key])} onChange={(on) => set({ [key]: on })}>
          {t(`club-discipline.${key}`)}
        </Switch>
      ))}
      {factsOf(seat.role).wins !== "team" && (
        <Switch on={Boolean(seat.won)} onChange={(won) => set({ won })}>
          {t("club-discipline.won")}
        </Switch>
      )}
      <Stepper
        name={t("club-discipline.blunders")}
        shown={blunders}
        less={blunders ? () => set({ blunders: blunders - 1 }) : undefined}
        more={blunders < MOST_BLUNDERS ? () => set({ blunders: blunders + 1 }) : undefined}
      />
      <Select
        label={t("club-discipline.technical")}
        name="technical"
        value={[...technical].sort().reverse().join(" ")}
        options={TECHNICAL.map(
          (one) =>
            [
              one,
              fouls(one)
                .map((foul) => t(`club-discipline.${foul}`))
                .join(", ") || "—",
            ] as const,
        )}
        onChange={(one) => set({ technical: fouls(one) })}
      />
    </div>
  );
}

export const Points = ({ draft, change }: Editing) => (
  <div class="entry-points">
    <span />
    <span class="muted">{t("club-entry.extra")}</span>
    <span class="muted">{t("club-entry.penalty")}</span>
    <span />
    {draft.seats.map((seat, place) => {
      const set = (changes: Partial<TypedSeat>) => change(withSeat(draft, place, changes));
      const who = `${place + 1} ${seat.player}`;
      const hasMarks =
        seat.removed || seat.forfeited || seat.failed_lift || seat.blunders || seat.technical?.length;
      return [
        <bdi key="who">{who}</bdi>,
        ...(["extra", "penalty"] as const).map((key) => (
          <input
            key={key}
            class="field"
            name={`${key}-${place + 1}`}
            inputMode="decimal"
            autocomplete="off"
            aria-label={`${t(`club-entry.${key}`)}: ${who}`}
            value={seat[key] ?? ""}
            onInput={({ currentTarget }) => set({ [key]: currentTarget.value })}
          />
        )),
        <Opens
          key="marks"
          kind={hasMarks ? "primary" : "quiet"}
          icon="gavel"
          label={`${t("club-discipline")}: ${who}`}
          heading={who}
          data-do={`marks-${place + 1}`}
          body={() => <Marks seat={seat} set={set} />}
        />,
      ];
    })}
  </div>
);
