/** One seat's extra and penalties. Each tap is saved, and the host says what the limits forbid. */

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { refusalText, send } from "../net/room";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { Stepper, Switch } from "../ui/Fields";
import type { Grade, Scoring, SeatPoints } from "../wire";
import { amount } from "./amounts";

/** For a scoring that allows any amount, and for penalties. */
const STEP = 0.1;
const [MOST_KEYS, MOST_BLUNDERS] = [40, 20];

const exact = (value: number) => String(Number(value.toFixed(9)));

interface Props {
  game: number;
  seat: number;
  scoring: Scoring;
  points: SeatPoints;
  onGraded?(): void;
  onDone(): void;
}

export function Grading({ game, seat, scoring, points, onGraded, onDone }: Props) {
  const [grade, setGrade] = useState(points.grade);
  const [complaint, complain] = useState("");
  async function give(change: Partial<Grade>): Promise<boolean> {
    const command = { type: "give-grades", game, grades: { [seat]: { ...grade, ...change } } } as const;
    setGrade({ ...grade, ...change });
    let refusal = await send(command);
    if (refusal?.code === "extras-chief" && (await askTwice(refusalText(refusal), t("judge-chief"))))
      refusal = await send({ ...command, chief: true });
    complain(refusal ? refusalText(refusal) : "");
    if (refusal) setGrade(grade);
    else onGraded?.();
    return !refusal;
  }
  const step = Number(scoring.extras_step) || STEP;
  const keys = Math.min(MOST_KEYS, Math.floor(Number(exact(Number(points.most_extra) / step))));
  const extras = Array.from({ length: keys + 1 }, (_, at) => exact(at * step));
  const [{ blunders }, penalty] = [grade, Number(grade.penalty)];
  return (
    <>
      <fieldset class="grading-extras">
        <legend>{t(keys ? "judge-extra" : "judge-extra.none")}</legend>
        {extras.map((extra) => (
          <Button
            key={extra}
            data-extra={extra}
            aria-pressed={Number(extra) === Number(grade.extra)}
            onClick={async () => (await give({ extra })) && onDone()}
          >
            {amount(extra)}
          </Button>
        ))}
      </fieldset>
      <p class="error grading-complaint" role="alert">
        {complaint}
      </p>
      <Stepper
        name={t("judge-blunders", { points: amount(scoring.blunder) })}
        shown={blunders}
        less={blunders ? () => give({ blunders: blunders - 1 }) : undefined}
        more={blunders < MOST_BLUNDERS ? () => give({ blunders: blunders + 1 }) : undefined}
      />
      <Stepper
        name={t("judge-penalty")}
        shown={amount(Math.abs(penalty))}
        less={penalty ? () => give({ penalty: exact(Math.min(0, penalty + STEP)) }) : undefined}
        more={() => give({ penalty: exact(penalty - STEP) })}
      />
      {Number(scoring.failed_lift_penalty) !== 0 && (
        <Switch on={grade.failed_lift} onChange={(failed_lift) => give({ failed_lift })}>
          {t("judge-failed-lift", { points: amount(scoring.failed_lift_penalty) })}
        </Switch>
      )}
    </>
  );
}
