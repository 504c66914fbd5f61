/** What a day of speeches must keep in sight: a best move just made, and a vote that will not be held. */

import { rich, t } from "../../i18n";
import { feed, table } from "../../net/room";
import { WhoAll } from "../../ui/Who";

function bestMove(): number[] {
  const { floor, phase } = table();
  if (phase !== "dying-word" && phase !== "last-word") return [];
  const pairs = feed().flatMap((item) =>
    item.type === "ballot" && item.kind === "best-move" ? item.pairs : [],
  );
  return pairs.flatMap(([who, whom]) => (who === floor ? [whom] : []));
}

export function DayNotes() {
  const { vote_cancelled, phase } = table();
  const named = bestMove();
  if (named.length)
    return <p data-best-move>{rich("best-move-named", { players: <WhoAll seats={named} /> })}</p>;
  return vote_cancelled && phase === "speech" ? <p data-cancelled>{t("vote-cancelled")}</p> : null;
}
