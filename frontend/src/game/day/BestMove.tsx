/** The best move: several names at once, which cannot be taken back. */

import { t } from "../../i18n";
import { table, thisStep } from "../../net/room";
import { kept } from "../../storage";
import { Button } from "../../ui/Button";
import { askTwice } from "../../ui/Dialog";
import { SeatPicker } from "../../ui/SeatPicker";
import type { Question } from "../../wire";
import { sendAnswer } from "../answering";
import { Stage } from "../Stage";
import { noteOn } from "../secrets";

const named = kept<readonly number[]>("best-move", [], thisStep);

export function BestMove({ question }: { question: Question }) {
  const picks = named.value;
  function tap(seat: number) {
    named.value = picks.includes(seat)
      ? picks.filter((pick) => pick !== seat)
      : [...picks, seat].slice(-question.most);
  }
  async function name() {
    if (picks.length || (await askTwice(t("pass.sure"), t("pass")))) await sendAnswer(question, picks);
  }
  const action = (
    <Button kind={picks.length ? "primary" : "plain"} data-do="confirm" onClick={name}>
      {picks.length ? t("ask-best-move.confirm", { seats: picks.join(", ") }) : t("pass")}
    </Button>
  );
  return (
    <Stage action={action}>
      <div class="ask" data-question="best-move">
        <div class="ask-words">
          <h2>{t("ask-best-move")}</h2>
          <p class="ask-hint">{t("ask-best-move.hint")}</p>
        </div>
        <SeatPicker
          players={table().players.filter(({ seat }) => question.options.includes(seat))}
          picked={picks}
          onPick={tap}
          note={(player) => noteOn(player)}
        />
      </div>
    </Stage>
  );
}
